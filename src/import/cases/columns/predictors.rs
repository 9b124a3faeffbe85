//! Which of the candidates to score.

use std::mem::discriminant;

use super::Predictor;
use super::survey::Survey;
use crate::import::dialogue::Dialogue;
use crate::import::limits::MAX_GROUPS;
use crate::import::messages::{ALL_OF_THEM, Question, Rivals};
use crate::import::outcome::refuse;
use crate::import::words::Role;
use crate::import::{Refusal, Stop};

impl Survey<'_> {
    pub fn choose_predictors(
        &self,
        actual: usize,
        dialogue: &mut Dialogue,
    ) -> Result<Vec<Predictor>, Stop> {
        let probabilities = self.class_probabilities(actual);
        let (likely, is_clear) = self.likely_predictors(actual, &probabilities);
        if self.roles.len() == 2 && self.roles[1 - actual] == Role::Count {
            return refuse(Refusal::NoPredictedColumn);
        }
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
        let mut models = likely.clone();
        models.retain(|model| !matches!(model, Predictor::Highest(_)));
        let are_alike = models
            .iter()
            .all(|other| discriminant(other) == discriminant(&models[0]));
        if (2..=MAX_GROUPS).contains(&models.len()) && are_alike {
            options.push(ALL_OF_THEM.into());
            positions.push(all);
        }
        let rivals = match likely[..] {
            [Predictor::Score(column)] if self.roles[column] == Role::Confidence => {
                Rivals::Confidence
            }
            [] | [_] => Rivals::None,
            _ => Rivals::Several,
        };
        let question = Question::Predicted(actual, options, rivals);
        let predictors = match dialogue.ask_among(question, Some(positions), default)? {
            column if column == actual => return refuse(Refusal::SameColumn),
            column if column < highest => {
                let listed = likely
                    .into_iter()
                    .find(|predictor| position(predictor) == column);
                vec![listed.unwrap_or_else(|| self.predictor(column, actual))]
            }
            chosen if chosen == all => models,
            _ => vec![Predictor::Highest(probabilities)],
        };
        match predictors[0] {
            Predictor::Score(column) if self.is_numeric(actual) && self.keys[actual].len() > 4 => {
                refuse(Refusal::Regression(self.sample.name(column)))
            }
            _ => Ok(predictors),
        }
    }
}
