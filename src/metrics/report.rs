use serde::{Deserialize, Serialize};

use super::{ClassTally, Kind, MAX_TOTAL, Tally};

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
}

impl Report {
    pub fn tally(&self) -> Tally {
        let rounding = 0.5 / 10_f64.powi(self.decimals as i32);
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
            kind: if self.knows_sizes {
                Kind::Report
            } else {
                Kind::RowShares
            },
            counts_cases: false,
            rounding,
        }
    }
}
