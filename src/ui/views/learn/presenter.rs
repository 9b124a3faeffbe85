//! The bar and the keys that step through a lesson's slides.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::{Action, View};
use crate::ui::controls::button_if;
use crate::ui::stage::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub slides: Vec<View>,
    pub current: usize,
    /// The same place in the lesson, to scroll through.
    pub exit: View,
}

#[component]
pub fn Presenter(props: &Props) -> Html {
    let Props {
        stage,
        slides,
        current,
        exit,
    } = props;
    let step = |to: usize| slides.get(to).cloned().map(Action::Adjust);
    let moves = [
        current.checked_sub(1).and_then(step),
        step(current + 1),
        Some(Action::Open(exit.clone())),
    ];
    use_effect_with(
        (moves.clone(), stage.dispatch.clone()),
        |(moves, dispatch)| {
            let listener = listen_for_keys(moves.clone(), dispatch.clone());
            move || drop(listener)
        },
    );
    let control = |(label, action): (_, Option<Action>)| {
        let onclick = action.map(|action| stage.on_click(action));
        button_if(onclick.is_some(), label, onclick.unwrap_or_default())
    };
    html! {
        <div class="buttons presenter" role="group" aria-label="Presentation">
            <span>{format!("{} of {}", current + 1, slides.len())}</span>
            {for ["Previous", "Next", "Leave"].into_iter().zip(moves).map(control)}
        </div>
    }
}

/// `moves` are back, forward and leave.
fn listen_for_keys(moves: [Option<Action>; 3], dispatch: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let target = event.target_dyn_into::<Element>();
        // In a slider or a cell the arrows are the control's own. A clicker's page keys still turn.
        let in_control = target.is_some_and(|target| target.matches("input, select") == Ok(true));
        // They scroll first, so that they skip nothing on a tall slide.
        let window = gloo::utils::window();
        let is_at_end = || {
            let page = gloo::utils::document_element();
            page.scroll_top() + page.client_height() + 2 >= page.scroll_height()
        };
        let action = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "PageUp" if window.scroll_y().unwrap_or(0.0) < 1.0 => &moves[0],
            "PageDown" if is_at_end() => &moves[1],
            // Escape first closes a definition, or restores a cell.
            "Escape" if !event.default_prevented() && !has_open_popover() => &moves[2],
            _ if in_control => return,
            "ArrowLeft" => &moves[0],
            "ArrowRight" => &moves[1],
            _ => return,
        };
        if let Some(action) = action {
            // Left alone, the key would scroll the new slide too.
            event.prevent_default();
            dispatch.emit(action.clone());
        }
    })
}

fn has_open_popover() -> bool {
    matches!(
        gloo::utils::document().query_selector(":popover-open"),
        Ok(Some(_))
    )
}
