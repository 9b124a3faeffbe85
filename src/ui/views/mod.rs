//! One module for each view, and the board that they share.

mod board;
mod matrix;
mod matrix_inputs;
mod threshold;

use yew::prelude::*;

use super::stage::Stage;
use crate::state::{MatrixView, View};

pub struct Heading {
    pub tab: &'static str,
    pub title: &'static str,
    pub introduction: &'static str,
}

/// The views in the navigation bar, as they first open.
pub fn tabs() -> Vec<View> {
    vec![View::default(), View::Matrix(MatrixView::default())]
}

pub fn heading(view: &View) -> Heading {
    match view {
        // index.html repeats this one, to show it before the app has loaded.
        View::Threshold(_) => Heading {
            tab: "Threshold",
            title: "One model, two verdicts",
            introduction: "A model scored 8,238 real sales calls by a bank; 928 won a subscriber. Drag the threshold to decide who gets a call.",
        },
        View::Matrix(_) => Heading {
            tab: "Matrix",
            title: "Change a cell, see the scores move",
            introduction: "Rows are what really happened, and columns are what was predicted. Your numbers stay in this tab.",
        },
    }
}

pub fn draw(stage: &Stage) -> Html {
    let shared = stage.clone();
    match stage.state.view.clone() {
        View::Threshold(view) => html! { <threshold::Threshold stage={shared} {view} /> },
        View::Matrix(view) => html! { <matrix::MatrixEditor stage={shared} {view} /> },
    }
}
