//! The address bar and the history behind Back and Forward.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::prelude::*;

use super::Debounce;
use super::Kept;
use super::frame::{fragment, keep_link};
use crate::text::decimal;

#[wasm_bindgen]
extern "C" {
    /// What the address bar shows for a link.
    #[wasm_bindgen(js_namespace = explainerPlace, js_name = addressOf)]
    fn address_of(link: &str) -> String;

    /// The address to give someone else. For a lesson, that is its own page.
    #[wasm_bindgen(js_namespace = explainerPlace, js_name = sharedAddressOf)]
    pub fn absolute_link(link: &str) -> String;

    /// The folder that the site is served from, ending in a slash. The single file has none.
    #[wasm_bindgen(js_namespace = explainerPlace, js_name = folder)]
    pub fn site_address() -> Option<String>;
}

/// Browsers drop or refuse bursts of history updates, so a drag writes once it pauses.
const PAUSE_MS: u32 = 120;

/// An entry that is left before its last change is written, by Back or a reload, has that change
/// stored under its number, and gets it when it is next opened.
pub struct Address {
    unwritten: Debounce,
    /// The present entry's number, once it has been written to.
    entry: Cell<Option<f64>>,
}

fn entry_number() -> Option<f64> {
    history().state().ok()?.as_f64()
}

fn storage_key(entry: f64) -> String {
    ["metric-explainer entry ", &decimal::text(entry)].concat()
}

fn write(link: String) {
    let entry = entry_number().unwrap_or_else(js_sys::Math::random);
    let _ = history().replace_state_with_url(&entry.into(), "", Some(&address_of(&link)));
}

impl Address {
    pub fn new() -> Rc<Self> {
        Rc::new(Self {
            unwritten: Debounce::new(PAUSE_MS, write),
            entry: Cell::default(),
        })
    }

    /// Calls back with the new fragment when the user goes back, forward or to another link.
    pub fn watch(self: &Rc<Self>, on_navigate: impl Fn(String) + 'static) -> [EventListener; 3] {
        let [navigated, hidden, clicked] = [(); 3].map(|()| Rc::clone(self));
        [
            EventListener::new(&window(), "popstate", move |_| {
                navigated.leave();
                on_navigate(navigated.arrive());
            }),
            EventListener::new(&window(), "pagehide", move |_| hidden.leave()),
            // A click may copy the address, or open it in another tab.
            EventListener::new(&window(), "pointerdown", move |_| clicked.flush()),
        ]
    }

    /// The fragment of the entry that has just been opened.
    pub fn arrive(&self) -> String {
        self.entry.set(entry_number());
        if let Some(key) = self.entry.get().map(storage_key)
            && let Some(link) = Kept::UntilTabCloses.get(&key)
        {
            write(link);
            Kept::UntilTabCloses.remove(&key);
        }
        fragment()
    }

    fn leave(&self) {
        if let (Some(link), Some(entry)) = (self.unwritten.take(), self.entry.get()) {
            Kept::UntilTabCloses.set(&storage_key(entry), &link);
        }
    }

    pub fn replace(&self, link: String) {
        if keep_link(&link) {
            return;
        }
        self.unwritten.offer(link);
        if self.entry.get().is_none() {
            self.flush();
            self.entry.set(entry_number());
        }
    }

    pub fn flush(&self) {
        self.unwritten.flush();
    }

    pub fn push(&self, link: &str) {
        self.flush();
        if fragment().strip_prefix("#/") != Some(link) {
            let entry = js_sys::Math::random();
            let _ = history().push_state_with_url(&entry.into(), "", Some(&address_of(link)));
            self.entry.set(entry_number());
        }
    }
}

pub fn open_tab(link: &str) {
    let _ = window().open_with_url_and_target(&absolute_link(link), "_blank");
}
