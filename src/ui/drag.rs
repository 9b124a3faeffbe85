//! Dragging across a picture with a mouse, a pen or a finger.

use std::cell::Cell;

use web_sys::Element;
use yew::prelude::*;

/// A finger must move this many pixels sideways to start a drag, so that swiping up still scrolls.
const TOUCH_SLOP: i32 = 6;

#[derive(Clone, Copy)]
enum Gesture {
    None,
    Undecided { start_x: i32 },
    Dragging,
}

thread_local!(static GESTURE: Cell<Gesture> = const { Cell::new(Gesture::None) });

/// Wraps a picture. While it is dragged, `on_drag` gets the pointer's place in it, from 0 to 1.
pub fn drag_area(class: &'static str, on_drag: &Callback<f64>, picture: Html) -> Html {
    let on_drag = on_drag.clone();
    let handler = Callback::from(move |event: PointerEvent| {
        // The picture ignores the pointer (see the style sheet), so the target is the wrapper.
        let area: Element = event.target_unchecked_into();
        if advance(&event, &area) {
            let bounds = area.get_bounding_client_rect();
            on_drag.emit((f64::from(event.client_x()) - bounds.left()) / bounds.width());
        }
    });
    html! {
        <div class={classes!("drag-area", class)} onpointerdown={&handler} onpointermove={&handler}
            onpointerup={&handler} onpointercancel={&handler}>
            {picture}
        </div>
    }
}

/// Steps the gesture, and says whether this event should move the value.
fn advance(event: &PointerEvent, area: &Element) -> bool {
    let x = event.client_x();
    let (next, moves) = match (event.type_().as_str(), GESTURE.get()) {
        ("pointerdown", _) if event.pointer_type() == "touch" => {
            (Gesture::Undecided { start_x: x }, false)
        }
        ("pointerdown", _) if event.button() == 0 => {
            let _ = area.set_pointer_capture(event.pointer_id());
            (Gesture::Dragging, true)
        }
        ("pointermove", Gesture::Undecided { start_x }) if (x - start_x).abs() < TOUCH_SLOP => {
            return false;
        }
        ("pointermove", Gesture::Undecided { .. } | Gesture::Dragging) if event.buttons() != 0 => {
            (Gesture::Dragging, true)
        }
        ("pointerup", Gesture::Undecided { .. }) => (Gesture::None, true),
        _ => (Gesture::None, false),
    };
    GESTURE.set(next);
    moves
}
