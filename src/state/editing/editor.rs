//! One view being edited: the focus, the step in progress, and undo.

use std::rc::Rc;

use super::Edit;
use super::entry::{Among, Remark};
use super::form::Form;
use super::{Field, pasted};
use crate::explain::format::cell;
use crate::state::{Action, View};
use crate::text::decimal;

const MAX_UNDO_STEPS: usize = 200;

/// A run of changes that is undone as one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Run {
    Typing(Field),
    Dragging,
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub(super) now: Form,
    pub(super) past: Vec<Rc<Form>>,
    pub(super) future: Vec<Rc<Form>>,
    pub(super) focus: Option<Field>,
    pub(super) refused_paste: Option<String>,
    run: Option<Run>,
}

impl Editor {
    pub fn new(view: View) -> Self {
        Self {
            now: Form::of(view),
            past: Vec::new(),
            future: Vec::new(),
            focus: None,
            refused_paste: None,
            run: None,
        }
    }

    pub fn view(&self) -> &View {
        &self.now.view
    }

    pub fn focus(&self) -> Option<Field> {
        self.focus
    }

    /// What the field shows. A cell loses its thousands commas while it has the focus.
    pub fn text(&self, field: Field) -> String {
        match (self.typed(field), self.focus == Some(field)) {
            (None, true) => self.view().text_of(field).unwrap_or_default(),
            _ => self.resting_text(field),
        }
    }

    /// What the field would show without the focus.
    pub fn resting_text(&self, field: Field) -> String {
        match (self.typed(field), field, self.view()) {
            (Some(text), ..) => text.clone(),
            (_, Field::Cell(row, column), View::Matrix(view))
                if row.max(column) < view.table.size() =>
            {
                cell(view.table.matrix.get(row, column))
            }
            (.., view) => view.text_of(field).unwrap_or_default(),
        }
    }

    /// The user's own text stands while it is being typed, or is refused.
    fn typed(&self, field: Field) -> Option<&String> {
        let stands = self.is_typing(field) || self.is_marked(field);
        Some(&self.now.draft(field).filter(|_| stands)?.text)
    }

    pub(super) fn is_typing(&self, field: Field) -> bool {
        self.run == Some(Run::Typing(field))
    }

    /// Whether the field shows something other than its value.
    pub fn is_marked(&self, field: Field) -> bool {
        let remark = self.now.draft(field).and_then(|draft| draft.remark);
        remark.is_some_and(Remark::is_refusal)
    }

    /// Whether a row of the grid shows its values and nothing else.
    pub fn is_at_rest(&self, row: usize) -> bool {
        let mut active = self
            .now
            .drafts
            .iter()
            .map(|draft| draft.field)
            .chain(self.focus);
        active.all(|field| field.grid_row() != Some(row))
    }

    /// The view that an undo would bring back.
    pub fn previous(&self) -> Option<&View> {
        Some(&self.past.last()?.view)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(in crate::state) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Focus(field) => self.move_focus(Some(field)),
            Edit::Leave => self.move_focus(None),
            // A key can arrive for a field that an undo has just taken away.
            Edit::Type(field, _) | Edit::Choose(field, _)
                if self.view().text_of(field).is_none() => {}
            Edit::Type(field, text) => {
                self.focus = Some(field);
                self.begin(Run::Typing(field));
                // Each key starts from before the edit, so no prefix of a refused text is kept.
                self.now = Form::clone(&self.past[self.past.len() - 1]);
                self.now
                    .enter(field, text, self.view().neighbours_of(field));
                self.now.retry_conflicts();
            }
            Edit::Choose(field, value) => {
                self.step(|form| form.enter(field, decimal::text(value), Among::Decimals))
            }
            Edit::Revert(field) => {
                if self.is_typing(field) && self.end_run() {
                    self.travel(true);
                }
                self.step(|form| form.drop_draft(field));
            }
            Edit::Paste(top, left, block) => {
                let mut refusal = None;
                self.step(|form| refusal = pasted::spread(form, top, left, &block).err());
                self.refused_paste = refusal;
            }
            Edit::Undo | Edit::Redo => {
                self.end_run();
                self.travel(edit == Edit::Undo);
            }
        }
    }

    /// Any other change to the view.
    pub(in crate::state) fn apply(&mut self, action: Action) {
        let is_import = matches!(action, Action::Import(..) | Action::ImportSeveral { .. });
        if matches!(
            action,
            Action::DragThreshold(_) | Action::Adjust(View::Threshold(_))
        ) {
            self.begin(Run::Dragging);
            self.now.apply(action);
        } else {
            self.step(|form| form.apply(action));
        }
        self.trim(is_import);
    }

    /// Takes a view from a link or from another view, as a step that can be undone.
    pub(in crate::state) fn open(&mut self, view: View) {
        if view != *self.view() {
            self.step(|form| *form = Form::of(view));
            self.trim(true);
        }
    }

    /// Imported data can be large, so of what it replaces only one step is kept.
    fn trim(&mut self, is_replaced: bool) {
        if !self.view().has_fields() {
            self.past.clear();
        } else if is_replaced && self.view().is_heavy() {
            self.past.drain(..self.past.len().saturating_sub(1));
        }
    }

    fn move_focus(&mut self, focus: Option<Field>) {
        self.end_run();
        self.focus = focus;
    }

    fn step(&mut self, change: impl FnOnce(&mut Form)) {
        self.end_run();
        let before = self.now.clone();
        change(&mut self.now);
        self.end_step(before);
    }

    fn end_step(&mut self, before: Form) {
        self.now.finish_drafts();
        self.refused_paste = None;
        if self.now != before {
            self.remember(before);
        }
    }

    fn begin(&mut self, run: Run) {
        if self.run != Some(run) {
            self.end_run();
            self.remember(self.now.clone());
            (self.run, self.refused_paste) = (Some(run), None);
        }
    }

    fn remember(&mut self, before: Form) {
        if self.past.len() == MAX_UNDO_STEPS {
            self.past.remove(0);
        }
        self.past.push(Rc::new(before));
        self.future.clear();
    }

    /// Says whether there was a run that changed something. One that did not leaves no step.
    fn end_run(&mut self) -> bool {
        self.now.finish_drafts();
        self.run.take().is_some() && self.past.pop_if(|before| **before == self.now).is_none()
    }

    fn travel(&mut self, backwards: bool) {
        let (from, to) = match backwards {
            true => (&mut self.past, &mut self.future),
            false => (&mut self.future, &mut self.past),
        };
        if let Some(form) = from.pop() {
            to.push(Rc::new(std::mem::replace(
                &mut self.now,
                Form::clone(&form),
            )));
        }
        self.refused_paste = None;
    }
}
