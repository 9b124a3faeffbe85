//! The compare view: a ranking with a dot plot, and the matrices side by side.

use std::rc::Rc;

use yew::prelude::*;

use super::board::frame;
use super::export::ExportMenu;
use crate::check::{Comparison, Dossier, FoldSummary, Standing};
use crate::explain::{format, metric_name};
use crate::metrics::{Interval, Metric, Table, Tally, chance_level};
use crate::state::{
    Action, CheckView, CompareView, Field, MAX_EDITABLE_CLASSES, MatrixView, Part, Results, View,
};
use crate::ui::controls::{button, toggle};
use crate::ui::fields::{messages, text_field};
use crate::ui::figures::details::{listing, row};
use crate::ui::figures::{Subject, grid, svg};
use crate::ui::stage::Stage;
use crate::ui::text::{NOT_MEASURABLE, metric_tone, score, toned};

const COLUMNS: [Metric; 4] = [
    Metric::Balanced,
    Metric::MacroF1,
    Metric::Accuracy,
    Metric::Adjusted,
];
const MOST_CLASSES_DRAWN: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: CompareView,
}

#[component]
pub fn Compare(Props { stage, view }: &Props) -> Html {
    let comparison = use_memo(view.clone(), Comparison::of);
    let remarks = comparison.remarks(view.are_folds);
    let dossier = {
        let (comparison, are_folds) = (Rc::clone(&comparison), view.are_folds);
        Callback::from(move |()| Dossier::of_comparison(&comparison, are_folds))
    };
    let mut in_order: Vec<&Standing> = comparison.standings.iter().collect();
    // Cards keep their places, so that one does not move while its name is typed.
    in_order.sort_by_key(|standing| standing.entry);
    let content = html! {
        <>
            {stage.part(Part::Tools, || tools(stage, view, &comparison))}
            if view.entries.is_empty() {
                <p class="notice">{"Nothing to compare yet. Press “Add to compare” in the threshold, matrix or check view."}</p>
            } else {
                {stage.part(Part::Ranking, || ranking(view, &comparison))}
                {stage.part(Part::Findings, || html! { <ul class="reading">for remark in &remarks { <li>{remark}</li> }</ul> })}
                {stage.part(Part::Matrix, || html! { <div class="exhibits">{for in_order.iter().map(|standing| card(stage, standing))}</div> })}
                {stage.part(Part::Report, || html! { <ExportMenu stage={stage.clone()} {dossier} /> })}
            }
        </>
    };
    frame(stage, "compare".into(), content)
}

fn tools(stage: &Stage, view: &CompareView, comparison: &Comparison) -> Html {
    let as_kind = |label: &'static str, are_folds| {
        let choose = Action::Adjust(View::Compare(CompareView {
            are_folds,
            ..view.clone()
        }));
        toggle(label, view.are_folds == are_folds, stage.on_click(choose))
    };
    let check = |folds: &FoldSummary| {
        let tables: Vec<Rc<Table>> = comparison
            .standings
            .iter()
            .map(|fold| Rc::clone(&fold.table))
            .collect();
        let names: Vec<String> = comparison
            .standings
            .iter()
            .map(|fold| fold.name.clone())
            .collect();
        let pooled = Rc::clone(&folds.pooled);
        let open = stage.dispatch.reform(move |_| {
            Action::Open(View::Check(CheckView {
                folds: tables.iter().map(|table| table.matrix.clone()).collect(),
                fold_names: names.clone(),
                ..CheckView::of(Results::Matrix(Rc::clone(&pooled)))
            }))
        });
        button("Check a number against these folds", open)
    };
    html! {
        <div class="buttons">
            {as_kind("Rival models", false)}{as_kind("Folds of one model", true)}
            {stage.exit("Bring in a file", Action::SwitchTo("check"))}
            if let Some(folds) = comparison.folds.as_ref().filter(|_| stage.can_leave()) { {check(folds)} }
        </div>
    }
}

