//! A visit: the state on screen, and an editor for each view as it was left.

use std::rc::Rc;

use super::editing::{pack, packed_view, read_editors, unpack, write_editors};
use super::{
    Action, Attempt, DataSource, Edit, Editor, Job, LinkError, State, Status, ThresholdView, View,
};

const TABS: [&str; 5] = ["threshold", "matrix", "check", "compare", "learn"];
/// As many as a browser keeps entries for Back.
const MAX_UNLINKED_VIEWS: usize = 50;

pub struct Session {
    pub state: Rc<State>,
    /// Why the address could not be read, if it could not.
    pub damage: Option<LinkError>,
    /// Whether the address was of imported scores, and only their matrix could be opened.
    pub lacks_rows: bool,
    pub attempt: Option<Attempt>,
    /// In the order of their last use, so the one on screen is last.
    editors: Vec<Rc<Editor>>,
    /// Views of imported data that were left, for Back to find: their links lack the data.
    unlinked: Vec<View>,
}

impl Default for Session {
    fn default() -> Self {
        Self::of(State::default())
    }
}

/// Each kind of data on the threshold view keeps its own settings.
fn shares_editor(one: &View, other: &View) -> bool {
    match (one, other) {
        (View::Threshold(one), View::Threshold(other)) => {
            std::mem::discriminant(&one.source) == std::mem::discriminant(&other.source)
        }
        _ => one.name() == other.name(),
    }
}

impl Session {
    pub fn of(state: State) -> Self {
        Self {
            editors: vec![Rc::new(Editor::new(state.view.clone()))],
            state: Rc::new(state),
            damage: None,
            lacks_rows: false,
            attempt: None,
            unlinked: Vec::new(),
        }
    }

    /// A visit that begins at a link, with nothing to undo.
    pub fn at(link: &str) -> Self {
        let mut session = Self::of(State::from_link(link).unwrap_or_default());
        session.navigate(link);
        session
    }

    /// What another edition needs to go on with a visit that has read nothing.
    pub fn to_handover(&self) -> String {
        ["\n", &write_editors(&self.editors, |_| None)].concat()
    }

    /// The same for a visit that may have read printouts. A file is passed on apart.
    pub fn to_handover_with_pastes(&self) -> String {
        let typed = self
            .attempt
            .as_ref()
            .filter(|attempt| attempt.job.file.is_none());
        [pack(&typed), write_editors(&self.editors, packed_view)].join("\n")
    }

    pub fn from_handover(handover: &str, link: &str) -> Self {
        let (attempt, editors) = handover.split_once(['\n']).unwrap_or_default();
        let editors = read_editors(editors);
        let Some(last) = editors.last() else {
            return Self::at(link);
        };
        let mut session = Self::of(State::of(last.view().clone()));
        session.editors = editors;
        session.navigate(link);
        session.attempt = unpack(attempt).flatten();
        session
    }

    pub fn editor(&self) -> &Rc<Editor> {
        &self.editors[self.editors.len() - 1]
    }

    pub fn tabs(&self) -> [View; 5] {
        TABS.map(|name| self.tab(name))
    }

    /// The Learn tab always leads to the list of lessons.
    fn tab(&self, name: &str) -> View {
        if let Some(scores) = self.unseen_scores().filter(|_| name == "threshold") {
            return View::Threshold(scores.clone());
        }
        let left = self.left(&|view| view.name() == name && name != "learn");
        left.unwrap_or_else(|| State::from_link(name).unwrap_or_default().view)
    }

    fn imported_in(&self, name: &str) -> Option<&ThresholdView> {
        let mut views = self.editors.iter().map(|editor| editor.view());
        views
            .find(|view| view.name() == name && view.has_imported_scores())?
            .scores()
    }

    /// Scores in the check view that the threshold view has yet to show.
    fn unseen_scores(&self) -> Option<&ThresholdView> {
        let cases = |view: &ThresholdView| Rc::as_ptr(&view.source.dataset().cases);
        let seen = self.imported_in("threshold").map(cases);
        self.imported_in("check")
            .filter(|opened| Some(cases(opened)) != seen)
    }

    /// The user's latest scores, as they were left.
    pub fn own_scores(&self) -> Option<&ThresholdView> {
        self.unseen_scores().or(self.imported_in("threshold"))
    }

    fn left(&self, is_wanted: &dyn Fn(&View) -> bool) -> Option<View> {
        let mut views = self.editors.iter().rev().map(|editor| editor.view());
        views.find(|view| is_wanted(view)).cloned()
    }

    pub fn navigate(&mut self, link: &str) {
        let link = link.trim_start_matches(['#', '/']);
        let editing = self.editors.iter().map(|editor| editor.view());
        let held = (self.unlinked.iter().chain(editing).rev())
            .filter(|view| {
                view.link_loss().is_some()
                    || matches!(view, View::Check(view) if view.provenance.is_some())
            })
            .filter_map(|view| State::from_link_with(link, Some(view)).ok())
            .find(|state| state.to_link() == link);
        match held.map_or_else(|| State::from_link(link), Ok) {
            Ok(state) => {
                self.open(state);
                self.lacks_rows =
                    self.state.view.name() == "matrix" && link.starts_with("threshold");
            }
            Err(damage) => {
                self.edit(Edit::Leave);
                self.damage = Some(damage);
                Rc::make_mut(&mut self.state).embed = State::is_embed_link(link);
            }
        }
    }

