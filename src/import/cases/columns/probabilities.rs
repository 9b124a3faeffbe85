//! Finding a probability column for each class.

use std::collections::{HashMap, HashSet};

use super::survey::Survey;
use crate::import::cases::fields::is_whole_probability;
use crate::import::label;
use crate::import::number::read_score;
use crate::import::words::{Role, scored_class, words};

const MOST_PATTERNS: usize = 5;

impl Survey<'_> {
    /// The columns that each give one class's probability, with that class.
    pub fn class_probabilities(&self, actual: usize) -> Vec<(usize, String)> {
        self.by_pattern(actual)
            .unwrap_or_else(|| self.by_words(actual))
    }

    /// Columns headed alike, as `P(y=cat)` and `P(y=dog)` are, that sum to 1. One class shows the
    /// pattern, which matters because the top of a sorted file holds no others.
    fn by_pattern(&self, actual: usize) -> Option<Vec<(usize, String)>> {
        let class = label::display(self.sample.values(actual).next()?);
        let fractional = Vec::from_iter(
            (0..self.roles.len()).filter(|&column| column != actual && self.has_fractions(column)),
        );
        let headings = || {
            fractional
                .iter()
                .map(|&column| (column, &self.sample.headings[column]))
        };
        let patterns = headings().filter_map(|(_, heading)| heading.rsplit_once(&class));
        patterns.take(MOST_PATTERNS).find_map(|(before, after)| {
            let member = |(column, heading): (usize, &String)| {
                let class = heading.strip_prefix(before)?.strip_suffix(after)?;
                (!class.is_empty()).then(|| (column, class.to_owned()))
            };
            let family: Vec<_> = headings().filter_map(member).collect();
            (family.len() > 1 && self.sum_to_one(&family)).then_some(family)
        })
    }

    fn has_fractions(&self, column: usize) -> bool {
        let is_fraction = |cell| read_score(cell, '.').is_some_and(|number| number.fract() != 0.0);
        self.sample.values(column).any(is_fraction)
    }

    pub fn sum_to_one(&self, columns: &[(usize, String)]) -> bool {
        self.sample.rows.iter().take(20).all(|row| {
            let cells = columns
                .iter()
                .map(|(column, _)| read_score(row.cell(*column), '.'));
            cells
                .sum::<Option<f64>>()
                .is_none_or(|sum| is_whole_probability(sum, columns.len()))
        })
    }

    /// The score columns that each name a class, with the class as the actual column spells it.
    fn by_words(&self, actual: usize) -> Vec<(usize, String)> {
        let spellings: HashMap<Vec<String>, &str> = self
            .sample
            .values(actual)
            .map(|cell| (words(&label::display(cell)), cell))
            .collect();
        let named = |column: usize| {
            let heading = &self.sample.headings[column];
            let is_probability =
                matches!(self.roles[column], Role::Score) || self.is_continuous[column];
            let class = [scored_class(heading), words(heading)]
                .into_iter()
                .find_map(|class| spellings.get(&class).copied());
            let unseen = || {
                heading
                    .rsplit(['_', ' ', '.', '(', '='])
                    .next()
                    .map(|last| last.trim_end_matches(')'))
            };
            let class = class.or_else(|| {
                unseen().filter(|_| {
                    self.roles[column] == Role::Score && !scored_class(heading).is_empty()
                })
            })?;
            (is_probability && column != actual).then(|| (column, class.to_owned()))
        };
        let classes: Vec<_> = (0..self.roles.len()).filter_map(named).collect();
        let keys: HashSet<String> = classes.iter().map(|class| label::key(&class.1)).collect();
        let covered = self.keys[actual]
            .iter()
            .filter(|key| keys.contains(*key))
            .count();
        // Each class needs one column. Columns named after models cover none.
        let is_complete = classes.len() > 1
            && keys.len() == classes.len()
            && 10 * covered >= 7 * self.keys[actual].len().min(classes.len());
        if is_complete { classes } else { Vec::new() }
    }
}
