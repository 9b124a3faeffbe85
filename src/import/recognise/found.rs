//! What a sheet may hold, and what speaks for that.

use super::figures;
use crate::import::Refusal;
use crate::import::matrix::Grid;
use crate::import::report::Printed;
use crate::import::sheet::Sheet;

/// Cases are known by their sheet's number until one is chosen.
pub enum Content<S = Sheet> {
    Matrix(Box<Grid>),
    Report(Printed),
    Cases(S),
    Figures(figures::Figures),
    Damage(Refusal),
}

/// What speaks for a candidate, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grounds {
    SomeColumns,
    SomeBlockOfNumbers,
    RegularColumns,
    MostlyOneBlock,
    NearlySquare,
    Square,
    Headings,
    BlockWithTotals,
    TwoAlikeLists,
    RatesByClass,
    NamedCounts,
    CountsByClass,
    Damaged,
    MatchingLabels,
    NamedLists,
}

pub type Found = (Grounds, Content<usize>);

pub fn matrix(evidence: Grounds, grid: Grid) -> Found {
    (evidence, Content::Matrix(Box::new(grid)))
}
