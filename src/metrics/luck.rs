//! How often blind guessing does as badly as a given result.

use super::{Random, TIE, Tally, chance_level};

/// Draws in all, shared among the classes, so that many classes take no longer.
const DRAWS: usize = 400_000;
const MOST_SAMPLES: usize = 10_000;
/// A larger class is simulated at this size, and its scatter is then shrunk to fit.
const MOST_CASES: f64 = 400.0;

/// The simulated chance that guessing each class equally often gives a mean recall this low or lower.
pub fn luck_as_low_as(tally: &Tally) -> Option<f64> {
    let observed = tally
        .balanced_over_present()
        .ok()
        .filter(|_| tally.counts_cases)?;
    let present = tally.present();
    let chance = chance_level(present.len());
    let mut random = Random::new(1);
    let mut sums = vec![0.0; (DRAWS / present.len()).min(MOST_SAMPLES)];
    for &class in &present {
        let cases = tally.classes[class].actual();
        let simulated = cases.min(MOST_CASES);
        let shrink = (simulated / cases).sqrt();
        let cumulative = binomial_cumulative(simulated, chance);
        for sum in &mut sums {
            let draw = random.uniform();
            let hits = cumulative.partition_point(|&below| below < draw) as f64;
            *sum += chance + shrink * (hits / simulated - chance);
        }
    }
    let as_low = sums
        .iter()
        .filter(|&&sum| sum / present.len() as f64 <= observed + TIE)
        .count();
    Some(as_low as f64 / sums.len() as f64)
}

/// The chance of at most 0, 1, 2… hits, until the rest is negligible.
fn binomial_cumulative(tries: f64, chance: f64) -> Vec<f64> {
    let mut exactly = (1.0 - chance).powi(tries as i32);
    let mut cumulative = vec![exactly];
    let (mut hits, mut total) = (0.0, exactly);
    while hits < tries && total < 1.0 - 1e-9 {
        exactly *= (tries - hits) / (hits + 1.0) * chance / (1.0 - chance);
        hits += 1.0;
        total += exactly;
        cumulative.push(total);
    }
    cumulative
}
