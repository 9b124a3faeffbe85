//! A made-up model whose rarity, skill and size the reader sets.

use super::Dataset;
use crate::chart::Scale;
use crate::metrics::{ClassScores, Random, ScoredCases};

/// Scores are floored to four decimals, like the bank model's.
const LEVELS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Simulation {
    /// The share of positive cases that is asked for. See [`Self::share`].
    pub rarity: f64,
    /// How far apart the two classes' scores lie, in log-odds. At 0 the model knows nothing.
    pub separation: f64,
    pub size: f64,
    pub seed: f64,
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            rarity: 0.1,
            separation: 3.0,
            size: 2000.0,
            seed: 1.0,
        }
    }
}

impl Simulation {
    /// Cases are whole, and there is always one to find.
    pub fn positives(&self) -> f64 {
        (self.rarity * self.size).round().max(1.0)
    }

    /// The share of the cases that really are positive.
    pub fn share(&self) -> f64 {
        self.positives() / self.size
    }

    pub fn dataset(&self) -> Dataset {
        let positives = self.positives();
        let cases = ScoredCases {
            negative: self.class(self.size - positives, 0),
            positive: self.class(positives, 1),
        };
        Dataset::new(cases, ["no".into(), "yes".into()], Scale::UNIT, 0.5)
    }

    /// Each class has its own stream, so a slider moves the same cases and does not redraw them.
    fn class(&self, cases: f64, label: u64) -> ClassScores {
        let mut random = Random::new(2 * self.seed as u64 + label);
        let odds = (self.rarity / (1.0 - self.rarity)).ln();
        let centre = odds + self.separation * (label as f64 - 0.5);
        let mut levels = vec![0.0; LEVELS];
        for _ in 0..cases as usize {
            let log_odds = centre + 0.75 * random.logistic();
            let score = 1.0 / (1.0 + (-log_odds).exp());
            levels[((score * LEVELS as f64) as usize).min(LEVELS - 1)] += 1.0;
        }
        ClassScores::from_levels(levels.into_iter())
    }
}
