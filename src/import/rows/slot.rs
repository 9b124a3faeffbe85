//! Where the pass over the rows keeps its counts and scores.

use super::shifts::Shifts;
use crate::import::limits::MAX_SCORED_ROWS;

/// What one predictor said about one group of rows. Everything is indexed by class number.
#[derive(Default)]
pub struct Slot {
    pub name: String,
    pub rows: u64,
    pub counts: Vec<Vec<f64>>,
    pub shifts: Shifts,
    pub scores: Vec<Vec<f64>>,
    /// In place of `scores`, if the rows have weights.
    pub weighted_scores: Vec<Vec<(f64, f64)>>,
}

#[inline]
pub fn grown<T: Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if items.len() <= index {
        items.resize_with(index + 1, T::default);
    }
    &mut items[index]
}

impl Slot {
    #[inline(always)]
    pub fn count(&mut self, actual: usize, predicted: usize, weight: f64) {
        self.rows += 1;
        *grown(grown(&mut self.counts, actual), predicted) += weight;
        self.shifts.record(actual, predicted);
    }

    pub fn absorb(&mut self, other: Self) {
        self.rows += other.rows;
        self.shifts = Shifts::default();
        for (actual, row) in other.counts.into_iter().enumerate() {
            for (predicted, count) in row.into_iter().enumerate() {
                *grown(grown(&mut self.counts, actual), predicted) += count;
            }
        }
        for (class, scores) in other.scores.into_iter().enumerate() {
            grown(&mut self.scores, class).extend(scores);
        }
        for (class, scores) in other.weighted_scores.into_iter().enumerate() {
            grown(&mut self.weighted_scores, class).extend(scores);
        }
    }

    pub fn has_scores_of(&self, class: usize) -> bool {
        self.scores
            .get(class)
            .is_some_and(|scores| !scores.is_empty())
            || self
                .weighted_scores
                .get(class)
                .is_some_and(|scores| !scores.is_empty())
    }
}

/// Adds a value from the row `offset` bytes into a file of `size`.
#[inline(always)]
pub fn push<T>(values: &mut Vec<T>, value: T, offset: u64, size: u64) {
    if values.len() == values.capacity() {
        make_room(values, offset, size);
    }
    values.push(value);
}

/// Reserves for the rest of the file at the rate so far. Doubling could hold three times the need.
#[cold]
fn make_room<T>(values: &mut Vec<T>, offset: u64, size: u64) {
    let so_far = values.len() as f64;
    let expected = so_far * size.saturating_sub(offset) as f64 / offset.max(1) as f64;
    let more = if so_far < 20_000.0 {
        so_far + 16.0
    } else {
        (1.03 * expected).max(so_far / 4.0)
    };
    values.reserve_exact(more.min(MAX_SCORED_ROWS as f64) as usize);
}
