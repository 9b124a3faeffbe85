//! Numbers as people type them, with any common thousands separator and decimal mark.

use super::decimal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The other reading of `7.195` or `7,195`. The value is the English one.
    pub alternative: Option<f64>,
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

pub fn read_with_decimal_mark(text: &str, mark: char) -> Option<f64> {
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
            assert_eq!(
                read_number(text),
                Some(Number { value, alternative }),
                "{text}"
            );
        }
    }

    #[test]
    fn one_mark_before_three_digits_has_two_readings() {
        let readings = |text| read_number(text).map(|n| (n.value, n.alternative));
        assert_eq!(readings("7,195"), Some((7195.0, Some(7.195))));
        assert_eq!(readings("7.195"), Some((7.195, Some(7195.0))));
    }

    #[test]
    fn anything_else_is_no_number() {
        for text in [
            "abc", "NaN", "inf", "1e999", "1,2,3", "12 34", "1\t234", ".", "-", "1e", "0x10",
            "--1", "1.2.3", "1+1", "1.+5", " ", "40%",
        ] {
            assert_eq!(read_number(text), None, "{text}");
        }
    }

    #[test]
    fn minus_zero_is_zero() {
        assert!(read_number("-0").is_some_and(|zero| zero.value.is_sign_positive()));
    }
}
