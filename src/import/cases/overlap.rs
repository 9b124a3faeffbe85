//! Which cases two models both got right. A paired interval needs this, and no matrix holds it.

use super::model_counts::ModelCounts;
use super::trail::grown;

/// One class's rows: a bit for each, set where the model was right.
#[derive(Default)]
struct ClassMarks {
    bits: Vec<u64>,
    /// Of the rows whose weight is not 1: the row, and its weight less 1.
    extra: Vec<(usize, f64)>,
}

impl ClassMarks {
    fn of(rows: impl Iterator<Item = (bool, f64)>) -> Self {
        let mut marks = Self::default();
        for (row, (is_right, weight)) in rows.enumerate() {
            *grown(&mut marks.bits, row / 64) |= u64::from(is_right) << (row % 64);
            if is_right && weight != 1.0 {
                marks.extra.push((row, weight - 1.0));
            }
        }
        marks
    }

    fn shared_with(&self, other: &Self) -> f64 {
        let words = self.bits.iter().zip(&other.bits);
        let rows: u64 = words.map(|(a, b)| u64::from((a & b).count_ones())).sum();
        let is_right = |row: usize| {
            other
                .bits
                .get(row / 64)
                .is_some_and(|word| word >> (row % 64) & 1 == 1)
        };
        let extra = self.extra.iter().filter(|extra| is_right(extra.0));
        extra.fold(rows as f64, |sum, extra| sum + extra.1)
    }
}

/// Where a model was right, for each class of its table.
pub struct Marks {
    rows_hash: u64,
    classes: Vec<ClassMarks>,
}

impl Marks {
    /// `classes` gives each actual class's number, and that of the prediction which is right for it.
    pub fn of_labels(model: &ModelCounts, classes: &[(usize, usize)]) -> Option<Self> {
        let trail = model.trail.as_ref()?;
        let marks = |&(actual, right): &(usize, usize)| {
            ClassMarks::of(trail.rows(actual).map(|row| (row.0 == right, row.1)))
        };
        Some(Self {
            rows_hash: trail.rows_hash,
            classes: classes.iter().map(marks).collect(),
        })
    }

    /// `classes` are the negative and the positive one. The scores must still be in the rows' order.
    pub fn of_scores(model: &ModelCounts, classes: [Option<usize>; 2], cut: f64) -> Option<Self> {
        let marks = |(class, is_positive): (Option<usize>, bool)| {
            let rows = class.into_iter().flat_map(|class| model.scored_rows(class));
            ClassMarks::of(rows.map(|(score, weight)| ((score >= cut) == is_positive, weight)))
        };
        Some(Self {
            rows_hash: model.trail.as_ref()?.rows_hash,
            classes: classes.into_iter().zip([false, true]).map(marks).collect(),
        })
    }

    /// Each class's cases that both got right, if they scored the same rows.
    pub fn shared_with(&self, other: &Self) -> Option<Vec<f64>> {
        let classes = self.classes.iter().zip(&other.classes);
        (self.rows_hash == other.rows_hash)
            .then(|| classes.map(|(a, b)| a.shared_with(b)).collect())
    }
}
