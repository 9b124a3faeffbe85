//! The figure on the embed page, working as it will in a frame.

use std::rc::Rc;

use yew::prelude::*;

use crate::state::{Session, State};
use crate::ui::byline::byline;
use crate::ui::store::Store;
use crate::ui::views::learn::lesson_or_figure;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Rc<State>,
    pub on_change: Callback<State>,
}

pub struct Preview(Store);

fn framed(figure: &State, embed: bool) -> State {
    State {
        embed,
        ..figure.clone()
    }
}

impl Component for Preview {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let session = Session::of(framed(&context.props().figure, true));
        Self(Store::new(
            Rc::new(session.into()),
            move |session, action| {
                session.apply(action);
                link.send_message(());
            },
        ))
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let figure = framed(&self.0.session().state, false);
        context.props().on_change.emit(figure);
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let figure = framed(&context.props().figure, true);
        if context.props().figure != old.figure && figure != *self.0.session().state {
            self.0.change(|session| session.open(figure));
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let stage = self.0.stage();
        html! { <>{byline(&stage.state)}{lesson_or_figure(&stage)}</> }
    }
}
