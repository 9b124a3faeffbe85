//! Which decimal mark a table or a column uses.

use super::dialogue::{Dialogue, quote};
use super::{Stop, label};
use crate::text::{decimal, read_number, read_with_decimal_mark};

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
pub(super) fn decimal_mark<'a>(
    cells: impl Iterator<Item = &'a str> + Clone,
    dialogue: &mut Dialogue,
) -> Result<char, Stop> {
    if let Some(mark) = proven_mark(cells.clone()) {
        return Ok(mark);
    }
    let is_ambiguous = |cell: &&str| cell.contains(['.', ',']) && read_number(cell).is_some();
    let Some(example) = cells.clone().find(is_ambiguous) else {
        return Ok('.');
    };
    let marks = if example.contains('.') {
        [',', '.']
    } else {
        ['.', ',']
    };
    // If the other cells are whole, so is this one.
    let has_whole_cell = cells
        .into_iter()
        .any(|cell| !is_ambiguous(&cell) && read_number(cell).is_some());
    let options =
        marks.map(|mark| decimal::text(read_with_decimal_mark(example, mark).unwrap_or_default()));
    let options = [
        format!("the whole number {}", options[0]),
        format!("the decimal {}", options[1]),
    ];
    let prompt = format!("{} is", quote(example));
    Ok(marks[dialogue.choose("thousands", &prompt, &options, has_whole_cell.then_some(0))?])
}

/// The decimal mark of a column of scores, which have no thousands unless a cell proves it.
pub(super) fn score_mark<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> char {
    let bare = cells
        .clone()
        .map(|cell| cell.trim_end_matches(['%', ' ', '\u{a0}']));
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
    if !text.contains(char::is_numeric) {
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
