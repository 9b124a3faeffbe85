//! The user's results as they were read, and the ways onward from them.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::check::Evidence;
use crate::explain::{metric_name, why_unmeasurable};
use crate::metrics::{Kind, Metric, Table};
use crate::state::{
    Action, CheckView, MAX_EDITABLE_CLASSES, MatrixView, Part, Results, View, read_sizes,
};
use crate::ui::controls::{alert, button, panel};
use crate::ui::figures::class_table::ClassTable;
use crate::ui::figures::crowd::crowd;
use crate::ui::figures::details::{listing, row};
use crate::ui::figures::rates::rates;
use crate::ui::figures::threshold_chart::ThresholdChart;
use crate::ui::figures::{Subject, grid, ranges, rulers};
use crate::ui::stage::Stage;
use crate::ui::views::board::details_panel;

/// The scores, the matrix or each class's rates, and the panel of further scores.
pub fn draw<const FULL: bool>(
    stage: &Stage,
    view: &CheckView,
    evidence: &Evidence,
    subject: &Rc<Subject>,
) -> Html {
    let (scores, details) = match evidence.bounds {
        Some(_) => (
            ranges::rulers(stage, subject, &|metric| evidence.metric(metric)),
            panel(stage, Part::Details, "More scores", &|| {
                more_ranges(evidence)
            }),
        ),
        None => (
            html! { <>{rulers::rulers(stage, subject)}{rates(stage, subject)}</> },
            details_panel::<true>(stage, subject),
        ),
    };
    html! { <>{scores}{counts::<FULL>(stage, view, evidence, subject)}<div class="panels">{details}</div></> }
}

fn more_ranges(evidence: &Evidence) -> Html {
    let line = |metric| {
        let range = evidence.metric(metric);
        let reason = range
            .as_ref()
            .err()
            .map(|why| why_unmeasurable(why, &evidence.names).text());
        let value = html! { <td>{ranges::score(metric, &range)}if let Some(reason) = reason { <small>{reason}</small> }</td> };
        row(metric_name(metric).into(), [value])
    };
    let lines = [Metric::MacroF1, Metric::Kappa, Metric::Mcc].map(line);
    listing(
        "Overall scores",
        &["Score", "Value"],
        lines.into_iter().collect(),
    )
}

fn counts<const FULL: bool>(
    stage: &Stage,
    view: &CheckView,
    evidence: &Evidence,
    subject: &Rc<Subject>,
) -> Html {
    let table = &evidence.table;
    let small = table
        .as_ref()
        .filter(|table| table.size() <= MAX_EDITABLE_CLASSES);
    let chart = match &view.results {
        Results::Scores(scores) if FULL && stage.shows(Part::Slider) => html! {
            <ThresholdChart stage={stage.clone()} data={scores.source.dataset()} threshold={scores.threshold} pin={None} />
        },
        _ => Html::default(),
    };
    let matrix = || match small {
        Some(table) => grid::read_only(table, subject),
        None => {
            html! { <ClassTable subject={Rc::clone(subject)} table={table.clone()} bounds={evidence.bounds.clone()} /> }
        }
    };
    html! {
        <>
            {chart}
            <div class="matrix">
                if let Some(note) = evidence.report_note() { <p class="caption">{note}</p> }
                {stage.part(Part::Matrix, matrix)}
                if let Some(table) = table.as_ref().filter(|_| stage.shows(Part::Tools)) {
                    {tools(stage, view, table, small.is_some())}
                }
            </div>
            if let Some(table) = table.as_ref().filter(|_| stage.state.show.contains(Part::Crowd)) { {crowd(stage, table, None)} }
        </>
    }
}

fn tools(stage: &Stage, view: &CheckView, table: &Rc<Table>, is_editable: bool) -> Html {
    let replace = stage.on_change(
        view,
        |view| Action::Adjust(View::Check(view)),
        |view, table| view.replace(Results::Matrix(Rc::new(table))),
    );
    let compared = match &view.results {
        scores @ Results::Scores(_) => scores.clone(),
        _ => Results::Matrix(Rc::clone(table)),
    };
    html! {
        <>
            if table.kind == Kind::RowShares { <Sizes table={Rc::clone(table)} on_counts={&replace} /> }
            <div class="buttons">
                if let Results::Scores(scores) = &view.results {
                    {stage.exit("Open in the threshold view", Action::Open(View::Threshold(scores.clone())))}
                } else if let Results::Matrix(_) = &view.results {
                    {button("Swap axes", stage.on_click(Action::SwapAxes))}
                }
                if is_editable { {stage.exit("Edit this matrix", Action::Open(View::Matrix(MatrixView { table: Rc::clone(table), shows_shares: false })))} }
                {stage.exit("Add to compare", Action::AddToComparison("Model".into(), compared))}
                {crate::ui::views::rarer::button(stage, table)}
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SizesProps {
    table: Rc<Table>,
    on_counts: Callback<Table>,
}

/// Row shares give no accuracy until the class sizes are known.
#[component]
fn Sizes(SizesProps { table, on_counts }: &SizesProps) -> Html {
    let field = use_node_ref();
    let is_refused = use_state_eq(|| false);
    let onsubmit = {
        let (field, table, on_counts, is_refused) = (
            field.clone(),
            Rc::clone(table),
            on_counts.clone(),
            is_refused.setter(),
        );
        move |event: SubmitEvent| {
            event.prevent_default();
            let text = field
                .cast::<HtmlInputElement>()
                .map(|field| field.value())
                .unwrap_or_default();
            let sizes = read_sizes(&text, table.size());
            is_refused.set(sizes.is_none());
            sizes.inspect(|sizes| on_counts.emit(table.with_sizes(sizes)));
        }
    };
    html! {
        <form class="notice" {onsubmit}>
            <div class="buttons">
                <label class="field">{"Class sizes, for accuracy"}<input ref={field} type="text" class="text" /></label>
                <button type="submit">{"Use them"}</button>
            </div>
            if *is_refused { {alert(format!("Type {} counts in the order of the rows, with spaces between.", table.size()))} }
        </form>
    }
}
