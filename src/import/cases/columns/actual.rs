//! Which column holds the actual classes.

use std::collections::HashSet;

use super::survey::Survey;
use crate::import::dialogue::Dialogue;
use crate::import::limits::MAX_GROUPS;
use crate::import::messages::Question;
use crate::import::number::read_score;
use crate::import::outcome::refuse;
use crate::import::sheet::Line;
use crate::import::words::{Role, Side, is_loosely_actual, is_weakly_predicted};
use crate::import::{Refusal, Stop};

impl Survey<'_> {
    /// Whether it changes exactly where a score passes a half, as a saved prediction does.
    fn follows_a_score(&self, column: usize) -> bool {
        let follows = |&score: &usize| {
            let side = |row: &'_ Line| read_score(row.cell(score), '.').map(|score| score >= 0.5);
            let pairs: HashSet<_> = self
                .sample
                .rows
                .iter()
                .map(|row| (row.cell(column), side(row)))
                .collect();
            pairs.len() == 2 && self.keys[column].len() == 2 && self.is_continuous[score]
        };
        self.having(Role::Score)
            .iter()
            .take(MAX_GROUPS)
            .any(follows)
    }

    pub fn choose_actual(&self, dialogue: &mut Dialogue) -> Result<usize, Stop> {
        let all = || 0..self.roles.len();
        let predicted = self.having(Role::Side(Side::Predicted));
        let is_predicted_from = |column: usize| {
            predicted
                .iter()
                .take(MAX_GROUPS)
                .any(|&other| self.overlap(column, other))
        };
        let subjects: HashSet<_> = predicted.iter().map(|&other| self.subject(other)).collect();
        let is_shared = |column: usize| {
            Some(self.subject(column))
                .filter(|subject| !subject.is_empty())
                .map(|subject| subjects.contains(&subject))
        };
        let is_namesake = |&column: &usize| {
            matches!(self.roles[column], Role::Unknown | Role::Label)
                && is_shared(column) == Some(true)
        };
        let by_heading = [
            self.having(Role::Side(Side::Actual)),
            all().filter(is_namesake).collect(),
            self.having(Role::Label),
        ];
        let mut likely = by_heading
            .into_iter()
            .find(|columns| !columns.is_empty())
            .unwrap_or_default();
        // `real_estate` or `is_true` does not outrank `label`.
        let is_loose = |&column: &usize| {
            self.roles[column] == Role::Side(Side::Actual)
                && (is_shared(column) == Some(false)
                    || is_loosely_actual(&self.sample.headings[column]))
        };
        if !likely.is_empty() && likely.iter().all(is_loose) {
            likely.extend(
                self.having(Role::Label)
                    .into_iter()
                    .filter(|&column| is_predicted_from(column)),
            );
        }
        if let [label] = likely[..]
            && self.roles[label] == Role::Label
        {
            let is_rival = |&other: &usize| match predicted.first() {
                // A `class` that lacks the predicted labels may be a feature.
                Some(&first) => {
                    self.keys[other] == self.keys[first]
                        && !self.keys[first].is_subset(&self.keys[label])
                }
                // A confidence goes with a predicted class, which `label` may then be.
                None => {
                    (self.roles.contains(&Role::Confidence)
                        || (self.roles.contains(&Role::Score) && self.holds_names(label))
                        || self.follows_a_score(label))
                        && self.overlap(label, other)
                }
            };
            likely.extend(self.having(Role::Unknown).into_iter().filter(is_rival));
        }
        let is_named = !likely.is_empty();
        if !is_named {
            let could_be_classes = |column: usize| {
                !self.is_continuous[column]
                    && self.keys[column].len() < self.sample.rows.len().max(3)
            };
            let fits = |&column: &usize| match self.roles[column] {
                Role::Unknown | Role::Ignored if predicted.is_empty() => {
                    could_be_classes(column) && !self.keys[column].is_empty()
                }
                Role::Unknown => could_be_classes(column),
                // Beside `predicted`, a `response` is what was to be predicted.
                Role::Side(Side::Predicted) => {
                    is_weakly_predicted(&self.sample.headings[column]) && is_predicted_from(column)
                }
                _ => false,
            };
            likely = all().filter(fits).collect();
        }
        if likely.is_empty() && dialogue.answer(Question::Actual(Vec::new())).is_none() {
            return refuse(Refusal::NoActualColumn);
        }
        if likely.iter().any(|&column| is_predicted_from(column)) {
            likely.retain(|&column| is_predicted_from(column));
        }
        let default = match likely[..] {
            [only] if is_named => Some(only),
            // Any feature may share 0 and 1 with the predictions, but not the names of classes.
            [only] if is_predicted_from(only) && self.holds_names(only) && predicted.len() == 1 => {
                Some(only)
            }
            // Of an id and a name for the same classes, the name reads better.
            [a, b] if is_named && self.is_renaming(a, b) => {
                Some(if self.is_numeric(a) { b } else { a })
            }
            _ => None,
        };
        let actual = dialogue.ask_among(Question::Actual(self.options()), Some(likely), default)?;
        if self.is_continuous[actual] {
            return refuse(Refusal::Regression(self.sample.name(actual)));
        }
        Ok(actual)
    }
}
