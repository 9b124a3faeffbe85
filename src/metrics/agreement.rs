//! Cohen's kappa and the Matthews correlation.
//!
//! The textbook forms subtract squares of the total, which loses every digit when one class is
//! tiny beside another. These equivalent forms multiply only after subtracting.

use super::measure::short_of_perfect;
use super::{ClassTally, Matrix, Measure, Tally, Unmeasurable, compare};

impl Matrix {
    /// Kappa for ordered classes: an error counts as its distance, to this power.
    pub fn weighted_kappa(&self, tally: &Tally, power: i32) -> Measure {
        tally.require_sizes()?;
        let cost = |a: usize, b: usize| (a.abs_diff(b) as f64).powi(power);
        let entries = self.entries();
        let observed: f64 = entries.map(|(a, b, cell)| cost(a, b) * cell).sum();
        let mut by_chance = 0.0;
        for (a, row) in tally.classes.iter().enumerate() {
            for (b, column) in tally.classes.iter().enumerate() {
                by_chance += cost(a, b) * row.actual() * column.predicted();
            }
        }
        if by_chance == 0.0 {
            return Err(Unmeasurable::NoVariety);
        }
        let score = 1.0 - observed * tally.total() / by_chance;
        Ok(short_of_perfect(score, observed))
    }
}

impl Tally {
    /// Accuracy rescaled so that guessing with the same prediction shares scores 0.
    pub fn kappa(&self) -> Measure {
        self.covariance_over(self.cross(ClassTally::actual, ClassTally::predicted))
    }

    /// The correlation between actual and predicted classes.
    pub fn mcc(&self) -> Measure {
        let actual_spread = self.cross(ClassTally::actual, ClassTally::actual);
        let predicted_spread = self.cross(ClassTally::predicted, ClassTally::predicted);
        self.covariance_over((actual_spread * predicted_spread).sqrt())
    }

    /// The sum of `a(i) × b(j)` over all pairs of different classes.
    fn cross(&self, a: fn(&ClassTally) -> f64, b: fn(&ClassTally) -> f64) -> f64 {
        let (mut earlier_a, mut earlier_b, mut sum) = (0.0, 0.0, 0.0);
        for class in &self.classes {
            sum += a(class) * earlier_b + b(class) * earlier_a;
            earlier_a += a(class);
            earlier_b += b(class);
        }
        sum
    }

    fn covariance_over(&self, scale: f64) -> Measure {
        self.require_sizes()?;
        if scale == 0.0 {
            return Err(Unmeasurable::NoVariety);
        }
        // The sum over classes of TP × TN − FP × FN, where TN is the other classes' hits and the
        // errors that they make among themselves.
        let errors = self.errors();
        let mut covariance = self.cross(|class| class.hits, |class| class.hits);
        for class in &self.classes {
            let errors_among_others = match self.classes.len() {
                2 => 0.0,
                _ => errors - class.misses - class.false_alarms,
            };
            covariance += class.hits * errors_among_others - class.misses * class.false_alarms;
        }
        let score = covariance / scale;
        if compare(score, 0.0).is_eq() {
            return Ok(0.0);
        }
        Ok(short_of_perfect(score.max(-1.0), errors))
    }
}
