//! Nested lists, as Python, NumPy, PyTorch and Spark print them.

use super::grid::Grid;
use crate::import::label::unwrapped;
use crate::import::outcome::{Stop, refuse};

pub const ABBREVIATED: &str = "This printout is abbreviated, so some of its numbers are missing. Save it as CSV, or print it in full. In NumPy, use np.set_printoptions(threshold=sys.maxsize). In R, raise max.print, or print a tibble with n = Inf, width = Inf and a data.table with nrows = Inf.";

type Rows = Vec<Vec<String>>;

pub fn is_ellipsis(cell: &str) -> bool {
    matches!(cell, "..." | ".." | "…" | "⋮")
}

/// The line with which R stops printing a long table.
pub fn is_r_elision(line: &str) -> bool {
    line.trim_start().starts_with("[ reached") && line.contains("max.print")
}

/// The items of one flat list, separated by commas or else by white space.
pub fn items(list: &str) -> Result<Vec<String>, Stop> {
    let pieces: Vec<&str> = if list.contains(',') {
        list.split(',').map(str::trim).collect()
    } else if list.contains('\'') {
        list.split('\'').skip(1).step_by(2).collect()
    } else {
        list.split_whitespace().collect()
    };
    if pieces
        .iter()
        .any(|piece| piece.split_whitespace().any(is_ellipsis))
    {
        return refuse(ABBREVIATED);
    }
    let pieces = pieces.into_iter().filter(|piece| !piece.is_empty());
    Ok(pieces
        .map(|piece| unwrapped(piece).trim_matches('"').into())
        .collect())
}

/// The rows of each list of lists in the text, with the line that it starts on.
pub fn nested_lists(text: &str) -> Result<Vec<(u64, Rows)>, Stop> {
    let mut found = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while let Some((before, after)) = rest.split_once('[') {
        line += before.matches('\n').count() as u64;
        rest = after;
        // A list in a cell of a CSV file is not a printout.
        if !after.trim_start().starts_with('[') || before.ends_with(['"', ',', '\t']) {
            continue;
        }
        let mut rows = Vec::new();
        while let Some(opened) = rest
            .trim_start_matches(|c: char| c == ',' || c.is_whitespace())
            .strip_prefix('[')
        {
            let Some((row, later)) = opened.split_once(']') else {
                break;
            };
            if row.contains('[') {
                return refuse(
                    "This is a stack of matrices, such as multilabel_confusion_matrix gives. Paste one matrix: the output of confusion_matrix.",
                );
            }
            rows.push(items(row)?);
            rest = later;
        }
        let ending = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        if ending.starts_with("...") {
            return refuse(ABBREVIATED);
        } else if !ending.starts_with(']') {
            return refuse(format!(
                "The list on line {line} is never closed. Part of it may not have been copied."
            ));
        }
        found.push((line, rows));
        line += after[..after.len() - rest.len()].matches('\n').count() as u64;
    }
    Ok(found)
}

/// Leaves out two long lists, which are labels and not a matrix.
pub fn grids(text: &str) -> Result<Vec<Grid>, Stop> {
    let mut grids = Vec::new();
    for (line, rows) in nested_lists(text)? {
        let width = rows.first().map_or(0, Vec::len);
        if let Some(odd) = rows.iter().position(|row| row.len() != width) {
            let (number, length) = (odd + 1, rows[odd].len());
            return refuse(format!(
                "Row {number} of the matrix has {length} numbers, and the first has {width}."
            ));
        }
        if rows.len() != 2 || width == 2 {
            grids.push(Grid {
                line,
                cells: rows,
                is_code: true,
                ..Grid::default()
            });
        }
    }
    Ok(grids)
}
