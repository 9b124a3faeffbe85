//! A grid's cells as numbers, and what kind of numbers they are.

use super::Grid;
use crate::import::dialogue::Dialogue;
use crate::import::limits::check_total;
use crate::import::messages::Question;
use crate::import::number::{is_blank, rough_value, without_percent};
use crate::import::{Refusal, Stop};
use crate::metrics::{Kind, MIN_WEIGHT, Table};
use crate::text::read_with_decimal_mark;

pub fn read(
    Grid { cells, lines, .. }: &Grid,
    mark: char,
    dialogue: &mut Dialogue,
) -> Result<Vec<Vec<f64>>, Stop> {
    let all = || cells.iter().flatten().map(|cell| without_percent(cell));
    if all().any(is_blank) {
        // A pivot table leaves out every zero, and an absent class a whole row. Otherwise a number is lost.
        let is_pivot = cells.len() > 2 && all().all(|cell| rough_value(cell) != Some(0.0));
        let has_whole_rows = cells
            .iter()
            .all(|row| row.iter().all(|cell| is_blank(cell) == is_blank(&row[0])));
        let default = (is_pivot || has_whole_rows).then_some(0);
        dialogue.ask(Question::Blanks, default)?;
        dialogue.note("Blank cells were read as 0.");
    }
    let read_cell = |cell: &String, line| match read_with_decimal_mark(without_percent(cell), mark)
    {
        Some(value) if value >= MIN_WEIGHT || value == 0.0 => Ok(value),
        None if is_blank(cell) => Ok(0.0),
        _ => Err(Refusal::NotACount(line, cell.clone()).into()),
    };
    let rows = cells.iter().zip(lines);
    let read_row = |(cells, &line): (&Vec<String>, _)| {
        cells.iter().map(|cell| read_cell(cell, line)).collect()
    };
    let values: Vec<Vec<f64>> = rows.map(read_row).collect::<Result<_, Stop>>()?;
    let ends_with_support = |row: &Vec<f64>| matches!(&row[..], [rates @ .., support] if *support > 1.0 && rates.iter().all(|rate| *rate <= 1.0));
    if values.iter().all(ends_with_support) && values.iter().any(|row| row[0].fract() != 0.0) {
        return Err(Refusal::RatesBesideCounts.into());
    }
    Ok(values)
}

/// Counts, unless the sums or a percent sign show that the cells are shares.
pub fn settle_kind(
    table: &mut Table,
    has_percent_signs: bool,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    check_total(table.matrix.total())?;
    let is_whole = table.matrix.is_whole() && !has_percent_signs;
    if is_whole && (table.tally().classes.iter()).any(|class| class.actual() != 100.0) {
        return Ok(());
    }
    let likely = match table.shares_by_sums() {
        _ if is_whole => Some(Kind::Counts),
        None if has_percent_signs => None,
        kind => Some(kind.unwrap_or_default()),
    };
    let default = Kind::ALL.iter().position(|&kind| Some(kind) == likely);
    table.kind = Kind::ALL[dialogue.ask(Question::Kind, default)?];
    Ok(())
}
