//! The report's fields and buttons, for the check and compare views.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{absolute_link, blob, download, store, stored};
use crate::check::{Dossier, Exhibit, python};
use crate::state::LinkLoss;
use crate::ui::controls::{CopyButton, Shared, button, toggle};
use crate::ui::stage::Stage;

/// A longer program is for copying, not for reading.
const MOST_CHARACTERS_SHOWN: usize = 4000;

const NOTE_KEYS: [&str; 2] = ["metric-explainer package", "metric-explainer settings"];

// Kept for the visit, so that changing view or reloading does not lose them.
thread_local! {
    static NOTES: RefCell<[String; 2]> =
        RefCell::new(NOTE_KEYS.map(|key| stored(key).unwrap_or_default()));
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub exhibits: Rc<Vec<Exhibit>>,
    pub findings: Vec<(&'static str, String)>,
}

#[component]
pub fn ReportCard(props: &Props) -> Html {
    let shows_python = use_state(|| false);
    let render = |format: fn(&Dossier) -> String| {
        let (state, exhibits, findings) = (
            Rc::clone(&props.stage.state),
            Rc::clone(&props.exhibits),
            props.findings.clone(),
        );
        move || {
            let has_link = state.view.link_loss() != Some(LinkLoss::Everything);
            NOTES.with_borrow(|[package, settings]| {
                let link = has_link.then(|| absolute_link(&state.unfolded().to_link()));
                format(&Dossier {
                    exhibits: &exhibits,
                    findings: &findings,
                    package,
                    settings,
                    link,
                })
            })
        }
    };
    let save = |label: &'static str, file: &'static str, media_type: &'static str, format| {
        let text = render(format);
        button(
            label,
            Callback::from(move |_| {
                if let Some(content) = blob(&text(), media_type) {
                    download(file, &content);
                }
            }),
        )
    };
    let markdown = render(|dossier| dossier.markdown());
    let note = |index: usize, label: &'static str, placeholder: &'static str| {
        let oninput = move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            store(NOTE_KEYS[index], &text);
            NOTES.with_borrow_mut(|notes| notes[index] = text)
        };
        let value = NOTES.with_borrow(|notes| notes[index].clone());
        html! { <label><span class="caption">{label}</span><input type="text" class="text" {placeholder} {value} {oninput} /></label> }
    };
    let is_open = *shows_python;
    let flip = Callback::from(move |_| shows_python.set(!is_open));
    html! {
        <div class="report">
            <h2>{"Report"}</h2>
            <div class="notes">
                {note(0, "Your package and its version", "e.g. scikit-learn 1.9.1")}
                {note(1, "The split and settings", "e.g. 20% held out, seed 42")}
            </div>
            <div class="buttons">
                <CopyButton label="Copy report" text={move |()| Shared::from(markdown())} />
                {save("Download CSV", "report.csv", "text/csv", |dossier| dossier.csv())}
                {save("Download JSON", "report.json", "application/json", |dossier| dossier.json())}
                {toggle("Python to reproduce", is_open, flip)}
            </div>
            if is_open { <Program exhibits={Rc::clone(&props.exhibits)} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ProgramProps {
    exhibits: Rc<Vec<Exhibit>>,
}

#[component]
fn Program(ProgramProps { exhibits }: &ProgramProps) -> Html {
    let Some(program) = python(exhibits) else {
        return html! { <p class="caption">{"These results give no score to reproduce."}</p> };
    };
    let shown = crate::explain::format::clipped(&program, MOST_CHARACTERS_SHOWN);
    html! {
        <>
            <pre tabindex="0">{shown}</pre>
            <CopyButton label="Copy the program" text={move |()| Shared::from(program.clone())} />
        </>
    }
}
