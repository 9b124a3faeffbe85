//! The final matrix's classes, and their order.

use rustc_hash::FxHashMap;

use super::columns::{Plan, Predictor};
use super::labels::Labels;
use super::model_counts::ModelCounts;
use super::pairing::pairing;
use crate::import::dialogue::Dialogue;
use crate::import::limits::{MAX_CLASSES, check_total};
use crate::import::messages::Question;
use crate::import::outcome::refuse;
use crate::import::{Refusal, Stop, label};
use crate::metrics::{Matrix, Table};

/// The classes of the final matrix, in order.
pub struct Classes {
    names: Vec<String>,
    /// Each row's class number.
    order: Vec<usize>,
    /// The class number that each column takes its predictions from.
    predicted_order: Vec<usize>,
}

impl Classes {
    pub fn settle(
        models: &[ModelCounts],
        labels: &Labels,
        plan: &Plan,
        dialogue: &mut Dialogue,
    ) -> Result<Self, Stop> {
        let mut seen = vec![[false; 2]; labels.keys.len()];
        for (actual, predicted, _) in models.iter().flat_map(ModelCounts::entries) {
            (seen[actual][0], seen[predicted][1]) = (true, true);
        }
        let mut sorted: Vec<usize> = (0..seen.len())
            .filter(|&class| seen[class] != [false; 2])
            .collect();
        sorted.sort_by(|&a, &b| label::order(&labels.keys[a], &labels.keys[b]));
        let [actual, predicted] = [0, 1].map(|side| {
            sorted
                .iter()
                .copied()
                .filter(|&class| seen[class][side])
                .collect::<Vec<_>>()
        });
        let names = labels.names();
        // A class with no place in a list of probabilities shows that its positions are not the codes.
        let is_unlisted = |&class: &usize| matches!(&plan.predictors[0], Predictor::Listed(_, positions) if !positions.contains(&labels.keys[class]));
        let paired = pairing(
            [&actual, &predicted],
            actual.iter().any(is_unlisted),
            labels,
            &names,
            dialogue,
        )?;
        let (order, predicted_order) =
            paired.map_or((sorted.clone(), sorted), |paired| (actual, paired));
        let mut names: Vec<String> = order.iter().map(|&class| names[class].clone()).collect();
        match &order[..] {
            [] => return refuse(Refusal::NoCases),
            [only] => names.push(
                label::opposite(&labels.keys[*only])
                    .unwrap_or("any other")
                    .into(),
            ),
            many if many.len() > MAX_CLASSES => return refuse(Refusal::TooManyClasses),
            _ => {}
        }
        let classes = Self {
            names,
            order,
            predicted_order,
        };
        classes.question_amounts(&models[0], labels, dialogue)?;
        Ok(classes)
    }

    /// The rows' class numbers, unless the predictions were renamed or a class was added.
    pub fn as_written(&self) -> Option<&[usize]> {
        (self.order == self.predicted_order && self.order.len() == self.names.len())
            .then_some(&self.order)
    }

    /// Each row's class number, with that of the prediction which is right for it.
    pub fn diagonal(&self) -> Vec<(usize, usize)> {
        self.order
            .iter()
            .copied()
            .zip(self.predicted_order.iter().copied())
            .collect()
    }

    pub fn table(&self, model: &ModelCounts) -> Result<Table, Stop> {
        let [rows, columns] = [&self.order, &self.predicted_order]
            .map(|order| order.iter().zip(0..).collect::<FxHashMap<_, usize>>());
        let placed = model
            .entries()
            .map(|(row, column, cell)| (rows[&row], columns[&column], cell));
        let matrix = Matrix::from_entries(self.names.len(), placed);
        check_total(matrix.total())?;
        Ok(Table::of_counts(matrix, &self.names))
    }

    /// Many whole numbers whose errors are nearly all near misses may be a rounded regression.
    fn question_amounts(
        &self,
        model: &ModelCounts,
        labels: &Labels,
        dialogue: &mut Dialogue,
    ) -> Result<(), Stop> {
        let size = self.order.len();
        if size <= 15
            || !self
                .order
                .iter()
                .all(|&class| label::numeric(&labels.keys[class]).is_some())
        {
            return Ok(());
        }
        let matrix = self.table(model)?.matrix;
        let within = |reach: usize| {
            let near = matrix
                .entries()
                .filter(|entry| entry.0.abs_diff(entry.1) <= reach);
            near.map(|entry| entry.2).sum::<f64>()
        };
        let (hits, near, all) = (within(0), within(size / 5), matrix.total());
        if hits < 0.4 * all && near - hits > 0.75 * (all - hits) {
            dialogue.ask(Question::Amounts, None)?;
        }
        Ok(())
    }
}
