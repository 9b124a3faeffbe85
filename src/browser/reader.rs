//! The page's side of the worker in `bin/reader.rs`.
//!
//! A request is `[blob, answers]`. The worker replies with numbers (the share read so far), arrays
//! (`[column, its full length, a piece of it]`), and then bytes (the reading) or a string (a crash).
//! Each piece must be sent back, for the worker to fill again.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::{Array, Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker};

use super::boot::start_reader;
use crate::import::{Answers, Data, Reading};

pub enum ReaderEvent {
    Progress(f64),
    Done(Reading),
    Died,
}

/// Dropping it stops the worker at once, and frees its memory.
pub struct Reader {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Reader {
    pub fn start(notify: impl Fn(ReaderEvent) + 'static) -> Option<Self> {
        let worker = start_reader()?;
        let notify = Rc::new(notify);
        let columns = RefCell::<[Vec<f64>; 4]>::default();
        let on_error = Rc::clone(&notify);
        let messages = EventListener::new(&worker, "message", move |event| {
            let event = receive(event.unchecked_ref(), &mut columns.borrow_mut());
            event.into_iter().for_each(&*notify);
        });
        let errors = EventListener::new(&worker, "error", move |_| on_error(ReaderEvent::Died));
        Some(Self {
            worker,
            _listeners: [messages, errors],
        })
    }

    pub fn read(&self, input: &Blob, answers: &Answers) {
        let answers = postcard::to_allocvec(answers).unwrap_or_default();
        let _ = self
            .worker
            .post_message(&Array::of2(input, &Uint8Array::from(&answers[..])));
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn receive(message: &MessageEvent, columns: &mut [Vec<f64>; 4]) -> Option<ReaderEvent> {
    let data = message.data();
    if let Some(share) = data.as_f64() {
        return Some(ReaderEvent::Progress(share));
    }
    if let Some(parts) = data.dyn_ref::<Array>() {
        let column = &mut columns[parts.get(0).as_f64()? as usize];
        let (start, piece) = (column.len(), parts.get(2).unchecked_into::<Float64Array>());
        if column
            .try_reserve_exact(parts.get(1).as_f64()? as usize - start)
            .is_err()
        {
            return Some(ReaderEvent::Died);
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
    let Ok(mut reading) = postcard::from_bytes::<Reading>(&bytes) else {
        return Some(ReaderEvent::Died);
    };
    if let Ok(Data::Scores(scores)) = &mut reading.outcome {
        for (empty, column) in scores.cases.columns_mut().into_iter().zip(columns) {
            std::mem::swap(empty, column);
        }
    }
    Some(ReaderEvent::Done(reading))
}
