//! The page's side of the worker in `bin/readers`.
//!
//! A request is `[blob, answers]`. The worker replies with numbers (the share read so far), arrays
//! (`[column, its full length, a piece of it]`), and then bytes (the reading) or a string (why it crashed).
//! Each piece must be sent back, for the worker to fill again.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::{Array, Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker};

use super::Asset;
use crate::import::{Answers, Data, Interpretation, Reach};

pub enum ReaderEvent {
    Progress(f64),
    Done(Box<Interpretation>),
    /// With a sentence that gives the cause.
    Failed(String),
}

const STOPPED: &str = "The reader stopped before it had an answer. Try again, or reload the page.";
const NO_MEMORY: &str = "The browser has too little memory for this many rows. Close other tabs and try again, or open fewer rows.";
const GARBLED: &str = "The file reader’s answer could not be understood. Reload the page.";

enum Phase {
    /// With the request that is waiting for the worker, if any.
    Loading(Option<Array>),
    Running(Worker, #[expect(dead_code)] [EventListener; 2]),
}

/// Dropping it stops the worker at once, and frees its memory.
pub struct Reader(Rc<RefCell<Phase>>);

impl Reader {
    pub fn start(reach: Reach, notify: fn(ReaderEvent)) -> Self {
        let phase = Rc::new(RefCell::new(Phase::Loading(None)));
        let held = Rc::downgrade(&phase);
        wasm_bindgen_futures::spawn_local(async move {
            let worker = Asset::load(reach.program()).await.map(Asset::into_worker);
            match (worker, held.upgrade()) {
                (Ok(worker), Some(phase)) => {
                    let running = Phase::Running(worker.clone(), listen(&worker, notify));
                    if let Phase::Loading(Some(request)) = &phase.replace(running) {
                        let _ = worker.post_message(request);
                    }
                }
                (Ok(worker), None) => worker.terminate(),
                (Err(cause), Some(_)) => notify(ReaderEvent::Failed(cause)),
                (Err(_), None) => {}
            }
        });
        Self(phase)
    }

    pub fn read(&self, input: &Blob, answers: &Answers) {
        let answers = postcard::to_allocvec(answers).unwrap_or_default();
        let request = Array::of2(input, &Uint8Array::from(&answers[..]));
        match &mut *self.0.borrow_mut() {
            Phase::Loading(waiting) => *waiting = Some(request),
            Phase::Running(worker, _) => drop(worker.post_message(&request)),
        }
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        if let Phase::Running(worker, _) = &*self.0.borrow() {
            worker.terminate();
        }
    }
}

fn listen(worker: &Worker, notify: fn(ReaderEvent)) -> [EventListener; 2] {
    let mut columns = <[Vec<f64>; 4]>::default();
    [
        EventListener::new(worker, "message", move |event| {
            receive(event.unchecked_ref(), &mut columns)
                .into_iter()
                .for_each(notify);
        }),
        EventListener::new(worker, "error", move |_| {
            notify(ReaderEvent::Failed(STOPPED.into()))
        }),
    ]
}

fn receive(message: &MessageEvent, columns: &mut [Vec<f64>; 4]) -> Option<ReaderEvent> {
    let data = message.data();
    if let Some(share) = data.as_f64() {
        return Some(ReaderEvent::Progress(share));
    }
    if let Some(cause) = data.as_string() {
        return Some(ReaderEvent::Failed(cause));
    }
    if let Some(parts) = data.dyn_ref::<Array>() {
        let column = &mut columns[parts.get(0).as_f64()? as usize];
        let (start, piece) = (column.len(), parts.get(2).unchecked_into::<Float64Array>());
        if column
            .try_reserve_exact(parts.get(1).as_f64()? as usize - start)
            .is_err()
        {
            return Some(ReaderEvent::Failed(NO_MEMORY.into()));
        }
        column.resize(start + piece.length() as usize, 0.0);
        piece.copy_to(&mut column[start..]);
        let worker: Worker = message.target()?.unchecked_into();
        let _ = worker.post_message_with_transfer(&piece, &Array::of1(&piece.buffer()));
        return None;
    }
    let bytes = data
        .dyn_ref::<Uint8Array>()
        .map(Uint8Array::to_vec)
        .unwrap_or_default();
    let Ok(mut reading) = postcard::from_bytes::<Interpretation>(&bytes) else {
        return Some(ReaderEvent::Failed(GARBLED.into()));
    };
    if let Ok(Data::Scores(scores)) = &mut reading.outcome {
        for (empty, column) in scores.cases.columns_mut().into_iter().zip(columns) {
            std::mem::swap(empty, column);
        }
    }
    Some(ReaderEvent::Done(reading.into()))
}
