//! A value for each outcome, and the profit at every threshold.

use std::rc::Rc;

use yew::prelude::*;

use super::svg::{self, ABOVE, Anchor, BELOW};
use super::threshold_chart::{axis_labels, threshold_drag};
use crate::chart::{line, percent};
use crate::datasets::{Dataset, ProfitCurve};
use crate::explain::format::{exact, money, money_beside};
use crate::explain::{Topic, describe_profit};
use crate::metrics::{Metric, Payoffs};
use crate::state::{Action, Field, ThresholdView};
use crate::ui::controls::toggle;
use crate::ui::drag::drag_area;
use crate::ui::fields::{messages, text_field};
use crate::ui::stage::Stage;
use crate::ui::style::styled;
use crate::ui::text::{measure, metric_tone, prose};
use crate::ui::why::why;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: ThresholdView,
    pub data: Rc<Dataset>,
}

#[component]
pub fn Money(Props { stage, view, data }: &Props) -> Html {
    let traced = use_memo((Rc::clone(data), view.payoffs), |(data, payoffs)| {
        let curve = ProfitCurve::of(data, *payoffs);
        (AttrValue::from(line(&curve.points)), curve)
    });
    let (outline, curve) = &*traced;
    let earned = |threshold| (threshold, view.payoffs.profit(&data.at(threshold)));
    let (now, best) = (earned(view.threshold), earned(curve.best));
    let place =
        |(t, profit): (f64, f64)| (data.axis.position(t), 1.0 - curve.scale.position(profit));
    let [for_accuracy, for_balanced] = data.best_thresholds();
    let peaks = [
        ("best profit", "tone-ink", curve.best),
        ("best balanced", metric_tone(Metric::Balanced), for_balanced),
        ("best accuracy", metric_tone(Metric::Accuracy), for_accuracy),
    ];
    let stem = |(_, tone, threshold)| {
        let (x, top) = place(earned(threshold));
        let marks = [
            svg::segment("peak dashed", (x, top), (x, 1.0)),
            svg::dot("ghost", (x, top)),
        ];
        svg::group(tone, marks.into_iter().collect())
    };
    // Each name has a line of its own, and runs towards the wider side.
    let name = |(name, tone, threshold): (&str, &'static str, f64)| {
        let x = data.axis.position(threshold);
        let (side, gap) = if x < 0.5 {
            ("left", x)
        } else {
            ("right", 1.0 - x)
        };
        let text = format!("{name} at {}", exact(threshold));
        let style = format!("margin-{side}:{}", percent(gap));
        styled("p", classes!("peak-name", side, tone), style, text.into())
    };
    let marks = html! {
        <>
            {amounts(curve)}
            {svg::group("tone-ink", svg::path("curve", outline))}
            {for peaks.map(stem)}
            {svg::group("tone-ink", svg::dot("dot", place(now)))}
        </>
    };
    let chart = svg::picture("chart", "Profit at every threshold", marks);
    let jump = stage.on_click(Action::JumpToThreshold(curve.best));
    html! {
        <div class="money">
            <p class="caption">{stage.state.words.say("Value of one case that is…")}</p>
            <div class="payoffs">{for [3, 1, 2, 0].map(|outcome| payoff(stage, outcome))}</div>
            {messages(stage, &|field| matches!(field, Field::Payoff(_)))}
            {drag_area("curves", &threshold_drag(stage, data.axis), chart)}
            {super::per_dataset(data, axis_labels)}
            {for peaks.map(name)}
            <div class="buttons">
                <b>{"Profit "}{measure("profit", &Ok(now.1), &|profit| money_beside(profit, best.1))}</b>
                {toggle("Best profit", curve.best == view.threshold, jump)}
            </div>
            <div class="caption">
                {prose(&stage.state.words.retell(describe_profit(now, best)))}
                {stage.state.words.say(" A threshold picked on the cases that score it looks a little too good. ")}
                {why(stage, Topic::MONEY)}
            </div>
        </div>
    }
}

/// Lines at the highest amount, the lowest and zero, each with its number.
fn amounts(ProfitCurve { points, scale, .. }: &ProfitCurve) -> Html {
    // The lowest is written in the bottom corner that the curve stays further from.
    let free = f64::from(points[points.len() - 1].1 > points[0].1);
    let zero = 1.0 - scale.position(0.0);
    let label =
        |amount, (x, y), drop| svg::label(money(amount), (x, y), Anchor::inside(x, 0.5), drop);
    html! {
        <>
            {for [0.0, zero, 1.0].map(|y| svg::horizontal("guide", y))}
            {label(scale.high, (1.0, 0.0), ABOVE)}
            {label(scale.low, (free, 1.0), ABOVE)}
            if scale.low < 0.0 && scale.high > 0.0 {
                {label(0.0, (1.0 - free, zero), if zero < 0.5 { BELOW } else { ABOVE })}
            }
        </>
    }
}

fn payoff(stage: &Stage, outcome: usize) -> Html {
    let name = Payoffs::NAMES[outcome];
    html! {
        <label>
            <span>{name}</span>
            {text_field(&stage.editor, Field::Payoff(outcome), format!("{name}: value of one case"))}
        </label>
    }
}
