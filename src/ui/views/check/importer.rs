//! The reading in progress. It lives outside the views, so that it survives a change of view.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Blob;
use yew::prelude::*;

use crate::browser::{Reader, ReaderEvent};
use crate::datasets::Dataset;
use crate::import::{Account, Answers, Data, Reading, Stop};
use crate::state::{Action, CompareView, Provenance, Results, ThresholdView};

/// After a larger input the worker is replaced, because WebAssembly memory never shrinks.
const REUSE_LIMIT_BYTES: f64 = 5e6;
/// An input this small is read sooner than a new worker would start.
const BRIEF_BYTES: f64 = 1e5;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    Reading(f64),
    Read,
    /// Several models were read, and are in the compare view.
    Compared,
    Asking,
    Refused(String),
    /// The reader itself failed, and the input may be sound.
    Failed(String),
    Cancelled,
}

/// What the worker is doing.
#[derive(Clone, Copy, Default, PartialEq)]
enum Work {
    #[default]
    None,
    /// A newer input stops it.
    Long,
    /// A newer input waits for it.
    Brief,
    /// A brief reading that a newer input is waiting for.
    Outdated,
}

/// An input, and what was made of it.
#[derive(Clone, Default)]
pub struct Job {
    /// Tells whether the results on screen came from this job.
    pub number: u32,
    pub file_name: Option<String>,
    pub account: Account,
    input: Option<Blob>,
    answers: Answers,
}

#[derive(Default)]
pub struct Importer {
    pub text: String,
    pub status: Status,
    pub job: Job,
    /// The last job that gave results.
    pub earlier: Option<Job>,
    readings: u32,
    /// The results that were last on screen.
    shown: Option<Results>,
    reader: Option<Reader>,
    work: Work,
    dispatch: Callback<Action>,
    /// Redraws the input panel, while there is one.
    pub watcher: Option<Callback<()>>,
}

thread_local!(static IMPORTER: RefCell<Importer> = RefCell::default());

pub fn inspect<T>(look: impl FnOnce(&Importer) -> T) -> T {
    IMPORTER.with_borrow(look)
}

pub fn change(apply: impl FnOnce(&mut Importer)) {
    let watcher = IMPORTER.with_borrow_mut(|importer| {
        apply(importer);
        importer.watcher.clone()
    });
    watcher.inspect(|watcher| watcher.emit(()));
}

pub fn attach(dispatch: Callback<Action>, watcher: Option<Callback<()>>) {
    IMPORTER
        .with_borrow_mut(|importer| (importer.dispatch, importer.watcher) = (dispatch, watcher));
}

/// Other results, such as a link's, end whatever the last reading left open.
pub fn note_results(results: &Results) {
    IMPORTER.with_borrow_mut(|importer| {
        let has_changed = importer
            .shown
            .replace(results.clone())
            .is_some_and(|before| before != *results);
        if has_changed && !matches!(importer.status, Status::Reading(_) | Status::Read) {
            importer.status = Status::Idle;
        }
    });
}

impl Importer {
    pub fn open(&mut self, input: Blob, file_name: Option<String>) {
        (self.job.input, self.job.file_name) = (Some(input), file_name);
        self.job.answers.clear();
        self.begin();
    }

    pub fn answer(&mut self, key: &str, option: usize) {
        self.job.answers.retain(|answer| answer.0 != key);
        self.job.answers.push((key.into(), option));
        self.begin();
    }

    pub fn stop(&mut self, status: Status) {
        // Stopping the worker also means that an earlier, slower reading can never arrive late.
        if std::mem::take(&mut self.work) != Work::None {
            self.reader = None;
        }
        self.status = status;
    }

    /// Gives up the present input, and returns to the one behind the results on screen.
    pub fn go_back(&mut self, status: Status) {
        self.stop(status);
        self.job = self.earlier.clone().unwrap_or_default();
    }

    /// Loads the worker ahead of its first use.
    pub fn warm_up(&mut self) {
        if self.reader.is_none() {
            self.reader = Some(Reader::start(on_event));
        }
    }

    pub fn begin(&mut self) {
        if matches!(self.work, Work::Brief | Work::Outdated) {
            self.work = Work::Outdated;
            return;
        }
        self.stop(Status::Reading(0.0));
        self.readings += 1;
        self.job.number = self.readings;
        self.warm_up();
        if let (Some(reader), Some(input)) = (&self.reader, &self.job.input) {
            reader.read(input, &self.job.answers);
            self.work = if input.size() < BRIEF_BYTES {
                Work::Brief
            } else {
                Work::Long
            };
        }
    }

    fn finish(&mut self, Reading { outcome, account }: Reading) -> Option<Action> {
        if self
            .job
            .input
            .as_ref()
            .is_some_and(|input| input.size() > REUSE_LIMIT_BYTES)
        {
            self.reader = None;
        }
        self.job.account = account;
        let import = |results, shifts| {
            Some(Action::Import(
                results,
                Provenance {
                    reading: self.job.number,
                    shifts,
                },
            ))
        };
        let (status, action) = match outcome {
            Err(Stop::Question) => (Status::Asking, None),
            Err(Stop::Refusal(reason)) => (Status::Refused(reason), None),
            Ok(Data::Matrix(table, shifts)) => (
                Status::Read,
                import(Results::Matrix(Rc::new(table)), shifts),
            ),
            Ok(Data::Report(report)) => (
                Status::Read,
                import(Results::Report(Rc::new(report)), Vec::new()),
            ),
            Ok(Data::Scores(scores)) => {
                let data = Dataset::new(scores.cases, scores.names, scores.axis, scores.start);
                (
                    Status::Read,
                    import(Results::Scores(ThresholdView::imported(data)), Vec::new()),
                )
            }
            Ok(Data::Several { tables, are_folds }) => {
                let entries = tables
                    .into_iter()
                    .map(|(name, table)| (name, Rc::new(table)))
                    .collect();
                // Rows that were set aside are reported here, so the reader stays to see them.
                let opens = self.watcher.is_some() && self.job.account.set_aside.is_empty();
                (
                    Status::Compared,
                    Some(Action::ImportSeveral {
                        view: CompareView { entries, are_folds },
                        opens,
                    }),
                )
            }
        };
        if status == Status::Read {
            self.earlier = Some(self.job.clone());
        }
        self.status = status;
        action
    }
}

fn on_event(event: ReaderEvent) {
    let mut action = None;
    change(|importer| match event {
        ReaderEvent::Progress(share) => importer.status = Status::Reading(share),
        ReaderEvent::Done(reading) => match std::mem::take(&mut importer.work) {
            Work::Outdated => importer.begin(),
            _ => action = importer.finish(reading),
        },
        ReaderEvent::Failed(cause) => {
            if importer.work != Work::None {
                importer.stop(Status::Failed(cause));
                importer.job.account = Account::default();
            }
            importer.reader = None;
        }
    });
    if let Some(action) = action {
        inspect(|importer| importer.dispatch.clone()).emit(action);
    }
}
