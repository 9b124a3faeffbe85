use std::rc::Rc;

use yew::prelude::*;

use crate::state::{Action, Part, State};

/// What every view needs: the state to draw, and where to send changes.
#[derive(Clone, PartialEq)]
pub struct Stage {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
}

impl Stage {
    pub fn shows(&self, part: Part) -> bool {
        self.state.shows(part)
    }

    /// Draws a part, if the link asks for it.
    pub fn part(&self, part: Part, draw: impl FnOnce() -> Html) -> Html {
        if self.shows(part) {
            draw()
        } else {
            Html::default()
        }
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |event: MouseEvent| {
            event.prevent_default();
            action.clone()
        })
    }
}
