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
mod preview;
mod rarer;
mod source;
mod threshold;

pub use heading::{heading, tab_of};

use yew::prelude::*;

use super::stage::Stage;
use crate::state::{Part, State, View};

/// The parts that only the full edition can draw. `static/boot.js` lists them too.
const LATE_PARTS: [Part; 7] = [
    Part::Details,
    Part::Roc,
    Part::Money,
    Part::Boxes,
    Part::Jumps,
    Part::Goals,
    Part::Profit,
];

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

/// What the opening edition can draw of the stage, and whether that is all of it.
pub fn opening_views(stage: &Stage) -> (Html, bool) {
    match stage.state.view.clone() {
        View::Threshold(view) if stage.state.show.is_empty() => (
            html! { <threshold::Calm<false> stage={stage.clone()} {view} /> },
            stage.state.open.is_empty(),
        ),
        _ => (Html::default(), false),
    }
}

/// The same for the explorer edition.
pub fn explorer_views(stage: &Stage) -> (Html, bool) {
    let (state, drawn) = (&stage.state, first_views::<false>(stage));
    let is_early =
        state.open.is_empty() && !LATE_PARTS.iter().any(|&part| state.show.contains(part));
    let is_whole = is_early && drawn.is_some();
    (drawn.unwrap_or_default(), is_whole)
}

pub fn all_views(stage: &Stage) -> Option<Html> {
    match &stage.state.view {
        View::Threshold(_) | View::Matrix(_) => first_views::<true>(stage),
        View::Rarity(_) | View::Scale(_) | View::Luck(_) | View::Break(_) => {
            Some(html! { <labs::Lab stage={stage.clone()} /> })
        }
        View::Check(view) => {
            Some(html! { <check::Check stage={stage.clone()} view={view.clone()} /> })
        }
        View::Compare(view) => {
            Some(html! { <compare::Compare stage={stage.clone()} view={view.clone()} /> })
        }
        View::Embed(figure) => {
            Some(html! { <embed::Embed stage={stage.clone()} figure={figure.clone()} /> })
        }
        View::Hosted(figure) => {
            Some(html! { <check::Hosted stage={stage.clone()} figure={State::clone(figure)} /> })
        }
        View::Learn(view) => Some(learn::learn(stage, view)),
    }
}
