//! A session for a component to own: the page's, a lesson figure's or the embed preview's.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::stage::Stage;
use crate::state::{Action, Editor, Session};

pub type SharedSession = Rc<RefCell<Session>>;

/// Actions take effect at once. Yew's messages can wait for a redraw, and the next key does not.
pub struct Store {
    session: SharedSession,
    dispatch: Callback<Action>,
    latest: Callback<(), Rc<Editor>>,
}

impl Store {
    /// `handle` applies an action, and asks for a redraw.
    pub fn new(session: SharedSession, handle: impl Fn(&mut Session, Action) + 'static) -> Self {
        let (written, read) = (Rc::clone(&session), Rc::clone(&session));
        Self {
            session,
            dispatch: Callback::from(move |action| handle(&mut written.borrow_mut(), action)),
            latest: Callback::from(move |()| Rc::clone(read.borrow().editor())),
        }
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub fn change(&self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session.borrow_mut());
    }

    pub fn stage(&self) -> Stage {
        let session = self.session();
        Stage {
            state: Rc::clone(&session.state),
            editor: Rc::clone(session.editor()),
            attempt: session.attempt.clone(),
            own_scores: session.own_scores().cloned(),
            dispatch: self.dispatch.clone(),
            latest: self.latest.clone(),
        }
    }
}
