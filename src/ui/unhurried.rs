//! A section that sits out a drag while it is off screen, and catches up when the drag pauses.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::Subject;
use crate::browser::{Settle, Sight};

const PAUSE_MS: u32 = 150;

#[derive(Properties)]
pub struct Props {
    pub class: &'static str,
    pub subject: Rc<Subject>,
    pub draw: fn(&Subject) -> Html,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.subject, &other.subject)
    }
}

pub enum Message {
    Visible(bool),
    Paused,
}

pub struct Unhurried {
    section: NodeRef,
    sight: Option<Sight>,
    pause: Settle,
    is_visible: bool,
    is_behind: bool,
}

impl Component for Unhurried {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            section: NodeRef::default(),
            sight: None,
            pause: Settle::new(PAUSE_MS, move |_| link.send_message(Message::Paused)),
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

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        if !self.is_visible {
            // A change that comes alone is drawn at once.
            self.is_behind = self.pause.is_waiting();
            self.pause.offer(String::new());
        }
        !self.is_behind
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first && let Some(section) = self.section.cast() {
            let on_change = context.link().callback(Message::Visible);
            self.sight = Sight::watch(&section, move |is_visible| on_change.emit(is_visible));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        html! { <section ref={&self.section} class={props.class}>{(props.draw)(&props.subject)}</section> }
    }
}
