//! Tables whose cells are marked out: by a box, or by a key to their rows.

use super::numbered;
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

/// Weka ends each row with `| a = cat`, under a header of letters.
pub fn keyed_rows<'a>(lines: &[&'a str]) -> Vec<Sheet> {
    let row = |(number, line): (u64, &'a str)| {
        let (counts, key) = line.split_once('|')?;
        let name = key.split_once(" = ")?.1.trim();
        Some(Line::new(
            number,
            [name].into_iter().chain(counts.split_whitespace()),
        ))
    };
    let headers = numbered(lines).filter(|line| line.1.contains("<-- classified as"));
    let table = |(number, _)| {
        let rows: Vec<Line> = numbered(lines)
            .skip_while(|line| line.0 <= number)
            .map_while(row)
            .collect();
        let names = ["actual/predicted"]
            .into_iter()
            .chain(rows.iter().map(|row| row.cell(0)));
        Sheet::new(Cut::Drawn, [vec![Line::new(number, names)], rows].concat())
    };
    headers.take(100).map(table).collect()
}
