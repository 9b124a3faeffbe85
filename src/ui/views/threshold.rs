use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::source;
use crate::datasets::Dataset;
use crate::explain::format::{clipped, exact};
use crate::explain::{Prose, Topic, describe_move, describe_rule};
use crate::metrics::Table;
use crate::state::{Action, DEFAULT_THRESHOLD, MatrixView, Part, Source, ThresholdView, View};
use crate::ui::controls::{button, panel, toggle};
use crate::ui::figures::money::Money;
use crate::ui::figures::roc::RocCurves;
use crate::ui::figures::threshold_chart::ThresholdChart;
use crate::ui::figures::{Subject, grid};
use crate::ui::stage::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: ThresholdView,
}

#[component]
pub fn Threshold(Props { stage, view }: &Props) -> Html {
    let lit = use_state_eq(|| None);
    let data = Rc::clone(&*use_memo(view.source.clone(), Source::dataset));
    let &ThresholdView { threshold, pin, .. } = view;
    let subject = Subject {
        pinned: pin.map(|pin| data.table_at(pin)),
        ..Subject::new(Rc::new(data.table_at(threshold)), &lit)
    };
    let chart_parts = [Part::Histogram, Part::Slider, Part::Curves];
    let roc = || html! { <RocCurves data={Rc::clone(&data)} {threshold} /> };
    let money =
        || html! { <Money stage={stage.clone()} view={view.clone()} data={Rc::clone(&data)} /> };
    let board = Board {
        class: "threshold".into(),
        controls: html! {
            <>
                {stage.part(Part::Model, || source::settings(stage, view))}
                if chart_parts.iter().any(|&part| stage.shows(part)) {
                    <ThresholdChart stage={stage.clone()} data={Rc::clone(&data)} {threshold} {pin} />
                }
            </>
        },
        tools: html! {
            <>
                {stage.part(Part::Jumps, || jumps(stage, view, &data))}
                {panel(stage, Part::Money, "Money: what is each outcome worth?", &money)}
                {panel(stage, Part::Roc, "ROC and precision–recall curves", &roc)}
            </>
        },
        matrix: stage.part(Part::Matrix, || matrix(stage, &subject)),
        lead: Some((lead(view, &data), Topic::THRESHOLD)),
    };
    html! {
        <>
            {stage.part(Part::Source, || source::picker(stage, view))}
            {board.draw(stage, subject)}
            {source::credit(&view.source)}
        </>
    }
}

fn lead(view: &ThresholdView, data: &Dataset) -> Prose {
    let now = data.cases.at(view.threshold);
    let other = view.pin.unwrap_or(DEFAULT_THRESHOLD);
    if other == view.threshold {
        return describe_rule(view.threshold, &now, &data.wording);
    }
    let role = if view.pin.is_some() {
        "the pinned"
    } else {
        "the default of"
    };
    let origin = format!("{role} {}", exact(other));
    describe_move(&origin, &data.cases.at(other), &now, &data.wording)
}

fn jumps(stage: &Stage, view: &ThresholdView, data: &Dataset) -> Html {
    let jump = |label: String, to: f64| {
        let onclick = stage.on_click(Action::JumpToThreshold(to));
        toggle(label, to == view.threshold, onclick)
    };
    let [best_accuracy, best_balanced] = data.best_thresholds();
    let pin_label = (view.pin).map_or("Pin to compare".into(), |pin| {
        format!("Unpin {}", exact(pin))
    });
    html! {
        <>
            <div class="buttons" role="group" aria-label="Jump to a threshold">
                {jump(format!("Default {}", exact(DEFAULT_THRESHOLD)), DEFAULT_THRESHOLD)}
                {jump("Best accuracy".into(), best_accuracy)}
                {jump("Best balanced".into(), best_balanced)}
                {jump(format!("Always “{}”", clipped(&data.names[0], 16)), data.axis.high)}
                {button(pin_label, stage.on_click(Action::TogglePin))}
            </div>
            <p class="caption">{"“Best” is picked on these same cases, so it flatters its own score."}</p>
        </>
    }
}

fn matrix(stage: &Stage, subject: &Subject) -> Html {
    let edit = Action::Open(View::Matrix(MatrixView::of(Table::clone(&subject.table))));
    html! {
        <div class="matrix">
            {grid::read_only(subject)}
            {stage.part(Part::Tools, || html! {
                <div class="buttons">{button("Edit this matrix", stage.on_click(edit))}</div>
            })}
        </div>
    }
}
