//! Finding grids by their shape alone.

use super::grid::Grid;
use super::layout::{describe_surroundings, is_statistic, joined, run};
use super::values::is_value;
use crate::import::label::are_positions;
use crate::import::sheet::{Line, Sheet};

/// Runs of lines with the same number of values, each either labelled or not.
pub fn blocks(sheet: &Sheet) -> Vec<(usize, &[Line])> {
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
pub fn grids(sheet: &Sheet) -> Vec<Grid> {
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
    let has_spare_row = match block.len().saturating_sub(width) {
        1 => !grid.has_total_row(),
        2 => Grid {
            cells: grid.cells[1..].to_vec(),
            ..Grid::default()
        }
        .has_total_row(),
        _ => false,
    };
    if has_spare_row && counts_up(&grid.cells[0]) {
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
