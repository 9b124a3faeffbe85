//! Which class each of a grid's rows and columns stands for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::Grid;
use crate::import::dialogue::Dialogue;
use crate::import::label::{self, are_positions};
use crate::import::messages::Question;
use crate::import::number::is_value;
use crate::import::outcome::refuse;
use crate::import::words::{Side, strip_side};
use crate::import::{Refusal, Stop};

/// Fewer columns than this would have fitted on a line with the rest.
const MIN_WRAPPED_COLUMNS: usize = 4;

/// A label without a colon after it, or R's `[1,]` around it.
fn undressed(label: &str) -> &str {
    let label = label.strip_suffix(':').unwrap_or(label);
    let index = label
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    index
        .filter(|index| index.starts_with(',') || index.ends_with(','))
        .map_or(label, |index| index.trim_matches(','))
}

/// The same for `cat`, `Actual cat` and `pred_cat`.
pub fn class_key(label: &str) -> String {
    label::key(undressed(strip_side(label).1))
}

/// The labels that stand in a line as whole words, in its order. The longest claim their places first.
fn in_order_of(line: &str, labels: &[String]) -> Vec<String> {
    let (mut line, mut labels) = (line.to_lowercase(), labels.to_vec());
    labels.sort_by_key(|label| Reverse(label.len()));
    let place = |label: String| {
        let wanted = undressed(&label).to_lowercase();
        let is_whole = |&(at, _): &(usize, &str)| {
            let is_joined = |c: char| c.is_alphanumeric() || c == '.';
            !line[..at].ends_with(is_joined) && !line[at + wanted.len()..].starts_with(is_joined)
        };
        let at = line.rmatch_indices(&wanted).find(is_whole)?.0;
        line.replace_range(at..at + wanted.len(), &" ".repeat(wanted.len()));
        Some((at, label))
    };
    let found: BTreeMap<usize, String> = labels.into_iter().filter_map(place).collect();
    found.into_values().collect()
}

pub struct Matched {
    /// The rows' classes in order, then any that only a column has.
    pub names: Vec<String>,
    pub column_classes: Vec<usize>,
    /// What prefixes such as `Actual 0` say that the rows are.
    pub rows_side: Option<Side>,
    /// Whether the two axes speak of different things, as a test and a disease do.
    pub has_two_vocabularies: bool,
}

pub fn match_labels(grid: &Grid, dialogue: &mut Dialogue) -> Result<Matched, Stop> {
    let (height, width) = (grid.cells.len(), grid.cells[0].len());
    if (grid.row_labels.is_none() || grid.column_labels.is_none()) && height != width {
        return refuse(Refusal::NotSquare(height, width));
    }
    let numbered = Vec::from_iter((0..height).map(|class| class.to_string()));
    let rows = grid
        .row_labels
        .as_ref()
        .or(grid.column_labels.as_ref())
        .unwrap_or(&numbered);
    let mut headed = None;
    if let (None, Some(labels)) = (&grid.column_labels, &grid.row_labels) {
        let above = grid.axes.above.iter().map(|line| in_order_of(line, labels));
        headed = above
            .rev()
            .max_by_key(Vec::len)
            .filter(|found| found.len() > 1);
    }
    // A header that no layout could cut still shows the columns' order.
    let columns = match &headed {
        Some(found) if found.len() == height => found,
        Some(found) if !rows.iter().filter(|row| found.contains(row)).eq(found) => {
            return refuse(Refusal::UncutHeader);
        }
        _ => grid.column_labels.as_ref().unwrap_or(rows),
    };
    // A prefix counts when it is on every label of one axis alone: “real news” is a class.
    let prefix = |labels: &[String], across: &[String]| {
        let side = strip_side(&labels[0])
            .0
            .filter(|_| !across.contains(&labels[0]))?;
        labels
            .iter()
            .all(|label| strip_side(label).0 == Some(side))
            .then_some(side)
    };
    let prefixes = [prefix(rows, columns), prefix(columns, rows)];
    let [rows, columns] = [(rows, prefixes[0]), (columns, prefixes[1])].map(|(labels, prefix)| {
        let shown = |label: &String| {
            label::display(undressed(prefix.map_or(label, |_| strip_side(label).1)))
        };
        labels.iter().map(shown).collect::<Vec<_>>()
    });
    // Rows such as “Test +” and “Test -”, under a header that is not theirs, speak for one axis only.
    let stem = |label: &String| label.split_once(' ').map(|words| words.0.to_owned());
    let has_own_words = grid.column_labels.is_none()
        && headed.as_ref().is_none_or(|found| found.len() < height)
        && !grid.axes.above.is_empty()
        && stem(&rows[0]).is_some()
        && rows.iter().all(|row| stem(row) == stem(&rows[0]));
    let is_distinct = |keys: &[String]| HashSet::<&String>::from_iter(keys).len() == keys.len();
    let keys = [&rows, &columns].map(|labels| {
        labels
            .iter()
            .map(|label| label::key(label))
            .collect::<Vec<_>>()
    });
    // Classes that differ only in spelling, such as “a” and “A”, are matched exactly.
    let [row_keys, column_keys] = if keys.iter().all(|keys| is_distinct(keys)) {
        keys
    } else {
        [rows.clone(), columns.clone()]
    };
    if !is_distinct(&row_keys) || !is_distinct(&column_keys) {
        return refuse(Refusal::RepeatedLabel);
    }
    let mut classes: HashMap<&String, usize> = row_keys.iter().zip(0..).collect();
    let unmatched: Vec<&String> = (0..width)
        .filter(|&at| !classes.contains_key(&column_keys[at]))
        .map(|at| &columns[at])
        .collect();
    // `FALSE` and `0` are one class, but a program wrote one of them from a comparison.
    let numbers = |labels: &[String]| labels.iter().filter(|label| is_value(label)).count();
    let is_recoded = unmatched.is_empty() && numbers(&rows).abs_diff(numbers(&columns)) == height;
    let mut matched = Matched {
        names: rows.clone(),
        column_classes: (0..width).collect(),
        rows_side: prefixes[0].or(prefixes[1].map(Side::other)),
        has_two_vocabularies: has_own_words || is_recoded,
    };
    if height == width && !unmatched.is_empty() {
        let is_index = unmatched.len() == width && are_positions(&rows) != are_positions(&columns);
        let order = dialogue.ask(
            Question::ColumnOrder(&unmatched, width),
            is_index.then_some(0),
        )?;
        if order != 1 {
            if order == 2 {
                matched.column_classes.reverse();
            }
            matched.has_two_vocabularies = unmatched.len() == width && !is_index;
            matched.names = if are_positions(&rows) && order == 0 {
                columns
            } else {
                rows
            };
            return Ok(matched);
        }
    }
    // A class may be never predicted, or never actual. Both at once suggest that labels were cut wrongly.
    if height != width && !unmatched.is_empty() && width - unmatched.len() < height {
        dialogue.ask(Question::OtherClasses(&unmatched), None)?;
    }
    // A console wraps a wide table, and its later blocks are easily left behind.
    if (MIN_WRAPPED_COLUMNS..height).contains(&width) && row_keys.starts_with(&column_keys) {
        dialogue.ask(Question::LastColumns(height, width), None)?;
    }
    for (column, (key, name)) in column_keys.iter().zip(&columns).enumerate() {
        matched.column_classes[column] = *classes.entry(key).or_insert_with(|| {
            matched.names.push(name.clone());
            matched.names.len() - 1
        });
    }
    Ok(matched)
}
