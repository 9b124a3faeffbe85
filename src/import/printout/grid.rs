//! From a grid of text to a table: totals dropped, columns matched to rows, axes settled.

use std::collections::{HashMap, HashSet};

use super::brackets::{ABBREVIATED, is_ellipsis};
use super::layout::is_statistic;
use super::orientation::{Axes, rows_side};
use super::values::{self, rough_value};
use crate::import::dialogue::{Dialogue, quote, quote_some};
use crate::import::label::{self, are_positions};
use crate::import::limits::{MAX_CLASSES, TOO_MANY_CLASSES};
use crate::import::outcome::{Stop, refuse};
use crate::import::words::{Side, strip_side};
use crate::metrics::{Matrix, Table};

#[derive(Clone, Default)]
pub struct Grid {
    pub line: u64,
    pub row_labels: Option<Vec<String>>,
    pub column_labels: Option<Vec<String>>,
    /// Rows of equal length.
    pub cells: Vec<Vec<String>>,
    pub axes: Axes,
    pub is_code: bool,
    /// A line that belongs to the grid and does not fit it.
    pub broken_line: Option<(u64, String)>,
}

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

fn transposed<T: Clone>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
    (0..rows.first().map_or(0, Vec::len)).map(column).collect()
}

/// Whether the last row is the sum of the others.
fn ends_with_sums(rows: &[Vec<f64>]) -> bool {
    let Some((last, others)) = rows.split_last().filter(|(_, others)| others.len() > 1) else {
        return false;
    };
    let is_sum = |(index, total): (usize, &f64)| {
        let sum: f64 = others.iter().map(|row| row[index]).sum();
        let is_whole = others.iter().all(|row| row[index].fract() == 0.0);
        (sum - total).abs() <= if is_whole { 0.0 } else { 0.02 * total }
    };
    last.iter().any(|&total| total > 0.0) && last.iter().enumerate().all(is_sum)
}

/// The rows or the columns of a grid being read.
struct Lines {
    labels: Option<Vec<String>>,
    values: Vec<Vec<f64>>,
}

impl Lines {
    fn keys(&self) -> HashSet<String> {
        self.labels
            .iter()
            .flatten()
            .map(|label| class_key(label))
            .collect()
    }

    /// Drops the lines whose label calls them a statistic or a total, unless it names a class.
    fn drop_summaries(
        &mut self,
        across: &HashSet<String>,
        dialogue: &mut Dialogue,
    ) -> Result<(), Stop> {
        while let Some(name) = self
            .labels
            .as_ref()
            .and_then(|labels| labels.last())
            .cloned()
        {
            let key = class_key(&name);
            let is_summary = if label::is_total(&key) {
                let prompt = format!("{} is not the sum of the others. What is it?", quote(&name));
                ends_with_sums(&self.values)
                    || dialogue.choose(
                        &format!("total {key}"),
                        &prompt,
                        &["A total: leave it out", "A class"],
                        None,
                    )? == 0
            } else {
                is_statistic(&name) && !across.contains(&key)
            };
            if !is_summary {
                break;
            }
            self.pop();
            let note = format!("{} is not a class, and was left out.", quote(&name));
            if !dialogue.account.notes.contains(&note) {
                dialogue.note(note);
            }
        }
        Ok(())
    }

    fn pop(&mut self) {
        self.values.pop();
        self.labels.as_mut().map(Vec::pop);
    }

    /// The same numbers along the other axis. The labels are swapped with `labels`.
    fn turn(&mut self, labels: &mut Option<Vec<String>>) {
        self.values = transposed(&self.values);
        std::mem::swap(&mut self.labels, labels);
    }
}

impl Grid {
    fn rough_values(&self) -> Vec<Vec<f64>> {
        let row = |row: &Vec<String>| {
            row.iter()
                .map(|cell| rough_value(cell).unwrap_or(0.0))
                .collect()
        };
        self.cells.iter().map(row).collect()
    }

    pub fn has_total_row(&self) -> bool {
        ends_with_sums(&self.rough_values())
    }

    pub fn has_total_column(&self) -> bool {
        ends_with_sums(&transposed(&self.rough_values()))
    }

