//! Every formula, once. Nothing here knows about text or the page.

mod agreement;
mod curves;
mod dummy;
mod interval;
mod luck;
mod matrix;
mod measure;
mod metric;
mod peak;
mod profit;
mod random;
mod report;
mod scored;
mod scores;
mod table;
mod tally;

pub use curves::Curve;
pub use dummy::Dummy;
pub use interval::Interval;
pub use luck::luck_as_low_as;
pub use matrix::{MAX_CLASSES, MAX_TOTAL, MIN_WEIGHT, Matrix};
pub use measure::{Measure, TIE, Unmeasurable, compare};
pub use metric::Metric;
pub use peak::Peak;
pub use profit::Payoffs;
pub use random::Random;
pub use report::{Report, ReportRow};
pub use scored::{ClassScores, Outcomes, ScoredCases};
pub use scores::{adjust, adjusted_floor, chance_level};
pub use table::{Kind, Table};
pub use tally::{ClassTally, Shifted, Tally};
