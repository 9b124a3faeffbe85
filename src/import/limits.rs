//! The limits that `docs/import.md` states.

use super::outcome::{Stop, refuse};
use crate::metrics::MAX_TOTAL;

pub const MAX_BYTES: u64 = 2_000_000_000;
/// For what must be held whole: a workbook, a JSON document or a printed matrix.
pub const MAX_DOCUMENT_BYTES: u64 = 50_000_000;
pub const MAX_SCORED_ROWS: u64 = 50_000_000;
pub const MAX_CLASSES: usize = 1000;
pub const MAX_COLUMNS: usize = 10_000;
pub const MAX_FIELD_BYTES: usize = 1_000_000;
/// Models or folds in one file.
pub const MAX_GROUPS: usize = 100;

pub const TOO_MANY_CLASSES: &str = "This has more than the limit of 1,000 classes. If the values are amounts or ids, they are not classes.";
pub const TOO_MANY_COLUMNS: &str =
    "This has more than the limit of 10,000 columns. Save only the actual and predicted ones.";
pub const AGGREGATE_FIRST: &str = "Count the rows with GROUP BY first, and open the counts.";

pub fn check_total(total: f64) -> Result<(), Stop> {
    if total > MAX_TOTAL {
        return refuse("The counts add up to more than the limit of 10¹⁵.");
    }
    Ok(())
}
