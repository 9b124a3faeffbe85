use super::tidy;
use crate::explain::format::{reference_percent, trimmed};
use crate::explain::{Prose, fill, mention, shown};
use crate::metrics::{Matrix, Metric, Table, adjusted_floor, chance_level};

/// One balanced accuracy, read on the adjusted scale for any number of classes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AdjustedScale {
    pub classes: usize,
    pub balanced: f64,
}

impl Default for AdjustedScale {
    fn default() -> Self {
        Self {
            classes: 2,
            balanced: 0.4,
        }
    }
}

impl AdjustedScale {
    /// Even classes with the same recall, each mistaken for the next.
    pub fn table(&self) -> Table {
        // This size makes a whole count of every whole percent, and of the chance level.
        let size = 100.0 * self.classes as f64;
        let matrix = Matrix::from_fn(self.classes, |actual, predicted| {
            if predicted == actual {
                tidy(size * self.balanced)
            } else if predicted == (actual + 1) % self.classes {
                tidy(size * (1.0 - self.balanced))
            } else {
                0.0
            }
        });
        Table::lettered(matrix)
    }

    pub fn describe(&self) -> Prose {
        let (chance, tally) = (chance_level(self.classes), self.table().tally());
        let score = |metric| shown(metric, &tally).unwrap_or_default().into();
        fill(
            "With _ classes, chance is _ and the floor is _. A _ of _ becomes an _ of _.",
            &[
                self.classes.to_string().into(),
                reference_percent(chance, tally.balanced().unwrap_or(chance)).into(),
                trimmed(adjusted_floor(self.classes), 3).into(),
                mention(Metric::Balanced),
                score(Metric::Balanced),
                mention(Metric::Adjusted),
                score(Metric::Adjusted),
            ],
        )
    }
}
