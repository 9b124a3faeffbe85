//! The paste box and the file picker.

use std::rc::Rc;

use js_sys::{Array, JsString};
use wasm_bindgen::JsCast;
use web_sys::{Blob, ClipboardEvent, File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::account;
use crate::browser::{prefetch, prepare_reader};
use crate::import::Reach;
use crate::state::{Action, Attempt, CheckView, Job, View};
use crate::ui::controls::{button, undo_buttons};
use crate::ui::stage::Stage;

const EXAMPLES: [(&str, &str); 5] = [
    (
        "Figures",
        "accuracy 0.903, precision 0.680, recall 0.263 on 8,238 cases",
    ),
    ("NumPy", "[[7195  115]\n [ 684  244]]"),
    (
        "R",
        "          Truth\nPrediction cat dog fox\n       cat  28  10  15\n       dog  60  12   4\n       fox  12  28   6",
    ),
    ("Four counts", "TP=579 FP=725 FN=349 TN=6585"),
    (
        "Scores",
        "actual,score\nyes,0.91\nno,0.62\nyes,0.44\nno,0.35\nno,0.2\nno,0.08",
    ),
];
/// A box that holds more than this is slow to fill, and slow at every key afterwards.
const LONGEST_KEPT_PASTE: usize = 20_000;
/// A longer paste is no printout, and goes straight to the reader of files.
const LONGEST_PRINTOUT: u32 = 500_000;
const PASTE_NAME: &str = "Pasted text";

pub fn open_file(file: File) -> Action {
    let name = file.name();
    Action::Attempt(Some(Attempt::start(Job {
        file: Some(Rc::new(Blob::from(file))),
        reach: Reach::of_file(&name),
        name: Some(name),
        ..Job::default()
    })))
}

fn open_text(text: &str) -> Action {
    Action::Attempt(Some(Attempt::start(Job {
        text: text.into(),
        ..Job::default()
    })))
}

/// A long paste is named as a file is, and kept out of the box. It is read with whatever stood around the selection.
fn open_long_paste(event: &Event) -> Option<Action> {
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let pasted = clipboard
        .get_data("text/plain")
        .ok()
        .filter(|text| text.len() > LONGEST_KEPT_PASTE)?;
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let text = JsString::from(area.value());
    let before = text.slice(0, area.selection_start().ok()??);
    let after = text.slice(area.selection_end().ok()??, text.length());
    let whole = before.concat(&pasted.into()).concat(&after);
    event.prevent_default();
    if whole.length() > LONGEST_PRINTOUT {
        return File::new_with_str_sequence(&Array::of1(&whole), PASTE_NAME)
            .ok()
            .map(open_file);
    }
    Some(Action::Attempt(Some(Attempt::start(Job {
        text: String::from(whole).into(),
        name: Some(PASTE_NAME.into()),
        ..Job::default()
    }))))
}

fn on_event(stage: &Stage, action: fn(&Event) -> Option<Action>) -> Callback<Event> {
    let dispatch = stage.dispatch.clone();
    Callback::from(move |event| {
        action(&event)
            .into_iter()
            .for_each(|action| dispatch.emit(action))
    })
}

pub fn draw(stage: &Stage, view: &CheckView) -> Html {
    let attempted = stage.attempt.as_ref().map(|attempt| &attempt.job);
    let job = attempted.or(view.provenance.as_ref().map(|provenance| &provenance.job));
    let typed = job.filter(|job| job.name.is_none());
    let text = typed.map(|job| Rc::clone(&job.text)).unwrap_or_default();
    let oninput = stage.dispatch.reform(|event: InputEvent| {
        open_text(&event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let onpaste = on_event(stage, open_long_paste);
    let onchange = on_event(stage, |event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let file = picker.files()?.get(0);
        // Choosing the same file again, perhaps after editing it, must read it again.
        picker.set_value("");
        file.map(open_file)
    });
    let expect_text = |_| prepare_reader(Reach::Printouts);
    let expect_file = |_| {
        prefetch("full");
        prepare_reader(Reach::Text);
    };
    let example = |(name, text): (&'static str, &'static str)| {
        button(name, stage.dispatch.reform(|_| open_text(text)))
    };
    // A sentence wraps, and the rows of a table do not.
    let wrap = if text.contains('\n') { "off" } else { "soft" };
    let offers_examples = job.map_or(view.is_blank(), |job| job.is_blank())
        || EXAMPLES.iter().any(|example| *example.1 == *text);
    html! {
        <div class="input">
            <div class="buttons">
                <h2>{"Type or paste what you have"}</h2>
                <label class="file">{"Open a file"}<input type="file" {onchange} onfocus={expect_file} /></label>
                {undo_buttons(stage)}
            </div>
            <textarea aria-label="Paste a matrix or predictions" rows="4" {wrap} spellcheck="false"
                placeholder="Figures such as “accuracy 0.91, precision 0.66, recall 0.26, 8238 cases”, a matrix, a report or predictions. Or drop a file."
                value={AttrValue::from(text)} {oninput} {onpaste} onfocus={expect_text} />
            if offers_examples {
                <div class="buttons examples"><span class="caption">{"Try"}</span>{for EXAMPLES.map(example)}{button("A negative score", stage.on_click(Action::Open(View::Check(CheckView::example()))))}</div>
            }
            {account::draw(stage, view)}
        </div>
    }
}
