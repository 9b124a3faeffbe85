//! One entry of a comparison, with its scores.

use std::collections::HashSet;
use std::rc::Rc;

use crate::metrics::{Measure, Metric, Table, Tally};

/// One matrix, as the comparison scores it.
pub struct Scored {
    pub name: String,
    pub table: Rc<Table>,
    pub tally: Tally,
    /// Without the labels that no case in the comparison has. Predicting one is still an error.
    pub tested: Tally,
    pub tested_names: Vec<String>,
}

impl Scored {
    pub(super) fn new(name: &str, table: Rc<Table>, strays: &HashSet<&String>) -> Self {
        let tally = table.tally();
        let classes = || table.names.iter().zip(&tally.classes);
        let kept = || classes().filter(|class| !strays.contains(class.0));
        let (tested_names, classes) = match kept().count() {
            ..2 => (table.names.clone(), tally.classes.clone()),
            _ => kept().map(|(name, class)| (name.clone(), *class)).unzip(),
        };
        Self {
            name: name.into(),
            tested: Tally { classes, ..tally },
            tested_names,
            tally,
            table,
        }
    }

    /// Macro F1 counts a predicted stray label as a class, as it does everywhere else.
    pub fn tally_for(&self, metric: Metric) -> &Tally {
        match metric {
            Metric::MacroF1 => &self.tally,
            _ => &self.tested,
        }
    }

    pub fn score(&self, metric: Metric) -> Measure {
        metric.of(self.tally_for(metric))
    }
}

/// The mean of the folds that have a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoldMean {
    pub value: f64,
    /// Whether every fold has it. If not, the folds have no mean.
    pub is_complete: bool,
}

impl FoldMean {
    pub fn of<'a>(folds: impl Iterator<Item = &'a Scored>, metric: Metric) -> Option<Self> {
        let scores: Vec<Measure> = folds.map(|fold| fold.score(metric)).collect();
        let counted = scores.iter().flatten().count();
        (counted > 0).then(|| Self {
            value: scores.iter().flatten().sum::<f64>() / counted as f64,
            is_complete: counted == scores.len(),
        })
    }
}

pub struct Standing {
    /// Its place among the view's entries.
    pub entry: usize,
    /// All its cases together.
    pub whole: Scored,
    pub folds: Vec<Scored>,
    /// Tied entries share a rank. One with no balanced accuracy has none.
    pub rank: Option<usize>,
}

impl Standing {
    pub fn mean(&self, metric: Metric) -> Option<FoldMean> {
        FoldMean::of(self.folds.iter(), metric)
    }
}
