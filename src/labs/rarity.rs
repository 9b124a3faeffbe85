use super::tidy;
use crate::explain::format::reference_percent;
use crate::explain::{Prose, Tone, fill, mention, opening, shown};
use crate::metrics::{Matrix, Metric, Table};

const CASES: f64 = 100_000.0;

/// Two classes whose recalls stay fixed while one grows rarer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rarity {
    /// The rare class's share of the cases.
    pub share: f64,
    /// Of the common class, then of the rare one.
    pub recalls: [f64; 2],
}

impl Default for Rarity {
    fn default() -> Self {
        Self {
            share: 0.1,
            recalls: [0.95, 0.4],
        }
    }
}

impl Rarity {
    pub fn table(&self) -> Table {
        let sizes = [1.0 - self.share, self.share].map(|share| share * CASES);
        let matrix = Matrix::from_fn(2, |actual, predicted| {
            let found = self.recalls[actual];
            tidy(
                sizes[actual]
                    * if actual == predicted {
                        found
                    } else {
                        1.0 - found
                    },
            )
        });
        Table::of_counts(matrix, &["common", "rare"])
    }

    pub fn describe(&self) -> Prose {
        let tally = self.table().tally();
        let score = |metric: Metric| shown(metric, &tally).unwrap_or_default().into();
        fill(
            "_ gives the _ class _ of the say, and comes to _. Whatever its size, _ gives it half, and comes to _.",
            &[
                opening(Metric::Accuracy),
                Prose::toned("rare", Tone::Class(1)),
                reference_percent(self.share, self.share).into(),
                score(Metric::Accuracy),
                mention(Metric::Balanced),
                score(Metric::Balanced),
            ],
        )
    }
}
