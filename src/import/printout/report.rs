//! scikit-learn's classification report, and tables with the same columns.

use super::values::{is_value, rough_value};
use crate::import::dialogue::{Dialogue, quote};
use crate::import::label::display;
use crate::import::limits::{MAX_CLASSES, TOO_MANY_CLASSES};
use crate::import::number::decimal_mark;
use crate::import::outcome::{Stop, refuse};
use crate::import::sheet::{Line, Sheet};
use crate::metrics::{Report, ReportRow};
use crate::text::read_with_decimal_mark;

const HEADINGS: [[&str; 2]; 3] = [["precision", "pre"], ["recall", "rec"], ["support", "sup"]];

/// A class's name, then its precision, recall and support as printed.
type Printed = (String, [String; 3]);

pub fn read(sheets: &[Sheet], dialogue: &mut Dialogue) -> Result<Option<Report>, Stop> {
    let found = sheets.iter().map(|sheet| {
        let upright = reports_in(&sheet.lines);
        if upright.is_empty() {
            reports_in(&turned(&sheet.lines))
        } else {
            upright
        }
    });
    let reports = found
        .into_iter()
        .find(|reports| !reports.is_empty())
        .unwrap_or_default();
    let prompt = "This holds more than one report. Which one?";
    let Some((_, rows)) = dialogue.pick("report", prompt, reports, |(line, _)| {
        format!("The one on line {line}")
    })?
    else {
        return Ok(None);
    };
    let has_row = |name: &str| rows.iter().any(|row| row.0 == name);
    if has_row("samples avg") {
        return refuse(
            "This report is for a multi-label problem, where a case has several classes. The scores here need one class a case.",
        );
    }
    if has_row("micro avg") {
        dialogue.note(
            "The report may leave out some classes. The scores are over those that it lists.",
        );
    }
    let is_class = |(name, _): &&Printed| {
        !name.to_lowercase().contains("avg") && !name.eq_ignore_ascii_case("accuracy")
    };
    let rows: Vec<&Printed> = rows.iter().filter(is_class).collect();
    if rows.len() > MAX_CLASSES {
        return refuse(TOO_MANY_CLASSES);
    } else if rows.len() < 2 {
        return refuse("This report lists fewer than two classes.");
    }
    let mark = decimal_mark(
        rows.iter()
            .flat_map(|row| &row.1)
            .map(|cell| cell.trim_end_matches('%')),
        dialogue,
    )?;
    let read_row = |(name, cells): &&Printed| {
        let [precision, recall, support] =
            cells.each_ref().map(|cell| match cell.strip_suffix('%') {
                Some(percent) => read_with_decimal_mark(&format!("{}e-2", percent.trim()), mark),
                None => read_with_decimal_mark(cell, mark),
            });
        let row = precision
            .zip(recall)
            .zip(support)
            .map(|((precision, recall), support)| ReportRow {
                precision,
                recall,
                support,
            });
        row.filter(ReportRow::is_valid).ok_or_else(|| {
            Stop::Refusal(format!(
                "The row {} needs a precision and a recall from 0 to 1, and a support.",
                quote(name)
            ))
        })
    };
    let printed_decimals = |cell: &String| {
        let digits = cell.split_once(mark).map_or(0, |(_, fraction)| {
            fraction.bytes().take_while(u8::is_ascii_digit).count()
        });
        digits + if cell.ends_with('%') { 2 } else { 0 }
    };
    let report = Report {
        names: rows.iter().map(|row| display(&row.0)).collect(),
        rows: rows.iter().map(read_row).collect::<Result<_, _>>()?,
        decimals: rows
            .iter()
            .flat_map(|row| &row.1[..2])
            .map(printed_decimals)
            .max()
            .unwrap_or(0)
            .clamp(1, 15),
    };
    dialogue.note(format!(
        "Read a classification report of {} classes.",
        rows.len()
    ));
    Ok(Some(report))
}

/// pandas saves a report with its classes across the top, unless it is transposed first.
fn turned(lines: &[Line]) -> Vec<Line> {
    let Some(start) = lines
        .iter()
        .position(|line| line.cell(0).eq_ignore_ascii_case("precision"))
        .and_then(|first| first.checked_sub(1))
    else {
        return Vec::new();
    };
    let block = &lines[start..lines.len().min(start + 5)];
    let width = block[1].cells.len();
    // Spaces may have cut a heading such as “macro avg” in two.
    if block[0].cells.len() > width || block[0].cells.iter().any(|cell| cell == "avg") {
        return Vec::new();
    }
    let column = |index: usize| {
        let cell = |line: &Line| {
            (index + line.cells.len())
                .checked_sub(width)
                .map_or("", |index| line.cell(index))
                .to_owned()
        };
        Line {
            cells: block.iter().map(cell).collect(),
            ..block[0].clone()
        }
    };
    (0..width).map(column).collect()
}

/// Each report's line and rows. Cells are counted from the right, since names may hold spaces.
fn reports_in(lines: &[Line]) -> Vec<(u64, Vec<Printed>)> {
    let mut reports = Vec::new();
    for (index, header) in lines.iter().enumerate() {
        let from_right = |names: [&str; 2]| {
            header
                .cells
                .iter()
                .rev()
                .position(|cell| names.iter().any(|name| cell.eq_ignore_ascii_case(name)))
        };
        let [Some(precision), Some(recall), Some(support)] = HEADINGS.map(from_right) else {
            continue;
        };
        let width = 1 + precision.max(recall).max(support);
        let row = |line: &Line| {
            let (label, cells) = line.cells.split_at(line.cells.len().checked_sub(width)?);
            let picked = [precision, recall, support].map(|place| cells[width - 1 - place].clone());
            let is_row = label.iter().any(|cell| !cell.is_empty())
                && picked.iter().any(|cell| rough_value(cell).is_some());
            is_row.then(|| (label.join(" ").trim().to_owned(), picked))
        };
        let body = lines[index + 1..]
            .iter()
            .filter(|line| !line.text().starts_with("accuracy"));
        let mut rows: Vec<Printed> = body.map_while(row).collect();
        // Whatever follows the averages is other text.
        if let Some(last) = rows
            .iter()
            .take_while(|row| row.1.iter().all(|cell| is_value(cell)))
            .enumerate()
            .filter(|(_, row)| row.0.contains("avg"))
            .last()
        {
            rows.truncate(last.0 + 1);
        }
        if !rows.is_empty() {
            reports.push((header.number, rows));
        }
    }
    reports
}
