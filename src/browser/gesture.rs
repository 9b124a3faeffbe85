//! Telling a drag from a scroll or a hover.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

/// A finger must move this many pixels sideways to start a drag, so that swiping up still scrolls.
const TOUCH_SLOP: i32 = 6;

/// Places in the picture, from 0 at its left or top to 1.
#[derive(Clone, Copy)]
pub struct Drag {
    pub start_x: f64,
    pub x: f64,
    pub y: f64,
    /// The picture's width.
    pub pixels: f64,
}

#[derive(Clone, Copy)]
enum Gesture {
    None,
    Undecided,
    Dragging,
}

thread_local! {
    static GESTURE: Cell<Gesture> = const { Cell::new(Gesture::None) };
    static START_X: Cell<i32> = const { Cell::new(0) };
}

/// Where the event has dragged to within the `.drag-area` around it, if it is part of a drag.
pub fn follow_drag(event: &PointerEvent) -> Option<Drag> {
    let target: Element = event.target()?.unchecked_into();
    let area = advance(event, &target)
        .then(|| target.closest(".drag-area"))?
        .ok()??;
    let bounds = area.get_bounding_client_rect();
    let across = |x: i32| (f64::from(x) - bounds.left()) / bounds.width();
    Some(Drag {
        start_x: across(START_X.get()),
        x: across(event.client_x()),
        y: (f64::from(event.client_y()) - bounds.top()) / bounds.height(),
        pixels: bounds.width(),
    })
}

/// Steps the gesture, and says whether this event should move the value.
fn advance(event: &PointerEvent, target: &Element) -> bool {
    let x = event.client_x();
    let (next, moves) = match (event.type_().as_str(), GESTURE.get()) {
        ("pointerdown", _) if event.button() == 0 => {
            START_X.set(x);
            let _ = target.set_pointer_capture(event.pointer_id());
            if event.pointer_type() == "touch" && target.matches(".handle") != Ok(true) {
                (Gesture::Undecided, false)
            } else {
                (Gesture::Dragging, true)
            }
        }
        ("pointermove", Gesture::Undecided) if (x - START_X.get()).abs() < TOUCH_SLOP => {
            return false;
        }
        ("pointermove", Gesture::Undecided | Gesture::Dragging) if event.buttons() != 0 => {
            (Gesture::Dragging, true)
        }
        ("pointerup", Gesture::Undecided) => (Gesture::None, true),
        _ => (Gesture::None, false),
    };
    GESTURE.set(next);
    moves
}

pub fn is_pointer_held() -> bool {
    cfg!(target_arch = "wasm32") && gloo::utils::document_element().matches(":active") == Ok(true)
}
