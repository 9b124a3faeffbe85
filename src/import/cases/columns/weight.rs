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
    fn is_row_number(&self, column: usize) -> bool {
        let values: Vec<String> = self.sample.values(column).map(String::from).collect();
        values.len() > 2 && are_positions(&values)
    }

    /// Not a row number, nor one feature among others. Counts may be broken down by region, say.
    fn is_plainly_weight(&self, column: usize, used: &[usize]) -> bool {
        let rows = &self.sample.rows;

        let mut features = self.having(Role::Unknown);
        features.retain(|other| !used.contains(other));
        let is_category =
            |&other: &usize| !self.is_numeric(other) && 2 * self.keys[other].len() <= rows.len();
        let is_breakdown = || {
            let columns = [used, &features, &self.having(Role::Group)].concat();
            features.iter().all(is_category) && self.lists_each_once(&columns)
        };

        let is_heavy = |value| rough_value(value).is_some_and(|value| value > 20.0);
        let may_be_kilograms =
            self.roles[column] == Role::Weight && self.sample.values(column).all(is_heavy);
        words(&self.sample.headings[column]).len() > 1
            || (!self.is_row_number(column)
                && !may_be_kilograms
                && (features.is_empty() || is_breakdown()))
    }

    /// Each combination on one row, with a number beside it, is a table of counts under any heading.
    fn lists_each_once(&self, columns: &[usize]) -> bool {
        let (rows, mut seen) = (&self.sample.rows, HashSet::<Vec<&str>>::new());
        rows.len() > self.keys[columns[0]].len().max(2)
            && (rows.iter())
                .all(|row| seen.insert(columns.iter().map(|&at| row.cell(at)).collect()))
    }

    /// The same for each month or region. Among many features, rows differ by chance, but then they
    /// fill few of the combinations.
    fn lists_each_group_once(&self, used: &[usize], count: usize) -> bool {
        let rows = self.sample.rows.len();
        let is_key = |at: &usize| {
            used.contains(at) || (*at != count && (1..=rows / 2).contains(&self.keys[*at].len()))
        };
        let columns: Vec<usize> = (0..self.roles.len()).filter(is_key).collect();
        let combinations: f64 = columns
            .iter()
            .map(|&at| self.keys[at].len() as f64)
            .product();
        combinations <= 3.0 * rows as f64 && self.lists_each_once(&columns)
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
        let is_unexplained = |&column: &usize| {
            let is_free = !is_used.contains(&column)
                && match self.roles[column] {
                    Role::Unknown | Role::Side(_) | Role::Label => true,
                    // A count comes last, under no heading or that of the column that was counted.
                    Role::Ignored => column + 1 == self.roles.len() && used.len() == column,
                    _ => false,
                };
            is_free
                && self.is_numeric(column)
                && !self.is_row_number(column)
                && !self.keys[column].is_subset(&self.keys[used[0]])
        };
        let unexplained: Vec<usize> = (0..self.roles.len()).filter(is_unexplained).collect();
        let is_tallied = used.len() == 2
            && !self.is_continuous[used[1]]
            && (self.lists_each_once(used)
                || unexplained
                    .iter()
                    .take(20)
                    .any(|&count| self.lists_each_group_once(used, count)));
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
