//! One module for each view, and the board that they share.

mod board;
mod check;
mod compare;
mod embed;
mod export;
mod heading;
mod labs;
mod learn;
mod matrix;
mod matrix_row;
mod rarer;
mod source;
mod threshold;

pub use heading::{heading, tab_of};
#[cfg(not(target_arch = "wasm32"))]
pub use learn::lesson_page;

use yew::prelude::*;

use super::stage::Stage;
use crate::browser::{has_dropped_file, keep_dropped_file};
use crate::import::Reach;
use crate::state::{Part, Session, View};

fn first_views<const FULL: bool>(stage: &Stage) -> Option<Html> {
    let stage = stage.clone();
    match stage.state.view.clone() {
        View::Threshold(view) if stage.state.show.is_empty() => {
            Some(html! { <threshold::Calm<FULL> {stage} {view} /> })
        }
        View::Threshold(view) => Some(html! { <threshold::Picked<FULL> {stage} {view} /> }),
        View::Matrix(view) => Some(html! { <matrix::MatrixEditor<FULL> {stage} {view} /> }),
        _ => None,
    }
}

/// The edition that follows the two smallest.
fn next_edition(stage: &Stage) -> &'static str {
    match stage.state.view {
        View::Check(_) if !has_dropped_file() => "checker",
        _ => "full",
    }
}

pub fn opening(stage: &Stage) -> (Html, Option<&'static str>) {
    match stage.state.view.clone() {
        View::Threshold(view) if stage.state.show.is_empty() => (
            html! { <threshold::Calm<false> stage={stage.clone()} {view} /> },
            (!stage.state.open.is_empty()).then_some("full"),
        ),
        _ => (Html::default(), Some(next_edition(stage))),
    }
}

pub fn explorer(stage: &Stage) -> (Html, Option<&'static str>) {
    let (state, drawn) = (&stage.state, first_views::<false>(stage));
    let is_late =
        !state.open.is_empty() || Part::LATE.iter().any(|&part| state.show.contains(part));
    let next = (is_late || drawn.is_none()).then(|| next_edition(stage));
    (drawn.unwrap_or_default(), next)
}

pub fn checker(stage: &Stage) -> (Html, Option<&'static str>) {
    let View::Check(view) = stage.state.view.clone() else {
        return (Html::default(), Some("full"));
    };
    let reading = stage
        .attempt
        .as_ref()
        .filter(|attempt| attempt.is_running());
    let needs_more = reading.is_some_and(|attempt| attempt.job.reach > Reach::Printouts);
    (
        html! { <check::Check<false> stage={stage.clone()} {view} /> },
        needs_more.then_some("full"),
    )
}

pub fn leave_checker(session: &Session) -> String {
    let reading = session
        .attempt
        .as_ref()
        .filter(|attempt| attempt.is_running());
    if let Some(file) =
        reading.and_then(|attempt| attempt.job.file.as_ref()?.downcast_ref::<web_sys::Blob>())
    {
        keep_dropped_file(wasm_bindgen::JsCast::unchecked_ref(file));
    }
    session.to_handover_with_pastes()
}

pub fn any(stage: &Stage) -> Html {
    // Above the paste box, the offer would move it while it is typed in.
    let offer = html! { <>{embed::slider_link(stage)}</> };
    match stage.state.view {
        View::Check(_) => html! { <>{view(stage)}{offer}</> },
        _ => html! { <>{offer}{view(stage)}</> },
    }
}

fn view(stage: &Stage) -> Html {
    match &stage.state.view {
        View::Threshold(_) | View::Matrix(_) => first_views::<true>(stage).unwrap_or_default(),
        View::Rarity(_) | View::Scale(_) | View::Luck(_) | View::Break(_) => {
            html! { <labs::Lab stage={stage.clone()} /> }
        }
        View::Check(view) => {
            html! { <check::Check<true> stage={stage.clone()} view={view.clone()} /> }
        }
        View::Compare(view) => {
            html! { <compare::Compare stage={stage.clone()} view={view.clone()} /> }
        }
        View::Embed(figure) => {
            html! { <embed::Embed stage={stage.clone()} figure={figure.clone()} /> }
        }
        View::Hosted(link) => html! { <check::Hosted stage={stage.clone()} link={link.clone()} /> },
        View::Learn(view) => learn::learn(stage, view),
    }
}
