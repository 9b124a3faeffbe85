use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Account, Reach, Refusal};
use crate::chart::Scale;
use crate::fit::Statistic;
use crate::metrics::{Matrix, Report, ScoredCases, Shifted, Table};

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
    /// This reader is too small for the input.
    Needs(Reach),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

pub(super) fn refuse<T>(refusal: Refusal) -> Result<T, Stop> {
    Err(refusal.into())
}

/// Inlined, so that the linker drops what follows it from a smaller reader.
#[inline(always)]
pub(super) fn require<const REACH: u8>(needed: Reach) -> Result<(), Stop> {
    match REACH >= needed as u8 {
        true => Ok(()),
        false => Err(Stop::Needs(needed)),
    }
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
        tables: Vec<NamedTable>,
        relation: Relation,
    },
}

/// What several results are to each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Relation {
    Models,
    /// Different cases, such as those of each week.
    Groups,
    /// Parts of one test of one model.
    Folds,
}

/// One result among several.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedTable {
    pub name: String,
    pub table: Rc<Table>,
    /// The named matrices that the table pools, if it pools any.
    pub folds: Vec<(String, Matrix)>,
    /// For each earlier result, the cases of each class that both got right. A list is empty or
    /// left off unless the two were scored on the same rows.
    pub both_right: Vec<Vec<f64>>,
    /// Marks the scores that it was cut from. Results with the same mark differ only in threshold.
    pub scores: Option<String>,
}

impl NamedTable {
    pub fn new(name: String, table: Rc<Table>) -> Self {
        Self {
            name,
            table,
            folds: Vec::new(),
            both_right: Vec::new(),
            scores: None,
        }
    }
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
