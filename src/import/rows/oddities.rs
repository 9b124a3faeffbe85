//! Rows that hold no case: totals, repeated headers, comments and rows that were cut wrongly.

use super::columns::Plan;
use super::sample::Sample;
use crate::import::dialogue::Account;
use crate::import::label;
use crate::import::outcome::{Stop, refuse};
use crate::import::printout::{ABBREVIATED, is_r_elision};
use crate::import::source::Record;

pub const NO_ROWS: &str = "There is a header, but no rows under it.";
const TOO_WIDE: &str =
    "has more fields than the header, perhaps from a comma that is not in quotes";

/// Why to set aside a row of an unusual length, or with a label not seen before.
#[cold]
#[inline(never)]
pub fn why_no_case(
    record: &Record,
    sample: &Sample,
    plan: &Plan,
) -> Result<Option<&'static str>, Stop> {
    let width = sample.headings.len();
    let first = (0..record.len())
        .map(|index| record.text(index))
        .find(|text| !text.is_empty());
    let first = first.unwrap_or_default();
    let is_total = label::is_total(&label::key(&first))
        && !sample.values(plan.actual).any(|label| label == first);
    let is_heading = |&column: &usize| record.text(column) == sample.headings[column];
    Ok(Some(if record.is_blank() {
        "is blank"
    } else if is_elision(record, sample) {
        return refuse(ABBREVIATED);
    } else if sample.units_line == Some(record.line) {
        "gives units"
    } else if is_total {
        "gives totals"
    } else if plan.columns().iter().all(is_heading) {
        "repeats the header"
    } else if first.starts_with('#') && record.len() != width {
        "is a comment"
    } else if (width..record.len()).any(|extra| !record.field(extra).trim_ascii().is_empty()) {
        // Setting such rows aside would drop whichever classes have a space in their name.
        if sample.delimiter == b' ' && !first.starts_with(['>', '[']) {
            return refuse(format!(
                "Line {} has more words than the header, so its columns cannot be told apart. Save the table as CSV, and open that.",
                record.line
            ));
        }
        TOO_WIDE
    } else if record.len() < width && (sample.delimiter == b' ' || record.len() == 1) {
        "has fewer fields than the header"
    } else {
        return Ok(None);
    }))
}

/// Refuses if no row was used, or if most do not fit the header: the few that do prove nothing.
pub fn require_sound_rows(used: u64, account: &Account) -> Result<(), Stop> {
    match account.set_aside.iter().max_by_key(|group| group.rows) {
        None if used == 0 => refuse(NO_ROWS),
        Some(group) if used == 0 || (group.reason == TOO_WIDE && group.rows > used) => {
            let extent = if used == 0 {
                "No row could be used"
            } else {
                "Most rows cannot be used"
            };
            refuse(format!(
                "{extent}. Line {}, for one, {}.",
                group.lines[0], group.reason
            ))
        }
        _ => Ok(()),
    }
}

/// Whether a printed data frame says here that it has left rows out.
fn is_elision(record: &Record, sample: &Sample) -> bool {
    let cells: Vec<String> = (0..record.len())
        .map(|index| record.text(index))
        .filter(|cell| !cell.is_empty())
        .collect();
    let is_dots = |cell: &String| matches!(cell.as_str(), "..." | ".." | "…" | "·");
    let is_spaced_near_top = sample.delimiter == b' ' && record.line - sample.first_line < 100;
    let line = cells.join(" ");
    (is_spaced_near_top && cells.iter().any(|cell| cell == "..."))
        || (cells.len() > 1 && cells.iter().all(is_dots))
        || (line.starts_with('#') && line.contains(" more row"))
        || is_r_elision(&line)
}
