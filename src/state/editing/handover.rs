//! Editors as text, for the edition that takes the page over. Each line is one undo step.

use std::rc::Rc;

use super::entry::Among;
use super::form::Form;
use super::{Editor, Field};
use crate::state::State;
use crate::state::params::{Params, Query};

pub(in crate::state) fn write_editors(editors: &[Rc<Editor>]) -> String {
    let mut text = String::new();
    let mut write = |time: &str, form: &Form| {
        let mut query = Query::default();
        query.literal("time", time);
        query.text("view", &State::of(form.view.clone()).to_link());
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
        let Ok(state) = State::from_link(params.get("view").unwrap_or_default()) else {
            continue;
        };
        let mut form = Form::of(state.view);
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
