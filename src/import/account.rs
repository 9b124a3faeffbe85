//! What a reading has to say for itself.

use serde::{Deserialize, Serialize};

/// A decision that the user can change, or must make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub key: String,
    pub prompt: String,
    pub options: Vec<String>,
    /// The options worth a button of their own when the choice is a question.
    pub likely: Vec<usize>,
    pub chosen: Option<usize>,
}

/// Rows that were not used, for one reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub reason: String,
    pub rows: u64,
    /// The first few.
    pub lines: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub notes: Vec<String>,
    /// A guess that decides the scores, and that nothing in the input confirms.
    pub assumption: Option<String>,
    pub choices: Vec<Choice>,
    pub set_aside: Vec<SetAside>,
    /// The first rows as they were split, headings first.
    pub preview: Vec<Vec<String>>,
    /// The classes, as the input names them.
    pub names: Vec<String>,
    /// The same for its models, groups or folds, if it has several.
    pub entries: Vec<String>,
}
