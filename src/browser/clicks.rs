//! Keeping each click on the button that it was aimed at.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

pub fn guard_clicks() -> [EventListener; 2] {
    let before_the_app = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    ["mousedown", "click"].map(|kind| {
        EventListener::new_with_options(&window(), kind, before_the_app, move |event| {
            guard(event, kind == "click");
        })
    })
}

fn guard(event: &Event, is_click: bool) -> Option<()> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let pressed: HtmlElement = target.closest("button, summary").ok()??.unchecked_into();
    let is_second = event.unchecked_ref::<MouseEvent>().detail() > 1;
    // The second click of a double click would land on whatever the first had brought there: the
    // next class's ×, the next question's answer, another view's Remove.
    if is_click && is_second && pressed.matches("button:not([data-repeats])").ok()? {
        event.stop_propagation();
        event.prevent_default();
    }
    // Leaving a field can bring up a message that moves the button, so it waits for the click's end.
    if document().active_element()?.has_attribute("data-field") {
        match is_click {
            true => pressed.focus().ok()?,
            false => event.prevent_default(),
        }
    }
    Some(())
}