    pub fn apply(&mut self, action: Action) {
        let state = Rc::clone(&self.state);
        match action {
            Action::Open(view) => self.open(state.moved_to(view)),
            Action::SwitchTo(name) => self.open(state.moved_to(self.tab(name))),
            Action::SwitchData(source) => self.switch_data(source),
            Action::Explore(other) => self.open(State {
                embed: state.embed,
                theme: other.theme.or(state.theme),
                ..other
            }),
            Action::OpenEmbedPage if matches!(state.view, View::Embed(_)) => {}
            Action::OpenEmbedPage => {
                self.open(state.moved_to(View::Embed(Rc::new(state.as_figure()))))
            }
            Action::SetTheme(theme) => Rc::make_mut(&mut self.state).theme = Some(theme),
            Action::WeighClasses(weighs) => Rc::make_mut(&mut self.state).weighs_classes = weighs,
            Action::TogglePanel(panel) => Rc::make_mut(&mut self.state).open.toggle(panel),
            Action::Attempt(attempt) => self.attempt = attempt,
            Action::Report(news, import) => self.hear(news, import),
            Action::Edit(_) if self.damage.is_some() => {}
            Action::Edit(edit) => self.edit(edit),
            action => self.change(action),
        }
    }

    fn hear(&mut self, news: Attempt, import: Option<Box<Action>>) {
        let is_awaited = |attempt: &mut Attempt| attempt.job == news.job && attempt.is_running();
        if self.attempt.take_if(is_awaited).is_none() {
            return;
        }
        if let Some(mut import) = import {
            if let Action::ImportSeveral { opens, .. } = &mut *import {
                *opens &= self.state.view.name() == "check";
            }
            self.apply(*import);
        }
        self.attempt = match news.status {
            Status::Done => None,
            Status::Needs(reach) => Some(Attempt::start(Job {
                reach,
                ..Job::clone(&news.job)
            })),
            _ => Some(news),
        };
    }

    fn switch_data(&mut self, source: DataSource) {
        let fresh = View::Threshold(ThresholdView {
            source,
            ..ThresholdView::default()
        });
        let left = match self.own_scores().filter(|_| fresh.has_imported_scores()) {
            Some(own) => Some(View::Threshold(own.clone())),
            None => self.left(&|view| shares_editor(view, &fresh)),
        };
        self.open(State {
            view: left.unwrap_or(fresh),
            words: Default::default(),
            set_aside: 0.0,
            ..State::clone(&self.state)
        });
    }

    fn edit(&mut self, edit: Edit) {
        let last = self.editors.len() - 1;
        self.in_editor(last, |editor| editor.edit(edit));
    }

    /// An action for another tab, such as a file that has finished reading, waits there.
    fn change(&mut self, action: Action) {
        let home = action.home();
        let opened = home.filter(|_| action.leaves_view());
        if matches!(action, Action::Import(..) | Action::ImportSeveral { .. }) {
            self.unlinked.clear();
        }
        let view = home.map_or_else(|| self.state.view.clone(), |name| self.tab(name));
        let editor = self.editor_for(&view);
        self.in_editor(editor, |editor| editor.apply(action));
        opened.inspect(|name| self.apply(Action::SwitchTo(name)));
    }

    pub fn open(&mut self, state: State) {
        let leaving = self.state.view.clone();
        if leaving.link_loss().is_some() {
            if self.unlinked.len() == MAX_UNLINKED_VIEWS {
                self.unlinked.remove(0);
            }
            self.unlinked.push(leaving);
        }
        if !shares_editor(&self.state.view, &state.view) {
            self.edit(Edit::Leave);
        }
        let place = self.editor_for(&state.view);
        let (editor, view) = (self.editors.remove(place), state.view.clone());
        self.editors.push(editor);
        (self.state, self.damage, self.lacks_rows) = (Rc::new(state), None, false);
        self.in_editor(self.editors.len() - 1, |editor| editor.open(view));
    }

    fn editor_for(&mut self, view: &View) -> usize {
        let is_its = |editor: &Rc<Editor>| shares_editor(editor.view(), view);
        self.editors.iter().position(is_its).unwrap_or_else(|| {
            self.editors.insert(0, Rc::new(Editor::new(view.clone())));
            0
        })
    }

    /// Other results, from a link or an undo, end whatever the last reading left open.
    fn in_editor(&mut self, place: usize, change: impl FnOnce(&mut Editor)) {
        let is_open = self
            .attempt
            .as_ref()
            .is_some_and(|attempt| !attempt.is_running());
        let before = is_open.then(|| self.editors[place].view().clone());
        change(Rc::make_mut(&mut self.editors[place]));
        if let (Some(View::Check(before)), View::Check(after)) =
            (&before, self.editors[place].view())
            && before.results != after.results
        {
            self.attempt = None;
        }
        Rc::make_mut(&mut self.state).view = self.editor().view().clone();
    }
}
