//! The predictions that are kept row by row, to pair rival models.

/// What a model predicted, row by row within each actual class.
#[derive(Default)]
pub struct Trail {
    /// Of the rows in order, so it is equal for two models that scored the same ones.
    pub rows_hash: u64,
    pub predicted: Vec<Vec<u16>>,
    /// Each list ends at its last weight that is not 1.
    weights: Vec<Vec<f64>>,
}

impl Trail {
    #[inline]
    pub fn visit(&mut self, row: u64) {
        self.rows_hash = (self.rows_hash.rotate_left(23) ^ row).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    pub fn record(&mut self, actual: usize, predicted: usize, weight: f64) {
        let so_far = grown(&mut self.predicted, actual);
        if weight != 1.0 {
            let weights = grown(&mut self.weights, actual);
            weights.resize(so_far.len(), 1.0);
            weights.push(weight);
        }
        so_far.push(predicted as u16);
    }

    pub fn absorb(&mut self, other: &Self) {
        self.visit(other.rows_hash);
        for class in 0..other.predicted.len() {
            for (predicted, weight) in other.rows(class) {
                self.record(class, predicted, weight);
            }
        }
    }

    pub fn rows(&self, class: usize) -> impl Iterator<Item = (usize, f64)> {
        let predicted = self.predicted.get(class).into_iter().flatten();
        let weights = self.weights.get(class).into_iter().flatten().copied();
        (predicted.map(|&class| usize::from(class))).zip(weights.chain(std::iter::repeat(1.0)))
    }
}

#[inline]
pub fn grown<T: Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if items.len() <= index {
        items.resize_with(index + 1, T::default);
    }
    &mut items[index]
}
