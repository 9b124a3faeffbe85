use super::{Interval, Measure, Tally};

/// A score of a whole matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Metric {
    Accuracy,
    Balanced,
    Adjusted,
    BalancedOverPresent,
    AdjustedOverPresent,
    MacroF1,
    Kappa,
    Mcc,
}

impl Metric {
    pub const HEADLINE: [Self; 3] = [Self::Accuracy, Self::Balanced, Self::Adjusted];

    /// The public name, as in `data-metric`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accuracy => "accuracy",
            Self::Balanced => "balanced-accuracy",
            Self::Adjusted => "adjusted-balanced-accuracy",
            Self::BalancedOverPresent => "balanced-accuracy-present",
            Self::AdjustedOverPresent => "adjusted-balanced-accuracy-present",
            Self::MacroF1 => "macro-f1",
            Self::Kappa => "kappa",
            Self::Mcc => "mcc",
        }
    }

    pub fn of(self, tally: &Tally) -> Measure {
        match self {
            Self::Accuracy => tally.accuracy(),
            Self::Balanced => tally.balanced(),
            Self::Adjusted => tally.adjusted(),
            Self::BalancedOverPresent => tally.balanced_over_present(),
            Self::AdjustedOverPresent => tally.adjusted_over_present(),
            Self::MacroF1 => tally.macro_f1(),
            Self::Kappa => tally.kappa(),
            Self::Mcc => tally.mcc(),
        }
    }

    /// The variant that skips absent classes, where there is one.
    pub fn over_present(self) -> Option<Self> {
        match self {
            Self::Balanced => Some(Self::BalancedOverPresent),
            Self::Adjusted => Some(Self::AdjustedOverPresent),
            _ => None,
        }
    }

    pub fn interval(self, tally: &Tally) -> Option<Interval> {
        match self {
            Self::Accuracy => tally.accuracy_interval(),
            Self::Balanced => tally.balanced_interval(),
            Self::Adjusted => tally.adjusted_interval(),
            _ => None,
        }
    }
}
