//! Which columns hold the predictions.

use super::survey::Survey;
use super::{ALL_OF_THEM, Predictor};
use crate::import::dialogue::Dialogue;
use crate::import::label::{self, conventional_positive};
use crate::import::number::read_score;
use crate::import::outcome::{Stop, refuse};
use crate::import::words::{Role, Side};

impl Survey<'_> {
    /// The candidates, and whether their headings are clear enough to go by without asking.
    fn likely_predictors(
        &self,
        actual: usize,
        probabilities: &[(usize, String)],
    ) -> (Vec<Predictor>, bool) {
        let others = |role| {
            self.having(role)
                .into_iter()
                .filter(|&column| column != actual)
                .collect::<Vec<_>>()
        };
        let named = others(Role::Side(Side::Predicted));
        let (amounts, mut labels): (Vec<usize>, Vec<usize>) = named
            .iter()
            .partition(|&&column| self.is_score_like(column, actual));
        let mut narrow = |keep: &dyn Fn(usize) -> bool| {
            if labels.iter().any(|&column| keep(column)) {
                labels.retain(|&column| keep(column));
            }
        };
        narrow(&|column| self.overlap(actual, column));
        narrow(&|column| {
            !self.subject(actual).is_empty() && self.subject(column) == self.subject(actual)
        });
        if !labels.is_empty() {
            return (labels.into_iter().map(Predictor::Label).collect(), true);
        }
        let alike = |role| {
            others(role)
                .into_iter()
                .filter(|&column| self.overlap(actual, column))
                .map(Predictor::Label)
                .collect::<Vec<_>>()
        };
        let is_plainly_actual = self.roles[actual] == Role::Side(Side::Actual);
        let labelled = alike(Role::Label);
        if is_plainly_actual && !labelled.is_empty() {
            return (labelled, true);
        }
        let scores: Vec<Predictor> = match probabilities {
            [] => amounts
                .into_iter()
                .chain(others(Role::Score))
                .filter(|&column| self.is_numeric(column))
                .map(Predictor::Score)
                .collect(),
            [a, b] if self.keys[actual].len() <= 3 => {
                let positive =
                    conventional_positive([&label::key(&a.1), &label::key(&b.1)]).unwrap_or(1);
                vec![Predictor::Score(probabilities[positive].0)]
            }
            _ => vec![Predictor::Highest(probabilities.to_vec())],
        };
        // A column of 0s and 1s beside a score is more likely a feature than a prediction.
        let mut unnamed = [labelled, alike(Role::Unknown)].concat();
        let has_no_heading = |column: usize| self.sample.headings[column].is_empty();
        if has_no_heading(actual) {
            let is_bare = |other: &Predictor| matches!(other, Predictor::Label(column) if has_no_heading(*column));
            unnamed.extend(alike(Role::Ignored).into_iter().filter(is_bare));
        }
        let are_words = self.holds_names(actual);
        if !scores.is_empty() && !are_words {
            unnamed.clear();
        }
        // `label` beside `true_label` may be the prediction in other codes, and `score` its confidence.
        let mut recoded = others(Role::Label);
        recoded.retain(|&column| !self.is_continuous[column] && !self.is_renaming(actual, column));
        if is_plainly_actual
            && unnamed.is_empty()
            && probabilities.is_empty()
            && !recoded.is_empty()
        {
            return (
                recoded
                    .into_iter()
                    .map(Predictor::Label)
                    .chain(scores)
                    .collect(),
                false,
            );
        }
        if scores.is_empty() && unnamed.is_empty() {
            let amounts = (0..self.roles.len()).filter(|&column| self.is_continuous[column]);
            return (amounts.map(Predictor::Score).collect(), false);
        }
        // `credit_score` may be a feature, and the model's output the column with the unknown name.
        if let ([Predictor::Score(score)], [], []) = (&scores[..], &unnamed[..], probabilities)
            && let rivals @ [_, ..] = &self.rival_scores(*score)[..]
        {
            return ([&scores[..], rivals].concat(), false);
        }
        let is_clear = unnamed.is_empty() || are_words || self.roles.len() <= 3;
        (
            if is_plainly_actual && are_words && !unnamed.is_empty() {
                unnamed
            } else {
                [unnamed, scores].concat()
            },
            is_clear,
        )
    }

    /// For a column named as the score of something, the unnamed ones that lie from 0 to 1.
    fn rival_scores(&self, score: usize) -> Vec<Predictor> {
        let heading = self.sample.headings[score].to_lowercase();
        let is_plain = ["prob", "pred", "model"]
            .iter()
            .any(|word| heading.contains(word))
            || self.subject(score).is_empty();
        let is_unit =
            |cell| read_score(cell, '.').is_none_or(|number| (0.0..=1.0).contains(&number));
        let is_rival = |&column: &usize| {
            !is_plain && self.is_continuous[column] && self.sample.values(column).all(is_unit)
        };
        self.having(Role::Unknown)
            .into_iter()
            .filter(is_rival)
            .map(Predictor::Score)
            .collect()
    }

    /// A predicted column of fractions that are not the actual column's classes.
    fn is_score_like(&self, column: usize, actual: usize) -> bool {
        let is_stray_fraction = |cell: &str| {
            read_score(cell, '.').is_some_and(|number| number.fract() != 0.0)
                && !self.keys[actual].contains(&label::key(cell))
        };
        self.roles[column] == Role::Score
            && !self.overlap(actual, column)
            && self.is_numeric(column)
            || 4 * self
                .sample
                .values(column)
                .filter(|cell| is_stray_fraction(cell))
                .count()
                > self.sample.values(column).count()
    }

    pub fn choose_predictors(
        &self,
        actual: usize,
        dialogue: &mut Dialogue,
    ) -> Result<Vec<Predictor>, Stop> {
        let probabilities = self.class_probabilities(actual);
        let (likely, is_clear) = self.likely_predictors(actual, &probabilities);
        let key = format!("predicted for {actual}");
        let mut options = self.options();
        let (highest, all) = (
            options.len(),
            options.len() + usize::from(!probabilities.is_empty()),
        );
        let position = |predictor: &Predictor| match predictor {
            Predictor::Label(column) | Predictor::Score(column) => *column,
            Predictor::Highest(_) => highest,
        };
        let mut positions: Vec<usize> = likely.iter().map(position).collect();
        let default = positions
            .first()
            .copied()
            .filter(|_| is_clear && likely.len() == 1);
        if !probabilities.is_empty() {
            options.push(Predictor::Highest(Vec::new()).name(self.sample));
        }
        if likely.len() > 1
            && likely
                .iter()
                .all(|other| std::mem::discriminant(other) == std::mem::discriminant(&likely[0]))
        {
            options.push(ALL_OF_THEM.into());
            positions.push(all);
        }
        let prompt = match likely[..] {
            _ if default.is_some() => "Predicted",
            [Predictor::Score(column)] if self.roles[column] == Role::Confidence => {
                "A confidence is usually that of the predicted class, and cannot be cut at a threshold. Pick this one only if it is always the same class’s score."
            }
            [] | [_] => "Which column holds the predictions?",
            _ => "Several columns could hold the predictions. Which model should be scored?",
        };
        let predictors = match dialogue.choose_among(&key, prompt, &options, positions, default)? {
            column if column == actual => {
                return refuse(
                    "The actual and the predicted classes must be in different columns.",
                );
            }
            column if column < highest => {
                let listed = likely
                    .into_iter()
                    .find(|predictor| position(predictor) == column);
                let kind = if self.is_score_like(column, actual) {
                    Predictor::Score
                } else {
                    Predictor::Label
                };
                vec![listed.unwrap_or(kind(column))]
            }
            chosen if chosen == all => likely,
            _ => vec![Predictor::Highest(probabilities)],
        };
        match predictors[0] {
            Predictor::Score(column) if self.is_numeric(actual) && self.keys[actual].len() > 4 => {
                self.refuse_regression(column)
            }
            _ => Ok(predictors),
        }
    }
}
