//! One module for each view, and the board that they share.

mod board;
mod check;
mod compare;
mod embed;
mod export;
mod goals;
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
use crate::state::{State, View};

pub fn explorer_views(stage: &Stage) -> Option<Html> {
    let stage = stage.clone();
    match stage.state.view.clone() {
        View::Threshold(view) => Some(html! { <threshold::Threshold {stage} {view} /> }),
        View::Matrix(view) => Some(html! { <matrix::MatrixEditor {stage} {view} /> }),
        _ => None,
    }
}

pub fn all_views(stage: &Stage) -> Option<Html> {
    match &stage.state.view {
        View::Threshold(_) | View::Matrix(_) => explorer_views(stage),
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
