//! The matrix view: an editable grid and its tools.

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, onward};
use super::matrix_row::EditableRow;
use crate::datasets::{PRESETS, preset_of};
use crate::explain::kind_name;
use crate::metrics::{Kind, Table};
use crate::state::{Action, KINDS, MAX_EDITABLE_CLASSES, MatrixView, Part, Results};
use crate::ui::controls::{Select, button, button_if, toggle, undo_buttons};
use crate::ui::deferred::{Waits, deferred};
use crate::ui::fields::messages;
use crate::ui::figures::Subject;
use crate::ui::figures::crowd::crowd;
use crate::ui::figures::grid::{RowFigures, grid};
use crate::ui::stage::Stage;

/// A larger grid takes the full width.
const MOST_CLASSES_BESIDE_SCORES: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: MatrixView,
}

#[component]
pub fn MatrixEditor<const FULL: bool>(Props { stage, view }: &Props) -> Html {
    let lit = use_state_eq(|| None);
    let subject = Subject::new(&view.table, &lit);
    let preset = preset_of(&view.table);
    // With keys, an input stays the same cell's when a class comes or goes.
    let row = |class: usize| {
        html! {
            <EditableRow key={class} stage={stage.clone()} table={Rc::clone(&view.table)} {class} figures={RowFigures::of(&subject, &view.table, class)}
                shows_shares={view.shows_shares} can_reshape={stage.shows(Part::Tools)} />
        }
    };
    let board = Board {
        class: classes!("editor", (view.table.size() > MOST_CLASSES_BESIDE_SCORES).then_some("wide")),
        controls: html! {
            <>
                {stage.part(Part::Tools, || top_tools(stage, preset))}
                {stage.part(Part::Matrix, || html! { <div class="matrix">{grid(&subject, &row)}</div> })}
                {messages(stage, &|_| true)}
                {shares_hint(stage, &view.table)}
            </>
        },
        tools: stage.part(Part::Tools, || {
            html! {
                <>
                    {bottom_tools(stage, view)}
                    <div class="buttons">{onward(stage, Results::Matrix(Rc::clone(&view.table)), preset.map_or("Model", |preset| PRESETS[preset].title).into())}</div>
                    if let Some(preset) = preset { <p class="caption">{PRESETS[preset].note}</p> }
                </>
            }
        }),
        crowd: stage.part(Part::Crowd, || {
            let (stage, table) = (stage.clone(), Rc::clone(&view.table));
            deferred("crowd-holder", Waits::InAnyBurst, move || crowd(&stage, &table, None))
        }),
        ..Board::default()
    };
    board.draw::<FULL>(stage, subject)
}

fn top_tools(stage: &Stage, preset: Option<usize>) -> Html {
    html! {
        <div class="buttons one-line">
            {preset_menu(preset, stage.dispatch.reform(Action::LoadTable))}
            {undo_buttons(stage)}
        </div>
    }
}

pub fn preset_menu(preset: Option<usize>, load: Callback<Rc<Table>>) -> Html {
    let mut options: Vec<AttrValue> = PRESETS.iter().map(|preset| preset.title.into()).collect();
    if preset.is_none() {
        options.push("Other numbers".into());
    }
    let on_choose = move |index: usize| {
        if let Some(preset) = PRESETS.get(index) {
            load.emit(Rc::new(preset.table()));
        }
    };
    html! { <Select label="Example" {options} chosen={preset.unwrap_or(PRESETS.len())} {on_choose} /> }
}

fn bottom_tools(stage: &Stage, view: &MatrixView) -> Html {
    let table = &view.table;
    let show_shares = stage.on_click(Action::ShowShares(!view.shows_shares));
    let on_choose = stage
        .dispatch
        .reform(|index: usize| Action::SetKind(KINDS[index].1));
    let options: Vec<AttrValue> = KINDS.iter().map(|&(_, k)| kind_name(k).into()).collect();
    let chosen = KINDS.iter().position(|&(_, kind)| kind == table.kind);
    html! {
        <div class="buttons">
            {button_if(table.size() < MAX_EDITABLE_CLASSES, "Add a class", stage.on_click(Action::AddClass))}
            {button("Swap axes", stage.on_click(Action::SwapAxes))}
            {toggle("Row shares", view.shows_shares, show_shares)}
            <Select label="Cells hold" {options} chosen={chosen.unwrap_or(0)} {on_choose} />
        </div>
    }
}

fn shares_hint(stage: &Stage, table: &Table) -> Html {
    let could_be_shares = table.kind == Kind::Counts && !table.matrix.is_whole();
    let likely = could_be_shares.then(|| table.shares_by_sums()).flatten();
    html! {
        if let Some(kind) = likely.filter(|&kind| kind != Kind::Shares) {
            <p class="notice" role="status">
                {format!("These look like {}, but are being scored as weights. ", kind_name(kind))}
                {button("Score them as shares", stage.on_click(Action::SetKind(kind)))}
            </p>
        }
    }
}
