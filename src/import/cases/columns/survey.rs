//! Facts about a sample's columns, which each choice of column draws on.

use std::collections::{HashMap, HashSet};

use crate::import::label;
use crate::import::number::read_score;
use crate::import::recognise::Sample;
use crate::import::words::{Role, is_among, role, scored_class, subject};

const SPLITS: &str = "train training test testing val valid validation dev holdout";

/// What the sample shows of each column.
pub struct Survey<'a> {
    pub sample: &'a Sample,
    pub roles: Vec<Role>,
    pub keys: Vec<HashSet<String>>,
    /// Numbers with fractions that seldom repeat: amounts, not classes.
    pub is_continuous: Vec<bool>,
}

impl<'a> Survey<'a> {
    pub fn of(sample: &'a Sample) -> Self {
        let columns = 0..sample.headings.len();
        let keys: Vec<_> = columns.clone().map(|column| sample.keys(column)).collect();
        let is_continuous = |column: usize| {
            let numbers: Vec<f64> = sample
                .values(column)
                .filter_map(|cell| read_score(cell, '.'))
                .collect();
            let is_numeric = 2 * numbers.len() > sample.values(column).count();
            let seldom_repeats = keys[column].len() > 30 || 2 * keys[column].len() > numbers.len();
            is_numeric && seldom_repeats && numbers.iter().any(|number| number.fract() != 0.0)
        };
        // A nameless score that is never under a half, in no order, is that of the predicted class.
        let role_of = |(column, heading): (usize, &String)| {
            let scores = || {
                sample
                    .values(column)
                    .filter_map(|cell| read_score(cell, '.'))
            };
            let is_confidence = || {
                scored_class(heading).is_empty()
                    && scores().count() >= 20
                    && scores().all(|score| (0.5..=1.0).contains(&score))
                    && !scores().is_sorted_by(|a, b| a >= b)
            };
            match role(heading) {
                Role::Score if is_confidence() => Role::Confidence,
                Role::Unknown if keys[column].iter().all(|key| is_among(key, SPLITS)) => {
                    Role::Group
                }
                role => role,
            }
        };
        Self {
            sample,
            roles: sample.headings.iter().enumerate().map(role_of).collect(),
            is_continuous: columns.map(is_continuous).collect(),
            keys,
        }
    }

    pub fn having(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|&column| self.roles[column] == role && !self.keys[column].is_empty())
            .collect()
    }

    pub fn subject(&self, column: usize) -> Vec<String> {
        subject(&self.sample.headings[column])
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        2 * self
            .sample
            .values(column)
            .filter(|cell| read_score(cell, '.').is_some())
            .count()
            > self.sample.values(column).count()
    }

    /// Whether some value is a word other than yes, no, true or false.
    pub fn holds_names(&self, column: usize) -> bool {
        self.keys[column]
            .iter()
            .any(|key| label::numeric(key).is_none())
    }

    /// Whether the two columns could hold the same classes.
    pub fn overlap(&self, a: usize, b: usize) -> bool {
        let shared = self.keys[a].intersection(&self.keys[b]).count();
        // The top of a sorted file shows only the first few classes.
        let shares_enough =
            4 * shared >= self.keys[b].len().min(40) || (self.is_sorted(a) && !self.is_id(b));
        let sizes = [a, b].map(|column| self.keys[column].len());
        let is_id_beside_classes =
            (self.is_id(a) || self.is_id(b)) && sizes[0].max(sizes[1]) > 4 * sizes[0].min(sizes[1]);
        a != b
            && shared > 0
            && !self.is_continuous[a]
            && !self.is_continuous[b]
            && shares_enough
            && !is_id_beside_classes
    }

    /// Whether a good many rows all have different values.
    fn is_id(&self, column: usize) -> bool {
        self.sample.rows.len() > 30 && self.keys[column].len() == self.sample.rows.len()
    }

    /// Whether a good many rows come in one run for each value.
    fn is_sorted(&self, column: usize) -> bool {
        let rows = &self.sample.rows;
        let runs = rows.chunk_by(|a, b| a.cell(column) == b.cell(column));
        rows.len() > 100
            && runs.take(self.keys[column].len() + 1).count() == self.keys[column].len()
    }

    /// Whether one column is the other under other names, as ids are to class names.
    pub fn is_renaming(&self, a: usize, b: usize) -> bool {
        let mut names = HashMap::new();
        let mut pairs = self
            .sample
            .rows
            .iter()
            .map(|row| (row.cell(a), row.cell(b)))
            .filter(|(a, b)| !a.is_empty() && !b.is_empty());
        self.keys[a].len() == self.keys[b].len()
            && self.is_numeric(a) != self.is_numeric(b)
            && pairs.all(|(a, b)| {
                *names.entry(label::key(a)).or_insert_with(|| label::key(b)) == label::key(b)
            })
    }

    pub fn options(&self) -> Vec<String> {
        (0..self.roles.len())
            .map(|column| self.sample.name(column))
            .collect()
    }
}
