//! Finding grids by their shape alone.

use std::collections::HashSet;

use super::found::{Content, Found, Grounds, matrix};
use crate::import::Refusal;
use crate::import::label::are_positions;
use crate::import::matrix::{Axes, Grid};
use crate::import::number::{is_ellipsis, is_value};
use crate::import::sheet::{Line, Sheet, Structure, joined};
use crate::import::words::is_statistic;

/// A sheet that its format says is a matrix.
pub fn whole(sheet: &Sheet) -> Found {
    let skipped = usize::from(sheet.shape != Structure::Matrix { has_labels: false });
    let (head, rows) = (&sheet.lines[0], &sheet.lines[skipped..]);
    let cells = |line: &Line| {
        (skipped..line.width)
            .map(|at| line.cell(at).to_owned())
            .collect::<Vec<_>>()
    };
    let ragged = rows.iter().position(|row| row.width != head.width);
    let grid = Grid {
        line: head.number,
        lines: rows.iter().map(|row| row.number).collect(),
        row_labels: (skipped == 1).then(|| rows.iter().map(|row| row.cell(0).into()).collect()),
        column_labels: (skipped == 1).then(|| cells(head)),
        cells: rows.iter().map(cells).collect(),
        axes: Axes {
            is_unknown: sheet.shape == Structure::NestedMatrix,
            ..Axes::default()
        },
        about: String::new(),
        is_typed: true,
        fault: ragged.map(|at| Refusal::RaggedRow {
            row: at + 1,
            found: rows[at].width,
            wanted: head.width,
        }),
    };
    let is_square = skipped == 1
        || rows.len().abs_diff(head.width) <= usize::from(grid.has_sums(0) || grid.has_sums(1));
    matrix(
        if is_square {
            Grounds::MatchingLabels
        } else {
            Grounds::NearlySquare
        },
        grid,
    )
}

/// The square blocks of a sheet, or else what is wrong with one that was surely meant as a matrix.
pub fn find(sheet: &Sheet) -> Vec<Found> {
    let grids = grids(sheet);
    let damage = grids.is_empty().then(|| near_miss(sheet)).flatten();
    let grids = grids.into_iter().map(|grid| matrix(Grounds::Square, grid));
    grids
        .chain(damage.map(|refusal| (Grounds::NearlySquare, Content::Damage(refusal))))
        .collect()
}

fn near_miss(sheet: &Sheet) -> Option<Refusal> {
    let (lines, size) = (&sheet.lines, sheet.lines.len());
    let is_cut = |line: &Line| {
        line.cells.iter().any(|cell| is_ellipsis(cell))
            && line.cells.iter().filter(|cell| is_value(cell)).count() > 1
    };
    if lines.iter().any(is_cut) {
        return Some(Refusal::Abbreviated);
    }
    let cells = lines
        .iter()
        .flat_map(|line| line.cells.iter().map(move |cell| (line.number, cell)));
    let odd: Vec<_> = cells.filter(|(_, cell)| !is_value(cell)).take(2).collect();
    if let [(line, cell)] = odd[..]
        && size > 1
        && lines.iter().all(|line| line.width == size)
    {
        return Some(Refusal::NotACount(line, cell.clone()));
    }
    let (_, block) = blocks(sheet)
        .into_iter()
        .find(|(_, block)| block.len() + 1 >= size)?;
    let wanted = Some(block[0].filled())
        .filter(|&width| block.len() <= 2 * width && block[0].run() >= width)?;
    let ragged = block.iter().find(|line| line.filled() != wanted);
    let ragged = ragged.map(|odd| Refusal::RaggedLine {
        line: odd.number,
        found: odd.filled(),
        wanted,
    });
    // Where first cells recur, they are labels: this is a list of counts with no header.
    let firsts: HashSet<&str> = block.iter().map(Line::first).collect();
    ragged.or(
        (wanted > 2 && block.len() == size && 2 * firsts.len() > size)
            .then_some(Refusal::NotSquare(size, wanted)),
    )
}

