//! Two-class cases with a score each, sorted so that a threshold is a binary search.

use serde::{Deserialize, Serialize};

use super::{Kind, Matrix, Tally};

/// The scores of one actual class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassScores {
    pub(super) ascending: Vec<f64>,
    /// The weight up to and including each score. Empty when every case weighs 1.
    cumulative: Vec<f64>,
}

impl ClassScores {
    /// One case for each score. The scores must be finite and ascending.
    pub fn from_sorted(ascending: Vec<f64>) -> Self {
        debug_assert!(ascending.is_sorted());
        Self {
            ascending,
            cumulative: Vec::new(),
        }
    }

    /// `(score, weight)` pairs in ascending order of score.
    pub fn from_sorted_groups(mut groups: Vec<(f64, f64)>) -> Self {
        groups.retain(|&(_, weight)| weight > 0.0);
        let mut total = 0.0;
        let running = |&(_, weight): &(f64, f64)| {
            total += weight;
            total
        };
        Self {
            cumulative: groups.iter().map(running).collect(),
            // The scores take over the pairs' memory.
            ..Self::from_sorted(groups.into_iter().map(|(score, _)| score).collect())
        }
    }

    /// The weight at each of a number of equal steps from 0 up to 1.
    pub fn from_levels(weights: impl ExactSizeIterator<Item = f64>) -> Self {
        let levels = weights.len() as f64;
        Self::from_sorted_groups(
            weights
                .enumerate()
                .map(|(level, weight)| (level as f64 / levels, weight))
                .collect(),
        )
    }

    pub fn total(&self) -> f64 {
        self.weight_of_lowest(self.ascending.len())
    }

    pub fn weight_below(&self, threshold: f64) -> f64 {
        self.weight_of_lowest(self.ascending.partition_point(|&score| score < threshold))
    }

    /// The weight between each pair of neighbouring edges. The last bin takes all higher scores.
    pub fn histogram(&self, edges: &[f64]) -> Vec<f64> {
        let mut below: Vec<f64> = edges.iter().map(|&edge| self.weight_below(edge)).collect();
        if let Some(last) = below.last_mut() {
            *last = self.total();
        }
        below.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    fn weight_of_lowest(&self, count: usize) -> f64 {
        if count == 0 || self.cumulative.is_empty() {
            count as f64
        } else {
            self.cumulative[count - 1]
        }
    }
}

/// The four cells of a two-class matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcomes {
    pub true_negatives: f64,
    pub false_positives: f64,
    pub false_negatives: f64,
    pub true_positives: f64,
}

impl Outcomes {
    /// The negative class comes first.
    pub fn matrix(&self) -> Matrix {
        Matrix::from_rows(&[
            [self.true_negatives, self.false_positives],
            [self.false_negatives, self.true_positives],
        ])
    }

    pub fn tally(&self) -> Tally {
        Tally::new(&self.matrix(), Kind::Counts)
    }

    pub fn positives(&self) -> f64 {
        self.true_positives + self.false_negatives
    }

    pub fn negatives(&self) -> f64 {
        self.true_negatives + self.false_positives
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoredCases {
    pub negative: ClassScores,
    pub positive: ClassScores,
}

impl ScoredCases {
    /// Predicts positive where the score is at or above the threshold.
    pub fn at(&self, threshold: f64) -> Outcomes {
        self.rejecting(
            self.negative.weight_below(threshold),
            self.positive.weight_below(threshold),
        )
    }

    /// The outcomes when this many of each class's lowest scores are predicted negative.
    pub(super) fn cut(&self, [negatives, positives]: [usize; 2]) -> Outcomes {
        self.rejecting(
            self.negative.weight_of_lowest(negatives),
            self.positive.weight_of_lowest(positives),
        )
    }

    /// The same for the same scores, and almost never for any others.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = 0_u64;
        for class in [&self.negative, &self.positive] {
            for number in class
                .ascending
                .iter()
                .chain(&class.cumulative)
                .chain(&[class.total()])
            {
                hash =
                    (hash.rotate_left(23) ^ number.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
        hash >> 24
    }

    /// The long lists, for moving them between threads in pieces.
    pub fn columns_mut(&mut self) -> [&mut Vec<f64>; 4] {
        let Self { negative, positive } = self;
        [
            &mut negative.ascending,
            &mut negative.cumulative,
            &mut positive.ascending,
            &mut positive.cumulative,
        ]
    }

    /// The outcomes when this much of each class is predicted negative.
    fn rejecting(&self, negatives: f64, positives: f64) -> Outcomes {
        Outcomes {
            true_negatives: negatives,
            false_positives: self.negative.total() - negatives,
            false_negatives: positives,
            true_positives: self.positive.total() - positives,
        }
    }
}
