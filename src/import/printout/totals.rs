//! Leaving out a grid's rows and columns of totals and statistics.

use std::collections::HashSet;

use super::layout::is_statistic;
use super::matching::class_key;
use crate::import::dialogue::{Dialogue, quote};
use crate::import::label;
use crate::import::outcome::Stop;

pub fn transposed<T: Clone>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
    (0..rows.first().map_or(0, Vec::len)).map(column).collect()
}

/// Whether the last row is the sum of the others.
pub fn ends_with_sums(rows: &[Vec<f64>]) -> bool {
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
pub struct Lines {
    pub labels: Option<Vec<String>>,
    pub values: Vec<Vec<f64>>,
}

impl Lines {
    pub fn keys(&self) -> HashSet<String> {
        self.labels
            .iter()
            .flatten()
            .map(|label| class_key(label))
            .collect()
    }

    /// Drops the lines whose label calls them a statistic or a total, unless it names a class.
    pub fn drop_summaries(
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
                let repeats_only_line = matches!(&self.values[..], [only, total] if only == total);
                repeats_only_line
                    || ends_with_sums(&self.values)
                    || dialogue.choose(
                        &format!("total {key}"),
                        &prompt,
                        &["A total: leave it out", "A class"],
                        None,
                    )? == 0
            } else {
                // With no labels across to vouch for a class called “F”, the shape has to.
                let is_needed = across.is_empty() && self.values.len() <= self.values[0].len();
                is_statistic(&name) && !across.contains(&key) && !is_needed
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
    pub fn turn(&mut self, labels: &mut Option<Vec<String>>) {
        self.values = transposed(&self.values);
        std::mem::swap(&mut self.labels, labels);
    }
}

/// An extra line of sums is a total. In a square grid it might be a class.
pub fn drop_unlabelled_totals(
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