fn ranking(view: &CompareView, comparison: &Comparison) -> Html {
    let scored = |name: Html, tally: &Tally| {
        let cells = COLUMNS.map(|metric| score_cell(metric, score(metric, tally)));
        let baseline = (tally.baseline().ok().zip(tally.accuracy().ok())).map_or_else(
            || "–".into(),
            |(baseline, accuracy)| format::percent_beside(baseline, accuracy),
        );
        row(
            name,
            cells.into_iter().chain([
                html! { <td>{baseline}</td> },
                html! { <td class="dots">{dots(tally)}</td> },
            ]),
        )
    };
    let standing = |standing: &Standing| {
        let rank = standing
            .rank
            .filter(|_| !view.are_folds)
            .map(|rank| format!("{rank}. "));
        scored(
            html! { <b>{rank}<bdi>{&standing.name}</bdi></b> },
            &standing.tally,
        )
    };
    let mean = |metric| {
        score_cell(
            metric,
            match comparison.mean(metric) {
                Some((mean, counted)) if counted == comparison.standings.len() => {
                    format::score(metric, mean).into()
                }
                Some((mean, _)) => {
                    html! { <>{NOT_MEASURABLE}<small>{format!("measurable folds only: {}", format::score(metric, mean))}</small></> }
                }
                None => NOT_MEASURABLE.into(),
            },
        )
    };
    let rows = html! {
        <>
            {for comparison.standings.iter().map(standing)}
            if let Some(folds) = &comparison.folds {
                {row("Mean of the folds".into(), COLUMNS.map(mean).into_iter().chain([html! { <td colspan="2" /> }]))}
                {scored("All cases pooled".into(), &folds.tally)}
            }
        </>
    };
    let headings = [
        &["Name"][..],
        &COLUMNS.map(metric_name),
        &["Doing nothing", "0 to 100%"],
    ]
    .concat();
    html! {
        <div class="ranking">
            {listing("Ranking", &headings, rows)}
            <p class="caption">
                {"The upper dot is "}{toned(metric_tone(Metric::Balanced), "balanced accuracy")}{" and the lower "}
                {toned(metric_tone(Metric::Accuracy), "accuracy")}{". Bars are 95% intervals, and ticks are what doing nothing scores."}
            </p>
        </div>
    }
}

fn score_cell(metric: Metric, content: Html) -> Html {
    html! { <td class={classes!("toned", metric_tone(metric))}>{content}</td> }
}

fn dots(tally: &Tally) -> Html {
    let lines = [
        (
            Metric::Balanced,
            0.28,
            Ok(chance_level(tally.classes.len())),
        ),
        (Metric::Accuracy, 0.72, tally.baseline()),
    ];
    let mut description = String::new();
    let marks = lines.into_iter().filter_map(|(metric, y, reference)| {
        let (value, reference) = (metric.of(tally).ok()?, reference.ok()?);
        let interval = metric.interval(tally);
        let range = interval.map_or_else(
            || "none".into(),
            |interval| format::interval(metric, interval),
        );
        description += &format!("{} interval: {range}. ", metric_name(metric));
        let marks = html! {
            <>
                {svg::horizontal("guide", y)}
                {interval.map(|Interval { low, high }| svg::segment("lead", (low, y), (high, y)))}
                {svg::segment("reference", (reference, y - 0.17), (reference, y + 0.17))}
                {svg::dot("dot small", (value, y))}
            </>
        };
        Some(svg::group(metric_tone(metric), marks))
    });
    let marks: Html = marks.collect();
    svg::picture("dot-plot", description + "Dot plot.", marks)
}

fn card(stage: &Stage, standing: &Standing) -> Html {
    let (entry, table) = (standing.entry, &standing.table);
    let name = Field::ModelName(entry);
    let remove = stage.on_click(Action::RemoveModel(entry));
    let (label, target) = match table.size() {
        ..=MAX_EDITABLE_CLASSES => (
            "Edit a copy",
            View::Matrix(MatrixView::of(Table::clone(table))),
        ),
        _ => (
            "See its classes",
            View::Check(CheckView::of(Results::Matrix(Rc::clone(table)))),
        ),
    };
    html! {
        <div class="card" key={entry}>
            {text_field(&stage.editor, name, format!("Name of matrix {}", entry + 1))}
            {messages(stage, &|field| field == name)}
            if table.size() <= MOST_CLASSES_DRAWN {
                {grid::read_only(table, &Subject::of(table.names.clone(), standing.tally.clone()))}
            } else {
                <p class="caption">{format!("{} classes", table.size())}</p>
            }
            {stage.part(Part::Tools, || html! {
                <div class="buttons">{stage.exit(label, Action::Open(target))}{button("Remove", remove)}</div>
            })}
        </div>
    }
}
