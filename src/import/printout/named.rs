//! Four counts given by name: `TP=244 FP=115 …`, as JSON keys, or as column headings.

use super::grid::Grid;
use super::values::is_value;
use crate::import::dialogue::Dialogue;
use crate::import::outcome::{Stop, refuse};
use crate::import::sheet::{Line, Sheet};
use crate::import::words::words;

/// In the matrix's order.
const NAMES: [&str; 4] = ["TN", "FP", "FN", "TP"];

/// The cells that a piece of text names, in order. A rate is not a count.
fn named_cells(text: &str) -> Vec<usize> {
    let words = words(text);
    if words
        .iter()
        .any(|word| matches!(word.as_str(), "rate" | "ratio" | "pct" | "percent"))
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

pub fn grid(text: &str, sheets: &[Sheet], dialogue: &mut Dialogue) -> Result<Option<Grid>, Stop> {
    let counts = match under_headings(sheets, dialogue)? {
        Some(counts) => Some(counts),
        None => beside_names(text)?,
    };
    let labels = |side: &str| Some(vec![format!("{side} negative"), format!("{side} positive")]);
    Ok(counts.map(|counts| Grid {
        row_labels: labels("actual"),
        column_labels: labels("predicted"),
        cells: counts.chunks(2).map(<[String]>::to_vec).collect(),
        ..Grid::default()
    }))
}

fn under_headings(sheets: &[Sheet], dialogue: &mut Dialogue) -> Result<Option<Vec<String>>, Stop> {
    for sheet in sheets {
        for (index, header) in sheet.lines.iter().enumerate().take(20) {
            let column = |cell| {
                header
                    .cells
                    .iter()
                    .position(|heading| named_cells(heading) == [cell])
            };
            let Some(columns) = (0..4).map(column).collect::<Option<Vec<usize>>>() else {
                continue;
            };
            let is_row = |line: &&Line| {
                line.cells.len() == header.cells.len()
                    && columns.iter().all(|&column| is_value(line.cell(column)))
            };
            let rows = sheet.lines[index + 1..]
                .iter()
                .take_while(is_row)
                .take(200)
                .collect();
            let prompt = "There are several rows of counts. Which one?";
            if let Some(row) = dialogue.pick("row", prompt, rows, |row| row.text())? {
                return Ok(Some(
                    columns
                        .iter()
                        .map(|&column| row.cell(column).into())
                        .collect(),
                ));
            }
        }
    }
    Ok(None)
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

fn beside_names(text: &str) -> Result<Option<Vec<String>>, Stop> {
    if text.len() > 20_000 {
        return Ok(None);
    }
    let (numbers, ending) = numbers_in(text);
    let mut pairs: Vec<(usize, &str)> = Vec::new();
    // “244 TP, 115 FP” ends with a name, and “TP=244, FP=115” with a number.
    let names_follow = !named_cells(ending).is_empty();
    for (index, &(before, number)) in numbers.iter().enumerate() {
        let after = numbers.get(index + 1).map_or(ending, |next| next.0);
        let beside = if names_follow {
            after.lines().next()
        } else {
            before.trim_end().lines().last()
        };
        let values = numbers[index..].iter().map(|(_, number)| *number);
        match &named_cells(beside.unwrap_or_default())[..] {
            [cell] => pairs.push((*cell, number)),
            // tn, fp, fn, tp = 1, 2, 3, 4
            cells => pairs.extend(cells.iter().copied().zip(values)),
        }
    }
    let given = |cell: usize| {
        pairs
            .iter()
            .filter(move |pair| pair.0 == cell)
            .map(|pair| pair.1)
    };
    let missing: Vec<&str> = (0..4)
        .filter(|&cell| given(cell).next().is_none())
        .map(|cell| NAMES[cell])
        .collect();
    match missing[..] {
        [] if pairs.len() == 4 => Ok(Some((0..4).flat_map(given).map(String::from).collect())),
        [name] if pairs.len() == 3 => refuse(format!(
            "{name} is missing. All four of TP, FP, FN and TN are needed."
        )),
        [] if numbers.len() < 40 => {
            refuse("TP, FP, FN or TN is given more than once. Paste one set of the four.")
        }
        _ => Ok(None),
    }
}
