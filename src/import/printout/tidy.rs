//! Small rewrites that give a few tools' printouts the shape of an ordinary table.
//! Each keeps the lines where they are, so that messages can name them.

use super::brackets::{ABBREVIATED, is_r_elision};
use super::values::{is_blank, is_value};
use crate::import::outcome::{Stop, refuse};
use crate::import::sheet::Sheet;

pub fn tidy(text: &str) -> Result<String, Stop> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<String> = text
        .lines()
        .map(without_console_marks)
        .map(without_box)
        .collect();
    if let [only] = &lines[..]
        && !only.contains("[[")
    {
        // Rows joined by semicolons, as in a link or in MATLAB.
        return Ok(only.trim().trim_matches(['[', ']']).replace(';', "\n"));
    }
    if lines.iter().any(|line| is_r_elision(line)) {
        return refuse(ABBREVIATED);
    }
    super::latex::cut_into_cells(&mut lines);
    super::r_frame::cut_into_cells(&mut lines)?;
    label_weka_rows(&mut lines);
    drop_error_rates(&mut lines);
    // NumPy wraps each row by itself, and its lines are no blocks.
    if !lines
        .iter()
        .any(|line| line.contains("[[") && !line.trim_end().ends_with("]]"))
    {
        super::wrapped::join_blocks(&mut lines);
    }
    Ok(lines.join("\n"))
}

/// R Markdown starts each line of output with `##` or `#>`, and chat wraps it in a fence.
fn without_console_marks(line: &str) -> String {
    let output = line.strip_prefix("##").or_else(|| line.strip_prefix("#>"));
    let line = if line.starts_with("```") {
        ""
    } else {
        output.unwrap_or(line)
    };
    // Markdown's bold, and the spaces that web pages align with.
    line.replace("**", "")
        .replace("\u{a0}\u{a0}", "  ")
        .replace(" \u{a0}", "  ")
        .replace("\u{a0} ", "  ")
}

fn is_boxed(line: &str) -> bool {
    line.trim_start().starts_with(['│', '┃'])
}

/// Polars and DuckDB draw a box around a table, and DuckDB ends it with the table's size.
fn without_box(line: String) -> String {
    let is_ruling = line.trim().chars().all(|c| ('─'..='╿').contains(&c));
    let is_size = || line.trim_end_matches([' ', '│']).ends_with(" columns");
    if is_ruling || (is_boxed(&line) && is_size()) {
        String::new()
    } else if is_boxed(&line) {
        line.replace(['│', '┆', '┃'], "|")
    } else {
        line
    }
}

/// Two spaces or more part the cells of an aligned table, whose cells may hold single ones.
pub fn gaps_as_tabs(text: &str) -> String {
    let tabbed = |line: &str| {
        let cells = line
            .split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty());
        cells.collect::<Vec<_>>().join("\t") + "\n"
    };
    text.lines().map(tabbed).collect()
}

/// A printed data frame as delimited text, if cutting the original at spaces would break it.
pub fn as_delimited(original: &str, tidied: &str) -> Option<String> {
    let has_gained_tabs = tidied.contains('\t') && !original.contains('\t');
    if has_gained_tabs || original.lines().take(10).any(is_boxed) {
        return Some(tidied.into());
    }
    let header = tidied.lines().find(|line| !line.trim().is_empty())?;
    if header.contains(['\t', ';', '|', ',']) {
        return None;
    }
    let tabbed = gaps_as_tabs(tidied);
    // A long frame ends with its size in brackets.
    let is_row = |line: &&str| !line.is_empty() && !line.ends_with(" columns]");
    let rows = || tabbed.lines().filter(is_row);
    let widths: Vec<usize> = rows().map(|line| line.split('\t').count()).collect();
    let [headings, width, ref others @ ..] = widths[..] else {
        return None;
    };
    let is_regular = headings > 1
        && (headings..=headings + 1).contains(&width)
        && others.iter().all(|&other| other == width);
    (is_regular && rows().any(|line| line.contains(' '))).then_some(tabbed)
}

/// Weka ends each row with `| a = cat`, under a header of letters.
fn label_weka_rows(lines: &mut [String]) {
    for header in 0..lines.len() {
        if !lines[header].contains("<-- classified as") {
            continue;
        }
        let mut names = String::from("actual/predicted");
        for line in &mut lines[header + 1..] {
            let Some((counts, (_, name))) = line
                .split_once('|')
                .and_then(|(counts, key)| Some((counts, key.split_once(" = ")?)))
            else {
                break;
            };
            names = format!("{names}\t{name}");
            *line = format!(
                "{name}\t{}",
                counts.split_whitespace().collect::<Vec<_>>().join("\t")
            );
        }
        lines[header] = names;
    }
}

/// H2O ends each row with its error, as `0.17  10 / 60`.
fn drop_error_rates(lines: &mut [String]) {
    let without_last_two = |line: &str| {
        let joined = line.replace(" / ", "/").replace(" = ", " ");
        let cells: Vec<&str> = joined.split_whitespace().collect();
        cells[..cells.len().saturating_sub(2)].join(" ")
    };
    let is_header = |line: &String| line.split_whitespace().rev().take(2).eq(["Rate", "Error"]);
    let mut is_inside = false;
    for line in lines {
        is_inside =
            is_header(line) || (is_inside && (line.contains('/') || line.starts_with("--")));
        if is_inside {
            *line = without_last_two(line);
        }
    }
}

/// A last column of words is either the rows' labels, which move to the front, or remarks.
pub fn with_labels_first(mut sheet: Sheet) -> Sheet {
    let Some((header, rows)) = sheet.lines.split_first().filter(|_| !sheet.is_spaced()) else {
        return sheet;
    };
    let last = header.width - 1;
    let is_words = |column: usize| {
        rows.iter().all(|row| !is_value(row.cell(column)))
            && rows.iter().any(|row| !row.cell(column).is_empty())
    };
    let has_many_words = rows.iter().filter(|row| !is_blank(row.cell(last))).count() > 1;
    let heads_a_class = rows
        .iter()
        .any(|row| row.cell(0) == header.cell(last) && !row.cell(0).is_empty());
    if last > 1
        && !heads_a_class
        && rows.iter().all(|row| row.width == header.width)
        && is_words(last)
        && has_many_words
    {
        let are_labels = !is_words(0) && !header.cell(0).is_empty();
        for line in &mut sheet.lines {
            line.cells.resize(last + 1, String::new());
            if are_labels {
                line.cells.rotate_right(1);
            } else {
                line.cells.pop();
            }
        }
    }
    sheet
}
