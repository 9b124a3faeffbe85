//! What typing, pasting and the keys do in the grid, as in a spreadsheet.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlInputElement};
use yew::prelude::*;

use super::matrix::Desk;
use super::matrix_columns::{Columns, widths};
use super::matrix_row::EditableRow;
use crate::browser::focus_within;
use crate::state::{Editor, Field};
use crate::ui::figures::Subject;
use crate::ui::figures::grid::{RowFigures, grid};

pub fn inputs(desk: &Desk, subject: &Subject, shows_shares: bool, can_reshape: bool) -> Html {
    let editor = desk.editor.borrow();
    let names: Rc<[String]> = subject.names.clone().into();
    let row = |class: usize| {
        html! {
            <EditableRow row={editor.row(class)} figures={RowFigures::of(subject, class)} names={Rc::clone(&names)} {shows_shares} {can_reshape} />
        }
    };
    let remover = desk.clone();
    let onclick = move |event: MouseEvent| {
        let class = event
            .target_unchecked_into::<Element>()
            .get_attribute("data-remove");
        if let Some(class) = class.and_then(|class| class.parse().ok()) {
            remover.edit(|editor| editor.remove_class(class));
        }
    };
    // One set of handlers serves all the inputs: twenty classes have 420 of them.
    html! {
        <div class="matrix" oninput={handler(desk, on_input)} onkeydown={handler(desk, on_key)} {onclick}
            onmousedown={handler(desk, on_press)} onpaste={handler(desk, on_paste)} onfocusin={handler(desk, on_enter)} onfocusout={handler(desk, on_leave)}>
            <Columns widths={widths(editor.table(), &subject.tally, shows_shares)}>{grid(subject, &row)}</Columns>
        </div>
    }
}

struct Target {
    input: HtmlInputElement,
    field: Field,
}

fn handler<E: AsRef<Event> + 'static>(desk: &Desk, handle: fn(&Desk, &Target, &E)) -> Callback<E> {
    let desk = desk.clone();
    Callback::from(move |event: E| {
        if let Some(target) = target_of(event.as_ref()) {
            handle(&desk, &target, &event);
        }
    })
}

fn target_of(event: &Event) -> Option<Target> {
    let input: HtmlInputElement = event.target_dyn_into()?;
    let field = match input.get_attribute("data-name") {
        Some(class) => Field::Name(class.parse().ok()?),
        None => {
            let place = input.get_attribute("data-cell")?;
            let (row, column) = place.split_once([','])?;
            Field::Cell(row.parse().ok()?, column.parse().ok()?)
        }
    };
    Some(Target { input, field })
}

fn on_input(desk: &Desk, target: &Target, _: &InputEvent) {
    desk.edit(|editor| editor.type_into(target.field, target.input.value()));
}

fn on_enter(_: &Desk, target: &Target, _: &FocusEvent) {
    target.input.select();
}

/// The first click selects a cell, as in a spreadsheet. Left alone, WebKit would then place a caret.
fn on_press(_: &Desk, target: &Target, event: &MouseEvent) {
    if target.input.matches(":focus") == Ok(false) {
        event.prevent_default();
        let _ = target.input.focus();
    }
}

fn on_leave(desk: &Desk, _: &Target, _: &FocusEvent) {
    desk.edit(Editor::leave_field);
}

/// An input would join a pasted column into one number, so blocks are spread over the cells.
fn on_paste(desk: &Desk, target: &Target, event: &Event) {
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let text = clipboard.and_then(|data| data.get_data("text/plain").ok());
    let block = text.filter(|text| text.trim().contains(['\t', '\n']));
    if let (Some(block), Field::Cell(row, column)) = (block, target.field) {
        event.prevent_default();
        desk.edit(|editor| editor.paste(row, column, &block));
    }
}

fn on_key(desk: &Desk, target: &Target, event: &KeyboardEvent) {
    let is_command = event.ctrl_key() || event.meta_key();
    match event.key().as_str() {
        _ if event.is_composing() || event.alt_key() => return,
        "z" | "Z" if is_command && !event.shift_key() => desk.edit(Editor::undo),
        "z" | "Z" | "y" if is_command => desk.edit(Editor::redo),
        "Escape" => desk.edit(|editor| editor.revert(target.field)),
        key => {
            let size = desk.editor.borrow().table().size();
            match destination(target, key, event.shift_key(), size) {
                Some(field) => focus(target, field),
                None => return,
            }
        }
    }
    event.prevent_default();
}

/// Left and Right move the caret until it reaches the end of the text, and only then the focus.
fn destination(target: &Target, key: &str, shift: bool, size: usize) -> Option<Field> {
    let input = &target.input;
    let at_start = input.selection_start() == Ok(Some(0));
    let at_end = input.selection_end() == Ok(Some(input.value().encode_utf16().count() as u32));
    let step = match key {
        "Enter" => return Some(target.field.next_entry(size, shift)),
        _ if shift => return None,
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" if at_start => (0, -1),
        "ArrowRight" if at_end => (0, 1),
        _ => return None,
    };
    Some(target.field.moved(step, size))
}

fn focus(from: &Target, field: Field) {
    let selector = match field {
        Field::Cell(row, column) => format!("[data-cell='{row},{column}']"),
        Field::Name(class) => format!("[data-name='{class}']"),
    };
    if let Ok(Some(table)) = from.input.closest("table") {
        focus_within(&table, &selector);
    }
}
