//! Whether a column says how many cases each row stands for.

use std::collections::HashSet;

use super::survey::Survey;
use crate::import::dialogue::Dialogue;
use crate::import::outcome::Stop;
use crate::import::words::{Role, words};

impl Survey<'_> {
    /// Beside other features, `weight` or `count` may be one of them, so then it asks.
    pub fn choose_weight(
        &self,
        used: &[usize],
        dialogue: &mut Dialogue,
    ) -> Result<Option<usize>, Stop> {
        let mut likely = [self.having(Role::Count), self.having(Role::Weight)].concat();
        likely.retain(|column| !used.contains(column) && self.is_numeric(*column));
        let unexplained = self
            .having(Role::Unknown)
            .into_iter()
            .filter(|column| !used.contains(column));
        let unexplained: Vec<usize> = unexplained
            .filter(|&column| self.is_numeric(column))
            .collect();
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
            [] if is_tallied && unexplained.len() == 1 => {
                likely.clone_from(&unexplained);
                None
            }
            [] => Some(none),
            [only]
                if unexplained.is_empty()
                    || is_tallied
                    || words(&self.sample.headings[only]).len() > 1 =>
            {
                Some(only)
            }
            _ => None,
        };
        if none == used.len() {
            return Ok(None);
        }
        let options = [self.options(), vec!["none: each row is one case".into()]].concat();
        let prompt = if default.is_some() {
            "Count or weight"
        } else {
            "Does a column say how many cases each row stands for?"
        };
        likely.push(none);
        let chosen = dialogue.choose_among("weight", prompt, &options, likely, default)?;
        Ok((chosen < none).then_some(chosen))
    }
}
