//! Waiting for a burst of changes, such as a drag, to end.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;

/// Hands on the latest value once a whole pause has passed with no newer one.
pub struct Debounce(Rc<Waiting>);

struct Waiting {
    pause_ms: u32,
    deliver: Box<dyn Fn(String)>,
    value: RefCell<Option<String>>,
    is_timing: Cell<bool>,
    was_renewed: Cell<bool>,
}

impl Debounce {
    pub fn new(pause_ms: u32, deliver: impl Fn(String) + 'static) -> Self {
        Self(Rc::new(Waiting {
            pause_ms,
            deliver: Box::new(deliver),
            value: RefCell::default(),
            is_timing: Cell::default(),
            was_renewed: Cell::default(),
        }))
    }

    /// A running timer is left to run: resetting it would add its cost to every step of a drag.
    pub fn offer(&self, value: String) {
        self.0.value.replace(Some(value));
        if self.0.is_timing.replace(true) {
            self.0.was_renewed.set(true);
        } else {
            wait(Rc::downgrade(&self.0), self.0.pause_ms);
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_timing.get()
    }

    pub fn flush(&self) {
        if let Some(value) = self.0.value.take() {
            (self.0.deliver)(value);
        }
    }

    pub fn take(&self) -> Option<String> {
        self.0.value.take()
    }
}

fn wait(waiting: Weak<Waiting>, pause_ms: u32) {
    let on_time = move || match waiting.upgrade() {
        Some(alive) if alive.was_renewed.take() => wait(waiting, pause_ms),
        Some(alive) => {
            alive.is_timing.set(false);
            Debounce(alive).flush();
        }
        None => {}
    };
    Timeout::new(pause_ms, on_time).forget();
}
