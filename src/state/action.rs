use std::rc::Rc;

use super::{CompareView, Part, Provenance, Results, Source, State, Theme, ThresholdView, View};
use crate::metrics::Table;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(View),
    /// Opens a tab as it was left.
    SwitchTo(&'static str),
    /// Opens a view with its parts and panels.
    Explore(State),
    /// Changes the present view's settings.
    Adjust(View),
    /// The same, as a step that Back undoes.
    Revise(View),
    OpenEmbedPage,
    SetTheme(Theme),
    TogglePanel(Part),
    DragThreshold(f64),
    JumpToThreshold(f64),
    TogglePin,
    SetStrict(bool),
    EditTable(Rc<Table>),
    LoadTable(Rc<Table>),
    ShowShares(bool),
    Import(Results, Provenance),
    /// Several models from one file. The view opens if the reader is still waiting for it.
    ImportSeveral {
        view: CompareView,
        opens: bool,
    },
    AddToComparison(String, Rc<Table>),
}

impl Action {
    /// Whether Back should return to the state before. Drags and keystrokes would flood the history.
    pub fn is_milestone(&self) -> bool {
        self.leaves_view()
            || matches!(
                self,
                Self::JumpToThreshold(_) | Self::LoadTable(_) | Self::Revise(_)
            )
    }

    pub fn leaves_view(&self) -> bool {
        matches!(
            self,
            Self::Open(_)
                | Self::OpenEmbedPage
                | Self::SwitchTo(_)
                | Self::Explore(_)
                | Self::AddToComparison(..)
                | Self::ImportSeveral { opens: true, .. }
        )
    }

    /// The view that the action is for, whichever one is showing.
    pub fn home(&self) -> Option<&'static str> {
        match self {
            Self::SwitchTo(name) => Some(name),
            Self::Import(..) => Some("check"),
            Self::ImportSeveral { .. } | Self::AddToComparison(..) => Some("compare"),
            _ => None,
        }
    }
}

impl State {
    /// An action meant for another view changes nothing.
    pub fn apply(&mut self, action: Action) {
        match (action, &mut self.view) {
            (Action::Open(view), _) => *self = self.moved_to(view),
            (Action::Explore(other), _) => {
                *self = Self {
                    embed: self.embed,
                    theme: other.theme.or(self.theme),
                    ..other
                }
            }
            (Action::OpenEmbedPage, View::Embed(_)) => {}
            (Action::OpenEmbedPage, _) => {
                *self = self.moved_to(View::Embed(Rc::new(self.as_figure())))
            }
            (Action::Adjust(adjusted) | Action::Revise(adjusted), view) => *view = adjusted,
            (Action::SetTheme(theme), _) => self.theme = Some(theme),
            (Action::TogglePanel(panel), _) => self.open.toggle(panel),
            (Action::EditTable(table) | Action::LoadTable(table), View::Matrix(view)) => {
                view.table = table
            }
            (Action::ShowShares(shares), View::Matrix(view)) => view.shows_shares = shares,
            (Action::Import(results, provenance), View::Check(view)) => {
                view.receive(results, provenance)
            }
            (Action::ImportSeveral { view: imported, .. }, View::Compare(view)) => {
                view.receive(imported)
            }
            (Action::AddToComparison(name, table), View::Compare(view)) => view.add(&name, table),
            (action, View::Threshold(view)) => view.apply(&action),
            (action, View::Check(view)) => {
                if let Results::Scores(scores) = &mut view.results {
                    scores.apply(&action);
                }
            }
            _ => {}
        }
    }
}

impl ThresholdView {
    fn apply(&mut self, action: &Action) {
        match *action {
            Action::DragThreshold(t) | Action::JumpToThreshold(t) => self.threshold = t,
            Action::TogglePin => self.pin = self.pin.is_none().then_some(self.threshold),
            Action::SetStrict(is_strict) => {
                self.source = Source::Imported(Rc::new(self.source.dataset().with_rule(is_strict)));
            }
            _ => {}
        }
    }
}
