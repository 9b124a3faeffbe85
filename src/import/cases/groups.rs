//! Telling apart the models, groups or folds that are stacked in one file.

use rustc_hash::FxHashMap;

use crate::import::record::Record;

/// The combinations of values in the columns that name a model or a fold.
#[derive(Default)]
pub struct Groups {
    values: Vec<Vec<String>>,
    by_bytes: FxHashMap<Vec<u8>, usize>,
    scratch: Vec<u8>,
}

impl Groups {
    #[inline]
    pub fn of(&mut self, record: &Record, columns: &[usize]) -> usize {
        self.scratch.clear();
        for &column in columns {
            self.scratch.extend_from_slice(record.field(column));
            self.scratch.push(0);
        }
        if let Some(&group) = self.by_bytes.get(&self.scratch) {
            return group;
        }
        let values: Vec<String> = columns.iter().map(|&column| record.text(column)).collect();
        let is_same = |seen: &Vec<String>| {
            seen.iter()
                .zip(&values)
                .all(|(a, b)| a.eq_ignore_ascii_case(b))
        };
        let group = self.values.iter().position(is_same).unwrap_or_else(|| {
            self.values.push(values.clone());
            self.values.len() - 1
        });
        self.by_bytes.insert(self.scratch.clone(), group);
        group
    }

    /// Which of the columns have more than one value.
    pub fn varying(&self) -> impl Iterator<Item = usize> {
        let columns = 0..self.values.first().map_or(0, Vec::len);
        columns.filter(|&column| {
            self.values
                .iter()
                .any(|values| values[column] != self.values[0][column])
        })
    }

    /// Each group's value in one of the columns.
    pub fn values(&self, column: usize) -> Vec<&str> {
        self.values
            .iter()
            .map(|values| values[column].as_str())
            .collect()
    }

    pub fn names(&self) -> Vec<String> {
        let name = |values: &Vec<String>| {
            self.varying()
                .map(|column| values[column].as_str())
                .collect::<Vec<_>>()
                .join(", ")
        };
        self.values.iter().map(name).collect()
    }
}
