//! A section that sits out a drag while it is off screen, and catches up when the drag pauses.

use yew::prelude::*;

use crate::browser::{Debounce, VisibilityWatch, is_pointer_held};

const PAUSE_MS: u32 = 150;

/// When a section that is off screen may fall behind.
#[derive(Clone, Copy, PartialEq)]
pub enum Waits {
    InAnyBurst,
    /// For what a script may read after each change that it makes.
    WhilePointerIsHeld,
}

pub fn deferred(class: &'static str, waits: Waits, draw: impl Fn() -> Html + 'static) -> Html {
    html! { <Deferred {class} {waits} draw={Callback::from(move |()| draw())} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    class: &'static str,
    waits: Waits,
    draw: Callback<(), Html>,
}

enum Message {
    Visible(bool),
    Paused,
}

struct Deferred {
    section: NodeRef,
    visibility: Option<VisibilityWatch>,
    pause: Debounce,
    is_visible: bool,
    is_behind: bool,
}

impl Component for Deferred {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            section: NodeRef::default(),
            visibility: None,
            pause: Debounce::new(PAUSE_MS, move |_| link.send_message(Message::Paused)),
            is_visible: true,
            is_behind: false,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        if let Message::Visible(is_visible) = message {
            self.is_visible = is_visible;
        }
        std::mem::take(&mut self.is_behind)
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.is_behind = false;
        if !self.is_visible && (context.props().waits == Waits::InAnyBurst || is_pointer_held()) {
            // A change that comes alone is drawn at once.
            self.is_behind = self.pause.is_waiting();
            self.pause.offer(String::new());
        }
        !self.is_behind
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first && let Some(section) = self.section.cast() {
            let on_change = context.link().callback(Message::Visible);
            self.visibility =
                VisibilityWatch::watch(&section, move |is_visible| on_change.emit(is_visible));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        html! { <section ref={&self.section} class={props.class}>{props.draw.emit(())}</section> }
    }
}
