//! Matrices and reports as tools print them.
//!
//! `brackets`, `labelled` and `bare` find grids in the text, and `grid` turns one into a table.

mod bare;
mod brackets;
mod grid;
mod labelled;
mod layout;
mod lists;
mod matching;
mod named;
mod near_miss;
mod orientation;
mod report;
mod tidy;
mod totals;
mod values;

pub use brackets::ABBREVIATED;
pub use lists::as_columns;
pub use orientation::ROWS as ORIENTATION;
pub use tidy::tidy;

use super::dialogue::Dialogue;
use super::outcome::{Data, Stop};
use super::sheet::Sheet;
use grid::Grid;

fn sheets(text: &str) -> Vec<Sheet> {
    Sheet::candidates(text.as_bytes(), usize::MAX)
        .map(tidy::with_labels_first)
        .collect()
}

/// The forms that cannot be mistaken for rows of predictions. `rows_from` is the line under a header
/// that names their columns, if there is one.
pub fn read_distinctive(
    text: &str,
    rows_from: Option<u64>,
    dialogue: &mut Dialogue,
) -> Result<Option<Data>, Stop> {
    let bracketed = brackets::grids(text)?;
    if !bracketed.is_empty() {
        return read_one_of(bracketed, dialogue);
    }
    let sheets = sheets(text);
    let labelled: Vec<Grid> = sheets.iter().flat_map(labelled::grids).collect();
    // Far down a list of predictions, a few rows can look like a matrix by chance.
    if labelled
        .iter()
        .any(|grid| rows_from.is_none_or(|first| grid.line < first + 3))
    {
        return read_one_of(labelled, dialogue);
    }
    if let Some(grid) = named::grid(text, &sheets, dialogue)? {
        return read_one_of(vec![grid], dialogue);
    }
    Ok(report::read(&sheets, dialogue)?.map(Data::Report))
}

/// A square block of numbers whose labels, if it has any, do not confirm that it is a matrix.
pub fn read_bare(text: &str, dialogue: &mut Dialogue) -> Result<Option<Data>, Stop> {
    let sheets = sheets(text);
    let grids: Vec<Grid> = sheets.iter().flat_map(bare::grids).collect();
    if grids.is_empty() {
        near_miss::explain(&sheets)?;
    }
    read_one_of(grids, dialogue)
}

fn read_one_of(grids: Vec<Grid>, dialogue: &mut Dialogue) -> Result<Option<Data>, Stop> {
    // Several delimiters often find the same grid. The first is the most specific.
    let mut distinct: Vec<Grid> = Vec::new();
    for grid in grids {
        if !distinct.iter().any(|seen| seen.covers(&grid)) {
            distinct.push(grid);
        }
    }
    let prompt = "This holds more than one matrix. Which one?";
    let Some(grid) = dialogue.pick("matrix", prompt, distinct, Grid::summary)? else {
        return Ok(None);
    };
    Ok(Some(Data::Matrix(grid.into_table(dialogue)?, Vec::new())))
}
