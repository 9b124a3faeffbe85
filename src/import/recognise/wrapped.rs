//! R and pandas print a wide table as several blocks of columns, each with the row labels again.
//! Read alone, the first block would pass for a matrix.

use std::collections::HashSet;

use super::headings::headings;
use crate::import::Refusal;
use crate::import::matrix::{Grid, class_key};
use crate::import::sheet::{Line, joined};

/// A header, with the lines that name the axes.
const MOST_LINES_BETWEEN: usize = 3;

/// Adds the columns of each later block to the grid, which is at fault if one does not fit.
pub fn join_blocks(grid: &mut Grid, head: &Line, lines: &[Line]) {
    let (Some(labels), Some(columns)) = (&grid.row_labels, &mut grid.column_labels) else {
        return;
    };
    let keys: HashSet<String> = labels.iter().map(|label| class_key(label)).collect();
    let mut seen: HashSet<String> = columns.iter().map(|label| class_key(label)).collect();
    let mut goes_on = head.cells.last().is_some_and(|last| last == "\\");
    loop {
        let below = &lines[lines.partition_point(|line| Some(&line.number) <= grid.lines.last())..];
        let block = (1..=MOST_LINES_BETWEEN).find_map(|start| {
            let rows = below.get(start..start + labels.len())?.iter().zip(labels);
            let cells: Vec<_> = rows
                .map(|(line, label)| after_label(line, label))
                .collect::<Option<_>>()?;
            let width =
                Some(cells[0].len()).filter(|&width| cells.iter().all(|row| row.len() == width))?;
            let new_headings = |head: &Line| {
                let mut names = headings(head, &keys);
                let names = names.split_off(names.len().checked_sub(width)?);
                let is_new = names.iter().all(|name| !seen.contains(&class_key(name)));
                (is_new && (goes_on || names.iter().any(|name| keys.contains(&class_key(name)))))
                    .then_some(names)
            };
            let (head, names) = below[..start]
                .iter()
                .find_map(|head| Some((head, new_headings(head)?)))?;
            Some((head, names, cells, below[start + labels.len() - 1].number))
        });
        let Some((head, names, cells, last)) = block else {
            // A class with no column may head one just below, in a block that could not be joined.
            let heads_missing = |line: &Line| {
                let last = headings(line, &keys).pop().map(|last| class_key(&last));
                last.is_some_and(|last| keys.contains(&last) && !seen.contains(&last))
            };
            if goes_on || (grid.fault.is_none() && below.iter().take(2).any(heads_missing)) {
                grid.fault = Some(Refusal::MissingBlock);
            }
            return;
        };
        goes_on = head.cells.last().is_some_and(|last| last == "\\");
        seen.extend(names.iter().map(|name| class_key(name)));
        columns.extend(names);
        grid.cells
            .iter_mut()
            .zip(cells)
            .for_each(|(row, more)| row.extend_from_slice(more));
        grid.lines.push(last);
        // What looked like a broken row was the next header.
        grid.fault = None;
    }
}

fn after_label<'a>(line: &'a Line, label: &str) -> Option<&'a [String]> {
    let (start, values) = line.cells.split_at_checked(label.split(' ').count())?;
    (joined(start) == label && !values.is_empty()).then_some(values)
}
