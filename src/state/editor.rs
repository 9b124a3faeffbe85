//! A table being edited: half-typed text, its problems, and undo. None of this goes in a link.

use std::rc::Rc;

use super::Field;
use crate::explain::fill_plain;
use crate::explain::format::{cell, exact};
use crate::import::{CellError, read_cell};
use crate::metrics::{MAX_TOTAL, Table, share_of_row};

pub const MAX_EDITABLE_CLASSES: usize = 20;
const MAX_UNDO_STEPS: usize = 200;

/// Text as typed. It outlives the focus only while it has a problem or a note.
#[derive(Clone, Debug, PartialEq)]
struct Draft {
    field: Field,
    text: String,
    /// Why the text was refused.
    problem: Option<String>,
    /// How the text was read, where it has two readings.
    note: Option<String>,
}

/// All that one row's inputs show, so that a row is redrawn only when it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct EditorRow {
    pub class: usize,
    name: String,
    values: Vec<f64>,
    drafts: Vec<Draft>,
}

impl EditorRow {
    fn draft(&self, field: Field) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.field == field)
    }

    pub fn text(&self, field: Field) -> String {
        match (self.draft(field), field) {
            (Some(draft), _) => draft.text.clone(),
            (None, Field::Cell(_, column)) => cell(self.values[column]),
            (None, Field::Name(_)) => self.name.clone(),
        }
    }

    pub fn is_invalid(&self, field: Field) -> bool {
        self.draft(field)
            .is_some_and(|draft| draft.problem.is_some())
    }

    pub fn share(&self, column: usize) -> Option<f64> {
        share_of_row(&self.values, column)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Snapshot {
    table: Rc<Table>,
    drafts: Vec<Draft>,
}

#[derive(Debug)]
pub struct Editor {
    now: Snapshot,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// Keystrokes in this field belong to one undo step.
    typing_in: Option<Field>,
    refused_paste: Option<String>,
}

impl Editor {
    pub fn new(table: Rc<Table>) -> Self {
        Self {
            now: Snapshot {
                table,
                drafts: Vec::new(),
            },
            past: Vec::new(),
            future: Vec::new(),
            typing_in: None,
            refused_paste: None,
        }
    }

    /// The last good table.
    pub fn table(&self) -> &Rc<Table> {
        &self.now.table
    }

    pub fn problems(&self) -> Vec<&str> {
        let typed = self.now.drafts.iter().map(|draft| &draft.problem);
        let all = typed.chain([&self.refused_paste]);
        all.filter_map(Option::as_deref).collect()
    }

    pub fn notes(&self) -> Vec<&str> {
        let notes = self.now.drafts.iter().map(|draft| &draft.note);
        notes.filter_map(Option::as_deref).collect()
    }

    pub fn row(&self, class: usize) -> EditorRow {
        let is_in_row = |draft: &&Draft| matches!(draft.field, Field::Cell(row, _) | Field::Name(row) if row == class);
        EditorRow {
            class,
            name: self.table().names[class].clone(),
            values: self.table().matrix.row(class).into(),
            drafts: self.now.drafts.iter().filter(is_in_row).cloned().collect(),
        }
    }

    /// Whether a cell shows something other than the number being scored.
    pub fn is_stale(&self) -> bool {
        (self.now.drafts.iter())
            .any(|draft| draft.problem.is_some() && matches!(draft.field, Field::Cell(..)))
    }

    pub fn type_into(&mut self, field: Field, text: String) {
        if self.typing_in != Some(field) {
            self.begin_step();
            self.typing_in = Some(field);
        }
        self.enter(field, text);
        // This edit may have freed a name, or made room under the total.
        for draft in self.now.drafts.clone() {
            if draft.problem.is_some() && draft.field != field {
                self.enter(draft.field, draft.text);
            }
        }
    }

    /// Fills cells from a block copied out of a spreadsheet, adding classes to fit.
    pub fn paste(&mut self, top: usize, left: usize, block: &str) {
        let rows = match super::pasted::cells(block) {
            Ok(rows) => rows,
            Err(reason) => return self.refused_paste = Some(reason),
        };
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = (top + rows.len()).max(left + width);
        if size > MAX_EDITABLE_CLASSES {
            self.refused_paste = Some(format!(
                "Nothing was pasted: it would take {size} classes, and the grid holds {MAX_EDITABLE_CLASSES}."
            ));
            return;
        }
        self.begin_step();
        while self.table().size() < size {
            self.now.table = Rc::new(self.table().with_empty_class());
        }
        for (row, cells) in (top..).zip(rows) {
            for (column, text) in (left..).zip(cells) {
                self.enter(Field::Cell(row, column), text.into());
            }
        }
        self.leave_field();
    }

    pub fn leave_field(&mut self) {
        self.typing_in = None;
        (self.now.drafts).retain(|draft| draft.problem.is_some() || draft.note.is_some());
    }

    /// Puts back what the field held before the typing began.
    pub fn revert(&mut self, field: Field) {
        if self.typing_in == Some(field) {
            self.undo();
        } else {
            self.now.drafts.retain(|draft| draft.field != field);
        }
    }

    /// Takes a table from outside, as a step that can be undone.
    pub fn adopt(&mut self, table: Rc<Table>) {
        if table == self.now.table && self.now.drafts.is_empty() {
            self.now.table = table;
        } else {
            self.reshape(table, |_| None);
        }
    }

    /// A change that leaves every cell where it is.
    pub fn amend(&mut self, table: Table) {
        self.reshape(Rc::new(table), Some);
    }

    pub fn swap_axes(&mut self) {
        self.reshape(Rc::new(self.table().transposed()), |field| match field {
            Field::Cell(row, column) => Some(Field::Cell(column, row)),
            name => Some(name),
        });
    }

    pub fn remove_class(&mut self, class: usize) {
        let moved = |index: usize| (index != class).then(|| index - usize::from(index > class));
        self.reshape(Rc::new(self.table().without_class(class)), |field| {
            Some(match field {
                Field::Cell(row, column) => Field::Cell(moved(row)?, moved(column)?),
                Field::Name(index) => Field::Name(moved(index)?),
            })
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
        self.leave_field();
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, later));
        }
        self.leave_field();
    }

    fn begin_step(&mut self) {
        self.leave_field();
        if self.past.len() == MAX_UNDO_STEPS {
            self.past.remove(0);
        }
        self.past.push(self.now.clone());
        self.future.clear();
        self.refused_paste = None;
    }

    /// Swaps in a table; drafts follow their fields, so typed text is not lost.
    fn reshape(&mut self, table: Rc<Table>, moved: impl Fn(Field) -> Option<Field>) {
        self.begin_step();
        self.now.table = table;
        (self.now.drafts)
            .retain_mut(|draft| moved(draft.field).map(|to| draft.field = to).is_some());
    }

    fn enter(&mut self, field: Field, text: String) {
        let outcome = match field {
            Field::Cell(row, column) => self.enter_cell(row, column, &text),
            Field::Name(class) => self.enter_name(class, text.trim()).map(|()| None),
        };
        self.now.drafts.retain(|draft| draft.field != field);
        self.now.drafts.push(Draft {
            field,
            text,
            problem: outcome.clone().err(),
            note: outcome.ok().flatten(),
        });
    }

    fn enter_cell(
        &mut self,
        row: usize,
        column: usize,
        text: &str,
    ) -> Result<Option<String>, String> {
        let mut table = Table::clone(self.table());
        let names = &self.now.table.names;
        let place = fill_plain("Actual “_”, predicted “_”", &[&names[row], &names[column]]);
        let refuse = |error: CellError| format!("{place} {error}.");
        let number = read_cell(text).map_err(refuse)?;
        table.matrix.set(row, column, number.value);
        if table.matrix.total() > MAX_TOTAL {
            return Err(refuse(CellError::TooLarge));
        }
        self.now.table = Rc::new(table);
        Ok(number.alternative.map(|other| {
            let [read, meant] = [number.value, other].map(exact);
            if number.value < other {
                let template = "_ was read as the decimal weight _. For a count, type _.";
                fill_plain(template, &[&place, &read, &meant])
            } else {
                fill_plain("_ was read as the whole number _.", &[&place, &read])
            }
        }))
    }

    fn enter_name(&mut self, class: usize, name: &str) -> Result<(), String> {
        if name.is_empty() {
            return Err("A class needs a name.".into());
        }
        let mut names = self.table().names.iter().enumerate();
        if names.any(|(other, taken)| other != class && taken == name) {
            return Err(fill_plain("Another class is already called “_”.", &[name]));
        }
        Rc::make_mut(&mut self.now.table).names[class] = name.into();
        Ok(())
    }
}
