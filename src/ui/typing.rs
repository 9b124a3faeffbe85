//! What the focus, the keys and the clipboard do in text fields, as in a spreadsheet.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlInputElement};
use yew::prelude::*;

use super::stage::Stage;
use crate::state::{Edit, Field, is_block};

/// One set of handlers serves all the fields inside: twenty classes have 420 of them.
pub fn with_typing(stage: &Stage, class: &'static str, content: Html) -> Html {
    let stage = stage.clone();
    let handle = Callback::from(move |event: Event| on_event(&stage, &event));
    html! {
        <div {class} oninput={handle.reform(InputEvent::unchecked_into)} onkeydown={handle.reform(KeyboardEvent::unchecked_into)}
            onmousedown={handle.reform(MouseEvent::unchecked_into)} onpaste={&handle}
            onfocusin={handle.reform(FocusEvent::unchecked_into)} onfocusout={handle.reform(FocusEvent::unchecked_into)}>
            {content}
        </div>
    }
}

/// Ctrl+Z and its kin, anywhere but in a box that has the browser's own undo.
pub fn on_undo_key(stage: &Stage, event: &KeyboardEvent) {
    let edit = match event.key().as_str() {
        _ if event.default_prevented() || event.alt_key() => return,
        _ if !(event.ctrl_key() || event.meta_key()) => return,
        "z" | "Z" if !event.shift_key() => Edit::Undo,
        "z" | "Z" | "y" => Edit::Redo,
        _ => return,
    };
    let has_own_undo = |target: Element| {
        target.matches("textarea, input[type=text]:not([data-field])") == Ok(true)
    };
    if !event.target_dyn_into().is_some_and(has_own_undo) {
        event.prevent_default();
        stage.edit(edit);
        Target::of(stage, event).inspect(|target| target.select());
    }
}

struct Target<'a> {
    stage: &'a Stage,
    input: HtmlInputElement,
    field: Field,
}

fn on_event(stage: &Stage, event: &Event) {
    let kind = event.type_();
    if kind == "keydown" {
        on_undo_key(stage, event.unchecked_ref());
    }
    let Some(target) = Target::of(stage, event) else {
        return;
    };
    let (input, field) = (&target.input, target.field);
    let is_active = || document().active_element().as_ref() == Some(input.as_ref());
    match kind.as_str() {
        "input" => stage.edit(Edit::Type(field, input.value())),
        "keydown" => target.on_key(event.unchecked_ref()),
        "paste" => target.on_paste(event.unchecked_ref()),
        // A look at another window does not end an edit, and coming back does not begin one.
        "focusout" if !is_active() => stage.edit(Edit::Leave),
        "focusin" if stage.latest.emit(()).focus() != Some(field) => {
            stage.edit(Edit::Focus(field));
            target.select();
        }
        // The first click selects the text. Left alone, WebKit would then place a caret.
        "mousedown" if !is_active() => {
            event.prevent_default();
            target.begin_edit();
        }
        _ => {}
    }
}

impl<'a> Target<'a> {
    fn of(stage: &'a Stage, event: &Event) -> Option<Self> {
        Self::at(stage, event.target_dyn_into()?)
    }

    fn at(stage: &'a Stage, input: HtmlInputElement) -> Option<Self> {
        let field = Field::from_id(&input.get_attribute("data-field")?)?;
        Some(Self {
            stage,
            input,
            field,
        })
    }

    /// Shows the field's text ahead of the redraw, and selects it, so that the next key replaces it.
    fn select(&self) {
        self.input
            .set_value(&self.stage.latest.emit(()).text(self.field));
        self.input.select();
    }

    fn begin_edit(&self) {
        let _ = self.input.focus();
        self.stage.edit(Edit::Focus(self.field));
        self.select();
    }

    /// An input would join a pasted column into one number, so blocks are spread over the cells.
    fn on_paste(&self, event: &ClipboardEvent) {
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        let table = self.stage.latest.emit(()).view().table();
        if let (Some(block), Some(table), Field::Cell(row, column)) = (text, table, self.field)
            && is_block(&block, table.size().saturating_sub(column))
        {
            event.prevent_default();
            self.stage.edit(Edit::Paste(row, column, block));
            self.select();
        }
    }

    fn on_key(&self, event: &KeyboardEvent) {
        match event.key().as_str() {
            _ if event.is_composing() || event.alt_key() => return,
            "Escape" => {
                self.stage.edit(Edit::Revert(self.field));
                self.select();
            }
            key => match self.destination(key, event.shift_key()) {
                Some(next) => next.begin_edit(),
                None => return,
            },
        }
        event.prevent_default();
    }

    /// Left and Right move the caret until it reaches the end of the text, and only then the focus.
    fn destination(&self, key: &str, shift: bool) -> Option<Self> {
        let (input, field) = (&self.input, self.field);
        let length = input.value().encode_utf16().count() as u32;
        let size = || Some(self.stage.latest.emit(()).view().table()?.size());
        let next = match key {
            "Enter" if field.grid_row().is_none() => field,
            "Enter" => field.next_entry(size()?, shift),
            _ if shift || field.grid_row().is_none() => return None,
            "ArrowUp" => field.moved((-1, 0), size()?),
            "ArrowDown" => field.moved((1, 0), size()?),
            "ArrowLeft" if input.selection_start() == Ok(Some(0)) => field.moved((0, -1), size()?),
            "ArrowRight" if input.selection_end() == Ok(Some(length)) => {
                field.moved((0, 1), size()?)
            }
            _ => return None,
        };
        // A caret at the edge of the grid stays a caret.
        if next == field && matches!(key, "ArrowLeft" | "ArrowRight") {
            return None;
        }
        let selector = format!("[data-field={}]", next.id());
        let next = input
            .closest(".board")
            .ok()??
            .query_selector(&selector)
            .ok()??;
        Self::at(self.stage, next.unchecked_into())
    }
}
