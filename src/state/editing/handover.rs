//! Editors as text, for the edition that takes the page over. Each line is one undo step.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::entry::Among;
use super::form::Form;
use super::{Editor, Field};
use crate::state::params::{Params, Query};
use crate::state::{CheckView, CompareView, State, View};

/// A view that may hold more than its link does.
#[derive(Serialize, Deserialize)]
enum Pasted {
    Check(CheckView),
    Compare(CompareView),
}

/// A character for each byte, from a range with no line break in it.
const FIRST_CHARACTER: u32 = 0x100;

pub(in crate::state) fn pack(value: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(value).unwrap_or_default().into_iter();
    bytes
        .filter_map(|byte| char::from_u32(FIRST_CHARACTER + u32::from(byte)))
        .collect()
}

pub(in crate::state) fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&text.chars().map(|c| c as u8).collect::<Vec<_>>()).ok()
}

pub(in crate::state) fn packed_view(view: &View) -> Option<String> {
    Some(pack(&match view.clone() {
        View::Check(view) => Pasted::Check(view),
        View::Compare(view) => Pasted::Compare(view),
        _ => return None,
    }))
}

fn read_view(params: &Params) -> Option<View> {
    Some(match params.get("packed").and_then(unpack) {
        Some(Pasted::Check(view)) => View::Check(view),
        Some(Pasted::Compare(view)) => View::Compare(view),
        None => State::from_link(params.get("view")?).ok()?.view,
    })
}

/// A view goes by its link, unless `packed` gives it whole.
pub(in crate::state) fn write_editors(
    editors: &[Rc<Editor>],
    packed: fn(&View) -> Option<String>,
) -> String {
    let mut text = String::new();
    let mut write = |time: &str, form: &Form| {
        let mut query = Query::default();
        query.literal("time", time);
        match packed(&form.view) {
            Some(view) => query.literal("packed", &view),
            None => query.text("view", &State::of(form.view.clone()).to_link()),
        }
        for draft in form.drafts.iter().filter(|draft| draft.remark.is_some()) {
            query.literal("field", &draft.field.id());
            query.text("text", &draft.text);
        }
        text += &query.0[1..];
        text.push('\n');
    };
    for editor in editors {
        editor.past.iter().for_each(|form| write("past", form));
        editor.future.iter().for_each(|form| write("future", form));
        write("now", &editor.now);
    }
    text
}

pub(in crate::state) fn read_editors(text: &str) -> Vec<Rc<Editor>> {
    let (mut editors, mut past, mut future) = (Vec::new(), Vec::new(), Vec::new());
    for params in text.lines().map(Params::parse) {
        let Some(view) = read_view(&params) else {
            continue;
        };
        let mut form = Form::of(view);
        let fields = params.all("field").into_iter().filter_map(Field::from_id);
        for (field, text) in fields.zip(params.all("text")) {
            // A question stays open, whatever has been typed around it since.
            form.enter(field, text.into(), Among::WholeNumbers);
        }
        form.finish_drafts();
        match params.get("time") {
            Some("past") => past.push(Rc::new(form)),
            Some("future") => future.push(Rc::new(form)),
            _ => {
                let mut editor = Editor::new(form.view.clone());
                editor.now = form;
                editor.past.append(&mut past);
                editor.future.append(&mut future);
                editors.push(Rc::new(editor));
            }
        }
    }
    editors
}
