//! Keeps the reader at work on the session's job. It outlives the view, so a reading carries on.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Blob;
use yew::prelude::*;

use crate::browser::{Reader, ReaderEvent};
use crate::state::{Action, Attempt, Job, Status};
use crate::ui::stage::Stage;

/// After a larger input the worker is replaced, because WebAssembly memory never shrinks.
const REUSE_LIMIT_BYTES: f64 = 5e6;
/// An input this small is read sooner than a new worker would start, so a newer one waits for it.
const BRIEF_BYTES: f64 = 1e5;

#[derive(Default)]
struct Worker {
    reader: Option<Reader>,
    running: Option<Rc<Job>>,
    wanted: Option<Rc<Job>>,
    dispatch: Callback<Action>,
}

thread_local!(static WORKER: RefCell<Worker> = RefCell::default());

#[hook]
pub fn use_reader(stage: &Stage, dispatch: &Callback<Action>) {
    let reading = stage
        .attempt
        .as_ref()
        .filter(|attempt| attempt.is_running());
    let wanted = reading.map(|attempt| Rc::clone(&attempt.job));
    use_effect_with((wanted, dispatch.clone()), |wanted| {
        WORKER.with_borrow_mut(|worker| {
            (worker.wanted, worker.dispatch) = wanted.clone();
            worker.catch_up();
        });
    });
}

/// Loads the worker ahead of its first use.
pub fn warm_up() {
    WORKER.with_borrow_mut(|worker| _ = worker.reader());
}

fn bytes(job: &Job) -> Option<&Blob> {
    job.bytes.as_ref()?.downcast_ref()
}

fn size(job: &Job) -> f64 {
    bytes(job).map_or(0.0, Blob::size)
}

impl Worker {
    fn reader(&mut self) -> &Reader {
        self.reader.get_or_insert_with(|| Reader::start(on_event))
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
            bytes(&job).inspect(|bytes| self.reader().read(bytes, &job.answers));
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
            ReaderEvent::Done(reading) => Attempt::finish(job, reading),
        })
    }
}

fn on_event(event: ReaderEvent) {
    let (news, dispatch) =
        WORKER.with_borrow_mut(|worker| (worker.news(event), worker.dispatch.clone()));
    news.into_iter().for_each(|news| dispatch.emit(news));
}
