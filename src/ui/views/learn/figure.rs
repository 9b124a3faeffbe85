//! A figure in a lesson: the same views as the explorer's, on a state of its own.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::lesson::Figure;
use crate::state::{Action, State, View};
use crate::ui::controls::button;
use crate::ui::stage::Stage;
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
    Act(Action),
    Reset,
    Explore,
}

pub struct LiveFigure {
    stage: Stage,
    /// A new key clears half-typed text as well as the state.
    resets: usize,
}

fn opening_state(figure: &Figure) -> Rc<State> {
    Rc::new(State::from_link(&figure.link).expect("the build checks every figure's link"))
}

// The figures that the reader has changed, so that leaving a lesson and coming back loses no work.
thread_local!(static CHANGED: RefCell<Vec<(Figure, Rc<State>)>> = RefCell::default());

pub fn state_as_left(figure: &Figure) -> Rc<State> {
    let changed =
        CHANGED.with_borrow(|changed| changed.iter().find(|entry| entry.0 == *figure).cloned());
    changed.map_or_else(|| opening_state(figure), |entry| entry.1)
}

impl Component for LiveFigure {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let stage = Stage {
            state: state_as_left(&context.props().figure),
            dispatch: context.link().callback(Message::Act),
        };
        Self { stage, resets: 0 }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Act(action) if action.leaves_view() => props.on_open.emit(action),
            Message::Explore => props
                .on_open
                .emit(Action::Explore(self.stage.state.unfolded())),
            Message::Act(action) => Rc::make_mut(&mut self.stage.state).apply(action),
            Message::Reset => {
                self.stage.state = opening_state(&props.figure);
                self.resets += 1;
            }
        }
        props.on_change.emit(self.stage.state.view.clone());
        true
    }

    fn destroy(&mut self, context: &Context<Self>) {
        let figure = &context.props().figure;
        CHANGED.with_borrow_mut(|changed| {
            changed.retain(|entry| entry.0 != *figure);
            changed.push((figure.clone(), Rc::clone(&self.stage.state)));
        });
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
                <div key={self.resets}>{all_views(&self.stage)}</div>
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
