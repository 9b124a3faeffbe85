//! From a grid of text to a table: totals dropped, columns matched to rows, axes settled.

use super::brackets::{ABBREVIATED, is_ellipsis};
use super::layout::is_statistic;
use super::matching::{class_key, match_labels};
use super::orientation::{Axes, rows_side};
use super::totals::{Lines, drop_unlabelled_totals, ends_with_sums, transposed};
use super::values::{self, rough_value};
use super::wrapped::CUT_SHORT;
use crate::import::dialogue::{Dialogue, quote};
use crate::import::label::is_total;
use crate::import::limits::{MAX_CLASSES, TOO_MANY_CLASSES};
use crate::import::outcome::{Stop, refuse};
use crate::import::words::Side;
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
    /// Whether more of its columns are printed below.
    pub goes_on: bool,
    /// A line that belongs to the grid and does not fit it.
    pub broken_line: Option<(u64, String)>,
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
        let is_recut = self.line == other.line && other.axes.is_spaced && !self.axes.is_spaced;
        is_recut
            || (self.line.abs_diff(other.line) <= 1 && self.rough_values() == other.rough_values())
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
        if self.goes_on {
            return refuse(CUT_SHORT);
        }
        if let Some((line, text)) = &self.broken_line {
            return refuse(format!(
                "Line {line}, {}, does not have one number for each column.",
                quote(text)
            ));
        }
        Ok(())
    }

    /// Where a row of totals or statistics meets such a column, a blank hides no count.
    fn fill_corner(&mut self) {
        let (Some(rows), Some(columns)) = (&self.row_labels, &self.column_labels) else {
            return;
        };
        let summaries = |labels: &[String], across: &[String]| {
            let is_summary = |label: &&String| {
                is_total(&class_key(label)) || (is_statistic(label) && !across.contains(label))
            };
            labels.iter().rev().take_while(is_summary).count()
        };
        let width = summaries(columns, rows);
        for row in self.cells.iter_mut().rev().take(summaries(rows, columns)) {
            let blanks = row
                .iter_mut()
                .rev()
                .take(width)
                .filter(|cell| values::is_blank(cell));
            blanks.for_each(|cell| *cell = "0".into());
        }
    }

    pub fn into_table(mut self, dialogue: &mut Dialogue) -> Result<Table, Stop> {
        self.check_whole()?;
        self.fill_corner();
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
