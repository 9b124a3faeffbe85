//! What a sheet may hold, and what speaks for that.

use std::mem::discriminant;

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

pub fn matrix(grounds: Grounds, grid: Grid) -> Found {
    (grounds, Content::Matrix(Box::new(grid)))
}

pub struct Candidate {
    pub grounds: Grounds,
    /// The sheet's title, if it has one.
    pub title: String,
    pub content: Content<usize>,
}

impl Candidate {
    pub fn summary(&self) -> String {
        let own = match &self.content {
            Content::Matrix(grid) => grid.summary(),
            Content::Report(printed) => printed.title.clone(),
            Content::Figures(figures) => figures.summary(),
            _ => String::new(),
        };
        [&self.title[..], &own].join(" ").trim().into()
    }

    /// Several cuts of one text often find the same thing. The first is the most specific.
    pub fn covers(&self, other: &Self) -> bool {
        self.title == other.title
            && match (&self.content, &other.content) {
                (Content::Matrix(grid), Content::Matrix(other)) => grid.covers(other),
                (Content::Report(one), Content::Report(other)) => {
                    one.line == other.line && one.cut != other.cut
                }
                (Content::Figures(one), Content::Figures(other)) => one.named == other.named,
                (one, other) => discriminant(one) == discriminant(other),
            }
    }
}
