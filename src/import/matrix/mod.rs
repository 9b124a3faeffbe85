//! From a grid of text to a table: margins dropped, columns matched to rows, axes settled.

mod margins;
mod matching;
mod orientation;
mod values;

pub use matching::class_key;
pub use orientation::Axes;

use super::dialogue::Dialogue;
use super::limits::MAX_CLASSES;
use super::messages::Question;
use super::number::{decimal_mark, is_ellipsis, is_value, rough_value, without_percent};
use super::outcome::refuse;
use super::words::{Side, is_among, words};
use super::{Data, Refusal, Stop};
use crate::metrics::{Kind, Matrix, Table};
use crate::text::Reported;

#[derive(Default)]
pub struct Grid {
    /// Where it starts.
    pub line: u64,
    /// Each row's line, then the last line of each further block.
    pub lines: Vec<u64>,
    pub row_labels: Option<Vec<String>>,
    pub column_labels: Option<Vec<String>>,
    /// Rows of equal length.
    pub cells: Vec<Vec<String>>,
    pub axes: Axes,
    /// What tells it from others, if its place and its first numbers do not.
    pub about: String,
    /// Whether a program wrote its numbers, and so used a decimal point.
    pub is_typed: bool,
    pub fault: Option<Refusal>,
}

impl Grid {
    pub fn rough_values(&self) -> Vec<Vec<f64>> {
        let row = |row: &Vec<String>| {
            row.iter()
                .map(|cell| rough_value(cell).unwrap_or(0.0))
                .collect()
        };
        self.cells.iter().map(row).collect()
    }

    /// Whether its last row (axis 0) or column (axis 1) is the sum of the others.
    pub fn has_sums(&self, axis: usize) -> bool {
        self.fault.is_none() && margins::Numbers::whole(&self.rough_values()).ends_with_sums(axis)
    }

    pub fn could_be_lists(&self) -> bool {
        let is_bit = |cell: &String| cell == "0" || cell == "1";
        self.row_labels.is_none()
            && self.column_labels.is_none()
            && self.cells.len() == 2
            && self.cells.concat().iter().all(is_bit)
    }

    /// Whether the other grid is this one again, cut in another way.
    pub fn covers(&self, other: &Self) -> bool {
        let is_recut = self.line == other.line && other.axes.is_spaced && self.line > 0;
        let is_near = self.line.abs_diff(other.line) <= 1 || self.line.min(other.line) == 0;
        (is_recut && self.about == other.about)
            || (is_near && self.rough_values() == other.rough_values())
    }

    pub fn summary(&self) -> String {
        let row = |row: &Vec<String>| row[..row.len().min(6)].join(" | ");
        let rows: Vec<String> = self.cells.iter().take(4).map(row).collect();
        match &self.about[..] {
            "" => format!("Line {}: {}", self.line, rows.join("; ")),
            about => about.into(),
        }
    }

    fn show(&self, dialogue: &mut Dialogue) {
        fn label(labels: &Option<Vec<String>>, at: usize) -> &str {
            labels.as_ref().map_or("", |labels| &labels[at])
        }
        let header = (0..self.cells[0].len()).map(|column| label(&self.column_labels, column));
        let header: Vec<&str> = [&self.axes.corner[..]].into_iter().chain(header).collect();
        let row = |at: usize| {
            [label(&self.row_labels, at)]
                .into_iter()
                .chain(self.cells[at].iter().map(String::as_str))
                .collect()
        };
        dialogue.preview(
            [header]
                .into_iter()
                .chain((0..self.cells.len()).map(row))
                .map(Vec::into_iter),
        );
    }
}

/// `prose` is the text around the grid, which may give its accuracy.
pub fn read(mut grid: Grid, prose: &str, dialogue: &mut Dialogue) -> Result<Data, Stop> {
    let texts = || {
        grid.row_labels
            .iter()
            .chain(&grid.column_labels)
            .chain(&grid.cells)
            .flatten()
    };
    if texts().any(|text| text.split(' ').any(is_ellipsis)) {
        return refuse(Refusal::Abbreviated);
    } else if let Some(fault) = grid.fault {
        return refuse(fault);
    }
    grid.show(dialogue);
    let cells = grid
        .cells
        .iter()
        .flatten()
        .map(|cell| without_percent(cell));
    let mark = decimal_mark(cells, grid.is_typed, dialogue)?;
    margins::drop(&mut grid, mark, dialogue)?;
    let values = values::read(&grid, mark, dialogue)?;
    let matched = matching::match_labels(&grid, dialogue)?;
    let size = matched.names.len();
    if !(2..=MAX_CLASSES).contains(&size) {
        return refuse(if size < 2 {
            Refusal::TooFewClasses
        } else {
            Refusal::TooManyClasses
        });
    }
    dialogue.note(format!("Read a matrix of {size} classes."));
    let is_turned = orientation::rows_side(&grid, &matched, prose, dialogue)? == Side::Predicted;
    let entries = values.iter().enumerate().flat_map(|(row, values)| {
        let placed = move |(&column, &value)| {
            if is_turned {
                (column, row, value)
            } else {
                (row, column, value)
            }
        };
        matched.column_classes.iter().zip(values).map(placed)
    });
    let mut table = Table::of_counts(Matrix::from_entries(size, entries), &matched.names);
    values::settle_kind(&mut table, grid.cells[0][0].ends_with('%'), dialogue)?;
    check_accuracy(&table, prose, dialogue)?;
    Ok(Data::Matrix(table, Vec::new()))
}

/// Whether a printed figure could be this value, cut or rounded.
pub fn agrees(said: &str, value: f64, slack: f64) -> bool {
    Reported::read(said)
        .is_none_or(|said| (said.value - value).abs() <= 2.0 * said.tolerance() + slack)
}

/// If the text gives plain accuracies, one of them must come out.
fn check_accuracy(table: &Table, prose: &str, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let figure = |line: &'_ str| {
        let (name, rest) = line
            .trim()
            .split_once([':', '='])
            .filter(|_| line.len() < 60)?;
        let words = words(name);
        let is_plain = words.last()? == "accuracy"
            && words
                .iter()
                .all(|word| is_among(word, "accuracy overall test"));
        let said = rest.trim().trim_end_matches(',');
        (is_plain && is_value(said)).then(|| (line.trim().to_owned(), said.to_owned()))
    };
    let said: Vec<_> = prose.lines().filter_map(figure).collect();
    if let (Some((line, _)), Ok(found), Kind::Counts) =
        (said.first(), table.tally().accuracy(), table.kind)
        && !said.iter().any(|said| agrees(&said.1, found, 0.0))
    {
        dialogue.ask(Question::Disagreement(line, found), None)?;
    }
    Ok(())
}
