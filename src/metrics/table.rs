use serde::{Deserialize, Serialize};

use super::{ClassTally, Kind, Matrix, Tally};

/// A matrix with its class names and its kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub names: Vec<String>,
    pub matrix: Matrix,
    pub kind: Kind,
}

impl Table {
    pub fn of_counts(matrix: Matrix, names: &[impl AsRef<str>]) -> Self {
        Self {
            names: names.iter().map(|name| name.as_ref().to_owned()).collect(),
            matrix,
            kind: Kind::Counts,
        }
    }

    pub fn lettered(matrix: Matrix) -> Self {
        let names: Vec<String> = (0..matrix.size()).map(Self::default_name).collect();
        Self::of_counts(matrix, &names)
    }

    /// A to Z, then numbers.
    pub fn default_name(class: usize) -> String {
        ('A'..='Z')
            .nth(class)
            .map_or_else(|| (class + 1).to_string(), String::from)
    }

    pub fn size(&self) -> usize {
        self.matrix.size()
    }

    pub fn tally(&self) -> Tally {
        Tally::new(&self.matrix, self.kind)
    }

    pub fn transposed(&self) -> Self {
        Self {
            names: self.names.clone(),
            matrix: self.matrix.transposed(),
            kind: self.kind.transposed(),
        }
    }

    pub fn with_empty_class(&self) -> Self {
        let mut names = self.names.clone();
        let unused = (self.size()..)
            .map(Self::default_name)
            .find(|name| !names.contains(name));
        names.extend(unused);
        Self {
            names,
            matrix: self.matrix.with_empty_class(),
            kind: self.kind,
        }
    }

    pub fn without_class(&self, class: usize) -> Self {
        let mut names = self.names.clone();
        names.remove(class);
        Self {
            names,
            matrix: self.matrix.without_class(class),
            kind: self.kind,
        }
    }

    /// The kind of shares that the cells would be, from sums of 1 or 100 within their rounding.
    pub fn shares_by_sums(&self) -> Option<Kind> {
        let tally = self.tally();
        let rounding = self.matrix.rounding();
        let is_unit = |sum: f64, cells: usize, unit: f64| {
            (sum - unit).abs() <= (rounding * cells as f64).min(0.05 * unit)
        };
        // An absent class has no shares, and shows as zeros.
        let all_are = |sum: fn(&ClassTally) -> f64| {
            let sums = || tally.classes.iter().map(sum).filter(|&sum| sum > 0.0);
            sums().count() > 1
                && [1.0, 100.0]
                    .iter()
                    .any(|&unit| sums().all(|sum| is_unit(sum, self.size(), unit)))
        };
        if all_are(ClassTally::actual) {
            Some(Kind::RowShares)
        } else if all_are(ClassTally::predicted) {
            Some(Kind::ColumnShares)
        } else {
            let is_whole = [1.0, 100.0]
                .iter()
                .any(|&unit| is_unit(tally.total(), self.size().pow(2), unit));
            is_whole.then_some(Kind::Shares)
        }
    }

    /// Row shares turned into counts, given each class's size.
    pub fn with_sizes(&self, sizes: &[f64]) -> Self {
        let classes = self.tally().classes;
        let scale = |(row, column, share): (usize, usize, f64)| {
            (row, column, share / classes[row].actual() * sizes[row])
        };
        let scaled = Matrix::from_entries(self.size(), self.matrix.entries().map(scale));
        let rounded = Matrix::from_fn(self.size(), |row, column| scaled.get(row, column).round());
        // Whole counts are certain only if the shares are printed finely enough to tell neighbours apart.
        let rounding = self.matrix.rounding();
        let is_recovered = sizes.iter().enumerate().all(|(row, &size)| {
            let unit: f64 = self.matrix.row(row).iter().sum();
            rounded.row(row).iter().sum::<f64>() == size && 2.0 * rounding * size <= unit
        });
        Self::of_counts(if is_recovered { rounded } else { scaled }, &self.names)
    }
}
