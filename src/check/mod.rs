//! Where a reported number comes from, and what to record about it. See `docs/checking.md`.

mod arithmetic;
mod below_chance;
mod candidate;
mod comparison;
mod definitions;
mod dossier;
mod evidence;
mod export;
mod formula;
mod luck;
mod notable;
mod python;
mod slips;
mod thresholds;
mod verdict;
mod wording;

pub use below_chance::{Clue, below_chance};
pub use candidate::{Candidate, Step};
pub use comparison::{
    Addend, Basis, Breakdown, Comparison, Contribution, Difference, FoldMean, Gap, Scored,
    Standing, points, points_range,
};
pub use definitions::{Definition, definition, definitions, menu};
pub use dossier::{Dossier, Exhibit, ScoreLine};
pub use evidence::Evidence;
pub use python::python;
pub use verdict::{Inquiry, Match, Outcome, Verdict};
pub use wording::Answer;
