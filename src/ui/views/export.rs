//! The Export menu of the check and compare views.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{Kept, absolute_link, blob, can_copy, download};
use crate::check::{Dossier, python};
use crate::explain::format::clipped;
use crate::state::LinkLoss;
use crate::ui::controls::{CopyButton, Shared, button, toggle};
use crate::ui::stage::Stage;

/// A longer program is for copying, not for reading.
const MOST_CHARACTERS_SHOWN: usize = 4000;

const PACKAGE_KEY: &str = "metric-explainer package";
const SETTINGS_KEY: &str = "metric-explainer settings";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    /// Gathers what the screen says, when it is asked for. The menu adds the notes and the link.
    pub dossier: Callback<(), Dossier>,
}

#[component]
pub fn ExportMenu(Props { stage, dossier }: &Props) -> Html {
    let shows_python = use_state(|| false);
    // The notes are stored for the visit, so that changing view or reloading does not lose them.
    let package = use_state(|| Kept::UntilTabCloses.get(PACKAGE_KEY).unwrap_or_default());
    let settings = use_state(|| Kept::UntilTabCloses.get(SETTINGS_KEY).unwrap_or_default());
    let render = |format: fn(&Dossier) -> String| {
        let (state, dossier) = (Rc::clone(&stage.state), dossier.clone());
        let (package, settings) = (String::clone(&package), String::clone(&settings));
        move || {
            let has_link = state.view.link_loss() != Some(LinkLoss::Everything);
            format(&Dossier {
                package: package.clone(),
                settings: settings.clone(),
                link: has_link.then(|| absolute_link(&state.unfolded().to_link())),
                ..dossier.emit(())
            })
        }
    };
    let is_open = *shows_python;
    let flip = Callback::from(move |_| shows_python.set(!is_open));
    html! {
        <details class="export">
            <summary>{"Export"}</summary>
            <div class="card">
                <div class="notes">
                    {note(&package, PACKAGE_KEY, "Your package and its version", "e.g. scikit-learn 1.9.1")}
                    {note(&settings, SETTINGS_KEY, "The split and settings", "e.g. 20% held out, seed 42")}
                </div>
                <div class="buttons">
                    {copy("Copy report", render(Dossier::markdown))}
                    {save("Download Markdown", "report.md", "text/markdown", render(Dossier::markdown))}
                    {save("Download CSV", "report.csv", "text/csv", render(Dossier::csv))}
                    {save("Download JSON", "report.json", "application/json", render(Dossier::json))}
                    {toggle("Python to reproduce", is_open, flip)}
                </div>
                if is_open { {program(python(&dossier.emit(())))} }
            </div>
        </details>
    }
}

fn note(
    text: &UseStateHandle<String>,
    key: &'static str,
    label: &'static str,
    placeholder: &'static str,
) -> Html {
    let setter = text.setter();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        Kept::UntilTabCloses.set(key, &text);
        setter.set(text);
    };
    let value = String::clone(text);
    html! { <label><span class="caption">{label}</span><input type="text" class="text" {placeholder} {value} {oninput} /></label> }
}

/// Left out where there is no clipboard. A download stands beside it.
fn copy(label: &'static str, text: impl Fn() -> String + 'static) -> Html {
    html! { if can_copy() { <CopyButton {label} text={move |()| Shared::from(text())} /> } }
}

fn save(
    label: &'static str,
    file: &'static str,
    media_type: &'static str,
    text: impl Fn() -> String + 'static,
) -> Html {
    let onclick = move |_| {
        if let Some(content) = blob(&text(), media_type) {
            download(file, &content);
        }
    };
    button(label, onclick.into())
}

fn program(program: Option<String>) -> Html {
    let Some(program) = program else {
        return html! { <p class="caption">{"There is no program: these results do not give the counts to score."}</p> };
    };
    let shown = clipped(&program, MOST_CHARACTERS_SHOWN);
    let text = move || program.clone();
    html! {
        <>
            <pre tabindex="0">{shown}</pre>
            <div class="buttons">
                {copy("Copy the program", text.clone())}
                {save("Download the program", "reproduce.py", "text/x-python", text)}
            </div>
        </>
    }
}
