//! What each edition can draw, and which edition has the rest.

use yew::prelude::*;

use super::figure::first_views;
use super::{check, threshold};
use crate::browser::{file_of, has_dropped_file, keep_dropped_file};
use crate::import::Reach;
use crate::state::{Attempt, Part, Session, View};
use crate::ui::stage::Stage;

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
    let job = stage.attempt.as_ref().and_then(Attempt::running_job);
    let needs_more = job.is_some_and(|job| job.reach > Reach::Printouts);
    (
        html! { <check::Check<false> stage={stage.clone()} {view} /> },
        needs_more.then_some("full"),
    )
}

pub fn leave_checker(session: &Session) -> String {
    let job = session.attempt.as_ref().and_then(Attempt::running_job);
    if let Some(file) = job.and_then(|job| file_of(job)) {
        keep_dropped_file(wasm_bindgen::JsCast::unchecked_ref(file));
    }
    session.to_handover_with_pastes()
}

pub fn full(stage: &Stage) -> (Html, Option<&'static str>) {
    (
        html! { <>{super::any(stage)}{check::reading_elsewhere(stage)}</> },
        None,
    )
}
