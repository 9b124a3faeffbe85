//! Tables with the names of the four counts for headings.

use super::found::{Found, Grounds, matrix};
use crate::import::count_names::{TP, named_cells};
use crate::import::matrix::Grid;
use crate::import::number::is_value;
use crate::import::sheet::{Line, Sheet};

/// `about` tells this set from others.
pub fn found(counts: [&str; 4], about: String, line: u64, is_typed: bool) -> Found {
    let labels = |side: &str| Some(vec![format!("{side} negative"), format!("{side} positive")]);
    let grid = Grid {
        line,
        lines: vec![line; 2],
        row_labels: labels("actual"),
        column_labels: labels("predicted"),
        cells: counts
            .chunks(2)
            .map(|row| row.iter().map(|&count| count.into()).collect())
            .collect(),
        about,
        is_typed,
        ..Grid::default()
    };
    matrix(Grounds::NamedCounts, grid)
}

/// A set for each row, and for each repeat of the four headings.
pub fn under_headings(sheet: &Sheet) -> Vec<Found> {
    let mut sets = Vec::new();
    for (index, header) in sheet.lines.iter().enumerate().take(20) {
        let mut columns = <[Vec<usize>; 4]>::default();
        for (column, heading) in header
            .cells
            .iter()
            .enumerate()
            .filter(|cell| cell.1.len() < 100 && !is_value(cell.1))
        {
            if let [cell] = named_cells(heading)[..] {
                columns[cell].push(column);
            }
        }
        for repeat in 0..columns.iter().map(Vec::len).min().unwrap_or(0) {
            let columns = columns.each_ref().map(|columns| columns[repeat]);
            let is_row = |line: &&Line| {
                line.width == header.width && columns.iter().all(|&at| is_value(line.cell(at)))
            };
            // A row that only marks its own case is no result.
            let has_cases = |line: &&Line| {
                columns
                    .iter()
                    .map(|&at| line.cell(at))
                    .filter(|&count| count != "0")
                    .ne(["1"])
            };
            sets.extend(
                sheet.lines[index + 1..]
                    .iter()
                    .take_while(is_row)
                    .filter(has_cases)
                    .map(|row| {
                        let about = format!("{} in {}", header.cell(columns[TP]), row.text());
                        found(
                            columns.map(|at| row.cell(at)),
                            about,
                            row.number,
                            sheet.cut.is_typed(),
                        )
                    }),
            );
        }
    }
    sets
}
