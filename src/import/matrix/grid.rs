//! A matrix as it was printed: cells of text, and the words around them.

use crate::import::Refusal;
use crate::import::dialogue::Dialogue;
use crate::import::number::rough_value;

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

    pub(super) fn show(&self, dialogue: &mut Dialogue) {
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

/// The text around a grid that may name its axes.
#[derive(Clone, Default)]
pub struct Axes {
    /// Left of the column labels.
    pub corner: String,
    /// A line between the header and the first row.
    pub below_header: Option<String>,
    /// The lines over the header, nearest first.
    pub above: Vec<String>,
    /// A merged cell left of the row labels.
    pub beside: Option<String>,
    pub is_spaced: bool,
    /// Whether rates beside it would suit rows of predictions better.
    pub may_be_turned: bool,
    /// Whether the layout is one in which neither way round is usual.
    pub is_unknown: bool,
}
