use std::rc::Rc;

use crate::datasets::PRESETS;
use crate::explain::format::{count, trimmed};
use crate::explain::{Noun, Prose, fill, mention};
use crate::metrics::{Metric, Random, Table, adjust, chance_level};

/// Many test sets for a blind guesser, beside a model and the dummy rules for its classes.
#[derive(Clone, Debug, PartialEq)]
pub struct Luck {
    pub model: Rc<Table>,
    /// Cases of each class in one test set.
    pub per_class: usize,
    pub seed: f64,
}

impl Default for Luck {
    fn default() -> Self {
        Self {
            model: Rc::new(PRESETS[0].table()),
            per_class: 5,
            seed: 1.0,
        }
    }
}

pub struct Scatter {
    /// Each adjusted score that came up, ascending, with the number of test sets that gave it.
    pub scores: Vec<(f64, usize)>,
}

impl Luck {
    pub const SAMPLES: usize = 200;

    pub fn scatter(&self) -> Scatter {
        let classes = self.model.size();
        let cases = classes * self.per_class;
        let mut random = Random::new(self.seed as u64);
        let mut by_hits = vec![0; cases + 1];
        for _ in 0..Self::SAMPLES {
            by_hits[random.successes(cases, chance_level(classes))] += 1;
        }
        // With even classes, balanced accuracy is the share of hits.
        let score = |(hits, samples)| (adjust(hits as f64 / cases as f64, classes), samples);
        let seen = by_hits.into_iter().enumerate().filter(|&(_, n)| n > 0);
        Scatter {
            scores: seen.map(score).collect(),
        }
    }

    pub fn describe(&self, scatter: &Scatter) -> Prose {
        let (lowest, highest) = scatter.range();
        fill(
            "On _ test sets of _ cases, blind guessing got an _ as low as _ and as high as _. It fell below zero _.",
            &[
                Self::SAMPLES.to_string().into(),
                count((self.model.size() * self.per_class) as f64).into(),
                mention(Metric::Adjusted),
                trimmed(lowest, 3).into(),
                trimmed(highest, 3).into(),
                Noun::regular("time")
                    .counted(scatter.negatives() as f64, "")
                    .into(),
            ],
        )
    }
}

impl Scatter {
    pub fn range(&self) -> (f64, f64) {
        (self.scores[0].0, self.scores[self.scores.len() - 1].0)
    }

    pub fn negatives(&self) -> usize {
        let below_zero = self.scores.iter().filter(|(score, _)| *score < 0.0);
        below_zero.map(|(_, samples)| samples).sum()
    }
}
