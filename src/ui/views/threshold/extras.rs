//! What the threshold view has one click down, or on request.

use std::rc::Rc;

use yew::prelude::*;

use super::goals::Goals;
use crate::datasets::Dataset;
use crate::explain::format::{clipped, exact, money};
use crate::metrics::Table;
use crate::state::{Action, DataSource, MatrixView, Part, Results, ThresholdView, View};
use crate::ui::controls::{button, panel, toggle};
use crate::ui::deferred::{Waits, deferred};
use crate::ui::figures::money::Money;
use crate::ui::figures::roc::RocCurves;
use crate::ui::figures::threshold_chart::ScoreCurves;
use crate::ui::figures::{Subject, grid};
use crate::ui::stage::Stage;
use crate::ui::text::measure;
use crate::ui::views::board::{boxes_section, details_section, onward, reading, working_section};
use crate::ui::views::source;

pub fn curve_panels<const FULL: bool>(
    stage: &Stage,
    view: &ThresholdView,
    data: &Rc<Dataset>,
) -> Html {
    let roc = || {
        if !FULL {
            return Html::default();
        }
        let curves = html! { <RocCurves data={Rc::clone(data)} threshold={view.threshold} /> };
        deferred("roc", Waits::WhilePointerIsHeld, move || curves.clone())
    };
    // The areas under those curves cannot be had from the counts in a link.
    let has_every_score = data.stops.is_empty();
    let money = || {
        if !FULL {
            return Html::default();
        }
        let chart =
            html! { <Money stage={stage.clone()} view={view.clone()} data={Rc::clone(data)} /> };
        deferred("", Waits::WhilePointerIsHeld, move || chart.clone())
    };
    html! { <>{panel(stage, Part::Money, "Money: what is each outcome worth?", &money)}if has_every_score { {panel(stage, Part::Roc, "ROC and precision–recall curves", &roc)} }</> }
}

pub fn more_controls(stage: &Stage, view: &ThresholdView, data: &Rc<Dataset>) -> Html {
    html! {
        <div class="halves">
            <div>{jumps(stage, view, data)}<Goals stage={stage.clone()} view={view.clone()} data={Rc::clone(data)} />{source::picker(stage, view)}</div>
            <ScoreCurves stage={stage.clone()} data={Rc::clone(data)} threshold={view.threshold} pin={view.pin} />
        </div>
    }
}

pub fn numbers(
    stage: &Stage,
    view: &ThresholdView,
    table: &Rc<Table>,
    subject: &Rc<Subject>,
) -> Html {
    let (own_stage, view, table, own_subject) = (
        stage.clone(),
        view.clone(),
        Rc::clone(table),
        Rc::clone(subject),
    );
    let counts = move || matrix(&own_stage, &view, &table, &own_subject);
    html! {
        <>
            <div class="halves">
                <div>{deferred("", Waits::WhilePointerIsHeld, counts)}{boxes_section(stage, subject)}</div>
                {reading(stage, None, subject)}
            </div>
            {working_section(stage, subject)}
            {details_section(subject)}
        </>
    }
}

/// The profit alone, with no way to change the values or to see the best.
pub fn profit(view: &ThresholdView, data: &Dataset) -> Html {
    let profit = view.payoffs.profit(&data.at(view.threshold));
    html! { <p class="headline">{"Profit "}{measure("profit", &Ok(profit), &money)}</p> }
}

pub fn jumps(stage: &Stage, view: &ThresholdView, data: &Dataset) -> Html {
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
            if [best_accuracy, best_balanced].contains(&view.threshold) {
                <p class="caption">{stage.state.words.say("“Best” is picked on these same cases, so its score is a little too good.")}</p>
            }
        </>
    }
}

pub fn matrix(stage: &Stage, view: &ThresholdView, table: &Rc<Table>, subject: &Subject) -> Html {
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
