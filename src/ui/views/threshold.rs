use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, onward};
use super::{goals, source};
use crate::datasets::Dataset;
use crate::explain::Topic;
use crate::explain::format::{clipped, exact};
use crate::metrics::Table;
use crate::state::{Action, DataSource, MatrixView, Part, Results, ThresholdView, View};
use crate::ui::controls::{button, panel, toggle};
use crate::ui::deferred::{Waits, deferred};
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
    let data = Rc::clone(&*use_memo(view.source.clone(), DataSource::dataset));
    let &ThresholdView { threshold, pin, .. } = view;
    let table = Rc::new(data.table_at(threshold));
    let subject = Subject {
        pinned: pin.map(|pin| data.table_at(pin)),
        ..Subject::new(&table, &lit)
    };
    let chart_parts = [Part::Histogram, Part::Slider, Part::Curves];
    let roc = || {
        let curves = html! { <RocCurves data={Rc::clone(&data)} {threshold} /> };
        deferred("roc", Waits::WhilePointerIsHeld, move || curves.clone())
    };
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
                {panel(stage, Part::Goals, "Goals: find at least, be right at least", &|| goals::goals(stage, view, &data))}
                {panel(stage, Part::Money, "Money: what is each outcome worth?", &money)}
                {panel(stage, Part::Roc, "ROC and precision–recall curves", &roc)}
            </>
        },
        matrix: stage.part(Part::Matrix, || matrix(stage, view, &table, &subject)),
        lead: Some((data.describe(threshold, pin), Topic::THRESHOLD)),
    };
    html! {
        <>
            {stage.part(Part::Source, || source::picker(stage, view))}
            {board.draw(stage, subject)}
            {source::credit(&view.source)}
        </>
    }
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
                {jump(format!("Default {}", exact(data.start)), data.start)}
                {jump("Best accuracy".into(), best_accuracy)}
                {jump("Best balanced".into(), best_balanced)}
                {jump(format!("Always “{}”", clipped(&data.names[0], 16)), data.reach().high)}
                {button(pin_label, stage.on_click(Action::TogglePin))}
            </div>
            <p class="caption">{"“Best” is picked on these same cases, so it flatters its own score."}</p>
        </>
    }
}

fn matrix(stage: &Stage, view: &ThresholdView, table: &Rc<Table>, subject: &Subject) -> Html {
    let tools = || {
        let edit = Action::Open(View::Matrix(MatrixView::of(Table::clone(table))));
        let results = match view.source {
            DataSource::Imported(_) => Results::Scores(view.clone()),
            _ => Results::Matrix(Rc::clone(table)),
        };
        let name = format!("Threshold {}", exact(view.threshold));
        html! { <div class="buttons">{stage.exit("Edit this matrix", edit)}{onward(stage, results, name)}</div> }
    };
    html! { <div class="matrix">{grid::read_only(table, subject)}{stage.part(Part::Tools, tools)}</div> }
}
