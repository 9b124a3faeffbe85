//! Where the pass over the rows keeps its counts and scores.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::shifts::Shifts;
use super::trail::{Trail, grown};
use crate::import::limits::MAX_SCORED_ROWS;

/// Whose predictions these are, and of which rows. `part` is a value of the column that is split by.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub predictor: usize,
    pub group: usize,
    pub part: usize,
}

/// What one predictor said about one group of rows. Everything is indexed by class number.
#[derive(Default)]
pub struct ModelCounts {
    pub place: Place,
    pub rows: u64,
    /// The first model counts in rows, which is quickest. Others keep only the cells that they use.
    is_dense: bool,
    dense: Vec<Vec<f64>>,
    sparse: FxHashMap<(usize, usize), f64>,
    pub shifts: Shifts,
    /// Kept only if it may be paired with another model.
    pub trail: Option<Trail>,
    pub scores: Vec<Vec<f64>>,
    /// For rows that have weights.
    pub weighted_scores: Vec<Vec<(f64, f64)>>,
}

/// Moves each model, and adds up those that come to the same place.
pub fn merged(models: Vec<ModelCounts>, shift: impl Fn(&mut Place)) -> Vec<ModelCounts> {
    let mut merged = IndexMap::<Place, ModelCounts>::new();
    for mut model in models {
        shift(&mut model.place);
        match merged.get_mut(&model.place) {
            Some(first) => first.absorb(&model),
            None => drop(merged.insert(model.place, model)),
        }
    }
    merged.into_values().collect()
}

impl ModelCounts {
    pub fn new(place: Place, is_dense: bool, keeps_trail: bool) -> Self {
        Self {
            place,
            is_dense,
            trail: keeps_trail.then(Trail::default),
            ..Self::default()
        }
    }

    pub fn pooled(folds: &[Self]) -> Self {
        let mut pooled = Self::new(folds[0].place, false, folds[0].trail.is_some());
        folds.iter().for_each(|fold| pooled.absorb(fold));
        pooled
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

    fn absorb(&mut self, other: &Self) {
        self.rows += other.rows;
        self.shifts = Shifts::default();
        for (actual, predicted, weight) in other.entries() {
            self.add(actual, predicted, weight);
        }
        for (class, scores) in other.scores.iter().enumerate() {
            grown(&mut self.scores, class).extend(scores);
        }
        for (class, scores) in other.weighted_scores.iter().enumerate() {
            grown(&mut self.weighted_scores, class).extend(scores);
        }
        if let Some((trail, other)) = self.trail.as_mut().zip(other.trail.as_ref()) {
            trail.absorb(other);
        }
    }

    /// Each score of a class, with its weight.
    pub fn scored_rows(&self, class: usize) -> impl Iterator<Item = (f64, f64)> {
        let plain = self.scores.get(class).into_iter().flatten();
        let weighted = self.weighted_scores.get(class).into_iter().flatten();
        plain.map(|&score| (score, 1.0)).chain(weighted.copied())
    }

    pub fn has_scores_of(&self, class: usize) -> bool {
        self.scored_rows(class).next().is_some()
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
