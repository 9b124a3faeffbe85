use serde::{Deserialize, Serialize};

/// What a matrix's numbers are, which decides the scores that it supports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// Counts of cases, or sums of their weights.
    #[default]
    Counts,
    /// Shares of all cases: every score, but no intervals.
    Shares,
    /// Shares of each actual class: recalls and their mean only.
    RowShares,
    /// Shares of each predicted class: precisions only.
    ColumnShares,
    /// Only a tally has this kind: precision, recall and size for each class, but no matrix.
    Report,
}

impl Kind {
    pub fn transposed(self) -> Self {
        match self {
            Self::RowShares => Self::ColumnShares,
            Self::ColumnShares => Self::RowShares,
            symmetric => symmetric,
        }
    }

    /// Shares of a row or a column say nothing of a class's size.
    pub fn hides_sizes(self) -> bool {
        matches!(self, Self::RowShares | Self::ColumnShares)
    }

    /// Whether a class's total is its number of cases, or their weight.
    pub fn gives_cases(self) -> bool {
        matches!(self, Self::Counts | Self::Report)
    }

    /// The kinds that a matrix can have.
    pub const ALL: [Self; 4] = [
        Self::Counts,
        Self::Shares,
        Self::RowShares,
        Self::ColumnShares,
    ];
}
