//! Accuracy, the per-class rates and their means.

use super::measure::{short_of_perfect, success_rate};
use super::{Kind, Measure, Tally, Unmeasurable, compare};

/// The balanced accuracy of any rule that ignores its input: 1/K.
pub fn chance_level(classes: usize) -> f64 {
    1.0 / classes as f64
}

/// Rescales balanced accuracy so that chance is 0 and perfect is 1.
///
/// ```
/// # use metric_explainer::metrics::adjust;
/// assert_eq!(adjust(0.75, 2), 0.5);
/// assert_eq!(adjust(0.0, 3), -0.5);
/// ```
pub fn adjust(balanced: f64, classes: usize) -> f64 {
    if compare(balanced, chance_level(classes)).is_eq() {
        return 0.0;
    }
    // (BA − 1/K) / (1 − 1/K), multiplied through by K so that the floor is exact.
    let k = classes as f64;
    short_of_perfect((k * balanced - 1.0) / (k - 1.0), 1.0 - balanced)
}

/// The adjusted score when every prediction is wrong: −1/(K − 1).
pub fn adjusted_floor(classes: usize) -> f64 {
    adjust(0.0, classes)
}

impl Tally {
    /// Fails for an empty matrix, and for the kinds that hide what a score needs.
    fn require(&self, unsupported: &[Kind]) -> Result<(), Unmeasurable> {
        if self.total() == 0.0 {
            Err(Unmeasurable::NoCases)
        } else if unsupported.contains(&self.kind) {
            Err(Unmeasurable::SizesUnknown)
        } else {
            Ok(())
        }
    }

    pub(super) fn require_sizes(&self) -> Result<(), Unmeasurable> {
        self.require(&[Kind::RowShares, Kind::ColumnShares])
    }

    fn require_every_class(&self) -> Result<(), Unmeasurable> {
        self.require(&[Kind::ColumnShares])?;
        match self.absent() {
            absent if absent.is_empty() => Ok(()),
            absent => Err(Unmeasurable::Absent(absent)),
        }
    }

    /// Correct predictions over all predictions.
    pub fn accuracy(&self) -> Measure {
        self.require_sizes()?;
        success_rate(self.hits(), self.errors()).ok_or(Unmeasurable::NoCases)
    }

    /// A class's share of the actual cases.
    pub fn prevalence(&self, class: usize) -> Measure {
        self.require_sizes()?;
        Ok(self.classes[class].actual() / self.total())
    }

    /// The accuracy of always predicting the largest class.
    pub fn baseline(&self) -> Measure {
        self.prevalence(self.largest())
    }

    /// The share of a class's actual cases that were found.
    pub fn recall(&self, class: usize) -> Measure {
        let tally = self.classes[class];
        if self.kind == Kind::ColumnShares {
            return Err(Unmeasurable::SizesUnknown);
        }
        success_rate(tally.hits, tally.misses).ok_or_else(|| Unmeasurable::Absent(vec![class]))
    }

    /// The share of a class's predictions that were right.
    pub fn precision(&self, class: usize) -> Measure {
        let tally = self.classes[class];
        if self.kind == Kind::RowShares {
            return Err(Unmeasurable::SizesUnknown);
        }
        success_rate(tally.hits, tally.false_alarms).ok_or(Unmeasurable::NeverPredicted)
    }

    /// The harmonic mean of a class's precision and recall: 2 × hits / (actual + predicted).
    pub fn f1(&self, class: usize) -> Measure {
        let tally = self.classes[class];
        if self.kind.hides_sizes() {
            return Err(Unmeasurable::SizesUnknown);
        }
        success_rate(2.0 * tally.hits, tally.misses + tally.false_alarms)
            .ok_or_else(|| Unmeasurable::Absent(vec![class]))
    }

    /// The mean recall. Every class must have actual cases.
    ///
    /// ```
    /// # use metric_explainer::metrics::{Kind, Matrix, Tally};
    /// let always_first = Tally::new(&Matrix::from_rows(&[[3.0, 0.0], [1.0, 0.0]]), Kind::Counts);
    /// assert_eq!(always_first.accuracy(), Ok(0.75));
    /// assert_eq!(always_first.balanced(), Ok(0.5));
    /// ```
    pub fn balanced(&self) -> Measure {
        self.require_every_class()?;
        self.balanced_over_present()
    }

    /// The mean recall of the classes that have actual cases, if there are two or more.
    /// This is what scikit-learn returns when a class is absent.
    pub fn balanced_over_present(&self) -> Measure {
        self.require(&[Kind::ColumnShares])?;
        if self.present().len() < 2 {
            return Err(Unmeasurable::NoVariety);
        }
        Ok(self.mean_of_measurable(Self::recall))
    }

    /// Balanced accuracy adjusted for chance. With two classes it is Youden's J.
    pub fn adjusted(&self) -> Measure {
        self.require_every_class()?;
        self.adjusted_over_present()
    }

    pub fn adjusted_over_present(&self) -> Measure {
        Ok(adjust(self.balanced_over_present()?, self.present().len()))
    }

    /// The mean F1 of the classes that occur or are predicted.
    pub fn macro_f1(&self) -> Measure {
        self.require_sizes()?;
        Ok(self.mean_of_measurable(Self::f1))
    }

    fn mean_of_measurable(&self, rate: fn(&Self, usize) -> Measure) -> f64 {
        let (sum, count) = (0..self.classes.len())
            .filter_map(|class| rate(self, class).ok())
            .fold((0.0, 0.0), |(sum, count), rate| (sum + rate, count + 1.0));
        short_of_perfect(sum / count, self.errors())
    }
}
