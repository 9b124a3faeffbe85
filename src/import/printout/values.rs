//! A grid's cells as numbers, and what kind of numbers they are.

use crate::import::dialogue::{Dialogue, quote};
use crate::import::limits::check_total;
use crate::import::number::decimal_mark;
use crate::import::outcome::{Stop, refuse};
use crate::metrics::{Kind, MIN_WEIGHT, Table};
use crate::text::{read_number, read_with_decimal_mark};

fn digits(cell: &str) -> &str {
    cell.trim_end_matches(['%', ' ', '\u{a0}'])
}

pub fn is_value(cell: &str) -> bool {
    cell.starts_with(|c: char| !c.is_alphabetic()) && read_number(digits(cell)).is_some()
}

/// What a pivot table prints where there are no cases.
pub fn is_blank(cell: &str) -> bool {
    ["", "nan", "null", "-", "."]
        .iter()
        .any(|blank| cell.eq_ignore_ascii_case(blank))
}

/// A number read without regard to the rest of its table.
pub fn rough_value(cell: &str) -> Option<f64> {
    read_number(digits(cell)).map(|number| number.value)
}

/// One decimal mark holds for the whole grid. Printed code always uses a point.
pub fn read(
    cells: &[Vec<String>],
    is_code: bool,
    dialogue: &mut Dialogue,
) -> Result<Vec<Vec<f64>>, Stop> {
    let all = || cells.iter().flatten().map(|cell| digits(cell));
    let mark = if is_code {
        '.'
    } else {
        decimal_mark(all(), dialogue)?
    };
    if all().any(is_blank) {
        // A pivot table leaves out every zero, and an absent class a whole row. Otherwise a number is lost.
        let is_pivot = cells.len() > 2 && all().all(|cell| rough_value(cell) != Some(0.0));
        let has_whole_rows = cells
            .iter()
            .all(|row| row.iter().all(|cell| is_blank(cell) == is_blank(&row[0])));
        let default = (is_pivot || has_whole_rows).then_some(0);
        dialogue.choose("blanks", "A blank cell means", &["no cases"], default)?;
        dialogue.note("Blank cells were read as 0.");
    }
    let read_cell = |cell: &String, row: usize| match read_with_decimal_mark(digits(cell), mark) {
        Some(value) if value >= MIN_WEIGHT || value == 0.0 => Ok(value),
        None if is_blank(cell) => Ok(0.0),
        _ => refuse(format!(
            "Row {} of the matrix holds {}, which is not a count or a weight.",
            row + 1,
            quote(cell)
        )),
    };
    let rows = cells.iter().enumerate();
    rows.map(|(row, cells)| cells.iter().map(|cell| read_cell(cell, row)).collect())
        .collect()
}

/// Counts, unless the sums or a percent sign show that the cells are shares.
pub fn settle_kind(
    table: &mut Table,
    has_percent_signs: bool,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    check_total(table.matrix.total())?;
    let sums_suggest = table.shares_by_sums();
    let is_whole = table.matrix.is_whole() && !has_percent_signs;
    if is_whole
        && table
            .tally()
            .classes
            .iter()
            .any(|class| class.actual() != 100.0)
    {
        return Ok(());
    }
    let likely = match sums_suggest {
        _ if is_whole => Some(Kind::Counts),
        None if has_percent_signs => None,
        kind => Some(kind.unwrap_or_default()),
    };
    let default = Kind::ALL.iter().position(|&kind| Some(kind) == likely);
    let options = Kind::ALL.map(crate::explain::kind_name);
    table.kind = Kind::ALL[dialogue.choose("kind", "The cells hold", &options, default)?];
    Ok(())
}
