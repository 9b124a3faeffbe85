//! Which column holds the actual classes.

use super::survey::Survey;
use crate::import::dialogue::Dialogue;
use crate::import::outcome::{Stop, refuse};
use crate::import::words::{Role, Side, is_loosely_actual, is_weakly_predicted};

impl Survey<'_> {
    pub fn choose_actual(&self, dialogue: &mut Dialogue) -> Result<usize, Stop> {
        let all = || 0..self.roles.len();
        let predicted = self.having(Role::Side(Side::Predicted));
        let is_predicted_from =
            |column: usize| predicted.iter().any(|&other| self.overlap(column, other));
        let is_namesake = |&column: &usize| {
            let is_subject = |&other: &usize| {
                !self.subject(other).is_empty() && self.subject(other) == self.subject(column)
            };
            matches!(self.roles[column], Role::Unknown | Role::Label)
                && predicted.iter().any(is_subject)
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
            let subject = self.subject(column);
            let is_off_subject = !subject.is_empty()
                && predicted
                    .iter()
                    .all(|&other| self.subject(other) != subject);
            self.roles[column] == Role::Side(Side::Actual)
                && (is_off_subject || is_loosely_actual(&self.sample.headings[column]))
        };
        if !likely.is_empty() && likely.iter().all(is_loose) {
            likely.extend(
                self.having(Role::Label)
                    .into_iter()
                    .filter(|&column| is_predicted_from(column)),
            );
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
        if likely.is_empty() && dialogue.answer("actual").is_none() {
            return refuse(
                "No column holds the actual classes, and predictions cannot be scored without them. Add a column named “actual”.",
            );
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
        let prompt = if default.is_some() {
            "Actual"
        } else {
            "Which column holds the actual classes?"
        };
        let actual = dialogue.choose_among("actual", prompt, &self.options(), likely, default)?;
        if self.is_continuous[actual] {
            return self.refuse_regression(actual);
        }
        Ok(actual)
    }
}
