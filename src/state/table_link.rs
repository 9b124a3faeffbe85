//! A table in a link: `m`, `class` and `kind`.

use super::params::{Choices, LinkError, Params, Query};
use crate::explain::Words;
use crate::explain::format::clipped;
use crate::import::MAX_CLASSES;
use crate::metrics::{Kind, MAX_TOTAL, MIN_WEIGHT, Matrix, Report, ReportRow, Table};
use crate::text::decimal;

/// Fifty classes. Mail and chat programs cut longer links.
const MAX_LINKED_CELLS: usize = 2500;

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
    Ok(Some(Table {
        names: read_names(params, matrix.size())?,
        matrix,
        kind: params.choice("kind", KINDS)?.unwrap_or_default(),
    }))
}

fn read_names(params: &Params, size: usize) -> Result<Vec<String>, LinkError> {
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
    Ok((0..size).map(name).collect())
}

pub(super) fn write_table(table: &Table, query: &mut Query) {
    query.literal("m", &matrix_text(&table.matrix));
    write_names(&table.names, query);
    if table.kind != Kind::Counts {
        query.choice("kind", table.kind, KINDS);
    }
}

fn write_names(names: &[String], query: &mut Query) {
    if names
        .iter()
        .enumerate()
        .any(|(class, name)| *name != Table::default_name(class))
    {
        for name in names {
            query.text("class", name);
        }
    }
}

/// Each row of `m` is a class's precision, recall and support.
pub(super) fn read_report(params: &Params) -> Result<Report, LinkError> {
    let rows = read_rows(params.get("m").unwrap_or_default(), MAX_CLASSES, Some(3))?;
    let row = |row: &Vec<f64>| ReportRow {
        precision: row[0],
        recall: row[1],
        support: row[2],
    };
    let rows: Vec<ReportRow> = rows.iter().map(row).collect();
    if !rows.iter().all(ReportRow::is_valid) {
        return Err(LinkError(
            "In a report, precision and recall must be from 0 to 1.".into(),
        ));
    }
    Ok(Report {
        names: read_names(params, rows.len())?,
        rows,
        decimals: params.whole("decimals", 2.0, 1.0, 15.0)? as usize,
        knows_sizes: !params.flag("unsized"),
        f1: read_figures(params, "f1")?,
        macro_average: read_figures(params, "macro")?,
        weighted_average: read_figures(params, "weighted")?,
    })
}

/// Rates joined by commas, with a gap for one that was not printed.
fn read_figures(params: &Params, key: &str) -> Result<Vec<Option<f64>>, LinkError> {
    let mut figures = Vec::new();
    for text in params.get(key).unwrap_or_default().split([',']) {
        let figure = decimal::parse(text).filter(|rate| (0.0..=1.0).contains(rate));
        if figure.is_none() && !text.is_empty() {
            return Err(LinkError::expected(key, text, "from 0 to 1"));
        }
        figures.push(figure);
    }
    Ok(figures)
}

fn write_figures(key: &str, figures: &[Option<f64>], query: &mut Query) {
    let mut text = String::new();
    for figure in figures {
        if let Some(figure) = figure {
            text += &decimal::text(*figure);
        }
        text.push(',');
    }
    text.pop();
    // With no figure, the text is only the commas between them.
    if text.len() >= figures.len().max(1) {
        query.literal(key, &text);
    }
}

pub(super) fn write_report(report: &Report, query: &mut Query) {
    let rows: Vec<[f64; 3]> = report
        .rows
        .iter()
        .map(|row| [row.precision, row.recall, row.support])
        .collect();
    query.literal("m", &rows_text(&mut rows.into_iter().map(Vec::from)));
    write_names(&report.names, query);
    query.literal("kind", "report");
    query.number("decimals", report.decimals as f64, 2.0);
    query.flag("unsized", !report.knows_sizes);
    write_figures("f1", &report.f1, query);
    write_figures("macro", &report.macro_average, query);
    write_figures("weighted", &report.weighted_average, query);
}

pub(super) fn fits_a_link<'a>(matrices: impl Iterator<Item = &'a Matrix>) -> bool {
    matrices.map(|matrix| matrix.size().pow(2)).sum::<usize>() <= MAX_LINKED_CELLS
}

pub(super) fn matrix_text(matrix: &Matrix) -> String {
    rows_text(&mut (0..matrix.size()).map(|row| matrix.row(row)))
}

pub(super) fn rows_text(rows: &mut dyn Iterator<Item = Vec<f64>>) -> String {
    let mut text = String::new();
    for row in rows {
        for (column, cell) in row.into_iter().enumerate() {
            text += if column > 0 { "," } else { "" };
            text += &decimal::text(cell);
        }
        text.push(';');
    }
    text.pop();
    text
}

pub(super) fn read_matrix(text: &str, most_classes: usize) -> Result<Matrix, LinkError> {
    let matrix = Matrix::from_rows(&read_rows(text, most_classes, None)?);
    if matrix.total() > MAX_TOTAL {
        let problem = "The numbers in “m” add up to more than the limit of 10¹⁵.";
        return Err(LinkError(problem.into()));
    }
    Ok(matrix)
}

/// With no `width`, the rows must make a square.
fn read_rows(
    text: &str,
    most_classes: usize,
    width: Option<usize>,
) -> Result<Vec<Vec<f64>>, LinkError> {
    let lines: Vec<&str> = text.trim_end_matches([';', ' ']).split([';']).collect();
    let size = lines.len();
    if !(2..=most_classes).contains(&size) {
        return Err(LinkError(format!(
            "“m” needs 2 to {most_classes} rows, separated by semicolons, and has {size}."
        )));
    }
    let width = width.unwrap_or(size);
    let mut rows = Vec::new();
    for (line, number) in lines.iter().zip(1_usize..) {
        let cells = line.split([',']).map(|cell| read_cell(cell, number));
        let row = cells.collect::<Result<Vec<f64>, _>>()?;
        if row.len() != width {
            let length = row.len();
            return Err(LinkError(format!(
                "Each of the {size} rows of “m” needs {width} numbers, but row {number} has {length}."
            )));
        }
        rows.push(row);
    }
    Ok(rows)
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

pub(super) fn class_names(params: &Params) -> Words {
    Words {
        classes: params.all("class").into_iter().map(String::from).collect(),
        ..Words::default()
    }
}
