//! A visit: the state on screen, and each tab's view as it was left.

use std::rc::Rc;

use super::{Action, CheckView, CompareView, LearnView, LinkError, MatrixView, State, View};

pub struct Session {
    pub state: Rc<State>,
    /// Why the address could not be read, if it could not.
    pub damage: Option<LinkError>,
    /// Whether the address was of imported scores, and only their matrix could be opened.
    pub lacks_rows: bool,
    tabs: Vec<View>,
    /// The threshold view on imported scores, for Back to find after other data has taken its tab.
    imported: Option<View>,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            state: Rc::default(),
            damage: None,
            lacks_rows: false,
            imported: None,
            tabs: vec![
                View::default(),
                View::Matrix(MatrixView::default()),
                View::Check(CheckView::default()),
                View::Compare(CompareView::default()),
                View::Learn(LearnView::default()),
            ],
        }
    }
}

impl Session {
    pub fn tabs(&self) -> &[View] {
        &self.tabs
    }

    fn tab_named(&self, name: &str) -> Option<usize> {
        self.tabs.iter().position(|view| view.name() == name)
    }

    fn remember(&mut self) {
        let view = &self.state.view;
        if view.name() == "threshold" && view.link_loss().is_some() {
            self.imported = Some(view.clone());
        }
        // The Learn tab always leads to the list of lessons.
        if let Some(tab) = self
            .tab_named(view.name())
            .filter(|_| !matches!(view, View::Learn(_)))
        {
            self.tabs[tab] = view.clone();
        }
    }

    /// Back and Forward return to imported data if it is still held, although its link lacks it.
    pub fn navigate(&mut self, link: &str) {
        self.remember();
        let link = link.trim_start_matches(['#', '/']);
        let is_linked = |view: &&View| {
            let rest = view.link_loss().and_then(|_| {
                link.strip_prefix(&State::default().moved_to((*view).clone()).to_link())
            });
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('&'))
        };
        let state =
            State::from_link_with(link, self.tabs.iter().chain(&self.imported).find(is_linked));
        self.damage = state.map(|state| self.state = Rc::new(state)).err();
        self.lacks_rows = self.state.view.name() == "matrix" && link.starts_with("threshold");
        if self.damage.is_some() {
            Rc::make_mut(&mut self.state).embed = State::is_embed_link(link);
        }
    }

    /// An action for another tab, such as a file that has finished reading, waits there.
    pub fn apply(&mut self, action: Action) {
        let is_elsewhere = |name: &&str| *name != self.state.view.name() || *name == "learn";
        let home = action.home().filter(is_elsewhere);
        let Some(tab) = home.and_then(|name| self.tab_named(name)) else {
            if action.is_milestone() {
                self.remember();
                (self.damage, self.lacks_rows) = (None, false);
            }
            return Rc::make_mut(&mut self.state).apply(action);
        };
        let opens = action.is_milestone();
        let mut other = self.state.moved_to(self.tabs[tab].clone());
        other.apply(action);
        self.tabs[tab] = other.view.clone();
        if opens {
            self.apply(Action::Open(other.view));
        }
    }
}
