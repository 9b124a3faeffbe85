use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

/// A double click presses a button once. Its second click would land on whatever the first had
/// brought there: the next class's ×, the next question's answer, another view's Remove.
pub fn ignore_second_clicks() -> EventListener {
    let before_the_app = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), "click", before_the_app, |event| {
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        let pressed = target.and_then(|at| at.closest("button:not([data-repeats])").ok()?);
        if event.unchecked_ref::<MouseEvent>().detail() > 1 && pressed.is_some() {
            event.stop_propagation();
            event.prevent_default();
        }
    })
}
