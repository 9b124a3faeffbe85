//! Finding grids by the labels that their rows and columns share.

use std::collections::HashSet;

use super::brackets::is_ellipsis;
use super::grid::Grid;
use super::layout::{describe_surroundings, is_statistic, joined, run};
use super::matching::class_key;
use super::values::{is_blank, is_value};
use crate::import::label;
use crate::import::sheet::{Line, Sheet};
use crate::import::words::{side_of_word, sides};

/// Grids whose row labels match their column labels.
pub fn grids(sheet: &Sheet) -> Vec<Grid> {
    let shape = |line: &Line| (line.cells.len(), run(line));
    let shapes: Vec<_> = sheet.lines.iter().map(shape).collect();
    let mut grids = Vec::new();
    let mut header = 0;
    while header + 2 < sheet.lines.len() {
        let is_like_previous =
            header > 0 && shapes[header] == shapes[header - 1] && shapes[header].1 > 1;
        let found = (!is_like_previous)
            .then(|| under_header(sheet, header))
            .flatten();
        header += found.as_ref().map_or(1, |grid| grid.cells.len() + 1);
        grids.extend(found);
    }
    grids
}

fn under_header(sheet: &Sheet, header: usize) -> Option<Grid> {
    let head = &sheet.lines[header];
    let mut body = &sheet.lines[header + 1..];
    if head.filled() < 2 {
        return None;
    }
    // pandas and PyCM name the rows on a line of their own.
    let names_rows = body[0].filled() <= 2
        && run(&body[0]) == 0
        && (body[0].filled() == 1 || !sides(&body[0].text()).is_empty());
    let below = names_rows.then(|| body[0].text());
    body = &body[usize::from(names_rows)..];
    // The first number may be a label, or the end of one.
    let values = match sheet.is_spaced() {
        true => run(&body[0]),
        false => head
            .cells
            .iter()
            .rev()
            .take_while(|cell| !cell.is_empty())
            .count(),
    };
    let widths = (values.saturating_sub(2).max(2)..=values).rev();
    let mut grid = widths
        .into_iter()
        .find_map(|width| with_columns(sheet, head, body, width))?;
    grid.axes.below_header = below;
    describe_surroundings(&mut grid, sheet, header);
    Some(grid)
}

/// Reads each row as a label and `width` values, for as long as the rows fit.
fn with_columns(sheet: &Sheet, head: &Line, body: &[Line], width: usize) -> Option<Grid> {
    // A delimited row may stop early, where a pivot table has blanks for zeros.
    let widest = body
        .iter()
        .take(3)
        .map(|line| line.cells.len())
        .max()?
        .max(head.cells.len());
    let split = |line: &Line| {
        let length = if sheet.is_spaced() {
            line.cells.len()
        } else {
            widest
        };
        let label = line
            .cells
            .get(..length.checked_sub(width)?)
            .filter(|_| line.cells.len() <= length)?;
        let cells: Vec<String> = (length - width..length)
            .map(|index| line.cell(index).into())
            .collect();
        Some((joined(label), cells))
    };
    let mut seen = HashSet::new();
    let fits = |(label, cells): &(String, Vec<String>)| {
        !label.is_empty() && cells.iter().any(|cell| is_value(cell)) && seen.insert(label.clone())
    };
    let mut rows: Vec<_> = body
        .iter()
        .take(8)
        .map_while(split)
        .take_while(fits)
        .collect();
    let names: HashSet<String> = head
        .cells
        .iter()
        .flat_map(|cell| cell.split_whitespace())
        .map(class_key)
        .collect();
    // Most lines are no header at all, and a few rows show it.
    if !rows.iter().any(|(label, _)| {
        label
            .split_whitespace()
            .any(|word| names.contains(&class_key(word)))
    }) {
        return None;
    }
    let mut seen = HashSet::new();
    rows = body
        .iter()
        .map_while(split)
        .take_while(|(label, _)| !label.is_empty() && seen.insert(label.clone()))
        .collect();
    let row_keys: HashSet<String> = rows.iter().map(|(label, _)| class_key(label)).collect();
    let headings = if sheet.is_spaced() {
        merged(&head.cells, &row_keys)
    } else {
        head.cells.clone()
    };
    let (corner, columns) = headings.split_at(headings.len().checked_sub(width)?);
    let column_keys: HashSet<String> = columns.iter().map(|label| class_key(label)).collect();
    let is_class = |label: &str| column_keys.contains(&class_key(label));
    let is_sound = |cells: &[String]| {
        cells.iter().all(|cell| is_value(cell) || is_blank(cell))
            && cells.iter().any(|cell| is_value(cell))
    };
    let is_row = |(label, cells): &&(String, Vec<String>)| {
        is_class(label) || (is_sound(cells) && !is_statistic(label))
    };
    rows.truncate(rows.iter().take_while(is_row).count());

    let matches = rows
        .iter()
        .filter(|(label, _)| is_class(label) && !label::is_total(&class_key(label)))
        .count();
    let corner = joined(corner);
    // A list of cases under an index has far more rows than columns.
    let is_list = rows.len() > 3 * width && rows.iter().all(|(label, _)| is_value(label));
    let is_numeric = 2 * rows.iter().filter(|(_, cells)| is_sound(cells)).count() >= rows.len();
    if !is_numeric
        || matches < 2
        || 2 * matches < width.min(rows.len())
        || is_value(&corner)
        || is_list
    {
        return None;
    }
    let next = body.get(rows.len()).filter(|next| {
        let first = next.cells.iter().find(|cell| !cell.is_empty());
        first.is_some_and(|first| {
            is_ellipsis(first) || (is_class(first) && next.filled() > 1 && run(next) > 0)
        })
    });
    let mut grid = Grid {
        line: head.number,
        column_labels: Some(columns.to_vec()),
        broken_line: next.map(|line| (line.number, line.text())),
        ..Grid::default()
    };
    grid.axes.corner = corner;
    let (labels, cells) = rows.into_iter().unzip();
    (grid.row_labels, grid.cells) = (Some(labels), cells);
    Some(grid)
}

/// Joins words that spaces have cut out of one heading, such as `not spam` or `Predicted 0`.
fn merged(words: &[String], row_keys: &HashSet<String>) -> Vec<String> {
    let is_side = |word: &String| side_of_word(&word.to_lowercase()).is_some();
    let has_prefixes = words
        .iter()
        .any(|word| is_side(word) && words.iter().filter(|other| *other == word).count() > 1);
    let mut headings = Vec::new();
    let mut rest = words;
    while !rest.is_empty() {
        let is_heading = |length: &usize| {
            let heading = joined(&rest[..*length]);
            let is_prefixed = crate::import::words::strip_side(&heading).0.is_some();
            row_keys.contains(&class_key(&heading))
                && (has_prefixes && is_side(&rest[0]) || !is_prefixed)
        };
        let length = (2..=rest.len().min(6)).rev().find(is_heading).unwrap_or(1);
        headings.push(joined(&rest[..length]));
        rest = &rest[length..];
    }
    headings
}
