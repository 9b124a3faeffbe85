//! Every formula, once. Nothing here knows about text or the page.

mod agreement;
mod dummy;
mod interval;
mod matrix;
mod measure;
mod metric;
mod profit;
mod random;
mod scored;
mod scores;
mod sweep;
mod table;
mod tally;

pub use dummy::Dummy;
pub use interval::Interval;
pub use matrix::{MAX_TOTAL, MIN_WEIGHT, Matrix};
pub use measure::{Measure, TIE, Unmeasurable, compare};
pub use metric::Metric;
pub use profit::Payoffs;
pub use random::Random;
pub use scored::{ClassScores, Outcomes, ScoredCases};
pub use scores::{adjust, adjusted_floor, chance_level};
pub use sweep::{Curve, Peak};
pub use table::{Kind, Table};
pub use tally::{ClassTally, Tally};
