//! Finding grids among a sheet's lines.

use std::collections::HashSet;

use super::brackets::{ABBREVIATED, is_ellipsis};
use super::grid::{Grid, class_key};
use super::values::{is_blank, is_value};
use crate::import::dialogue::quote;
use crate::import::label::{self, are_positions};
use crate::import::outcome::{Stop, refuse};
use crate::import::sheet::{Line, Sheet};
use crate::import::words::{side_of_word, sides};

/// The number of cells that are values at the end of a line.
fn run(line: &Line) -> usize {
    line.cells
        .iter()
        .rev()
        .take_while(|cell| is_value(cell))
        .count()
}

fn joined(cells: &[String]) -> String {
    cells.join(" ").trim().into()
}

/// Grids whose row labels match their column labels.
pub fn labelled(sheet: &Sheet) -> Vec<Grid> {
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

fn describe_surroundings(grid: &mut Grid, sheet: &Sheet, first: usize) {
    grid.axes.is_spaced = sheet.is_spaced();
    let above = &sheet.lines[first.saturating_sub(3)..first];
    grid.axes.above = above.iter().rev().map(Line::text).collect();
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

pub fn is_statistic(label: &str) -> bool {
    let words = crate::import::words::words(label);
    let statistics =
        "accuracy precision recall sensitivity specificity support error errors rate kappa avg f";
    label.contains('%')
        || words
            .iter()
            .any(|word| statistics.split(' ').any(|listed| listed == word))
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

/// Runs of lines with the same number of values, each either labelled or not.
fn blocks(sheet: &Sheet) -> Vec<(usize, &[Line])> {
    let is_labelled = |line: &Line| {
        line.cells
            .iter()
            .find(|cell| !cell.is_empty())
            .is_some_and(|first| !is_value(first))
    };
    let mut blocks = Vec::new();
    let mut start = 0;
    while let Some(first) = sheet.lines.get(start) {
        let belongs = |line: &&Line| match is_labelled(first) {
            true => is_labelled(line) && run(line) == run(first),
            // A row with a bad or missing cell stays in, to be refused by name.
            false => !is_labelled(line) || (line.cells.len() == first.cells.len() && run(line) > 1),
        };
        let length = if run(first) < 2 {
            1
        } else {
            sheet.lines[start..].iter().take_while(belongs).count()
        };
        if length > 1 {
            blocks.push((start, &sheet.lines[start..start + length]));
        }
        start += length;
    }
    blocks
}

/// Blocks of numbers that are square, give or take a header, an index or a line of totals.
pub fn bare(sheet: &Sheet) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (start, block) in blocks(sheet) {
        if let Some(grid) = bare_grid(sheet, start, block) {
            grids.push(grid);
            continue;
        }
        // Empty lines may separate several matrices.
        let pieces = block.chunk_by(|line, next| next.number == line.number + 1);
        let whole: Option<Vec<Grid>> = pieces.map(|piece| bare_grid(sheet, start, piece)).collect();
        grids.extend(whole.unwrap_or_default());
    }
    grids
}

fn bare_grid(sheet: &Sheet, start: usize, block: &[Line]) -> Option<Grid> {
    let width = Some(run(&block[0])).filter(|&width| width > 1)?;
    let split = |line: &Line| {
        let label_end = line.cells.len().checked_sub(width)?;
        let label = joined(&line.cells[..label_end]);
        let is_longer =
            label_end > 0 && line.cells.len() != block[0].cells.len() && run(line) > width;
        (!is_longer).then(|| (label, line.cells[label_end..].to_vec()))
    };
    let (labels, cells): (Vec<String>, _) = block
        .iter()
        .map(split)
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .unzip();
    let mut grid = Grid {
        line: block[0].number,
        row_labels: labels
            .iter()
            .all(|label| !label.is_empty())
            .then_some(labels),
        cells,
        ..Grid::default()
    };
    let first_column: Vec<String> = grid.cells.iter().map(|row| row[0].clone()).collect();
    if block.len() == width + 1 && are_positions(&grid.cells[0]) && !grid.has_total_row() {
        grid.column_labels = Some(grid.cells.remove(0));
        grid.axes.corner = grid
            .row_labels
            .as_mut()
            .map(|labels| labels.remove(0))
            .unwrap_or_default();
    } else if width == block.len() + 1 && are_positions(&first_column) && grid.row_labels.is_none()
    {
        grid.row_labels = Some(grid.cells.iter_mut().map(|row| row.remove(0)).collect());
    }
    let (height, width) = (grid.cells.len(), grid.cells[0].len());
    let mut first = start;
    if let Some(head) = start
        .checked_sub(1)
        .map(|above| &sheet.lines[above])
        .filter(|_| grid.column_labels.is_none())
    {
        let is_title = head.text().to_lowercase().contains("matri") || head.text().ends_with(':');
        let has_corner = grid.row_labels.is_some() && head.filled() == width + 1;
        if (head.filled() == width || has_corner) && !is_title {
            let (corner, columns) = head.cells.split_at(head.cells.len() - width);
            (grid.axes.corner, grid.column_labels) = (joined(corner), Some(columns.to_vec()));
            first -= 1;
        }
    }
    describe_surroundings(&mut grid, sheet, first);
    let is_square = height == width
        || (height == width + 1 && grid.has_total_row())
        || (width == height + 1 && grid.has_total_column());
    let names_statistics = grid
        .row_labels
        .iter()
        .chain(&grid.column_labels)
        .any(|labels| labels.iter().filter(|label| is_statistic(label)).count() > 1);
    (is_square && height.min(width) > 1 && !names_statistics).then_some(grid)
}

/// Says what is wrong with a block of numbers that was surely meant as a matrix.
pub fn explain_near_miss(sheets: &[Sheet]) -> Result<(), Stop> {
    let lines = || sheets.iter().flat_map(|sheet| &sheet.lines);
    if lines().any(|line| line.cells.iter().any(|cell| is_ellipsis(cell)) && run(line) > 0) {
        return refuse(ABBREVIATED);
    }
    for sheet in sheets {
        let size = sheet.lines.len();
        let cells = sheet
            .lines
            .iter()
            .flat_map(|line| line.cells.iter().map(move |cell| (line.number, cell)));
        let odd: Vec<_> = cells.filter(|(_, cell)| !is_value(cell)).take(2).collect();
        if let [(line, cell)] = odd[..]
            && size > 1
            && sheet.lines.iter().all(|line| line.width == size)
        {
            return refuse(format!(
                "Line {line} holds {}, which is not a count or a weight.",
                quote(cell)
            ));
        }
        for (_, block) in blocks(sheet) {
            let width = block[0].filled();
            if block.len() + 1 < sheet.lines.len()
                || block.len() > 2 * width
                || run(&block[0]) < width
            {
                continue;
            }
            if let Some(odd) = block.iter().find(|line| line.filled() != width) {
                let (number, length) = (odd.number, odd.filled());
                return refuse(format!(
                    "Line {number} has {length} numbers, and the first row has {width}."
                ));
            }
            if width > 2 && block.len() == sheet.lines.len() {
                return refuse(super::grid::not_square(block.len(), width));
            }
        }
    }
    Ok(())
}
