//! Whether a column says how many cases each row stands for.

use std::collections::HashSet;

use super::survey::Survey;
use crate::import::dialogue::Dialogue;
use crate::import::label::are_positions;
use crate::import::messages::Question;
use crate::import::number::rough_value;
use crate::import::outcome::Stop;
use crate::import::words::{Role, words};

impl Survey<'_> {
    /// Not a row number, nor one feature among others. Counts may be broken down by region, say.
    fn is_plainly_weight(&self, column: usize, used: &[usize]) -> bool {
        let rows = &self.sample.rows;
        let values: Vec<String> = self.sample.values(column).map(String::from).collect();
        let mut features = self.having(Role::Unknown);
        features.retain(|other| !used.contains(other));
        let is_category =
            |&other: &usize| !self.is_numeric(other) && 2 * self.keys[other].len() <= rows.len();
        let is_breakdown = || {
            let columns = [used, &features, &self.having(Role::Group)].concat();
            let mut seen = HashSet::new();
            features.iter().all(is_category)
                && rows.iter().all(|row| {
                    seen.insert(
                        columns
                            .iter()
                            .map(|&other| row.cell(other))
                            .collect::<Vec<_>>(),
                    )
                })
        };
        let is_row_number = values.len() > 3 && are_positions(&values);
        let is_heavy = |value: &String| rough_value(value).is_some_and(|value| value > 20.0);
        let may_be_kilograms = self.roles[column] == Role::Weight && values.iter().all(is_heavy);
        words(&self.sample.headings[column]).len() > 1
            || (!is_row_number && !may_be_kilograms && (features.is_empty() || is_breakdown()))
    }

    /// Beside other features, `weight` or `count` may be one of them, so then it asks.
    pub fn choose_weight(
        &self,
        used: &[usize],
        dialogue: &mut Dialogue,
    ) -> Result<Option<usize>, Stop> {
        let mut likely = [self.having(Role::Count), self.having(Role::Weight)].concat();
        let is_used = HashSet::<&usize>::from_iter(used);
        likely.retain(|column| !is_used.contains(column) && self.is_numeric(*column));
        let is_unexplained = |column: &usize| {
            matches!(
                self.roles[*column],
                Role::Unknown | Role::Side(_) | Role::Label
            ) && !is_used.contains(column)
                && self.is_numeric(*column)
                && !self.keys[*column].is_subset(&self.keys[used[0]])
        };
        let unexplained: Vec<usize> = (0..self.roles.len()).filter(is_unexplained).collect();
        // Each pair of labels on one row, with a number beside it, is a table of counts under any heading.
        let pairs: HashSet<Vec<&str>> = self
            .sample
            .rows
            .iter()
            .map(|row| used.iter().map(|&column| row.cell(column)).collect())
            .collect();
        let is_tallied = used.len() == 2
            && pairs.len() == self.sample.rows.len()
            && pairs.len() > 2
            && !self.is_continuous[used[1]]
            && self.keys[used[0]].len() < pairs.len();
        let none = self.roles.len();
        let default = match likely[..] {
            [] if is_tallied && !unexplained.is_empty() => {
                likely.clone_from(&unexplained);
                // What Polars and pandas call the size of a group.
                Some(likely[0]).filter(|&column| {
                    matches!(self.sample.headings[column].as_str(), "len" | "size")
                })
            }
            [] => Some(none),
            [only] if is_tallied || self.is_plainly_weight(only, used) => Some(only),
            _ => None,
        };
        if none == used.len() {
            return Ok(None);
        }
        likely.push(none);
        let chosen = dialogue.ask_among(Question::Weight(self.options()), Some(likely), default)?;
        Ok((chosen < none).then_some(chosen))
    }
}
