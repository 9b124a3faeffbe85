//! Four counts given by name: `TP=244 FP=115 …`, as JSON keys, or as column headings.

use super::{Content, Evidence, Found, matrix};
use crate::import::Refusal;
use crate::import::matrix::Grid;
use crate::import::number::is_value;
use crate::import::sheet::{Line, Sheet};
use crate::import::words::{is_among, words};

/// In the matrix's order.
const NAMES: [&str; 4] = ["TN", "FP", "FN", "TP"];

/// The cells that a piece of text names, in order. A rate is not a count.
fn named_cells(text: &str) -> Vec<usize> {
    let words = words(text);
    if words
        .iter()
        .any(|word| is_among(word, "rate ratio pct percent"))
    {
        return Vec::new();
    }
    let cell_at = |index: usize| {
        let next = words
            .get(index + 1)
            .map_or("", |next| next.trim_end_matches('s'));
        match (words[index].as_str(), next) {
            ("true", "negative" | "neg") | ("tn", _) => Some(0),
            ("false", "positive" | "pos") | ("fp", _) => Some(1),
            ("false", "negative" | "neg") | ("fn", _) => Some(2),
            ("true", "positive" | "pos") | ("tp", _) => Some(3),
            _ => None,
        }
    };
    let mut cells: Vec<usize> = (0..words.len()).filter_map(cell_at).collect();
    cells.dedup();
    cells
}

/// `about` tells this set from others.
fn found(counts: [&str; 4], about: String, line: u64, is_typed: bool) -> Found {
    let labels = |side: &str| Some(vec![format!("{side} negative"), format!("{side} positive")]);
    let grid = Grid {
        line,
        lines: vec![line; 2],
        row_labels: labels("actual"),
        column_labels: labels("predicted"),
        cells: counts
            .chunks(2)
            .map(|row| row.iter().map(|&count| count.into()).collect())
            .collect(),
        about,
        is_typed,
        ..Grid::default()
    };
    matrix(Evidence::NamedCounts, grid)
}

/// A set for each row, and for each repeat of the four headings.
pub fn under_headings(sheet: &Sheet) -> Vec<Found> {
    let mut sets = Vec::new();
    for (index, header) in sheet.lines.iter().enumerate().take(20) {
        let mut columns = <[Vec<usize>; 4]>::default();
        for (column, heading) in header
            .cells
            .iter()
            .enumerate()
            .filter(|cell| cell.1.len() < 100 && !is_value(cell.1))
        {
            if let [cell] = named_cells(heading)[..] {
                columns[cell].push(column);
            }
        }
        for repeat in 0..columns.iter().map(Vec::len).min().unwrap_or(0) {
            let columns = columns.each_ref().map(|columns| columns[repeat]);
            let is_row = |line: &&Line| {
                line.width == header.width && columns.iter().all(|&at| is_value(line.cell(at)))
            };
            sets.extend(
                sheet.lines[index + 1..]
                    .iter()
                    .take_while(is_row)
                    .map(|row| {
                        let about = format!("{} in {}", header.cell(columns[3]), row.text());
                        found(
                            columns.map(|at| row.cell(at)),
                            about,
                            row.number,
                            sheet.is_typed(),
                        )
                    }),
            );
        }
    }
    sets
}

/// Each number in the text with the words before it, and the words after the last.
fn numbers_in(text: &str) -> (Vec<(&str, &str)>, &str) {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let start = start
            - usize::from(rest[..start].ends_with('-') && rest[..start - 1].ends_with(['=', ':']));
        let length = rest[start + 1..]
            .find(|c: char| !(c.is_ascii_digit() || ",.'%\u{a0}\u{202f}".contains(c)));
        let number = rest[start..length.map_or(rest.len(), |length| start + 1 + length)]
            .trim_end_matches([',', '.', '\'']);
        found.push((&rest[..start], number));
        rest = &rest[start + number.len()..];
    }
    (found, rest)
}

/// A name may end with a remark whose digits are no count: `FP (type 1):` or `TP@0.5 =`.
fn without_remarks(text: &str) -> String {
    let clean = |piece: &str| {
        let name = piece.strip_suffix([':', '='])?.trim_end();
        let start = if name.ends_with(')') {
            name.rfind('(')
        } else {
            name.rfind('@')
        }?;
        let is_remark = !name[start..].contains('\n') && named_cells(&name[start..]).is_empty();
        is_remark.then(|| format!("{}:", &name[..start]))
    };
    let pieces = text.split_inclusive([':', '=']);
    pieces
        .map(|piece| clean(piece).unwrap_or_else(|| piece.into()))
        .collect()
}

/// The first of each name make one set, the second of each another, as in `tp` and `val_tp`.
pub fn beside_names(text: &str) -> Vec<Found> {
    let text = without_remarks(if text.len() > 200_000 { "" } else { text });
    let (numbers, ending) = numbers_in(&text);
    let mut given = <[Vec<(&str, &str)>; 4]>::default();
    // “244 TP, 115 FP” ends with a name, and “TP=244, FP=115” with a number.
    let names_follow = !named_cells(ending.lines().next().unwrap_or_default()).is_empty();
    for (index, &(before, _)) in numbers.iter().enumerate() {
        let after = numbers.get(index + 1).map_or(ending, |next| next.0);
        let beside = if names_follow {
            after.lines().next()
        } else {
            before.trim_end().lines().last()
        };
        let beside = beside.unwrap_or_default();
        // Several names take the numbers in turn: tn, fp, fn, tp = 1, 2, 3, 4
        for (cell, (_, number)) in named_cells(beside).into_iter().zip(&numbers[index..]) {
            given[cell].push((beside, number));
        }
    }
    let lengths = given.each_ref().map(Vec::len);
    let damage = |refusal| vec![(Evidence::NearlySquare, Content::Damage(refusal))];
    let set = |repeat: usize| {
        let (name, count) = given[3][repeat];
        let about = format!(
            "{}{count}",
            name.trim_start_matches(|c: char| !c.is_alphabetic())
        );
        found(
            given.each_ref().map(|given| given[repeat].1),
            about,
            0,
            false,
        )
    };
    match lengths.iter().position(|&length| length == 0) {
        None if lengths == [lengths[0]; 4] => (0..lengths[0]).map(set).collect(),
        None => damage(Refusal::UnevenCounts),
        Some(cell) if lengths.iter().filter(|&&length| length == 1).count() == 3 => {
            damage(Refusal::MissingCount(NAMES[cell].into()))
        }
        Some(_) => Vec::new(),
    }
}
