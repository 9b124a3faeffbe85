//! An input on its way to becoming results. The reading itself happens in a worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Job;
use crate::import::{Account, Reach};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    /// The box was emptied.
    Empty,
    Running(f64),
    /// The results are in the check view, which ends the attempt.
    Done,
    /// Several models were read, and are in the compare view.
    Compared,
    Asking,
    /// It is started again, for this larger reader.
    Needs(Reach),
    Refused(Rc<str>),
    /// The reader itself failed, and the input may be sound.
    Failed(Rc<str>),
    Cancelled,
}

/// A job that has not given the check view its results.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub job: Rc<Job>,
    pub status: Status,
    pub account: Rc<Account>,
}

/// The account follows from the other two.
impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        self.job == other.job && self.status == other.status
    }
}

impl Attempt {
    pub fn new(job: Rc<Job>, status: Status) -> Self {
        let account = Rc::default();
        Self {
            job,
            status,
            account,
        }
    }

    pub fn start(job: Job) -> Self {
        let status = match job.is_blank() {
            true => Status::Empty,
            false => Status::Running(0.0),
        };
        Self::new(Rc::new(job), status)
    }

    /// The job, while it is being read.
    pub fn running_job(&self) -> Option<&Rc<Job>> {
        self.is_running().then_some(&self.job)
    }

    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Running(_))
    }
}
