use std::rc::Rc;

use super::{Part, State, Theme, View};
use crate::metrics::Table;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(View),
    /// Opens a view with its panels.
    Explore(State),
    /// Changes the present view's settings.
    Adjust(View),
    SetTheme(Theme),
    TogglePanel(Part),
    DragThreshold(f64),
    JumpToThreshold(f64),
    TogglePin,
    EditTable(Rc<Table>),
    LoadTable(Rc<Table>),
    ShowShares(bool),
}

impl Action {
    /// Whether Back should return to the state before. Drags and keystrokes would flood the history.
    pub fn is_milestone(&self) -> bool {
        matches!(
            self,
            Self::Open(_) | Self::Explore(_) | Self::JumpToThreshold(_) | Self::LoadTable(_)
        )
    }
}

impl State {
    /// An action meant for another view changes nothing.
    pub fn apply(&mut self, action: Action) {
        match (action, &mut self.view) {
            (Action::Open(view), _) => *self = self.moved_to(view),
            (Action::Explore(State { view, open, .. }), _) => {
                *self = Self {
                    open,
                    ..self.moved_to(view)
                }
            }
            (Action::Adjust(adjusted), view) => *view = adjusted,
            (Action::SetTheme(theme), _) => self.theme = Some(theme),
            (Action::TogglePanel(panel), _) => self.open.toggle(panel),
            (Action::DragThreshold(t) | Action::JumpToThreshold(t), View::Threshold(view)) => {
                view.threshold = t;
            }
            (Action::TogglePin, View::Threshold(view)) => {
                view.pin = view.pin.is_none().then_some(view.threshold);
            }
            (Action::EditTable(table) | Action::LoadTable(table), View::Matrix(view)) => {
                view.table = table;
            }
            (Action::ShowShares(shares), View::Matrix(view)) => view.shows_shares = shares,
            _ => {}
        }
    }
}
