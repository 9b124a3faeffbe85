use std::rc::Rc;

use super::{
    Attempt, CompareView, DataSource, Edit, MAX_EDITABLE_CLASSES, Part, Provenance, Results, State,
    Theme, ThresholdView, View,
};
use crate::fit::Statistic;
use crate::metrics::{Kind, Table};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(View),
    /// Opens a tab as it was left.
    SwitchTo(&'static str),
    /// Opens the threshold view on this kind of data, as it was left.
    SwitchData(DataSource),
    /// Opens a view with its parts and panels.
    Explore(State),
    OpenEmbedPage,
    SetTheme(Theme),
    TogglePanel(Part),
    WeighClasses(bool),
    Edit(Edit),
    /// Changes the present view's settings.
    Adjust(View),
    DragThreshold(f64),
    JumpToThreshold(f64),
    TogglePin,
    SetStrict(bool),
    LoadTable(Rc<Table>),
    AddClass,
    RemoveClass(usize),
    SwapAxes,
    ToggleFigure(Statistic),
    SetKind(Kind),
    ShowShares(bool),
    /// Starts a reading, or gives it up.
    Attempt(Option<Attempt>),
    /// The reader's news of a job, and any data from it. News of a job that was replaced is dropped.
    Report(Attempt, Option<Box<Action>>),
    Import(Results, Provenance),
    /// Several models, groups or folds from one file.
    ImportSeveral {
        view: CompareView,
        opens: bool,
    },
    AddToComparison(String, Results),
    RemoveModel(usize),
}

impl Action {
    /// Whether Back should return to the state before. Drags and keystrokes would flood the history.
    pub fn is_milestone(&self) -> bool {
        self.leaves_view()
            || matches!(
                self,
                Self::JumpToThreshold(_) | Self::LoadTable(_) | Self::RemoveModel(_)
            )
    }

    pub fn leaves_view(&self) -> bool {
        matches!(
            self,
            Self::Open(_)
                | Self::OpenEmbedPage
                | Self::SwitchTo(_)
                | Self::SwitchData(_)
                | Self::Explore(_)
                | Self::AddToComparison(..)
                | Self::ImportSeveral { opens: true, .. }
        )
    }

    /// The view that the action is for, whichever one is showing.
    pub(super) fn home(&self) -> Option<&'static str> {
        match self {
            Self::Import(..) => Some("check"),
            Self::ImportSeveral { .. } | Self::AddToComparison(..) => Some("compare"),
            _ => None,
        }
    }
}

impl View {
    /// Says whether the action was taken. One for another view, or past a limit, is not.
    pub(super) fn apply(&mut self, action: Action) -> bool {
        match (action, self) {
            (Action::Adjust(adjusted), view) if adjusted.name() == view.name() => *view = adjusted,
            (Action::ShowShares(shares), Self::Matrix(view)) => view.shows_shares = shares,
            (Action::LoadTable(table), Self::Matrix(view)) => view.table = table,
            (action, Self::Matrix(view)) => match reshaped(&view.table, &action) {
                Some(table) => view.table = Rc::new(table),
                None => return false,
            },
            (Action::Import(results, provenance), Self::Check(view)) => {
                view.receive(results, provenance)
            }
            (Action::ToggleFigure(statistic), Self::Check(view)) => view.toggle_figure(statistic),
            (Action::SwapAxes, Self::Check(view)) => view.swap_axes(),
            (Action::ImportSeveral { view: imported, .. }, Self::Compare(view)) => *view = imported,
            (Action::AddToComparison(name, results), Self::Compare(view)) => {
                view.add(&name, &results)
            }
            (Action::RemoveModel(entry), Self::Compare(view)) if entry < view.entries.len() => {
                view.remove(entry);
            }
            (action, view) => {
                return view
                    .scores_mut()
                    .is_some_and(|scores| scores.apply(&action));
            }
        }
        true
    }
}

fn reshaped(table: &Table, action: &Action) -> Option<Table> {
    let size = table.size();
    Some(match *action {
        Action::AddClass if size < MAX_EDITABLE_CLASSES => table.with_empty_class(),
        Action::RemoveClass(class) if class < size && size > 2 => table.without_class(class),
        Action::SwapAxes => table.transposed(),
        Action::SetKind(kind) => Table {
            kind,
            ..table.clone()
        },
        _ => return None,
    })
}

impl ThresholdView {
    fn apply(&mut self, action: &Action) -> bool {
        match *action {
            Action::DragThreshold(t) | Action::JumpToThreshold(t) => self.threshold = t,
            Action::TogglePin => self.pin = self.pin.is_none().then_some(self.threshold),
            Action::SetStrict(is_strict) => {
                self.source =
                    DataSource::Imported(Rc::new(self.source.dataset().with_rule(is_strict)));
            }
            _ => return false,
        }
        true
    }
}
