use serde::{Deserialize, Serialize};

/// The largest total. Up to here every count and every sum of counts is exact in an `f64`.
pub const MAX_TOTAL: f64 = 1e15;
/// The smallest weight other than zero, which keeps products of weights from underflowing.
pub const MIN_WEIGHT: f64 = 1e-15;

/// A square confusion matrix. Rows are actual classes and columns are predicted ones.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Matrix {
    size: usize,
    cells: Vec<f64>,
}

/// A matrix can have a million cells, and is most often compared with itself.
impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.cells == other.cells
    }
}

impl Matrix {
    pub fn from_fn(size: usize, mut cell: impl FnMut(usize, usize) -> f64) -> Self {
        let cells = (0..size * size).map(|i| cell(i / size, i % size)).collect();
        Self { size, cells }
    }

    /// # Panics
    /// If a row is shorter than the number of rows.
    pub fn from_rows(rows: &[impl AsRef<[f64]>]) -> Self {
        Self::from_fn(rows.len(), |row, column| rows[row].as_ref()[column])
    }

    /// The number of classes.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn get(&self, actual: usize, predicted: usize) -> f64 {
        self.cells[actual * self.size + predicted]
    }

    pub fn set(&mut self, actual: usize, predicted: usize, value: f64) {
        self.cells[actual * self.size + predicted] = value;
    }

    pub fn add(&mut self, actual: usize, predicted: usize, weight: f64) {
        self.cells[actual * self.size + predicted] += weight;
    }

    pub fn row(&self, actual: usize) -> &[f64] {
        &self.cells[actual * self.size..][..self.size]
    }

    /// Row after row.
    pub fn cells(&self) -> &[f64] {
        &self.cells
    }

    pub fn total(&self) -> f64 {
        self.cells.iter().sum()
    }

    pub fn is_whole(&self) -> bool {
        self.cells.iter().all(|cell| cell.fract() == 0.0)
    }

    /// Half a unit in the last decimal place that any cell uses, down to the seventh.
    pub fn rounding(&self) -> f64 {
        let is_multiple = |scale: &f64| {
            self.cells
                .iter()
                .all(|cell| (cell * scale - (cell * scale).round()).abs() < 1e-6)
        };
        0.5 / (0..7)
            .map(|decimals| 10_f64.powi(decimals))
            .find(is_multiple)
            .unwrap_or(1e7)
    }

    /// A cell as a share of its actual class, unless that class is empty.
    pub fn row_share(&self, actual: usize, predicted: usize) -> Option<f64> {
        let total: f64 = self.row(actual).iter().sum();
        (total > 0.0).then(|| self.get(actual, predicted) / total)
    }

    /// The places of the largest cells off the diagonal, largest first.
    pub fn largest_errors(&self, most: usize) -> Vec<(usize, usize)> {
        let mut largest: Vec<usize> = Vec::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            let least = largest.get(most - 1).map_or(0.0, |&last| self.cells[last]);
            if cell > least && index / self.size != index % self.size {
                largest.insert(
                    largest.partition_point(|&other| self.cells[other] >= cell),
                    index,
                );
                largest.truncate(most);
            }
        }
        largest
            .iter()
            .map(|index| (index / self.size, index % self.size))
            .collect()
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.size, |row, column| self.get(column, row))
    }

    pub fn with_empty_class(&self) -> Self {
        Self::from_fn(self.size + 1, |row, column| {
            if row.max(column) < self.size {
                self.get(row, column)
            } else {
                0.0
            }
        })
    }

    /// Drops the class's row and its column.
    pub fn without_class(&self, class: usize) -> Self {
        let source = |index| index + usize::from(index >= class);
        Self::from_fn(self.size - 1, |row, column| {
            self.get(source(row), source(column))
        })
    }
}
