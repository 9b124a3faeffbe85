//! Moving the keyboard focus, and catching it when its control goes.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

/// Yew may spread a long redraw over several tasks.
const REDRAW_MS: u32 = 50;

fn is_lost() -> bool {
    document()
        .active_element()
        .is_none_or(|focused| focused.matches("body, main") == Ok(true))
}

/// For a new view: if the focused control went with the old one, moves to the heading.
pub fn focus_heading_if_lost() {
    if let (true, Ok(Some(heading))) = (is_lost(), document().query_selector("h1[tabindex]")) {
        let _ = heading.unchecked_into::<HtmlElement>().focus();
    }
}

/// Moves to an element that the action in hand is about to draw.
pub fn focus_soon(selector: String) {
    let focus = move || {
        if let Ok(Some(element)) = document().query_selector(&selector) {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
    };
    for delay in [0, REDRAW_MS] {
        Timeout::new(delay, focus.clone()).forget();
    }
}

/// When using a control removes it, as with "Remove" or an answer to a question, the focus moves
/// to what held it.
pub fn keep_focus() -> [EventListener; 2] {
    ["click", "change"].map(|kind| {
        let before_the_app = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), kind, before_the_app, |_| {
            let outwards =
                std::iter::successors(document().active_element(), |at| at.parent_element());
            let outwards: Vec<Element> = outwards.collect();
            Timeout::new(REDRAW_MS, move || catch_focus(&outwards)).forget();
        })
    })
}

fn catch_focus(outwards: &[Element]) {
    let kept = outwards.iter().position(|element| element.is_connected());
    if let Some(holder @ 1..) = kept.filter(|_| is_lost()) {
        let holder: &HtmlElement = outwards[holder].unchecked_ref();
        if !holder.has_attribute("tabindex") {
            holder.set_tab_index(-1);
        }
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = holder.focus_with_options(&options);
    }
}
