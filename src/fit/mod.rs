//! From a dashboard's rounded figures to the matrices that give them. See `docs/figures.md`.

mod conflict;
mod fits;
mod formula;
mod given;
mod lattice;
mod linear;
mod many_classes;
mod polytope;
mod search;
mod several;
mod statistic;
mod wording;

pub use conflict::{Cause, Conflict, Renaming, Suspect};
pub use given::{Given, read_all};
pub use many_classes::ManyClasses;
pub use several::{Advice, Count, Several};
pub use statistic::Statistic;
pub use wording::Explanation;

use fits::{Effort, Fits};
use search::End;

use crate::metrics::{Matrix, Table};

const MOST_COUNTED: usize = 10_000;
const EFFORT: i64 = 600_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Fit {
    One(Table),
    Several(Box<Several>),
    /// Proved of every two-class matrix that has cases of both classes.
    None(Conflict),
    /// The search was cut short before it had found any.
    Undecided,
    ManyClasses(ManyClasses),
}

impl Fit {
    pub fn of(figures: &[Given]) -> Self {
        if let Some(many) = ManyClasses::of(figures) {
            return Self::ManyClasses(many);
        }
        let effort = &mut Effort(EFFORT);
        match effort.spend(EFFORT / 2, |effort| {
            Fits::of(given::search(figures), MOST_COUNTED, effort)
        }) {
            Err(End::Exhausted) => Self::None(Conflict::of(figures, effort)),
            Err(_) => Self::Undecided,
            Ok(fits) => match fits.listed[..] {
                [[tn, fp, fn_, tp]] if fits.is_whole() => Self::One(Table::of_counts(
                    Matrix::from_rows(&[[tn, fp], [fn_, tp]]),
                    &["negative", "positive"],
                )),
                _ => Self::Several(Box::new(Several::of(&fits, figures, effort))),
            },
        }
    }

    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::One(table) => Some(table),
            _ => None,
        }
    }

    /// As in `data-count`: how many matrices fit, if all were counted.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::One(_) => Some(1),
            Self::Several(several) if let Count::Exactly(count) = several.count => Some(count),
            _ => (self.id() == "none").then_some(0),
        }
    }

    /// As in `data-fit`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::One(_) => "one",
            Self::Several(several) if several.count == Count::AtLeast(1) => "undecided",
            Self::Several(_) => "several",
            Self::None(_) => "none",
            Self::ManyClasses(many) if !many.contradiction.is_empty() => "none",
            Self::Undecided | Self::ManyClasses(_) => "undecided",
        }
    }
}
