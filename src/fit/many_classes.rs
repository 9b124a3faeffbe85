//! The little that figures show of more than two classes.

use super::given::{Given, find};
use super::statistic::Statistic::{self, *};
use crate::metrics::{Interval, MAX_CLASSES, adjust};

#[derive(Clone, Debug, PartialEq)]
pub struct ManyClasses {
    /// The fewest and the most that there can be.
    pub classes: (usize, usize),
    /// Whether that was worked out from a plain and an adjusted score.
    pub is_inferred: bool,
    pub accuracy: Option<Interval>,
    pub balanced: Option<Interval>,
    pub adjusted: Option<Interval>,
    /// Figures that cannot all be right, however many classes there are. Empty if none is known.
    pub contradiction: Vec<Statistic>,
}

impl ManyClasses {
    /// `None` unless the figures say, or show, that there are more than two.
    pub(super) fn of(figures: &[Given]) -> Option<Self> {
        let named = |score| {
            figures
                .iter()
                .filter(move |given| given.statistic.canonical() == score)
        };
        let range = |score: Statistic| {
            let scale = Interval {
                low: if score.can_be_negative() { -1.0 } else { 0.0 },
                high: 1.0,
            };
            named(score).next().map(|_| {
                named(score)
                    .map(|given| given.range)
                    .fold(scale, Interval::within)
            })
        };
        let is_empty = |range: Interval| range.low > range.high;
        let (mut accuracy, balanced, given_adjusted) =
            (range(Accuracy), range(Balanced), range(Adjusted));
        let agrees = |&classes: &usize| {
            balanced.zip(given_adjusted).is_none_or(|(plain, given)| {
                !is_empty(plain.map(|end| adjust(end, classes)).within(given))
            })
        };
        let stated = find(figures, Classes).map(|given| given.range.low as usize);
        let possible = || (2..=MAX_CLASSES).filter(agrees);
        let classes = stated
            .map(|classes| (classes, classes))
            .or_else(|| possible().next().zip(possible().next_back()));
        let (fewest, most) = classes.filter(|classes| classes.0 > 2)?;
        let cases = find(figures, Cases).map(|given| given.range.low);
        if let (Some(range), Some(cases)) = (&mut accuracy, cases) {
            *range = Interval {
                low: (range.low * cases).ceil() / cases,
                high: (range.high * cases).floor() / cases,
            };
        }
        // The plain score is the adjusted one with its rescaling undone.
        let plain = |adjusted: f64, classes: usize| {
            (1.0 + adjusted * (classes - 1) as f64) / classes as f64
        };
        let implied = given_adjusted.map(|given| Interval {
            low: plain(given.low, most).max(0.0),
            high: plain(given.high, fewest),
        });
        let balanced = balanced.into_iter().chain(implied).reduce(Interval::within);
        let implied = balanced.map(|plain| Interval {
            low: adjust(plain.low, fewest),
            high: adjust(plain.high, most),
        });
        let involved: &[Statistic] = match (
            accuracy.is_some_and(is_empty),
            balanced.is_some_and(is_empty),
        ) {
            (true, _) => &[Accuracy, Cases],
            (_, true) => &[Balanced, Adjusted, Classes],
            _ => &[],
        };
        Some(Self {
            classes: (fewest, most),
            is_inferred: stated.is_none(),
            accuracy,
            balanced,
            adjusted: given_adjusted
                .into_iter()
                .chain(implied)
                .reduce(Interval::within),
            contradiction: involved
                .iter()
                .flat_map(|&statistic| named(statistic))
                .map(|given| given.statistic)
                .collect(),
        })
    }
}
