//! Where the pass over the rows keeps its counts and scores.

use rustc_hash::FxHashMap;

use super::shifts::Shifts;
use crate::import::limits::MAX_SCORED_ROWS;

/// What one predictor said about one group of rows. Everything is indexed by class number.
#[derive(Default)]
pub struct ModelCounts {
    pub name: String,
    pub rows: u64,
    /// The first model counts in rows, which is quickest. Others keep only the cells that they use.
    is_dense: bool,
    dense: Vec<Vec<f64>>,
    sparse: FxHashMap<(usize, usize), f64>,
    pub shifts: Shifts,
    pub scores: Vec<Vec<f64>>,
    /// For rows that have weights.
    pub weighted_scores: Vec<Vec<(f64, f64)>>,
}

#[inline]
pub fn grown<T: Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if items.len() <= index {
        items.resize_with(index + 1, T::default);
    }
    &mut items[index]
}

/// Adds each group's models to the first group's.
pub fn pool(models: &mut Vec<ModelCounts>, each: usize) {
    for (index, other) in models.split_off(each).into_iter().enumerate() {
        models[index % each].absorb(other);
    }
}

impl ModelCounts {
    pub fn new(name: String, is_dense: bool) -> Self {
        Self {
            name,
            is_dense,
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn count(&mut self, actual: usize, predicted: usize, weight: f64) {
        self.rows += 1;
        self.add(actual, predicted, weight);
        self.shifts.record(actual, predicted);
    }

    #[inline(always)]
    fn add(&mut self, actual: usize, predicted: usize, weight: f64) {
        match self.is_dense {
            true => *grown(grown(&mut self.dense, actual), predicted) += weight,
            false => *self.sparse.entry((actual, predicted)).or_default() += weight,
        }
    }

    /// `(actual, predicted, weight)` of each cell that is not zero.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let rows = self.dense.iter().enumerate();
        let dense = rows.flat_map(|(row, cells)| {
            (0..)
                .zip(cells)
                .map(move |(column, &cell)| (row, column, cell))
        });
        let sparse = self
            .sparse
            .iter()
            .map(|(&(row, column), &cell)| (row, column, cell));
        dense.chain(sparse).filter(|entry| entry.2 > 0.0)
    }

    fn absorb(&mut self, other: Self) {
        self.rows += other.rows;
        self.shifts = Shifts::default();
        for (actual, predicted, weight) in other.entries() {
            self.add(actual, predicted, weight);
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
