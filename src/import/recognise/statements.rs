//! A text brought to one form, in which each number that it states stands beside its name.

use crate::import::count_names::named_cells;
use crate::import::number::is_value;
use crate::import::statistic_names::statistic;

const LONGEST: usize = 200_000;

/// The text with only the numbers that it states. A very long one is no prose.
pub fn plain(text: &str) -> String {
    let text = if text.len() > LONGEST { "" } else { text };
    with_names_first(&without_working(&without_wrappers(text)))
}

/// Of `recall = 36/60 = 0.6` only the name and the result stay, and nothing of a formula with no result.
fn without_working(text: &str) -> String {
    let is_working = |piece: &&str| {
        piece.contains(['+', '*', '×']) || (piece.contains('/') && !piece.contains([',', ';']))
    };
    let clean = |line: &str| {
        let pieces: Vec<&str> = line.split('=').collect();
        match &pieces[..] {
            [name, _] if name.contains('+') && !name.contains(char::is_numeric) => String::new(),
            [name, working @ .., result]
                if !working.is_empty() && working.iter().all(is_working) =>
            {
                [*name, result].join("=")
            }
            [_, formula]
                if formula.contains(['+', '*'])
                    && formula.contains('/')
                    && !formula.contains("+/-") =>
            {
                String::new()
            }
            _ => line.into(),
        }
    };
    text.lines().map(clean).collect::<Vec<_>>().join("\n")
}

/// Without the type names that Python prints before values, as in `np.int64(85)`.
fn without_wrappers(text: &str) -> String {
    let clean = |piece: &'_ str| {
        let name = piece.strip_suffix('(')?;
        let start = name
            .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.')
            .len();
        let is_type =
            name[start..].starts_with("np.") || matches!(&name[start..], "tensor" | "array");
        is_type.then_some(start)
    };
    text.split_inclusive('(')
        .map(|piece| &piece[..clean(piece).unwrap_or(piece.len())])
        .collect()
}

/// A dashboard's cards may have each number over its name. That shows at the two ends of the run,
/// where a number has a name on one side only.
fn with_names_first(text: &str) -> String {
    let mut lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    let is_name = |line: &str| statistic(line).is_some() || !named_cells(line).is_empty();
    let touching = |number: usize| {
        lines
            .windows(2)
            .filter(|pair| is_value(pair[number]) && is_name(pair[1 - number]))
            .count()
    };
    let ends_with_words = lines.last().is_some_and(|last| !is_value(last));
    let [over, under] = [0, 1].map(touching);
    if over < 2 || over + usize::from(ends_with_words) <= under {
        return text.into();
    }
    let mut at = 1;
    while at < lines.len() {
        let is_card = is_value(lines[at - 1]) && !is_value(lines[at]);
        if is_card {
            lines.swap(at - 1, at);
        }
        at += 1 + usize::from(is_card);
    }
    lines.join("\n")
}
