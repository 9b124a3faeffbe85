//! A table in a link: `m`, `class` and `kind`.

use super::params::{Choices, LinkError, Params, Query};
use crate::decimal;
use crate::explain::format::clipped;
use crate::metrics::{Kind, MAX_TOTAL, MIN_WEIGHT, Matrix, Table};

pub const KINDS: &Choices<Kind> = &[
    ("counts", Kind::Counts),
    ("shares", Kind::Shares),
    ("row-shares", Kind::RowShares),
    ("column-shares", Kind::ColumnShares),
];

pub(super) fn read_table(params: &Params, most_classes: usize) -> Result<Option<Table>, LinkError> {
    let Some(text) = params.get("m") else {
        return Ok(None);
    };
    let matrix = read_matrix(text, most_classes)?;
    let size = matrix.size();
    let given = params.all("class");
    if !given.is_empty() && given.len() != size {
        let names = given.len();
        return Err(LinkError(format!(
            "The matrix has {size} classes, but “class” names {names}. The link may have been cut short."
        )));
    }
    let name = |class| match given.get(class) {
        Some(&name) if !str::trim(name).is_empty() => String::from(name),
        _ => Table::default_name(class),
    };
    Ok(Some(Table {
        names: (0..size).map(name).collect(),
        matrix,
        kind: params.choice("kind", KINDS)?.unwrap_or_default(),
    }))
}

pub(super) fn write_table(table: &Table, query: &mut Query) {
    query.literal("m", &matrix_text(&table.matrix));
    let mut names = table.names.iter().enumerate();
    if names.any(|(class, name)| *name != Table::default_name(class)) {
        for name in &table.names {
            query.text("class", name);
        }
    }
    if table.kind != Kind::Counts {
        query.choice("kind", table.kind, KINDS);
    }
}

fn matrix_text(matrix: &Matrix) -> String {
    let mut text = String::new();
    for row in 0..matrix.size() {
        for cell in matrix.row(row) {
            text += &decimal::text(*cell);
            text.push(',');
        }
        text.pop();
        text.push(';');
    }
    text.pop();
    text
}

fn read_matrix(text: &str, most_classes: usize) -> Result<Matrix, LinkError> {
    let lines: Vec<&str> = text.trim_end_matches([';', ' ']).split([';']).collect();
    let size = lines.len();
    if !(2..=most_classes).contains(&size) {
        return Err(LinkError(format!(
            "“m” needs 2 to {most_classes} rows, separated by semicolons, and has {size}."
        )));
    }
    let mut rows = Vec::new();
    for (line, number) in lines.iter().zip(1_usize..) {
        let cells = line.split([',']).map(|cell| read_cell(cell, number));
        let row = cells.collect::<Result<Vec<f64>, _>>()?;
        if row.len() != size {
            let length = row.len();
            return Err(LinkError(format!(
                "“m” has {size} rows, so each needs {size} numbers, but row {number} has {length}."
            )));
        }
        rows.push(row);
    }
    let matrix = Matrix::from_rows(&rows);
    if matrix.total() > MAX_TOTAL {
        let problem = "The numbers in “m” add up to more than the limit of 10¹⁵.";
        return Err(LinkError(problem.into()));
    }
    Ok(matrix)
}

fn read_cell(text: &str, row: usize) -> Result<f64, LinkError> {
    match decimal::parse(text.trim()) {
        Some(value) if value == 0.0 || value >= MIN_WEIGHT => Ok(value),
        _ => {
            let found = clipped(text, 40);
            Err(LinkError(format!(
                "Row {row} of “m” holds “{found}”, which is not a count or a weight."
            )))
        }
    }
}
