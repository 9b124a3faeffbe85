//! The address bar and the history behind Back and Forward.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use super::Settle;

/// Browsers drop or refuse bursts of history updates, so a drag writes once it pauses.
const PAUSE_MS: u32 = 120;

pub struct Address {
    unwritten: Rc<Settle>,
    _listeners: [EventListener; 2],
}

impl Address {
    /// Calls back with the new fragment when the user goes back, forward or to another link.
    pub fn watch(on_navigate: impl Fn(String) + 'static) -> Self {
        let unwritten = Rc::new(Settle::new(PAUSE_MS, |link| {
            let fragment = format!("#/{link}");
            let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&fragment));
        }));
        let outdated = Rc::clone(&unwritten);
        let navigation = EventListener::new(&window(), "popstate", move |_| {
            outdated.discard();
            on_navigate(Self::fragment());
        });
        // A click may follow a link, and the entry that it leaves must be up to date.
        let pending = Rc::clone(&unwritten);
        let click = EventListener::new(&window(), "pointerdown", move |_| pending.flush());
        Self {
            unwritten,
            _listeners: [navigation, click],
        }
    }

    pub fn fragment() -> String {
        window().location().hash().unwrap_or_default()
    }

    pub fn replace(&self, link: String) {
        self.unwritten.offer(link);
    }

    pub fn flush(&self) {
        self.unwritten.flush();
    }

    pub fn push(&self, link: &str) {
        self.flush();
        let fragment = format!("#/{link}");
        if fragment != Self::fragment() {
            let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&fragment));
        }
    }
}

/// This page's full address with `link` as its fragment.
pub fn absolute_link(link: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split(['#']).next().unwrap_or_default();
    format!("{page}#/{link}")
}

/// The folder that the site is served from, ending in a slash. A file on a disk has none.
pub fn site_address() -> Option<String> {
    let location = window().location();
    let path = location.pathname().ok()?;
    let folder = format!("{}{}", location.origin().ok()?, &path[..=path.rfind('/')?]);
    folder.starts_with("http").then_some(folder)
}
