//! The user's results as they were read, and the ways onward from them.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::metrics::{Kind, MAX_TOTAL, Table};
use crate::state::{Action, CheckView, MAX_EDITABLE_CLASSES, MatrixView, Part, Results, View};
use crate::text::read_number;
use crate::ui::controls::{alert, button};
use crate::ui::figures::class_table::ClassTable;
use crate::ui::figures::threshold_chart::ThresholdChart;
use crate::ui::figures::{Subject, grid};
use crate::ui::stage::Stage;

pub fn draw(stage: &Stage, view: &CheckView, subject: &Rc<Subject>) -> Html {
    let table = view.results.table();
    let small = table
        .as_ref()
        .filter(|table| table.size() <= MAX_EDITABLE_CLASSES);
    let chart = match &view.results {
        Results::Scores(scores) if stage.shows(Part::Slider) => html! {
            <ThresholdChart stage={stage.clone()} data={scores.source.dataset()} threshold={scores.threshold} pin={None} />
        },
        _ => Html::default(),
    };
    let matrix = || match small {
        Some(table) => grid::read_only(table, subject),
        None => html! { <ClassTable subject={Rc::clone(subject)} table={table.clone()} /> },
    };
    html! {
        <>
            {chart}
            <div class="matrix">
                {stage.part(Part::Matrix, matrix)}
                if let Some(table) = table.as_ref().filter(|_| stage.shows(Part::Tools)) {
                    {tools(stage, view, table, small.is_some())}
                }
            </div>
        </>
    }
}

fn tools(stage: &Stage, view: &CheckView, table: &Rc<Table>, is_editable: bool) -> Html {
    let current = view.clone();
    let replace = stage.dispatch.reform(move |table| {
        Action::Adjust(View::Check(CheckView {
            results: Results::Matrix(Rc::new(table)),
            folds: Rc::default(),
            provenance: None,
            ..current.clone()
        }))
    });
    html! {
        <>
            if table.kind == Kind::RowShares { <Sizes table={Rc::clone(table)} on_counts={&replace} /> }
            <div class="buttons">
                if let Results::Scores(scores) = &view.results {
                    {stage.exit("Open in the threshold view", Action::Open(View::Threshold(scores.clone())))}
                } else {
                    {button("Swap axes", stage.on_click(Action::SwapAxes))}
                }
                if is_editable { {stage.exit("Edit this matrix", Action::Open(View::Matrix(MatrixView { table: Rc::clone(table), shows_shares: false })))} }
                {stage.exit("Add to compare", Action::AddToComparison("Model".into(), Rc::clone(table)))}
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

/// Commas may separate the sizes, or thousands: the number of classes tells which.
fn read_sizes(text: &str, classes: usize) -> Option<Vec<f64>> {
    [&[' ', ';'][..], &[' ', ';', ',']]
        .into_iter()
        .find_map(|separators| {
            let pieces = text
                .split(separators)
                .map(|piece| piece.trim_end_matches(','))
                .filter(|piece| !piece.is_empty());
            let whole = |piece| {
                read_number(piece).and_then(|size| {
                    [size.value]
                        .into_iter()
                        .chain(size.alternative)
                        .find(|&size| size >= 0.0 && size.fract() == 0.0)
                })
            };
            let sizes: Vec<f64> = pieces.map(whole).collect::<Option<_>>()?;
            (sizes.len() == classes && sizes.iter().sum::<f64>() <= MAX_TOTAL).then_some(sizes)
        })
}
