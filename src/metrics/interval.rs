//! 95% confidence intervals. They need counts of cases: weights and shares have none.

use super::{Tally, adjust};

/// The 97.5th percentile of the standard normal distribution.
pub(super) const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// Wilson's interval for a proportion.
fn wilson(hits: f64, misses: f64) -> Interval {
    let cases = hits + misses;
    let spread = Z * (hits * misses / cases + Z * Z / 4.0).sqrt();
    let lower_limit = |hits: f64| {
        if hits == 0.0 {
            0.0
        } else {
            (hits + Z * Z / 2.0 - spread) / (cases + Z * Z)
        }
    };
    Interval {
        low: lower_limit(hits),
        high: 1.0 - lower_limit(misses),
    }
}

impl Tally {
    pub fn accuracy_interval(&self) -> Option<Interval> {
        (self.counts_cases && self.total() > 0.0).then(|| wilson(self.hits(), self.errors()))
    }

    pub fn recall_interval(&self, class: usize) -> Option<Interval> {
        let class = self.classes[class];
        (self.counts_cases && class.actual() > 0.0).then(|| wilson(class.hits, class.misses))
    }

    /// The union of two intervals, because each alone falls short of 95% somewhere: combined
    /// Wilson limits with many small classes, adjusted Wald with one tiny class among large ones.
    pub fn balanced_interval(&self) -> Option<Interval> {
        let balanced = self.balanced().ok().filter(|_| self.counts_cases)?;
        let (wilson, wald) = (self.combined_wilson(balanced), self.adjusted_wald());
        Some(Interval {
            low: wilson.low.min(wald.low).max(0.0),
            high: wilson.high.max(wald.high).min(1.0),
        })
    }

    pub fn adjusted_interval(&self) -> Option<Interval> {
        let Interval { low, high } = self.balanced_interval()?;
        Some(Interval {
            low: adjust(low, self.classes.len()),
            high: adjust(high, self.classes.len()),
        })
    }

    /// Each recall's distances to its Wilson limits, added in quadrature (MOVER).
    fn combined_wilson(&self, balanced: f64) -> Interval {
        let (mut below, mut above) = (0.0, 0.0);
        for class in &self.classes {
            let recall = class.hits / class.actual();
            let limits = wilson(class.hits, class.misses);
            below += (recall - limits.low).powi(2);
            above += (limits.high - recall).powi(2);
        }
        let k = self.classes.len() as f64;
        Interval {
            low: balanced - below.sqrt() / k,
            high: balanced + above.sqrt() / k,
        }
    }

    /// Wald's interval after sharing two hits and two misses among the classes.
    fn adjusted_wald(&self) -> Interval {
        let k = self.classes.len() as f64;
        let (mut sum, mut variance) = (0.0, 0.0);
        for class in &self.classes {
            let cases = class.actual() + 4.0 / k;
            let recall = (class.hits + 2.0 / k) / cases;
            sum += recall;
            variance += recall * (1.0 - recall) / (cases - 1.0);
        }
        let spread = Z * variance.sqrt();
        Interval {
            low: (sum - spread) / k,
            high: (sum + spread) / k,
        }
    }
}
