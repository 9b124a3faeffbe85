//! One module for each view, and the board that they share.

mod board;
mod check;
mod compare;
pub mod editions;
mod embed;
mod export;
mod figure;
mod heading;
mod labs;
mod learn;
mod matrix;
mod matrix_row;
mod rarer;
mod slider_link;
mod source;
mod threshold;

pub use heading::{heading, tab_of};
#[cfg(not(target_arch = "wasm32"))]
pub use learn::lesson_page;

use yew::prelude::*;

use super::stage::Stage;
use crate::state::View;

pub fn any(stage: &Stage) -> Html {
    match &stage.state.view {
        View::Embed(figure) => {
            html! { <embed::Embed stage={stage.clone()} figure={figure.clone()} /> }
        }
        _ => learn::lesson_or_figure(stage),
    }
}
