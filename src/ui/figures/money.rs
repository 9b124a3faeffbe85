//! A value for each outcome, and the profit at every threshold.

use std::rc::Rc;

use yew::prelude::*;

use super::svg::{self, ABOVE, Anchor, BELOW};
use super::threshold_chart::{axis_labels, threshold_drag};
use crate::chart::{Scale, line};
use crate::datasets::Dataset;
use crate::explain::format::{exact, money};
use crate::explain::{Topic, describe_profit};
use crate::metrics::{Metric, Payoffs};
use crate::state::{Action, ThresholdView, View};
use crate::ui::controls::toggle;
use crate::ui::drag::drag_area;
use crate::ui::number_field::NumberField;
use crate::ui::stage::Stage;
use crate::ui::text::{measure, metric_tone, prose};
use crate::ui::why::why;

/// In the order of `Payoffs`.
const OUTCOMES: [&str; 4] = ["Rightly skipped", "False alarm", "Missed", "Found"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: ThresholdView,
    pub data: Rc<Dataset>,
}

struct ProfitCurve {
    outline: AttrValue,
    scale: Scale,
    best: f64,
}

fn trace((data, payoffs): &(Rc<Dataset>, Payoffs)) -> ProfitCurve {
    let best = data.threshold_of(&payoffs.peak(&data.cases));
    let profit = |threshold| payoffs.profit(&data.at(threshold));
    let thresholds = data.axis.divide(500);
    let low = thresholds.iter().map(|&t| profit(t)).fold(0.0, f64::min);
    let high = profit(best).max(0.0);
    // A deep loss at one end would flatten the peak, so the curve may run off the bottom.
    let scale = Scale {
        low: if high > 0.0 { low.max(-high) } else { low },
        high: if high > low { high } else { 1.0 },
    };
    let point = |&t: &f64| (data.axis.position(t), scale.position(profit(t)));
    let points: Vec<_> = thresholds
        .iter()
        .filter(|&&t| profit(t) >= scale.low)
        .map(point)
        .collect();
    ProfitCurve {
        outline: line(&points).into(),
        scale,
        best,
    }
}

#[component]
pub fn Money(Props { stage, view, data }: &Props) -> Html {
    let curve = use_memo((Rc::clone(data), view.payoffs), trace);
    let earned = |threshold| (threshold, view.payoffs.profit(&data.at(threshold)));
    let (now, best) = (earned(view.threshold), earned(curve.best));
    let place =
        |(t, profit): (f64, f64)| (data.axis.position(t), 1.0 - curve.scale.position(profit));
    let [for_accuracy, for_balanced] = data.best_thresholds();
    // Each label has a height of its own, so that two peaks close together stay legible.
    let peaks = [
        ("best profit", "tone-ink", curve.best, 0.45),
        (
            "best balanced",
            metric_tone(Metric::Balanced),
            for_balanced,
            0.6,
        ),
        (
            "best accuracy",
            metric_tone(Metric::Accuracy),
            for_accuracy,
            0.75,
        ),
    ];
    let peak = |(name, tone, threshold, y): (&str, _, f64, f64)| {
        let (x, top) = place(earned(threshold));
        let (beside, anchor) = if x < 0.6 {
            (x + 0.012, Anchor::Start)
        } else {
            (x - 0.012, Anchor::End)
        };
        let marks = [
            svg::segment("peak dashed", (x, top.min(y)), (x, 1.0)),
            svg::dot("ghost", (x, top)),
            svg::label(
                format!("{name} {}", exact(threshold)),
                (beside, y),
                anchor,
                "0.8em",
            ),
        ];
        svg::group(tone, marks.into_iter().collect())
    };
    // The lowest value is written in the bottom corner that the curve stays further from.
    let free_corner = f64::from(earned(data.axis.high).1 > earned(data.axis.low).1);
    let (_, zero) = place((0.0, 0.0));
    let marks = html! {
        <>
            {svg::horizontal("guide", 0.0)}{svg::horizontal("guide", zero)}
            {svg::label(money(curve.scale.high), (1.0, 0.0), Anchor::End, BELOW)}
            {svg::label(money(curve.scale.low), (free_corner, 1.0), Anchor::inside(free_corner, 0.5), ABOVE)}
            {svg::group("tone-ink", svg::path("curve", &curve.outline))}
            {for peaks.map(peak)}
            {svg::group("tone-ink", svg::dot("dot", place(now)))}
        </>
    };
    let chart = svg::picture("chart", "Profit at every threshold", marks);
    let jump = stage.on_click(Action::JumpToThreshold(curve.best));
    html! {
        <div class="money">
            <p class="caption">{"Value of one case that is…"}</p>
            <div class="payoffs">{for [3, 1, 2, 0].map(|outcome| payoff(stage, view, outcome))}</div>
            {drag_area("curves", &threshold_drag(stage, data.axis), chart)}
            {super::per_dataset(data, axis_labels)}
            <div class="buttons">
                <b>{"Profit "}{measure("profit", &Ok(now.1), &money)}</b>
                {toggle("Best profit", curve.best == view.threshold, jump)}
            </div>
            <div class="caption">
                {prose(&describe_profit(now, best))}
                {" A threshold picked on the cases that score it flatters that score. "}
                {why(stage, Topic::MONEY)}
            </div>
        </div>
    }
}

fn payoff(stage: &Stage, view: &ThresholdView, outcome: usize) -> Html {
    let on_change = stage.on_change(
        view,
        |view| Action::Adjust(View::Threshold(view)),
        move |view, value| view.payoffs.0[outcome] = value,
    );
    let range = Scale {
        low: -Payoffs::LIMIT,
        high: Payoffs::LIMIT,
    };
    let label = format!("{}: value of one case", OUTCOMES[outcome]);
    html! {
        <label>
            <span>{OUTCOMES[outcome]}</span>
            <NumberField {label} value={view.payoffs.0[outcome]} {range} {on_change} />
        </label>
    }
}
