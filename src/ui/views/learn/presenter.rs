//! The bar and the keys that step through a lesson's slides.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::set_full_screen;
use crate::state::{Action, LearnView, View};
use crate::ui::controls::{button, stepper, toggle};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dispatch: Callback<Action>,
    pub slides: Vec<LearnView>,
    pub current: usize,
    pub shows_notes: UseStateHandle<bool>,
    pub start_again: Callback<MouseEvent>,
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
    let notes = props.shows_notes.clone();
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
            {control("Previous", Move::Previous)}{control("Next", Move::Next)}
            {toggle("Notes", *notes, Callback::from(move |_| notes.set(!*notes)))}
            {button("Full screen", Callback::from(|_| set_full_screen(true)))}
            {button("Start again", props.start_again.clone())}
            {control("Leave", Move::Leave)}
        </div>
    }
}

/// A clicker's keys are taken before any control sees them. Escape comes after, since it first
/// closes a definition or restores a cell.
fn listen_for_keys(deck: Rc<Deck>) -> [EventListener; 2] {
    [EventListenerPhase::Capture, EventListenerPhase::Bubble].map(|phase| {
        let (deck, is_early) = (
            Rc::clone(&deck),
            matches!(phase, EventListenerPhase::Capture),
        );
        let options = EventListenerOptions {
            phase,
            passive: false,
        };
        EventListener::new_with_options(&document(), "keydown", options, move |event| {
            if let Some(step) = meaning(event.unchecked_ref())
                .filter(|step| is_early != matches!(step, Move::Leave))
            {
                event.prevent_default();
                event.stop_immediate_propagation();
                deck.go(step);
            }
        })
    })
}

fn meaning(event: &KeyboardEvent) -> Option<Move> {
    let has_open_popover = || matches!(document().query_selector(":popover-open"), Ok(Some(_)));
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        "PageUp" | "ArrowLeft" => Some(Move::Previous),
        "PageDown" | "ArrowRight" => Some(Move::Next),
        "Escape" if !event.default_prevented() && !has_open_popover() => Some(Move::Leave),
        _ => None,
    }
}
