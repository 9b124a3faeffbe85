//! A figure in a lesson: the same views as the explorer's, on a state of its own.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::lesson::Figure;
use crate::state::{Action, Session, State, View};
use crate::ui::controls::button;
use crate::ui::store::{SharedSession, Store};
use crate::ui::text::trusted;
use crate::ui::views::all_views;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Figure,
    /// Takes the actions that leave the lesson.
    pub on_open: Callback<Action>,
    #[prop_or_default]
    pub on_change: Callback<View>,
}

pub enum Message {
    Changed,
    Leave(Action),
    Reset,
    Explore,
}

pub struct LiveFigure(Store);

fn opening_session(figure: &Figure) -> Session {
    Session::of(State::from_link(&figure.link).expect("the build checks every figure's link"))
}

// Kept for the visit, so that leaving a lesson and coming back loses no work.
thread_local!(static SESSIONS: RefCell<Vec<(Figure, SharedSession)>> = RefCell::default());

pub fn session_of(figure: &Figure) -> SharedSession {
    SESSIONS.with_borrow_mut(|sessions| {
        let known = sessions.iter().position(|entry| entry.0 == *figure);
        let place = known.unwrap_or_else(|| {
            sessions.push((figure.clone(), Rc::new(opening_session(figure).into())));
            sessions.len() - 1
        });
        Rc::clone(&sessions[place].1)
    })
}

impl Component for LiveFigure {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self(Store::new(
            session_of(&context.props().figure),
            move |session, action| {
                if action.leaves_view() {
                    return link.send_message(Message::Leave(action));
                }
                session.apply(action);
                link.send_message(Message::Changed);
            },
        ))
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, store) = (context.props(), &self.0);
        match message {
            Message::Changed => {}
            Message::Leave(action) => props.on_open.emit(action),
            Message::Explore => props
                .on_open
                .emit(Action::Explore(store.session().state.unfolded())),
            Message::Reset => store.change(|session| {
                let opening = opening_session(&props.figure);
                // Opening the state is a step that can be undone, but leaves a draft over equal numbers.
                match session.state.view == opening.state.view {
                    true => *session = opening,
                    false => session.open(State::clone(&opening.state)),
                }
            }),
        }
        props.on_change.emit(store.session().state.view.clone());
        true
    }

    /// The callbacks are read when needed, and a lesson never changes its figure.
    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let figure = &context.props().figure;
        let origin = if figure.is_measured {
            "Measured"
        } else {
            "Constructed"
        };
        html! {
            <figure class="live" data-figure={figure.link.clone()}>
                <div>{all_views(&self.0.stage())}</div>
                <figcaption>
                    <p class="caption"><span class="origin">{origin}</span>{" "}{trusted(&figure.caption_html)}</p>
                    <div class="buttons">
                        {button("Reset", context.link().callback(|_| Message::Reset))}
                        {button("Open in the explorer", context.link().callback(|_| Message::Explore))}
                    </div>
                </figcaption>
            </figure>
        }
    }
}
