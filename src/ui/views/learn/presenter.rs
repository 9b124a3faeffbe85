//! The bar and the keys that step through a lesson's slides.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::{Action, LearnView, View};
use crate::ui::controls::stepper;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dispatch: Callback<Action>,
    pub slides: Vec<LearnView>,
    pub current: usize,
}

#[derive(Clone, Copy)]
enum Move {
    Previous,
    Next,
    Leave,
}

/// Keeps its own place, because a second key can come before the first one's slide is drawn.
struct Deck {
    dispatch: Callback<Action>,
    slides: Vec<LearnView>,
    place: Cell<usize>,
}

impl Deck {
    fn target(&self, step: Move) -> Option<usize> {
        let place = self.place.get();
        match step {
            Move::Previous => place.checked_sub(1),
            Move::Next => Some(place + 1).filter(|&next| next < self.slides.len()),
            Move::Leave => Some(place),
        }
    }

    fn go(&self, step: Move) {
        let Some(target) = self.target(step) else {
            return;
        };
        self.place.set(target);
        let slide = self.slides[target].clone();
        self.dispatch.emit(match step {
            Move::Leave => Action::Open(View::Learn(LearnView {
                presenting: false,
                slide: 0,
                ..slide
            })),
            _ => Action::Adjust(View::Learn(slide)),
        });
    }
}

#[component]
pub fn Presenter(props: &Props) -> Html {
    let listening = use_memo(
        (props.dispatch.clone(), props.slides.clone()),
        |(dispatch, slides)| {
            let deck = Rc::new(Deck {
                dispatch: dispatch.clone(),
                slides: slides.clone(),
                place: Cell::default(),
            });
            (Rc::clone(&deck), listen_for_keys(deck))
        },
    );
    let deck = &listening.0;
    deck.place.set(props.current);
    let control = |label, step| {
        let clicked = Rc::clone(deck);
        stepper(
            deck.target(step).is_some(),
            label,
            Callback::from(move |_| clicked.go(step)),
        )
    };
    html! {
        <div class="buttons presenter" role="group" aria-label="Presentation">
            <span>{format!("{} of {}", props.current + 1, props.slides.len())}</span>
            {control("Previous", Move::Previous)}{control("Next", Move::Next)}{control("Leave", Move::Leave)}
        </div>
    }
}

fn listen_for_keys(deck: Rc<Deck>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(step) = meaning(event.unchecked_ref()) {
            // Left alone, the key would scroll the new slide too.
            event.prevent_default();
            deck.go(step);
        }
    })
}

fn meaning(event: &KeyboardEvent) -> Option<Move> {
    let target = event.target_dyn_into::<Element>();
    let in_control = target.is_some_and(|target| target.matches("input, select") == Ok(true));
    let has_open_popover = || matches!(document().query_selector(":popover-open"), Ok(Some(_)));
    let is_at_end = || {
        let page = document_element();
        page.scroll_top() + page.client_height() + 2 >= page.scroll_height()
    };
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        // A clicker's keys scroll first, so that they skip nothing on a tall slide.
        "PageUp" if window().scroll_y().unwrap_or(0.0) < 1.0 => Some(Move::Previous),
        "PageDown" if is_at_end() => Some(Move::Next),
        // Escape first closes a definition, or restores a cell.
        "Escape" if !event.default_prevented() && !has_open_popover() => Some(Move::Leave),
        // In a slider or a cell, the arrows are the control's own.
        "ArrowLeft" if !in_control => Some(Move::Previous),
        "ArrowRight" if !in_control => Some(Move::Next),
        _ => None,
    }
}
