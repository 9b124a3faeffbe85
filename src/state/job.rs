//! What is read, and what results remember of it.

use std::any::Any;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::import::{Account, Answers, CUT_AT, Reach};
use crate::metrics::Shifted;
use crate::text::decimal;

/// What to read, and the answers so far. Each is read once, so it is equal only to itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Job {
    /// The browser's handle on a file. With none, the text is read.
    #[serde(skip)]
    pub file: Option<Rc<dyn Any>>,
    /// A file's name.
    pub name: Option<String>,
    /// What was typed or pasted. The box shows it, unless it is so long that it has a name.
    pub text: Rc<str>,
    pub answers: Answers,
    /// The least reader that it is known to need.
    pub reach: Reach,
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Job {
    pub fn is_blank(&self) -> bool {
        self.file.is_none() && self.text.trim().is_empty()
    }

    pub fn answered(&self, key: &str, option: usize) -> Self {
        let mut job = self.clone();
        job.answers.retain(|answer| answer.0 != key);
        job.answers.push((key.into(), option));
        job
    }

    /// Any comparison that comes of it is then made at this threshold.
    pub fn cut_at(mut self, threshold: f64, is_strict: bool) -> Self {
        let key = CUT_AT.to_owned() + &decimal::text(threshold);
        self.answers.retain(|answer| !answer.0.starts_with(CUT_AT));
        self.answers.push((key, is_strict.into()));
        self
    }
}

/// What came with the results from a file, and cannot go in a link.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Provenance {
    pub job: Rc<Job>,
    pub account: Rc<Account>,
    pub shifts: Vec<Shifted>,
}

/// The rest follows from the job.
impl PartialEq for Provenance {
    fn eq(&self, other: &Self) -> bool {
        self.job == other.job
    }
}
