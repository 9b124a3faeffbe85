//! Finding a probability column for each class.

use std::collections::{HashMap, HashSet};

use super::survey::Survey;
use crate::import::label;
use crate::import::words::{Role, scored_class, words};

impl Survey<'_> {
    /// The score columns that each name a class, with the class as the actual column spells it.
    pub fn class_probabilities(&self, actual: usize) -> Vec<(usize, String)> {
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
                    .rsplit(['_', ' ', '.', '('])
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
