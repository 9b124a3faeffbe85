use serde::{Deserialize, Serialize};

use super::{ClassTally, Kind, MAX_TOTAL, Rate, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportRow {
    pub precision: f64,
    pub recall: f64,
    pub support: f64,
}

impl ReportRow {
    pub fn is_valid(&self) -> bool {
        let is_rate = |rate| (0.0..=1.0).contains(rate);
        is_rate(&self.precision)
            && is_rate(&self.recall)
            && (0.0..=MAX_TOTAL).contains(&self.support)
    }
}

/// Per-class results without the matrix, rounded as they were printed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub names: Vec<String>,
    pub rows: Vec<ReportRow>,
    pub decimals: usize,
    /// If not, every support is 1, and only the recalls can be scored.
    pub knows_sizes: bool,
    /// Each class's F1, where it was printed.
    pub f1: Vec<Option<f64>>,
    /// The plain means of the `RATES`, where they were printed.
    pub macro_average: Vec<Option<f64>>,
    /// Their means weighted by support. That of recall is the accuracy.
    pub weighted_average: Vec<Option<f64>>,
}

impl Report {
    pub const RATES: [Rate; 3] = [Rate::Precision, Rate::Recall, Rate::F1];

    /// One unit of the last digit printed.
    pub fn last_place(&self) -> f64 {
        10_f64.powi(-(self.decimals as i32))
    }

    pub(super) fn figure(&self, rate: Rate, class: usize) -> Option<f64> {
        match rate {
            Rate::Recall => Some(self.rows[class].recall),
            Rate::Precision => Some(self.rows[class].precision).filter(|_| self.knows_sizes),
            Rate::F1 => *self.f1.get(class).filter(|_| self.knows_sizes)?,
            _ => None,
        }
    }

    pub(super) fn average(&self, rate: Rate, is_weighted: bool) -> Option<f64> {
        let averages = match is_weighted {
            true => &self.weighted_average,
            false => &self.macro_average,
        };
        let column = Self::RATES.iter().position(|&printed| printed == rate)?;
        *averages.get(column).filter(|_| self.knows_sizes)?
    }

    pub(super) fn kind(&self) -> Kind {
        if self.knows_sizes {
            Kind::Report
        } else {
            Kind::RowShares
        }
    }

    /// The figures at face value. Only the class sizes are facts: `Bounds` has the scores to show.
    pub fn tally(&self) -> Tally {
        let class = |row: &ReportRow| {
            let hits = row.recall * row.support;
            let predicted = if row.precision > 0.0 {
                hits / row.precision
            } else {
                hits
            };
            ClassTally {
                hits,
                misses: row.support - hits,
                false_alarms: predicted - hits,
            }
        };
        Tally {
            classes: self.rows.iter().map(class).collect(),
            kind: self.kind(),
            counts_cases: false,
        }
    }
}
