//! The rates of one class against all the others.

use super::measure::{short_of_perfect, success_rate};
use super::{ClassTally, Measure, Tally, Unmeasurable};

/// None of these falls when a class gains a hit or loses a false alarm, which `Bounds` relies on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rate {
    Recall,
    Precision,
    F1,
    F2,
    Iou,
    /// The lesser of recall and precision.
    ClassBalance,
    Specificity,
    Npv,
    Accuracy,
    /// The mean of recall and specificity.
    Balanced,
}

impl Rate {
    /// Whether it counts the cases that neither belong to the class nor are predicted as it.
    pub fn counts_true_negatives(self) -> bool {
        matches!(
            self,
            Self::Specificity | Self::Npv | Self::Accuracy | Self::Balanced
        )
    }

    /// What counts for the class and what against it, in each share that the rate is the mean of.
    pub fn shares(self, class: &ClassTally, total: f64) -> impl Iterator<Item = [f64; 2]> + use<> {
        let (hits, misses, alarms) = (class.hits, class.misses, class.false_alarms);
        let rejections = (total - class.actual() - alarms).max(0.0);
        let first = match self {
            Self::Recall | Self::Balanced => [hits, misses],
            Self::Precision => [hits, alarms],
            Self::F1 => [2.0 * hits, misses + alarms],
            Self::F2 => [5.0 * hits, 4.0 * misses + alarms],
            Self::Iou => [hits, misses + alarms],
            Self::ClassBalance => [hits, misses.max(alarms)],
            Self::Specificity => [rejections, alarms],
            Self::Npv => [rejections, misses],
            Self::Accuracy => [hits + rejections, misses + alarms],
        };
        let second = (self == Self::Balanced).then_some([rejections, alarms]);
        [first].into_iter().chain(second)
    }

    /// `total` is the tally's, which a caller with many classes adds up only once.
    pub fn of(self, tally: &Tally, class: usize, total: f64) -> Measure {
        match self {
            Self::Recall => tally.recall(class),
            Self::Precision => tally.precision(class),
            Self::F1 => tally.f1(class),
            _ if tally.kind.hides_sizes() => Err(Unmeasurable::SizesUnknown),
            _ => {
                let (mut sum, mut count, mut errors) = (0.0, 0.0, 0.0);
                for [right, wrong] in self.shares(&tally.classes[class], total) {
                    sum += success_rate(right, wrong).ok_or(Unmeasurable::NoVariety)?;
                    (count, errors) = (count + 1.0, errors + wrong);
                }
                Ok(short_of_perfect(sum / count, errors))
            }
        }
    }
}
