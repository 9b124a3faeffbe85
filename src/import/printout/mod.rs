//! Matrices and reports as tools print them.
//!
//! `brackets`, `labelled` and `bare` find grids in the text, and `grid` turns one into a table.

mod bare;
mod brackets;
mod console;
mod grid;
mod labelled;
mod latex;
mod layout;
mod lists;
mod matching;
mod named;
mod near_miss;
mod orientation;
mod r_frame;
mod r_vectors;
mod report;
mod tidy;
mod totals;
mod values;
mod wrapped;

pub use brackets::{ABBREVIATED, is_r_elision};
pub use lists::{as_columns, r_vectors_as_columns};
pub use orientation::ROWS as ORIENTATION;
pub use tidy::{as_delimited, tidy};
pub use wrapped::repeats_row_labels;

use super::dialogue::Dialogue;
use super::outcome::{Data, Stop, refuse};
use super::sheet::Sheet;
use grid::Grid;

fn sheets(text: &str) -> Vec<Sheet> {
    Sheet::candidates(text.as_bytes(), usize::MAX)
        .map(tidy::with_labels_first)
        .collect()
}

pub fn read_bracketed(text: &str, dialogue: &mut Dialogue) -> Result<Option<Data>, Stop> {
    read_one_of(brackets::grids(text)?, dialogue)
}

/// The forms that their labels give away. `rows_from` is the line under a header that names
/// columns of predictions, if there is one, and `is_table` says that the lines below fit it.
pub fn read_labelled(
    text: &str,
    rows_from: Option<u64>,
    is_table: bool,
    dialogue: &mut Dialogue,
) -> Result<Option<Data>, Stop> {
    if text
        .lines()
        .any(|line| line.starts_with("only showing top"))
    {
        return refuse(
            "Spark has shown only the top rows. Print them all, with show(1000, False).",
        );
    }
    if !is_table && wrapped::is_cut_short(text) {
        return refuse(wrapped::CUT_SHORT);
    }
    let mut sheets = sheets(text);
    let labelled: Vec<Grid> = sheets.iter().flat_map(labelled::grids).collect();
    // Far down a list of predictions, a few rows can look like a matrix by chance.
    if labelled
        .iter()
        .any(|grid| rows_from.is_none_or(|first| grid.line < first + 3))
    {
        return read_one_of(labelled, dialogue);
    }
    let prose = if is_table { "" } else { text };
    if let Some(grid) = named::grid(prose, &sheets, dialogue)? {
        return read_one_of(vec![grid], dialogue);
    }
    if text.contains("recall  ") {
        let aligned = tidy::gaps_as_tabs(text);
        sheets.extend(Sheet::candidates(aligned.as_bytes(), usize::MAX).take(1));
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
