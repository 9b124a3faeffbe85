//! Cells as numbers, and which decimal mark a table or a column uses.

use super::dialogue::Dialogue;
use super::messages::Question;
use super::{Stop, label};
use crate::text::{read_number, read_with_decimal_mark};

pub fn without_percent(cell: &str) -> &str {
    cell.trim_end_matches(['%', ' ', '\u{a0}'])
}

/// A number read without regard to the rest of its table.
pub fn rough_value(cell: &str) -> Option<f64> {
    let could_be = cell.starts_with(|c: char| !c.is_alphabetic()) && cell.len() < 400;
    let is_plain = cell
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    let plain = is_plain.then(|| fast_float2::parse(cell).ok()).flatten();
    plain.or_else(|| Some(could_be.then(|| read_number(without_percent(cell)))??.value))
}

/// The same, where one over 1 is a percentage.
pub fn rough_rate(cell: &str) -> Option<f64> {
    rough_value(cell).map(|value| if value > 1.0 { value / 100.0 } else { value })
}

pub fn is_value(cell: &str) -> bool {
    rough_value(cell).is_some()
}

/// What a pivot table prints where there are no cases.
pub fn is_blank(cell: &str) -> bool {
    is_dash(cell)
        || ["", "nan", "null", "."]
            .iter()
            .any(|blank| cell.eq_ignore_ascii_case(blank))
}

pub fn is_dash(cell: &str) -> bool {
    matches!(cell, "-" | "--" | "–" | "—")
}

pub fn is_ellipsis(cell: &str) -> bool {
    matches!(cell, "..." | ".." | "…" | "⋮" | "·")
}

/// The mark that some cell proves, by being a number with it and none with the other.
fn proven_mark<'a>(cells: impl Iterator<Item = &'a str>) -> Option<char> {
    cells
        .filter(|cell| cell.contains(['.', ',']))
        .find_map(|cell| {
            match ['.', ','].map(|mark| read_with_decimal_mark(cell, mark).is_some()) {
                [true, false] => Some('.'),
                [false, true] => Some(','),
                _ => None,
            }
        })
}

/// The decimal mark of a table of counts or weights, where `7.195` has two readings.
/// `is_typed` says that a program wrote the numbers, and so used a point.
pub(super) fn decimal_mark<'a>(
    mut cells: impl Iterator<Item = &'a str> + Clone,
    is_typed: bool,
    dialogue: &mut Dialogue,
) -> Result<char, Stop> {
    if let Some(mark) = proven_mark(cells.clone()).or(is_typed.then_some('.')) {
        return Ok(mark);
    }
    let is_marked = |cell: &str| cell.contains(['.', ',']);
    let Some(example) = cells.clone().find(|cell| is_marked(cell) && is_value(cell)) else {
        return Ok('.');
    };
    // If the other cells are whole, so is this one.
    let has_whole_cell = cells.any(|cell| !is_marked(cell) && is_value(cell));
    ask_mark(example, has_whole_cell.then_some(0), dialogue)
}

pub(super) fn ask_mark(
    text: &str,
    default: Option<usize>,
    dialogue: &mut Dialogue,
) -> Result<char, Stop> {
    let marks = if text.contains('.') {
        [',', '.']
    } else {
        ['.', ',']
    };
    let readings = marks.map(|mark| read_with_decimal_mark(text, mark).unwrap_or_default());
    Ok(marks[dialogue.ask(Question::Thousands(text, readings), default)?])
}

/// The decimal mark of a column of scores, which have no thousands unless a cell proves it.
pub(super) fn score_mark<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> char {
    let bare = cells.clone().map(without_percent);
    proven_mark(bare).unwrap_or_else(|| {
        if cells.any(|cell| cell.contains(',')) {
            ','
        } else {
            '.'
        }
    })
}

/// A score, read with the given mark if it can be. `45%` is 0.45.
pub(super) fn read_score(text: &str, mark: char) -> Option<f64> {
    let text = label::unwrapped(text);
    if let Ok(plain) = fast_float2::parse::<f64, _>(text)
        && (mark == '.' || !text.contains('.'))
    {
        return plain.is_finite().then_some(plain + 0.0);
    } else if !text.contains(char::is_numeric) || text.starts_with(char::is_alphabetic) {
        return None;
    }
    let other = if mark == '.' { ',' } else { '.' };
    let read = |text: &str| {
        read_with_decimal_mark(text, mark).or_else(|| read_with_decimal_mark(text, other))
    };
    match text.strip_suffix('%') {
        Some(percent) => read(&format!("{}e-2", percent.trim_end())),
        None => read(text),
    }
}
