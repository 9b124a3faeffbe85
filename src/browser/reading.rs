//! Keeps the reader at work on the session's job. It outlives the view, so a reading carries on.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Blob;
use yew::Callback;

use super::reader::{Reader, ReaderEvent};
use super::{Asset, blob, prefetch};
use crate::import::Reach;
use crate::state::{Action, Attempt, Job, Status};

/// After a larger input the worker is replaced, because WebAssembly memory never shrinks.
const REUSE_LIMIT_BYTES: f64 = 5e6;
/// An input this small is read sooner than a new worker would start, so a newer one waits for it.
const BRIEF_BYTES: f64 = 1e5;

#[derive(Default)]
struct Worker {
    reader: Option<(Reach, Reader)>,
    running: Option<Rc<Job>>,
    wanted: Option<Rc<Job>>,
    dispatch: Callback<Action>,
}

thread_local!(static WORKER: RefCell<Worker> = RefCell::default());

/// Reads this job, and stops any other. News of it goes to `dispatch`.
pub fn keep_reading(wanted: Option<Rc<Job>>, dispatch: Callback<Action>) {
    WORKER.with_borrow_mut(|worker| {
        (worker.wanted, worker.dispatch) = (wanted, dispatch);
        worker.catch_up();
    });
}

/// Loads a reader ahead of its first use.
pub fn prepare_reader(needed: Reach) {
    if !WORKER.with_borrow(|worker| worker.has_reader(needed)) {
        prefetch(least_available(needed).program());
    }
}

/// The single file has only the largest.
fn least_available(needed: Reach) -> Reach {
    let suffices =
        |reach: &Reach| *reach >= needed && Asset::exists(&[reach.program(), ".wasm"].concat());
    Reach::ALL.into_iter().find(suffices).unwrap_or(needed)
}

pub fn file_of(job: &Job) -> Option<&Blob> {
    job.file.as_ref()?.downcast_ref()
}

fn size(job: &Job) -> f64 {
    file_of(job).map_or(job.text.len() as f64, Blob::size)
}

impl Worker {
    fn has_reader(&self, needed: Reach) -> bool {
        self.reader
            .as_ref()
            .is_some_and(|reader| reader.0 >= needed)
    }

    fn read(&mut self, job: &Job) {
        if !self.has_reader(job.reach) {
            let reach = least_available(job.reach);
            self.reader = Some((reach, Reader::start(reach, on_event)));
        }
        let input = file_of(job)
            .cloned()
            .or_else(|| blob(&job.text, "text/plain"));
        if let Some(((_, reader), input)) = self.reader.as_ref().zip(input) {
            reader.read(&input, &job.answers);
        }
    }

    fn catch_up(&mut self) {
        if let Some(running) = &self.running {
            if self.wanted == self.running || (self.wanted.is_some() && size(running) < BRIEF_BYTES)
            {
                return;
            }
            self.reader = None;
        }
        self.running = self.wanted.clone();
        if let Some(job) = self.running.clone() {
            self.read(&job);
        }
    }

    fn news(&mut self, event: ReaderEvent) -> Option<Action> {
        if matches!(event, ReaderEvent::Failed(_)) {
            self.reader = None;
        }
        let job = self.running.clone()?;
        if !matches!(event, ReaderEvent::Progress(_)) {
            self.reader.take_if(|_| size(&job) > REUSE_LIMIT_BYTES);
            self.wanted.take_if(|wanted| *wanted == job);
            self.running = None;
            self.catch_up();
        }
        Some(match event {
            ReaderEvent::Progress(share) => {
                Action::Report(Attempt::new(job, Status::Running(share)), None)
            }
            ReaderEvent::Failed(cause) => {
                Action::Report(Attempt::new(job, Status::Failed(cause.into())), None)
            }
            ReaderEvent::Done(reading) => Attempt::finish(job, *reading),
        })
    }
}

fn on_event(event: ReaderEvent) {
    let (news, dispatch) =
        WORKER.with_borrow_mut(|worker| (worker.news(event), worker.dispatch.clone()));
    news.into_iter().for_each(|news| dispatch.emit(news));
}
