use serde::{Deserialize, Serialize};

pub const MAX_CLASSES: usize = 1000;
/// The largest total. Up to here every count and every sum of counts is exact in an `f64`.
pub const MAX_TOTAL: f64 = 1e15;
/// The smallest weight other than zero, which keeps products of weights from underflowing.
pub const MIN_WEIGHT: f64 = 1e-15;

/// A square confusion matrix. Rows are actual classes and columns are predicted ones.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Matrix {
    size: usize,
    /// The cells that are not zero, each after its place, row by row.
    filled: Vec<(usize, f64)>,
}

/// A matrix can have a million cells, and is most often compared with itself.
impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.size == other.size && self.filled == other.filled)
    }
}

impl Matrix {
    pub fn from_fn(size: usize, mut cell: impl FnMut(usize, usize) -> f64) -> Self {
        let cells = (0..size * size).map(|place| (place, cell(place / size, place % size)));
        let filled = cells.filter(|cell| cell.1 != 0.0).collect();
        Self { size, filled }
    }

    /// From `(actual, predicted, weight)` in any order. Weights for one cell are added up.
    pub fn from_entries(size: usize, entries: impl Iterator<Item = (usize, usize, f64)>) -> Self {
        let placed = entries.map(|(row, column, weight)| (row * size + column, weight));
        let mut filled: Vec<_> = placed.filter(|cell| cell.1 != 0.0).collect();
        filled.sort_by_key(|cell| cell.0);
        filled.dedup_by(|later, kept| (later.0 == kept.0).then(|| kept.1 += later.1).is_some());
        Self { size, filled }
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

    fn find(&self, place: usize) -> Result<usize, usize> {
        self.filled.binary_search_by_key(&place, |cell| cell.0)
    }

    pub fn get(&self, actual: usize, predicted: usize) -> f64 {
        let found = self.find(actual * self.size + predicted);
        found.map_or(0.0, |index| self.filled[index].1)
    }

    pub fn set(&mut self, actual: usize, predicted: usize, value: f64) {
        let place = actual * self.size + predicted;
        match (self.find(place), value != 0.0) {
            (Ok(index), true) => self.filled[index].1 = value,
            (Ok(index), false) => drop(self.filled.remove(index)),
            (Err(index), true) => self.filled.insert(index, (place, value)),
            (Err(_), false) => {}
        }
    }

    pub fn add(&mut self, actual: usize, predicted: usize, weight: f64) {
        self.set(actual, predicted, self.get(actual, predicted) + weight);
    }

    pub fn row(&self, actual: usize) -> Vec<f64> {
        let (start, mut row) = (actual * self.size, vec![0.0; self.size]);
        let from = self.find(start).unwrap_or_else(|next| next);
        let cells = self.filled[from..].iter();
        for &(place, cell) in cells.take_while(|cell| cell.0 < start + self.size) {
            row[place - start] = cell;
        }
        row
    }

    /// `(actual, predicted, weight)` of each cell that is not zero, row by row.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let entry = |&(place, cell)| (place / self.size, place % self.size, cell);
        self.filled.iter().map(entry)
    }

    pub fn total(&self) -> f64 {
        self.filled.iter().fold(0.0, |sum, cell| sum + cell.1)
    }

    pub fn is_whole(&self) -> bool {
        self.filled.iter().all(|cell| cell.1.fract() == 0.0)
    }

    /// Half a unit in the last decimal place that any cell uses, down to the seventh.
    pub fn rounding(&self) -> f64 {
        let is_multiple = |scale: &f64| {
            let mut scaled = self.filled.iter().map(|cell| cell.1 * scale);
            scaled.all(|cell| (cell - cell.round()).abs() < 1e-6)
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

    /// The largest entries off the diagonal, largest first.
    pub fn largest_errors(&self, most: usize) -> Vec<(usize, usize, f64)> {
        let mut largest: Vec<(usize, usize, f64)> = Vec::new();
        for entry in self.entries().filter(|entry| entry.0 != entry.1) {
            let rank = largest.partition_point(|other| other.2 >= entry.2);
            if rank < most {
                largest.insert(rank, entry);
                largest.truncate(most);
            }
        }
        largest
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
