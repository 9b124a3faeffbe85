use crate::explain::format::index;
use crate::explain::{Prose, fill, mention};
use crate::metrics::{Matrix, Metric, Random, Table};

const NAMES: [&str; 3] = ["cat", "dog", "fox"];
const CASES: usize = 300;
const SEED: u64 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    Shifted,
    Codes,
    Dropped,
}

/// A good model, scored through one mistake in the handling of its predictions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Breakage {
    pub fault: Fault,
}

/// `(actual, predicted)` for a model that is right about nine times in ten.
fn sound_rows() -> Vec<(usize, usize)> {
    let mut random = Random::new(SEED);
    let row = |_| {
        let actual = random.below(NAMES.len());
        let slip = if random.uniform() < 0.9 {
            0
        } else {
            1 + random.below(NAMES.len() - 1)
        };
        (actual, (actual + slip) % NAMES.len())
    };
    (0..CASES).map(row).collect()
}

impl Breakage {
    /// `(actual, predicted)` as they reach the scoring code.
    pub fn rows(&self) -> Vec<(usize, usize)> {
        let sound = sound_rows();
        let damaged = sound
            .iter()
            .enumerate()
            .filter_map(|(row, &(actual, predicted))| {
                let predicted = match self.fault {
                    Fault::Shifted => sound[(row + CASES - 1) % CASES].1,
                    Fault::Codes => (predicted + 1) % NAMES.len(),
                    Fault::Dropped if actual == 2 => return None,
                    Fault::None | Fault::Dropped => predicted,
                };
                Some((actual, predicted))
            });
        damaged.collect()
    }

    pub fn table(&self) -> Table {
        let mut matrix = Matrix::from_fn(NAMES.len(), |_, _| 0.0);
        for (actual, predicted) in self.rows() {
            matrix.add(actual, predicted, 1.0);
        }
        Table::of_counts(matrix, &NAMES)
    }

    pub fn describe(&self) -> Prose {
        let template = match self.fault {
            Fault::None => {
                "Nothing is broken. The large counts lie on the diagonal, and the _ is _."
            }
            Fault::Shifted => {
                "Each prediction now sits under the next case. The counts smear across every row, and the _ is _: close to chance."
            }
            Fault::Codes => {
                "The model’s “cat” is read as “dog”, its “dog” as “fox”, and its “fox” as “cat”. Each row keeps one large count, in the wrong column, and the _ is _."
            }
            Fault::Dropped => {
                "The foxes were filtered out of the test set. Their row is empty, and the _ is _."
            }
        };
        let score = self.table().tally().adjusted();
        let score = score.map_or_else(|_| "not measurable".into(), index);
        fill(template, &[mention(Metric::Adjusted), score.into()])
    }
}
