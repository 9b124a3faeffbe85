//! One class's pile of dots, on both sides of the line.

use std::ops::Range;

use yew::prelude::*;

use crate::browser::is_pointer_held;
use crate::chart::{HALF_WIDTH, Pile};
use crate::text::decimal;
use crate::ui::style::styled;

/// Dots are drawn as paths of this many, so a step of a drag rewrites only the two beside the line.
const RUN: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pile: Pile,
    pub height: f64,
    pub weighs_classes: bool,
    /// How many stand left of the line.
    pub left: usize,
    pub is_left_solid: bool,
    pub can_fly: bool,
}

#[component]
pub fn Dots(props: &Props) -> Html {
    let &Props { pile, left, .. } = props;
    let (earlier_pile, earlier_left) = use_mut_ref(|| (pile, left)).replace((pile, left));
    // Under a held pointer the dots keep up with the hand. In flight, they double the cost of a step.
    let crossing =
        match props.can_fly && pile == earlier_pile && left != earlier_left && !is_pointer_held() {
            true => left.min(earlier_left)..left.max(earlier_left),
            false => left..left,
        };
    let path = |dots: Range<usize>, is_left: bool| {
        let look = if is_left == props.is_left_solid {
            "solid"
        } else {
            "ring"
        };
        html! { <Run {pile} {dots} {is_left} {look} /> }
    };
    // Each side is counted from the dot that is the last to leave it, so its other runs stay as they
    // are. Yew matches children from the end, so the run that changes comes first.
    let runs = |count: usize| {
        (0..count)
            .step_by(RUN)
            .rev()
            .map(move |start| (start, count.min(start + RUN)))
    };
    let on_left = runs(crossing.start).map(|(start, end)| path(start..end, true));
    let on_right = runs(pile.dots - crossing.end)
        .map(|(start, end)| path(pile.dots - end..pile.dots - start, false));
    let in_flight = |dot: usize| {
        let ((x, y), (from_x, from_y)) =
            (pile.place(dot, dot < left), pile.place(dot, dot >= left));
        let start = format!("--from:{}px {}px", from_x - x, from_y - y);
        styled("g", "flying", start, path(dot..dot + 1, dot < left))
    };
    let scale = pile.scales[usize::from(props.weighs_classes)];
    // Only the switch makes a pile grow. An edit gives another pile.
    let growth = if pile == earlier_pile { "grows" } else { "" };
    let [half, width, height] = [HALF_WIDTH, 2.0 * HALF_WIDTH, props.height].map(decimal::text);
    html! {
        <svg class="dots" aria-hidden="true" viewBox={format!("-{half} -{height} {width} {height}")}>
            <g class={growth} transform={format!("scale({})", decimal::text(scale))}>
                <g>{for on_left}</g>
                <g>{for on_right}</g>
                // A new key starts a new flight.
                if !crossing.is_empty() { <g key={left}>{for crossing.map(in_flight)}</g> }
            </g>
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct RunProps {
    pile: Pile,
    dots: Range<usize>,
    is_left: bool,
    look: &'static str,
}

#[component]
fn Run(props: &RunProps) -> Html {
    html! { <path class={props.look} d={props.pile.outline(props.dots.clone(), props.is_left)} /> }
}
