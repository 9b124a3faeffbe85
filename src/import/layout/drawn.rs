//! Tables whose cells are marked out: by a box, or by a key to their rows.

use super::lines::numbered;
use crate::import::sheet::{Cut, Line, Sheet};

pub const WALLS: [char; 4] = ['│', '┆', '┃', '║'];

/// As Polars, DuckDB and Rich draw them. Above the first inner rule, the first two put each
/// column's type under its name; DuckDB's last line spans the table and gives its size.
pub fn boxed(lines: &[&str]) -> Option<Sheet> {
    let is_row = |line: &str| line.trim_start().starts_with(WALLS);
    let top = lines.iter().position(|line| is_row(line))?;
    let head = lines[top..].iter().take_while(|line| is_row(line)).count();
    let has_types =
        (2..=4).contains(&head) && lines[top + head..].iter().take(2).any(|line| is_row(line));
    let types = top as u64 + 2..=(top + if has_types { head } else { 0 }) as u64;
    let rows = numbered(lines).filter(|(number, line)| is_row(line) && !types.contains(number));
    let cut = |(number, line): (u64, &str)| {
        let cells: Vec<&str> = line.trim().split(WALLS).map(str::trim).collect();
        Line::new(number, cells[1..cells.len() - 1].iter().copied())
    };
    let rows: Vec<Line> = rows.map(cut).filter(|line| line.width > 1).collect();
    (rows.len() > 1).then(|| Sheet::new(Cut::Drawn, rows))
}

/// Weka and its kin end each actual class's row with a key, as in `50 3 7 | a = cat`.
pub fn keyed_rows<'a>(lines: &[&'a str]) -> Vec<Sheet> {
    let row = |(number, line): (u64, &'a str)| {
        let (counts, key) = line.split_once('|')?;
        let name = key.split_once(" = ")?.1.trim();
        Some(Line::new(
            number,
            [name].into_iter().chain(counts.split_whitespace()),
        ))
    };
    let rows: Vec<Line> = numbered(lines)
        .filter_map(row)
        .filter(|row| row.run() > 1)
        .collect();
    let table = |rows: &[Line]| {
        let names = ["actual/predicted"]
            .into_iter()
            .chain(rows.iter().map(|row| row.cell(0)));
        Sheet::new(
            Cut::Drawn,
            [&[Line::new(rows[0].number - 1, names)], rows].concat(),
        )
    };
    rows.chunk_by(|row, next| next.number <= row.number + 2)
        .take(100)
        .map(table)
        .collect()
}
