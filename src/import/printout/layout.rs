//! What the ways of finding a grid among a sheet's lines have in common.

use super::grid::Grid;
use super::values::is_value;
use crate::import::sheet::{Line, Sheet};

/// The number of cells that are values at the end of a line.
pub fn run(line: &Line) -> usize {
    line.cells
        .iter()
        .rev()
        .take_while(|cell| is_value(cell))
        .count()
}

pub fn joined(cells: &[String]) -> String {
    cells.join(" ").trim().into()
}

pub fn describe_surroundings(grid: &mut Grid, sheet: &Sheet, first: usize) {
    grid.axes.is_spaced = sheet.is_spaced();
    let above = &sheet.lines[first.saturating_sub(3)..first];
    grid.axes.above = above.iter().rev().map(Line::text).collect();
}

pub fn is_statistic(label: &str) -> bool {
    let words = crate::import::words::words(label);
    let statistics =
        "accuracy precision recall sensitivity specificity support error errors rate kappa avg f";
    label.contains('%')
        || words
            .iter()
            .any(|word| statistics.split(' ').any(|listed| listed == word))
}
