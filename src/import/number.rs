//! Numbers as people type them, with any common thousands separator and decimal mark.

use super::dialogue::{Dialogue, quote};
use super::{Stop, label};
use crate::decimal;
use crate::metrics::{MAX_TOTAL, MIN_WEIGHT};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The other reading of `7.195` or `7,195`. The value is the English one.
    pub alternative: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CellError {
    #[error("is empty. Type 0 for no cases")]
    Empty,
    #[error("is not a number. Type a count such as 1,250, or a weight such as 0.5")]
    NotANumber,
    #[error("is a percentage. Type the number alone, and choose what the cells hold below")]
    Percentage,
    #[error("is negative. A count cannot be less than 0")]
    Negative,
    #[error("takes the total past 10¹⁵, the most that can be added exactly")]
    TooLarge,
    #[error("is too small. The least weight above 0 is 10⁻¹⁵")]
    TooSmall,
}

/// Reads a count or a weight.
pub fn read_cell(text: &str) -> Result<Number, CellError> {
    let text = text.trim();
    let number = read_number(text).ok_or(match text {
        "" => CellError::Empty,
        _ if text.ends_with('%') => CellError::Percentage,
        _ => CellError::NotANumber,
    })?;
    match number.value {
        value if value < 0.0 => Err(CellError::Negative),
        value if value > MAX_TOTAL => Err(CellError::TooLarge),
        value if value > 0.0 && value < MIN_WEIGHT => Err(CellError::TooSmall),
        _ => Ok(number),
    }
}

pub fn read_number(text: &str) -> Option<Number> {
    let text = text.trim();
    let english = read_with_decimal_mark(text, '.');
    let continental = read_with_decimal_mark(text, ',');
    let value = english.or(continental)?;
    Some(Number {
        value,
        alternative: continental.filter(|&other| other != value),
    })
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

pub(super) fn read_with_decimal_mark(text: &str, mark: char) -> Option<f64> {
    if text.len() < 16
        && let Ok(whole) = text.parse::<u64>()
    {
        return Some(whole as f64);
    }
    // East Asian keyboards type full-width digits.
    let narrow = |c: char| {
        char::from_u32((c as u32).wrapping_sub(0xfee0))
            .filter(char::is_ascii_graphic)
            .unwrap_or(c)
    };
    let text = &text.chars().map(narrow).collect::<String>()[..];
    let (sign, unsigned) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1.0, rest),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once([mark]).unwrap_or((mantissa, ""));
    let plain = format!("{}.{fraction}e{exponent}", ungrouped(whole)?);
    // Adding zero turns −0 into 0.
    Some(sign * decimal::parse(&plain)? + 0.0)
}

/// The digits of a whole number whose separators, if any, are where thousands put them.
fn ungrouped(whole: &str) -> Option<String> {
    let Some(separator) = whole.chars().find(|c| !c.is_ascii_digit()) else {
        return Some(whole.to_owned());
    };
    let is_separator = matches!(
        separator,
        ',' | '.' | ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’' | '_'
    );
    let groups: Vec<&str> = whole.split([separator]).collect();
    let [first, middle @ .., last] = &groups[..] else {
        return None;
    };
    let middle_is = |length| middle.iter().all(|group| group.len() == length);
    // India groups by twos above the thousands: 12,34,567.
    let is_grouped = (middle_is(3) && first.len() <= 3) || (middle_is(2) && first.len() <= 2);
    let starts_well = first.starts_with(|c| matches!(c, '1'..='9'));
    let digits: String = whole.chars().filter(|&c| c != separator).collect();
    let only_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_separator && is_grouped && starts_well && last.len() == 3 && only_digits).then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unambiguous_spellings_have_one_reading() {
        for (text, value) in [
            (" 12 ", 12.0),
            ("1,234,567", 1_234_567.0),
            ("1.234.567", 1_234_567.0),
            ("1 234 567", 1_234_567.0),
            ("1\u{202f}234", 1234.0),
            ("1'234", 1234.0),
            ("12,34,567", 1_234_567.0),
            ("1,234.5", 1234.5),
            ("1.234,5", 1234.5),
            ("0,125", 0.125),
            ("0.125", 0.125),
            ("12,5", 12.5),
            ("1234,567", 1234.567),
            (".5", 0.5),
            ("5.", 5.0),
            ("2.5e3", 2500.0),
            ("1e15", 1e15),
        ] {
            let alternative = None;
            assert_eq!(read_cell(text), Ok(Number { value, alternative }), "{text}");
        }
    }

    #[test]
    fn one_mark_before_three_digits_has_two_readings() {
        let readings = |text| read_number(text).map(|n| (n.value, n.alternative));
        assert_eq!(readings("7,195"), Some((7195.0, Some(7.195))));
        assert_eq!(readings("7.195"), Some((7.195, Some(7195.0))));
    }

    #[test]
    fn anything_else_says_why() {
        for text in [
            "abc", "NaN", "inf", "1e999", "1,2,3", "12 34", "1\t234", ".", "-", "1e", "0x10",
            "--1", "1.2.3", "1+1", "1.+5",
        ] {
            assert_eq!(read_cell(text), Err(CellError::NotANumber), "{text}");
        }
        assert_eq!(read_cell(" "), Err(CellError::Empty));
        assert_eq!(read_cell("−3"), Err(CellError::Negative));
        assert_eq!(read_cell("40%"), Err(CellError::Percentage));
        assert_eq!(read_cell("1000000000000001"), Err(CellError::TooLarge));
        assert_eq!(read_cell("1e-16"), Err(CellError::TooSmall));
    }

    #[test]
    fn minus_zero_is_zero() {
        assert!(read_cell("-0").is_ok_and(|zero| zero.value.is_sign_positive()));
    }
}
