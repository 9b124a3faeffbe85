//! A LaTeX `tabular`, as in a paper's source or from `to_latex` and `kable`.

use super::lines::numbered;
use crate::import::sheet::{Cut, Line, Sheet};

/// Commands, and how many of their first groups are settings and not text.
const SETTINGS: [(&str, usize); 10] = [
    ("multicolumn", 2),
    ("multirow", 2),
    ("begin", 2),
    ("cellcolor", 1),
    ("rowcolor", 1),
    ("textcolor", 1),
    ("color", 1),
    ("rotatebox", 1),
    ("cline", 1),
    ("cmidrule", 1),
];

pub fn tabular(lines: &[&str]) -> Option<Sheet> {
    lines
        .iter()
        .take(20)
        .find(|line| line.trim_start().starts_with("\\begin{tabular"))?;
    let mut rows = Vec::new();
    for (number, line) in numbered(lines) {
        let source = format!(" {}", line.replace("\\&", "and"));
        // pandas leaves the sign in “50%” unescaped.
        let source = source.split(" %").next().unwrap_or_default();
        let written = source.split("\\\\").filter(|row| row.contains('&'));
        rows.extend(written.map(|row| Line::new(number, row.split('&').flat_map(cells))));
    }
    rows.retain(|row| row.filled() > 0);
    Some(Sheet::new(Cut::Drawn, rows))
}

/// The text that a cell shows, and an empty cell for each further column that it spans.
/// A mark such as `^` stays, so that a footnote cannot pass for digits.
fn cells(source: &str) -> Vec<String> {
    let source = source
        .replace("{,}", ",")
        .replace("\\,", "")
        .replace("\\textsuperscript", "^")
        .replace("\\pm", "±");
    let mut pieces = source.split('\\');
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    let mut span = 1_u8;
    for piece in pieces {
        let mut rest = piece.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let command = &piece[..piece.len() - rest.len()];
        if rest.starts_with(['[', '(']) {
            rest = rest.split_once([']', ')']).map_or(rest, |(_, after)| after);
        }
        let settings = SETTINGS.iter().find(|(name, _)| *name == command);
        for _ in 0..settings.map_or(0, |(_, groups)| *groups) {
            let (group, after) = rest.split_once('}').unwrap_or_default();
            if command == "multicolumn" {
                span = group.trim_matches([' ', '{']).parse().unwrap_or(span);
            }
            rest = after;
        }
        shown += rest;
    }
    // `\diagbox{rows}{columns}` has two groups of text.
    let shown = shown.replace("}{", " / ").replace(['{', '}', '$'], "");
    let mut cells = vec![shown.trim().to_owned()];
    cells.resize(span.max(1).into(), String::new());
    cells
}
