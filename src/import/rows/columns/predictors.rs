//! Which of the candidates to score.

use super::survey::Survey;
use super::{ALL_OF_THEM, Predictor};
use crate::import::dialogue::Dialogue;
use crate::import::outcome::{Stop, refuse};
use crate::import::words::Role;

impl Survey<'_> {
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
            Predictor::Label(column) | Predictor::Score(column) | Predictor::Listed(column, _) => {
                *column
            }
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
                vec![listed.unwrap_or_else(|| self.predictor(column, actual))]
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
