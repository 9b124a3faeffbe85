//! When two spellings are one class.

use std::cmp::Ordering;

use super::words::{is_among, mentions};
use crate::text::decimal;

/// The same key means the same class: `Spam` and `spam `, or `1`, `1.0`, `TRUE` and `yes`.
pub fn key(label: &str) -> String {
    if matches!(label.as_bytes(), [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']) {
        return label.into();
    }
    let plain = normalised(without_colour_codes(unwrapped(label)));
    let words: Vec<&str> = plain
        .split(|c: char| c.is_whitespace() || c == '_')
        .filter(|word| !word.is_empty())
        .collect();
    let mut folded = words.join(" ").to_lowercase();
    // A full stop may end a word, as in `>50K.`, and Markdown may embolden one.
    if folded.contains(char::is_alphabetic) {
        folded = folded.trim_end_matches('.').replace("**", "");
    }
    match folded.as_str() {
        "true" | "yes" => "1".into(),
        "false" | "no" => "0".into(),
        _ => plain_number(&folded).unwrap_or(folded),
    }
}

/// Unicode's form KC. A browser has its tables, which would add 60 kB to each reader.
fn normalised(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFKC").into();
    #[cfg(not(target_arch = "wasm32"))]
    unicode_normalization::UnicodeNormalization::nfkc(text.as_str()).collect()
}

fn without_colour_codes(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    [first]
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once('m').map_or(piece, |code| code.1)))
        .collect()
}

/// How a class is shown: as spelt, except that `1.0` is `1`.
pub fn display(label: &str) -> String {
    let label = unwrapped(label);
    plain_number(label)
        .filter(|number| !number.contains('.'))
        .unwrap_or_else(|| label.into())
}

/// Drops what printing a Python value leaves around it: `tensor(1)`, `[0.3]` or `'cat'`.
pub fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let is_call = |name: &str| name == "tensor" || name == "array" || name.starts_with("np.");
    let call = text.strip_suffix(')').and_then(|call| call.split_once('('));
    let inner = (call
        .filter(|(name, _)| is_call(name))
        .map(|(_, inner)| inner))
    .or_else(|| {
        text.strip_prefix('[')?
            .strip_suffix(']')
            .filter(|inner| !inner.contains(','))
    })
    .or_else(|| {
        ['\'', '`']
            .iter()
            .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
    });
    inner.map_or(text, unwrapped)
}

/// A number's shortest spelling. It works on the digits, so that long ids stay distinct.
fn plain_number(text: &str) -> Option<String> {
    if text.contains("e+") || text.contains("e-") {
        return decimal::parse(text).map(decimal::text);
    }
    let (sign, unsigned) = match text.strip_prefix(['-', '−']) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    // “1,2” is two labels, and “1,000” a thousand. Only a spreadsheet's “1,0” or “1,00” is a one.
    let is_list = unsigned.contains(',') && !matches!(fraction, "0" | "00");
    if whole.is_empty() || !is_digits(whole) || !is_digits(fraction) || is_list {
        return None;
    }
    Some(
        match (
            whole.trim_start_matches('0'),
            fraction.trim_end_matches('0'),
        ) {
            ("", "") => "0".into(),
            (whole, "") => format!("{sign}{whole}"),
            ("", fraction) => format!("{sign}0.{fraction}"),
            (whole, fraction) => format!("{sign}{whole}.{fraction}"),
        },
    )
}

pub fn numeric(key: &str) -> Option<f64> {
    decimal::parse(key)
}

/// Numbers by value, then words.
pub fn order(a: &str, b: &str) -> Ordering {
    let value = |key| numeric(key).unwrap_or(f64::INFINITY);
    value(a).total_cmp(&value(b)).then(a.cmp(b))
}

/// Whether the labels are 0, 1, 2… or 1, 2, 3…, perhaps after a shared word, as in `V1`.
pub fn are_positions(labels: &[String]) -> bool {
    let position = |label: &String| {
        key(label)
            .trim_start_matches(|c: char| !c.is_ascii_digit())
            .parse::<usize>()
            .ok()
    };
    (0..2).any(|start| {
        labels
            .iter()
            .map(position)
            .eq((start..start + labels.len()).map(Some))
    })
}

/// Words that often mean "no value", but may be a class.
pub fn may_mean_missing(key: &str) -> bool {
    is_among(
        key,
        "na n/a n.a nan <na> none null nil missing undefined \\n ? - -- – — .",
    )
}

/// Numbers that training code gives the cases that it is to skip.
pub fn may_mean_ignored(key: &str) -> bool {
    is_among(key, "-100 -999 -9999")
}

/// A spreadsheet's error value, which is never a class.
pub fn is_error(key: &str) -> bool {
    is_among(
        key,
        "#n/a #div/0! #value! #ref! #name? #num! #null! #spill! #calc!",
    )
}

/// Words that often head totals, but may be a class.
pub fn may_mean_total(key: &str) -> bool {
    is_among(key.trim_end_matches(':'), "sum all σ ∑") || mentions(key, "total totals subtotal")
}

/// Words that often stand under a heading, but may be a class.
pub fn may_name_a_type(key: &str) -> bool {
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let types = "string str text label class category int integer uint float number unit units varchar double bool boolean";
    is_among(stem, types) || (is_among(stem, "i u f") && is_among(&key[1..], "8 16 32 64"))
}

/// Which of two classes is positive by convention.
pub fn conventional_positive(keys: [&str; 2]) -> Option<usize> {
    PAIRS.iter().find_map(|&[negative, positive]| {
        (keys == [negative, positive])
            .then_some(1)
            .or((keys == [positive, negative]).then_some(0))
    })
}

/// The other half of a conventional pair.
pub fn opposite(key: &str) -> Option<&'static str> {
    PAIRS
        .iter()
        .find_map(|pair| Some(pair[1 - pair.iter().position(|half| *half == key)?]))
}

const PAIRS: [[&str; 2]; 6] = [
    ["0", "1"],
    ["-1", "1"],
    ["negative", "positive"],
    ["neg", "pos"],
    ["n", "y"],
    ["f", "t"],
];
