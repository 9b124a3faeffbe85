use std::rc::Rc;

use yew::prelude::*;

use crate::state::{Action, Attempt, Edit, Editor, Part, State, ThresholdView};

/// What every view needs: the state to draw, and where to send changes.
#[derive(Clone)]
pub struct Stage {
    pub state: Rc<State>,
    pub editor: Rc<Editor>,
    pub attempt: Option<Attempt>,
    /// The scores that the user has opened, whichever data is on screen.
    pub own_scores: Option<ThresholdView>,
    pub dispatch: Callback<Action>,
    /// The editor as it is now, for a handler that runs before the next redraw.
    pub latest: Callback<(), Rc<Editor>>,
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
            && Rc::ptr_eq(&self.editor, &other.editor)
            && self.attempt == other.attempt
            && self.own_scores == other.own_scores
            && self.dispatch == other.dispatch
    }
}

impl Stage {
    pub fn shows(&self, part: Part) -> bool {
        self.state.shows(part)
    }

    /// An embed has no navigation, so it offers no button that leads to another view.
    pub fn can_leave(&self) -> bool {
        !self.state.embed
    }

    /// Draws a part, if the link asks for it.
    pub fn part(&self, part: Part, draw: impl FnOnce() -> Html) -> Html {
        if self.shows(part) {
            draw()
        } else {
            Html::default()
        }
    }

    /// Applies each value to a copy of `settings`, and sends the action that `send` makes of it.
    pub fn on_change<S: Clone + 'static, T>(
        &self,
        settings: &S,
        send: impl Fn(S) -> Action + 'static,
        change: impl Fn(&mut S, T) + 'static,
    ) -> Callback<T> {
        let settings = settings.clone();
        self.dispatch.reform(move |value| {
            let mut changed = settings.clone();
            change(&mut changed, value);
            send(changed)
        })
    }

    pub fn edit(&self, edit: Edit) {
        self.dispatch.emit(Action::Edit(edit));
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |event: MouseEvent| {
            event.prevent_default();
            action.clone()
        })
    }
}
