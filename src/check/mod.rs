//! Where a reported number comes from, and what to record about it. See `docs/checking.md`.

mod below_chance;
mod candidate;
mod comparison;
mod definitions;
mod evidence;
mod export;
mod forms;
mod python;
mod slips;
mod thresholds;
mod verdict;
mod wording;

pub use below_chance::{Clue, below_chance};
pub use candidate::{Candidate, Step};
pub use comparison::{Comparison, FoldSummary, Standing};
pub use definitions::{DEFINITIONS, Definition, definition};
pub use evidence::Evidence;
pub use export::{Dossier, Exhibit};
pub use python::python;
pub use verdict::{Inquiry, Match, Outcome, Verdict};
pub use wording::{NOT_RECOVERABLE, caveats, headline, impossibility, shown_beside};
