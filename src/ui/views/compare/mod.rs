//! The compare view: the scores of several results, the gap between two, and their matrices.

mod gap;
mod ranking;

use std::rc::Rc;

use yew::prelude::*;

use super::board::frame;
use super::export::ExportMenu;
use super::{check, rarer};
use crate::check::{Comparison, Dossier, Scored, Standing};
use crate::import::Relation;
use crate::metrics::Table;
use crate::state::{
    Action, CheckView, CompareView, Field, MAX_EDITABLE_CLASSES, MatrixView, Part, Results, View,
};
use crate::ui::controls::{button, toggle, undo_buttons};
use crate::ui::fields::{messages, text_field};
use crate::ui::figures::crowd::crowd;
use crate::ui::figures::{Subject, grid};
use crate::ui::stage::Stage;

const MOST_CLASSES_DRAWN: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: CompareView,
}

#[component]
pub fn Compare(Props { stage, view }: &Props) -> Html {
    let comparison = use_memo(view.clone(), Comparison::of);
    let remarks = comparison.remarks();
    let dossier = {
        let (view, comparison) = (view.clone(), Rc::clone(&comparison));
        Callback::from(move |()| Dossier::of_comparison(&view, &comparison))
    };
    // Cards keep their places, so that one does not move while its name is typed.
    let cards = (0..view.entries.len()).map(|entry| card(stage, comparison.entry(entry)));
    let content = html! {
        <>
            {stage.part(Part::Tools, || html! { <div>{tools(stage, view, &comparison)}{origin(stage, view)}</div> })}
            if view.entries.is_empty() {
                <p class="notice">{"Nothing to compare yet. Press “Add to compare” in the threshold, matrix or check view."}</p>
            } else {
                {stage.part(Part::Ranking, || ranking::ranking(&comparison))}
                {stage.part(Part::Findings, || html! { <ul class="reading">for remark in &remarks { <li>{remark}</li> }</ul> })}
                {gap::draw(stage, view, &comparison)}
                {stage.part(Part::Matrix, || html! { <div class="exhibits">{for cards}</div> })}
                if stage.state.show.contains(Part::Crowd) {
                    <div class="exhibits">
                        for entry in 0..view.entries.len() {
                            {named_crowd(stage, &comparison.entry(entry).whole)}
                        }
                    </div>
                }
                {stage.part(Part::Report, || html! { <ExportMenu stage={stage.clone()} {dossier} /> })}
            }
        </>
    };
    frame(stage, "compare".into(), content)
}

fn tools(stage: &Stage, view: &CompareView, comparison: &Comparison) -> Html {
    let as_kind = |(label, relation): (&'static str, Relation)| {
        let choose = Action::Adjust(View::Compare(CompareView {
            relation,
            ..view.clone()
        }));
        toggle(label, view.relation == relation, stage.on_click(choose))
    };
    let kinds = [
        ("Rival models", Relation::Models),
        ("Groups of cases", Relation::Groups),
        ("Folds of one model", Relation::Folds),
    ];
    let check = |pooled: &Scored| {
        let folds = comparison.standings.iter().map(|fold| &fold.whole);
        let (names, tables): (Vec<String>, Vec<Rc<Table>>) = folds
            .map(|fold| (fold.name.clone(), Rc::clone(&fold.table)))
            .unzip();
        let pooled = Rc::clone(&pooled.table);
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
            {for kinds.map(as_kind)}
            {stage.exit(if view.provenance.is_some() { "Change the file or its split" } else { "Bring in a file" }, Action::SwitchTo("check"))}
            if let Some(pooled) = comparison.pooled.as_ref().filter(|_| stage.can_leave()) { {check(pooled)} }
            {undo_buttons(stage)}
        </div>
    }
}

/// Whose data this is.
fn origin(stage: &Stage, view: &CompareView) -> Html {
    let has_replaced = matches!(stage.editor.previous(), Some(View::Compare(earlier))
        if earlier.provenance != view.provenance && !earlier.is_example());
    html! {
        if let Some(source) = &view.provenance {
            {check::summary(&source.job, &source.account)}
            if has_replaced {
                <p class="caption">{"This replaced the earlier comparison. Undo brings that back."}</p>
            }
        } else if view.is_example() {
            <p class="understood">{"This is the built-in example: the bank’s model at three thresholds."}</p>
        }
    }
}

fn named_crowd(stage: &Stage, Scored { name, table, .. }: &Scored) -> Html {
    html! { <div class="card"><b><bdi>{name}</bdi></b>{crowd(stage, table, None)}</div> }
}

fn card(stage: &Stage, standing: &Standing) -> Html {
    let (entry, table) = (standing.entry, &standing.whole.table);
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
                {grid::read_only(table, &Subject::of(table.names.clone(), standing.whole.tally.clone()))}
            } else {
                <p class="caption">{format!("{} classes", table.size())}</p>
            }
            {stage.part(Part::Tools, || html! {
                <div class="buttons">{stage.exit(label, Action::Open(target))}{rarer::button(stage, table)}{button("Remove", remove)}</div>
            })}
        </div>
    }
}
