//! An input on its way to becoming results. The reading itself happens in a worker.

use std::any::Any;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Action, CompareView, Provenance, Results, ThresholdView};
use crate::datasets::Dataset;
use crate::import::{Account, Answers, CUT_AT, Data, Interpretation, Reach, Stop};
use crate::text::decimal;

/// What to read, and the answers so far. Each is read once, so it is equal only to itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Job {
    /// The browser's handle on a file. With none, the text is read.
    #[serde(skip)]
    pub file: Option<Rc<dyn Any>>,
    /// A file's name.
    pub name: Option<String>,
    /// What the paste box shows.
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
    pub fn cut_at(mut self, scores: &ThresholdView) -> Self {
        let key = CUT_AT.to_owned() + &decimal::text(scores.threshold);
        self.answers.retain(|answer| !answer.0.starts_with(CUT_AT));
        self.answers
            .push((key, scores.source.dataset().is_strict.into()));
        self
    }
}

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

    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Running(_))
    }

    /// What a finished reading does to the session.
    pub fn finish(job: Rc<Job>, Interpretation { outcome, account }: Interpretation) -> Action {
        let (account, mut shifts) = (Rc::new(account), Vec::new());
        let stopped = |status| Self {
            job: Rc::clone(&job),
            status,
            account: Rc::clone(&account),
        };
        let results = match outcome {
            Err(Stop::Question) => return Action::Report(stopped(Status::Asking), None),
            Err(Stop::Needs(reach)) => return Action::Report(stopped(Status::Needs(reach)), None),
            Err(Stop::Refusal(reason)) => {
                return Action::Report(stopped(Status::Refused(reason.to_string().into())), None);
            }
            Ok(Data::Several { tables, relation }) => {
                let provenance = Provenance {
                    job: Rc::clone(&job),
                    account: Rc::clone(&account),
                    shifts,
                };
                let view = CompareView {
                    entries: tables.into_iter().map(Rc::new).collect(),
                    relation,
                    pair: None,
                    provenance: Some(Rc::new(provenance)),
                };
                let import = Action::ImportSeveral { view, opens: true };
                return Action::Report(stopped(Status::Compared), Some(Box::new(import)));
            }
            Ok(Data::Matrix(table, shifted)) => {
                shifts = shifted;
                Results::Matrix(Rc::new(table))
            }
            Ok(Data::Report(report)) => Results::Report(Rc::new(report)),
            Ok(Data::Figures(figures)) => Results::Figures(figures),
            Ok(Data::Scores(scores)) => {
                let mut data = Dataset::new(scores.cases, scores.names, scores.axis, scores.start);
                data.file.clone_from(&job.name);
                let provenance = Provenance {
                    job: Rc::clone(&job),
                    account: Rc::clone(&account),
                    ..Provenance::default()
                };
                Results::Scores(ThresholdView {
                    provenance: Some(Rc::new(provenance)),
                    ..ThresholdView::imported(data)
                })
            }
        };
        let done = stopped(Status::Done);
        let import = Action::Import(
            results,
            Provenance {
                job,
                account,
                shifts,
            },
        );
        Action::Report(done, Some(Box::new(import)))
    }
}
