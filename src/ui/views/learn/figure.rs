//! A figure in a lesson: the same views as the explorer's, on a state of its own.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::notebook::Notebook;
use crate::browser::{Debounce, is_pointer_held};
use crate::lesson::Figure;
use crate::state::{Action, Session, View};
use crate::ui::controls::button;
use crate::ui::fields::is_stale;
use crate::ui::store::Store;
use crate::ui::text::trusted;
use crate::ui::views::figure::figure as draw;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Figure,
    /// Takes the actions that leave the lesson.
    pub on_open: Callback<Action>,
    pub notebook: Notebook,
    /// Takes the view, unless a marked field means that the screen shows something else.
    #[prop_or_default]
    pub on_change: Callback<Option<View>>,
}

pub enum Message {
    Changed,
    Leave(Box<Action>),
    Reset,
    Explore,
}

/// Storing the reader's progress waits for a drag to pause.
const PAUSE_MS: u32 = 150;

pub struct LiveFigure {
    store: Store,
    unsaved: Rc<Debounce>,
    leaving: Option<EventListener>,
}

impl Component for LiveFigure {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (link, props) = (context.link().clone(), context.props());
        let store = Store::new(
            Rc::new(Session::of(props.notebook.read().state(&props.figure)).into()),
            move |session, action| {
                if action.leaves_view() {
                    return link.send_message(Message::Leave(action.into()));
                }
                session.apply(action);
                link.send_message(Message::Changed);
            },
        );
        let (notebook, figure) = (props.notebook.clone(), props.figure.clone());
        let save = move |link: String| notebook.write(|progress| progress.set_link(&figure, link));
        Self {
            store,
            unsaved: Rc::new(Debounce::new(PAUSE_MS, save)),
            leaving: None,
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.leaving.get_or_insert_with(|| {
            let unsaved = Rc::clone(&self.unsaved);
            EventListener::new(&gloo::utils::window(), "pagehide", move |_| unsaved.flush())
        });
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.unsaved.flush();
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, store) = (context.props(), &self.store);
        match message {
            Message::Changed => {}
            Message::Leave(action) => props.on_open.emit(*action),
            Message::Explore => props
                .on_open
                .emit(Action::Explore(store.session().state.unfolded())),
            Message::Reset => store.change(|session| {
                let opening = props.figure.opening();
                // Opening the state is a step that can be undone, but leaves a draft over equal numbers.
                match session.state.view == opening.view {
                    true => *session = Session::of(opening),
                    false => session.open(opening),
                }
            }),
        }
        let session = store.session();
        self.unsaved.offer(session.state.to_link());
        if !is_pointer_held() {
            self.unsaved.flush();
        }
        props
            .on_change
            .emit((!is_stale(session.editor())).then(|| session.state.view.clone()));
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
                <div>{draw(&self.store.stage())}</div>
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
