//! What the layouts share.

use crate::import::sheet::Line;

pub fn numbered<'a>(lines: &[&'a str]) -> impl Iterator<Item = (u64, &'a str)> + Clone {
    let lines = (1..).zip(lines.iter().copied());
    lines.filter(|line| !line.1.trim().is_empty())
}

/// Columns as a sheet, under their names.
pub fn side_by_side(columns: Vec<(String, Vec<String>)>) -> Vec<Line> {
    let height = columns
        .iter()
        .map(|column| column.1.len())
        .max()
        .unwrap_or(0);
    let (names, mut cells): (Vec<_>, Vec<_>) = columns
        .into_iter()
        .map(|(name, cells)| (name, cells.into_iter()))
        .unzip();
    let row = |row| {
        Line::new(
            row as u64,
            cells
                .iter_mut()
                .map(|cells| cells.next().unwrap_or_default()),
        )
    };
    [Line::new(0, names)]
        .into_iter()
        .chain((1..=height).map(row))
        .collect()
}
