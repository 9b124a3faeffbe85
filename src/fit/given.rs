//! A reported figure, and the values that it stands for.

use super::formula::{Constraint, Expression};
use super::lattice::Size;
use super::search::Search;
use super::statistic::Statistic;
use crate::metrics::{Interval, MAX_CLASSES, MAX_TOTAL};
use crate::text::{Reported, read_number};

#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub statistic: Statistic,
    /// As it was typed, since its digits are its precision.
    pub text: String,
    /// The values that round to it. A count is exact.
    pub range: Interval,
    /// Of a score as a fraction: `76.2%` has three.
    pub decimals: usize,
    pub is_percent: bool,
}

impl Given {
    /// `None` if the text is no value that the statistic could have.
    pub fn read(statistic: Statistic, text: &str) -> Option<Self> {
        let (value, slack, decimals, is_percent) = if statistic.is_count() {
            let number = read_number(text)?;
            let counts = match statistic {
                Statistic::Classes => 2.0..=MAX_CLASSES as f64,
                Statistic::Cases => 2.0..=MAX_TOTAL,
                _ => 1.0..=MAX_TOTAL,
            };
            // A count is whole, so `8.238` and `2.000` are thousands.
            let readings = [number.value].into_iter().chain(number.alternative);
            let whole = readings
                .filter(|count| count.fract() == 0.0)
                .reduce(f64::max);
            (whole.filter(|count| counts.contains(count))?, 0.0, 0, false)
        } else {
            let least = if statistic.can_be_negative() {
                -1.0
            } else {
                0.0
            };
            let number =
                Reported::read(text).filter(|number| (least..=1.0).contains(&number.value))?;
            // A bare 0 or 1 is what a program prints for exactly that. It is no half of the scale.
            let slack = if number.decimals == 0 {
                0.005
            } else {
                number.tolerance()
            };
            (number.value, slack, number.decimals, number.is_percent)
        };
        let range = Interval {
            low: value - slack,
            high: value + slack,
        };
        Some(Self {
            statistic,
            text: text.trim().into(),
            range,
            decimals,
            is_percent,
        })
    }

    pub fn value(&self) -> f64 {
        (self.range.low + self.range.high) / 2.0
    }
}

/// The figures that have a value.
pub fn read_all(figures: &[(Statistic, String)]) -> Vec<Given> {
    figures
        .iter()
        .filter_map(|(statistic, text)| Given::read(*statistic, text))
        .collect()
}

pub(super) fn find(figures: &[Given], statistic: Statistic) -> Option<&Given> {
    figures.iter().find(|given| given.statistic == statistic)
}

/// The search for the two-class matrices that give all of these.
pub(super) fn search(figures: &[Given]) -> Search {
    let count = |given: &Given| {
        Some(Size {
            sum: given.statistic.counted()?,
            count: given.range.low,
        })
    };
    let size = find(figures, Statistic::Cases)
        .and_then(count)
        .or(figures.iter().find_map(count));
    let band = |given: &Given| match (count(given), size) {
        _ if given.statistic == Statistic::Classes => None,
        (Some(own), Some(size)) => {
            let share = own.count / size.count;
            Some(Constraint {
                formula: Expression::Ratio(size.share(own.sum)),
                low: share,
                high: share,
            })
        }
        // As a band of the plain score, it bounds that score's range with no search.
        _ if given.statistic == Statistic::Adjusted => Some(Constraint {
            formula: Statistic::Balanced.formula(),
            low: (1.0 + given.range.low) / 2.0,
            high: (1.0 + given.range.high) / 2.0,
        }),
        _ => Some(Constraint {
            formula: given.statistic.formula(),
            low: given.range.low,
            high: given.range.high,
        }),
    };
    let mut bands: Vec<Constraint> = figures.iter().filter_map(band).collect();
    // Flat bands cut exactly, and so make the curved ones' cuts tighter.
    bands.sort_by_key(|band| !matches!(band.formula, Expression::Ratio(_)));
    Search::new(bands, size)
}
