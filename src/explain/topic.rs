use super::Finding;
use crate::metrics::Metric;

/// What a "why?" asks about. A lesson marks its passage with `<!-- why: id -->`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Topic(&'static str);

impl Topic {
    pub const ACCURACY: Self = Self("accuracy");
    pub const BALANCED: Self = Self("balanced");
    pub const ADJUSTED: Self = Self("adjusted");
    pub const GAP: Self = Self("gap");
    pub const BASELINE: Self = Self("baseline");
    pub const CHANCE: Self = Self("chance");
    pub const FLOOR: Self = Self("floor");
    pub const WEAKEST_CLASS: Self = Self("weakest-class");
    pub const NOT_MEASURABLE: Self = Self("not-measurable");
    pub const THRESHOLD: Self = Self("threshold");
    pub const MONEY: Self = Self("money");
    pub const LUCK: Self = Self("luck");
    pub const PRECISION: Self = Self("precision");
    pub const FAULTS: Self = Self("faults");

    pub const ALL: [Self; 14] = [
        Self::PRECISION,
        Self::ACCURACY,
        Self::BALANCED,
        Self::ADJUSTED,
        Self::GAP,
        Self::BASELINE,
        Self::CHANCE,
        Self::FLOOR,
        Self::WEAKEST_CLASS,
        Self::NOT_MEASURABLE,
        Self::THRESHOLD,
        Self::MONEY,
        Self::LUCK,
        Self::FAULTS,
    ];

    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn of_metric(metric: Metric) -> Self {
        match metric {
            Metric::Accuracy => Self::ACCURACY,
            Metric::Adjusted | Metric::AdjustedOverPresent => Self::ADJUSTED,
            _ => Self::BALANCED,
        }
    }

    pub fn of_finding(finding: &Finding) -> Self {
        match finding {
            Finding::NothingMeasurable(_)
            | Finding::AccuracyUnmeasurable(_)
            | Finding::BalancedUnmeasurable(_) => Self::NOT_MEASURABLE,
            Finding::Baseline(_) | Finding::Constant(_) => Self::BASELINE,
            Finding::NeverFound(_) => Self::WEAKEST_CLASS,
            Finding::Chance(_) => Self::CHANCE,
            Finding::MostAlarmsFalse(_) => Self::PRECISION,
            Finding::AtFloor => Self::FLOOR,
            _ => Self::GAP,
        }
    }
}
