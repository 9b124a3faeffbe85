//! Dragging across a picture with a mouse, a pen or a finger.

use yew::prelude::*;

use crate::browser::{Drag, follow_drag};

/// Wraps a picture. A finger drags it sideways only, or any way from a child of class `handle`.
pub fn drag_area(class: &'static str, on_drag: &Callback<Drag>, picture: Html) -> Html {
    let handler = {
        let on_drag = on_drag.clone();
        Callback::from(move |event| {
            follow_drag(&event)
                .into_iter()
                .for_each(|drag| on_drag.emit(drag))
        })
    };
    html! {
        <div class={classes!("drag-area", class)} onpointerdown={&handler} onpointermove={&handler}
            onpointerup={&handler} onpointercancel={&handler}>
            {picture}
        </div>
    }
}
