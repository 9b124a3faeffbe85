//! The views that can stand as a figure in a lesson or a preview.

use yew::prelude::*;

use super::slider_link::slider_link;
use super::{check, compare, labs, matrix, threshold};
use crate::state::View;
use crate::ui::stage::Stage;

pub fn first_views<const FULL: bool>(stage: &Stage) -> Option<Html> {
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

pub fn figure(stage: &Stage) -> Html {
    let offer = html! { <>{slider_link(stage)}</> };
    let drawn = match &stage.state.view {
        View::Rarity(_) | View::Scale(_) | View::Luck(_) | View::Break(_) => {
            html! { <labs::Lab stage={stage.clone()} /> }
        }
        // Above the paste box, the offer would move it while it is typed in.
        View::Check(view) => {
            return html! { <><check::Check<true> stage={stage.clone()} view={view.clone()} />{offer}</> };
        }
        View::Compare(view) => {
            html! { <compare::Compare stage={stage.clone()} view={view.clone()} /> }
        }
        View::Hosted(link) => html! { <check::Hosted stage={stage.clone()} link={link.clone()} /> },
        _ => first_views::<true>(stage).unwrap_or_default(),
    };
    html! { <>{offer}{drawn}</> }
}
