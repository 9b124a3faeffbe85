//! Which class each of a grid's rows and columns stands for.

use std::collections::{HashMap, HashSet};

use crate::import::dialogue::{Dialogue, quote_some};
use crate::import::label::{self, are_positions};
use crate::import::outcome::{Stop, refuse};
use crate::import::words::{Side, strip_side};

/// Fewer columns than this would have fitted on a line with the rest.
const MIN_WRAPPED_COLUMNS: usize = 4;

/// A label without `Actual`, `pred_` or R's `[1,]` around it.
fn bare_label(label: &str) -> &str {
    let label = strip_side(label).1;
    let index = label
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    index
        .filter(|index| index.starts_with(',') || index.ends_with(','))
        .map_or(label, |index| index.trim_matches(','))
}

pub fn class_key(label: &str) -> String {
    label::key(bare_label(label))
}

pub fn not_square(rows: usize, columns: usize) -> String {
    format!(
        "This has {rows} rows and {columns} columns. A confusion matrix is square, unless labels say which classes are left out."
    )
}

pub struct Matched {
    /// The rows' classes in order, then any that only a column has.
    pub names: Vec<String>,
    pub column_classes: Vec<usize>,
    pub rows_side: Option<Side>,
}

pub fn match_labels(
    rows: Option<Vec<String>>,
    columns: Option<Vec<String>>,
    (height, width): (usize, usize),
    dialogue: &mut Dialogue,
) -> Result<Matched, Stop> {
    let numbered = || {
        (0..height)
            .map(|class| class.to_string())
            .collect::<Vec<_>>()
    };
    if (rows.is_none() || columns.is_none()) && height != width {
        return refuse(not_square(height, width));
    }
    // A prefix counts when it is on every label, or when a merged cell has put it on just one.
    let prefixed = |labels: &Option<Vec<String>>, across: &Option<Vec<String>>| {
        let is_across = |label: &str| across.iter().flatten().any(|other| other == label);
        let sides: Vec<_> = labels
            .iter()
            .flatten()
            .map(|label| strip_side(label).0)
            .collect();
        let merged = labels
            .iter()
            .flatten()
            .position(|label| !is_across(label) && is_across(bare_label(label)));
        let shared = sides
            .first()
            .filter(|first| sides.iter().all(|side| side == *first));
        *shared.or(merged.map(|index| &sides[index]))?
    };
    let rows_side = prefixed(&rows, &columns).or(prefixed(&columns, &rows).map(Side::other));
    let rows_side = rows_side.filter(|_| rows != columns);
    let rows = rows.or_else(|| columns.clone()).unwrap_or_else(numbered);
    let columns = columns.unwrap_or_else(|| rows.clone());
    // Labels that match as they stand keep their words: “real news” is a class, not a prefix.
    let is_verbatim = rows_side.is_none() && !rows[0].starts_with('[');
    let shown = |label: &String| {
        label::display(if is_verbatim {
            label
        } else {
            bare_label(label)
        })
    };
    let [rows, columns] =
        [rows, columns].map(|labels| labels.iter().map(shown).collect::<Vec<_>>());
    let [row_keys, column_keys] = [&rows, &columns].map(|labels| {
        // Classes that differ only in spelling, such as “a” and “A”, are matched exactly.
        let keys: Vec<String> = labels.iter().map(|label| label::key(label)).collect();
        if keys.iter().collect::<HashSet<_>>().len() == keys.len() {
            keys
        } else {
            labels.clone()
        }
    });
    let mut classes: HashMap<&String, usize> = row_keys.iter().zip(0..).collect();
    if classes.len() < height || column_keys.iter().collect::<HashSet<_>>().len() < width {
        return refuse("Two rows or two columns of this matrix have the same label.");
    }
    let unmatched: Vec<&String> = (0..width)
        .filter(|&c| !classes.contains_key(&column_keys[c]))
        .map(|c| &columns[c])
        .collect();
    let mut names = rows.clone();
    if height == width && !unmatched.is_empty() {
        let is_index = unmatched.len() == width && are_positions(&rows) != are_positions(&columns);
        let prompt = format!(
            "No row is labelled {}. How do the columns match the rows?",
            quote_some(&unmatched)
        );
        let options = ["In the same order", "By label: those are other classes"];
        if dialogue.choose("pairing", &prompt, &options, is_index.then_some(0))? == 0 {
            let names = if are_positions(&rows) { columns } else { rows };
            return Ok(Matched {
                names,
                column_classes: (0..width).collect(),
                rows_side,
            });
        }
    }
    // A console wraps a wide table, and its later blocks are easily left behind.
    if (MIN_WRAPPED_COLUMNS..height).contains(&width) && row_keys.starts_with(&column_keys) {
        let prompt = format!(
            "There are {height} rows, and columns for only the first {width}. If the table was wrapped, paste all its blocks."
        );
        dialogue.choose(
            "last columns",
            &prompt,
            &["It is whole: the other classes are never predicted"],
            None,
        )?;
    }
    let mut column_classes = Vec::new();
    for (key, name) in column_keys.iter().zip(&columns) {
        column_classes.push(*classes.entry(key).or_insert_with(|| {
            names.push(name.clone());
            names.len() - 1
        }));
    }
    Ok(Matched {
        names,
        column_classes,
        rows_side,
    })
}
