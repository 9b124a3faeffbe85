//! A view, with the text that has been typed into it.

use super::Field;
use super::entry::{Among, Remark};
use crate::state::{Action, CheckView, Results, View};

/// Text as typed. It outlives its edit only while there is something to say of it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Draft {
    pub field: Field,
    pub text: String,
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Form {
    pub view: View,
    pub drafts: Vec<Draft>,
}

impl Form {
    /// A link's reported number is any text, so it is read as if it had been typed.
    pub fn of(mut view: View) -> Self {
        let reported = match &mut view {
            View::Check(view) => std::mem::take(&mut view.reported),
            _ => String::new(),
        };
        let drafts = Vec::new();
        let mut form = Self { view, drafts };
        form.enter(Field::Reported, reported, Among::Decimals);
        form.finish_drafts();
        form
    }

    /// Text that reads as its value gives way to the app's own.
    pub fn finish_drafts(&mut self) {
        self.drafts.retain(|draft| draft.remark.is_some());
    }

    pub fn draft(&self, field: Field) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.field == field)
    }

    pub fn drop_draft(&mut self, field: Field) {
        self.drafts.retain(|draft| draft.field != field);
    }

    pub fn enter(&mut self, field: Field, text: String, among: Among) {
        // The app's own text means what it meant, even `7.195` among whole numbers.
        let remark = match self.view.text_of(field).as_ref() == Some(&text) {
            true => None,
            false => self.view.enter(field, &text, among).unwrap_or_else(Some),
        };
        self.drop_draft(field);
        self.drafts.push(Draft {
            field,
            text,
            remark,
        });
    }

    /// A change may have freed a name, or made room under the total.
    pub fn retry_conflicts(&mut self) {
        for draft in &mut self.drafts {
            if matches!(draft.remark, Some(Remark::NameTaken | Remark::OverTotal)) {
                let among = self.view.neighbours_of(draft.field);
                let outcome = self.view.enter(draft.field, &draft.text, among);
                draft.remark = outcome.unwrap_or_else(Some);
            }
        }
    }

    /// Drafts follow their fields, so typed text is neither lost nor left on another value.
    pub fn apply(&mut self, action: Action) {
        if self.view.apply(action.clone()) {
            let follow = |draft: &mut Draft| moved(draft.field, &action).map(|to| draft.field = to);
            self.drafts.retain_mut(|draft| follow(draft).is_some());
        }
        self.retry_conflicts();
    }
}

/// Where a field is after an action, unless the action sets it or removes it.
fn moved(field: Field, action: &Action) -> Option<Field> {
    use Field::*;
    let shifted = |index: usize, gone| (index != gone).then(|| index - usize::from(index > gone));
    Some(match (field, action) {
        (Cell(row, column), Action::SwapAxes) => Cell(column, row),
        (Cell(row, column), &Action::RemoveClass(gone)) => {
            Cell(shifted(row, gone)?, shifted(column, gone)?)
        }
        (ClassName(class), &Action::RemoveClass(gone)) => ClassName(shifted(class, gone)?),
        (ModelName(entry), &Action::RemoveModel(gone)) => ModelName(shifted(entry, gone)?),
        (Figure(own), &Action::ToggleFigure(toggled)) if own == toggled => return None,
        (
            Figure(_),
            Action::Import(..)
            | Action::Adjust(View::Check(CheckView {
                results: Results::Matrix(_),
                ..
            })),
        )
        | (Cell(..) | ClassName(_), Action::LoadTable(_))
        | (Threshold, Action::DragThreshold(_) | Action::JumpToThreshold(_) | Action::Import(..))
        | (ModelName(_), Action::ImportSeveral { .. } | Action::AddToComparison(..)) => {
            return None;
        }
        _ => field,
    })
}