    /// Whether the other grid is this one again, as another delimiter cut it.
    pub fn covers(&self, other: &Self) -> bool {
        self.line.abs_diff(other.line) <= 1 && self.rough_values() == other.rough_values()
    }

    pub fn summary(&self) -> String {
        let rows: Vec<String> = self
            .cells
            .iter()
            .take(4)
            .map(|row| row[..row.len().min(6)].join(" | "))
            .collect();
        format!("Line {}: {}", self.line, rows.join("; "))
    }

    fn check_whole(&self) -> Result<(), Stop> {
        let labels = self.row_labels.iter().chain(&self.column_labels);
        let broken = self.broken_line.iter().map(|(_, text)| text);
        if labels
            .chain(&self.cells)
            .flatten()
            .chain(broken)
            .any(|text| text.split(' ').any(is_ellipsis))
        {
            return refuse(ABBREVIATED);
        }
        if let Some((line, text)) = &self.broken_line {
            return refuse(format!(
                "Line {line}, {}, does not have one number for each column.",
                quote(text)
            ));
        }
        Ok(())
    }

    pub fn into_table(self, dialogue: &mut Dialogue) -> Result<Table, Stop> {
        self.check_whole()?;
        let mut lines = Lines {
            values: values::read(&self.cells, self.is_code, dialogue)?,
            labels: self.row_labels,
        };
        let mut columns = self.column_labels;
        for _ in 0..2 {
            let across = lines.keys();
            lines.turn(&mut columns);
            lines.drop_summaries(&across, dialogue)?;
        }
        drop_unlabelled_totals(&mut lines, &mut columns, dialogue)?;
        let (height, width) = (lines.values.len(), lines.values.first().map_or(0, Vec::len));
        if height.min(width) == 0 {
            return refuse("This matrix holds totals and nothing else.");
        }
        let matched = match_labels(lines.labels, columns, (height, width), dialogue)?;
        let size = matched.names.len();
        if size > MAX_CLASSES {
            return refuse(TOO_MANY_CLASSES);
        } else if size < 2 {
            return refuse("This matrix has only one class, and needs at least two.");
        }
        let mut matrix = Matrix::from_fn(size, |_, _| 0.0);
        for (row, values) in lines.values.iter().enumerate() {
            for (&column, &value) in matched.column_classes.iter().zip(values) {
                matrix.add(row, column, value);
            }
        }
        dialogue.note(format!("Read a matrix of {size} classes."));
        if rows_side(&self.axes, matched.rows_side, dialogue)? == Side::Predicted {
            matrix = matrix.transposed();
        }
        let mut table = Table::of_counts(matrix, &matched.names);
        let has_percent_signs = self.cells[0][0].ends_with('%');
        values::settle_kind(&mut table, has_percent_signs, dialogue)?;
        Ok(table)
    }
}

/// An extra line of sums is a total. In a square grid it might be a class.
fn drop_unlabelled_totals(
    rows: &mut Lines,
    columns: &mut Option<Vec<String>>,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    if rows.labels.is_some() && columns.is_some() {
        return Ok(());
    }
    let (height, width) = (rows.values.len(), rows.values.first().map_or(0, Vec::len));
    let mut drops = [height == width + 1, width == height + 1];
    let sums = [
        ends_with_sums(&rows.values),
        ends_with_sums(&transposed(&rows.values)),
    ];
    if height == width && sums == [true; 2] {
        let prompt = "The last row and column are the sums of the others. What are they?";
        drops = [dialogue.choose(
            "total",
            prompt,
            &["Totals: leave them out", "A class"],
            None,
        )? == 0; 2];
    }
    for (axis, name) in ["row", "column"].into_iter().enumerate() {
        if drops[axis] && sums[axis] {
            rows.pop();
            dialogue.note(format!("The last {name} holds totals, and was left out."));
        }
        rows.turn(columns);
    }
    Ok(())
}

struct Matched {
    /// The rows' classes in order, then any that only a column has.
    names: Vec<String>,
    column_classes: Vec<usize>,
    rows_side: Option<Side>,
}

fn match_labels(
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