/// Runs of lines with the same number of values, each either labelled or not.
fn blocks(sheet: &Sheet) -> Vec<(usize, &[Line])> {
    let is_labelled = |line: &Line| !is_value(line.first());
    let mut blocks = Vec::new();
    let mut start = 0;
    while let Some(first) = sheet.lines.get(start) {
        let belongs = |line: &&Line| match is_labelled(first) {
            true => is_labelled(line) && line.run() == first.run(),
            // A row with a bad or missing cell stays in, to be refused by name.
            false => {
                !is_labelled(line) || (line.cells.len() == first.cells.len() && line.run() > 1)
            }
        };
        let length = if first.run() < 2 {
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
fn grids(sheet: &Sheet) -> Vec<Grid> {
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

/// Whether the cells could be the names of numbered classes, as in `0 1 2` or `-1 0 1`.
fn counts_up(cells: &[String]) -> bool {
    let numbers: Option<Vec<i32>> = cells.iter().map(|cell| cell.parse().ok()).collect();
    let is_signed = |numbers: Vec<i32>| numbers[0] < 0 && numbers.is_sorted_by(|a, b| a < b);
    are_positions(cells) || numbers.is_some_and(is_signed)
}

fn bare_grid(sheet: &Sheet, start: usize, block: &[Line]) -> Option<Grid> {
    let width = Some(block[0].run()).filter(|&width| width > 1 && block.len() <= width + 2)?;
    let split = |line: &Line| {
        let label_end = line.cells.len().checked_sub(width)?;
        let label = joined(&line.cells[..label_end]);
        let is_longer =
            label_end > 0 && line.cells.len() != block[0].cells.len() && line.run() > width;
        // Numbers before a cell that is none are the start of a wider row, and no label.
        let is_wider = line.cells[..label_end]
            .iter()
            .filter(|cell| is_value(cell))
            .count()
            > 1;
        (!is_longer && !is_wider).then(|| (label, line.cells[label_end..].to_vec()))
    };
    let (labels, cells): (Vec<String>, _) = block
        .iter()
        .map(split)
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .unzip();
    let mut grid = Grid {
        line: block[0].number,
        lines: block.iter().map(|line| line.number).collect(),
        is_typed: sheet.cut.is_typed(),
        row_labels: labels
            .iter()
            .all(|label| !label.is_empty())
            .then_some(labels),
        cells,
        ..Grid::default()
    };
    let first_column: Vec<String> = grid.cells.iter().map(|row| row[0].clone()).collect();
    let has_spare_row = match block.len().saturating_sub(width) {
        1 => !grid.has_sums(0),
        2 => Grid {
            cells: grid.cells[1..].to_vec(),
            ..Grid::default()
        }
        .has_sums(0),
        _ => false,
    };
    if has_spare_row && counts_up(&grid.cells[0]) {
        grid.column_labels = Some(grid.cells.remove(0));
        grid.lines.remove(0);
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
        .map(|above| sheet.header(above))
        .filter(|_| grid.column_labels.is_none())
    {
        let is_title = head.text().to_lowercase().contains("matri")
            || head.text().ends_with(':')
            || head.cell(1) == "=";
        let headings = head.filled()
            + usize::from(head.cells.last().is_some_and(String::is_empty) && grid.has_sums(1));
        let has_corner = grid.row_labels.is_some() && headings == width + 1;
        if (headings == width || has_corner) && !is_title {
            let (corner, columns) = head.cells.split_at(head.cells.len() - width);
            (grid.axes.corner, grid.column_labels) = (joined(corner), Some(columns.to_vec()));
            first -= 1;
        } else if head.run() >= width
            && head.number + 1 == grid.line
            && head.cells.len() == block[0].cells.len()
        {
            // The line above is one more row, so this is only part of a table.
            return None;
        }
    }
    grid.axes = grid.axes.under(sheet, first);
    let is_square = height == width
        || (height == width + 1 && grid.has_sums(0))
        || (width == height + 1 && grid.has_sums(1));
    let names_statistics = grid
        .row_labels
        .iter()
        .chain(&grid.column_labels)
        .any(|labels| labels.iter().filter(|label| is_statistic(label)).count() > 1);
    // Counts under names such as `precision` are classes all the same, and rates are not.
    let has_rates = grid
        .cells
        .iter()
        .flatten()
        .any(|cell| cell.contains(['.', '%']));
    (is_square && height.min(width) > 1 && !(names_statistics && has_rates)).then_some(grid)
}
