//! The limits that `docs/import.md` states.

use super::Refusal;
pub use crate::metrics::MAX_CLASSES;
use crate::metrics::MAX_TOTAL;

pub const MAX_BYTES: u64 = 2_000_000_000;
/// For what must be held whole: a workbook, a JSON document or a printed matrix.
pub const MAX_DOCUMENT_BYTES: u64 = 50_000_000;
pub const MAX_SCORED_ROWS: u64 = 50_000_000;
pub const MAX_COLUMNS: usize = 10_000;
pub const MAX_FIELD_BYTES: usize = 1_000_000;
/// Predictions that are kept row by row, to pair rival models. Each takes two bytes.
pub const MAX_PAIRED_PREDICTIONS: u64 = 100_000_000;
/// Models, groups or folds in one file.
pub const MAX_GROUPS: usize = 100;
pub const MAX_SHEET_CELLS: usize = 20_000_000;
/// Lists inside lists.
pub const MAX_DEPTH: usize = 64;

pub fn check_total(total: f64) -> Result<(), Refusal> {
    (total <= MAX_TOTAL)
        .then_some(())
        .ok_or(Refusal::TotalTooLarge)
}
