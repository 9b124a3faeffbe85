use serde::{Deserialize, Serialize};

use super::{Account, Refusal};
use crate::chart::Scale;
use crate::fit::Statistic;
use crate::metrics::{Report, ScoredCases, Shifted, Table};

#[derive(Debug, Serialize, Deserialize)]
pub struct Interpretation {
    pub outcome: Result<Data, Stop>,
    pub account: Account,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stop {
    /// The account's last choice needs an answer.
    Question,
    Refusal(Refusal),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

pub(super) fn refuse<T>(refusal: Refusal) -> Result<T, Stop> {
    Err(refusal.into())
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Data {
    /// The shifts are known only when the input had one case on each row.
    Matrix(Table, Vec<Shifted>),
    Report(Report),
    Scores(Scores),
    /// Each as it was written.
    Figures(Vec<(Statistic, String)>),
    Several {
        tables: Vec<(String, Table)>,
        are_folds: bool,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Scores {
    pub cases: ScoredCases,
    /// The negative class, then the positive one.
    pub names: [String; 2],
    pub axis: Scale,
    /// The usual threshold on this scale.
    pub start: f64,
}
