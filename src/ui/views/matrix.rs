//! The matrix view: an editable grid and its tools.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, onward};
use super::matrix_inputs::inputs;
use crate::datasets::{PRESETS, preset_of};
use crate::explain::kind_name;
use crate::metrics::{Kind, Table};
use crate::state::{Action, Editor, KINDS, MAX_EDITABLE_CLASSES, MatrixView, Part, Results};
use crate::ui::controls::{Select, alert, button, button_if, toggle};
use crate::ui::figures::Subject;
use crate::ui::figures::grid::MOST_ROOMY_CLASSES;
use crate::ui::stage::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: MatrixView,
}

/// Runs edits on the editor, and passes its table on to the state.
#[derive(Clone)]
pub struct Desk {
    pub editor: Rc<RefCell<Editor>>,
    dispatch: Callback<Action>,
    redraw: UseForceUpdateHandle,
}

impl Desk {
    pub fn edit(&self, change: impl FnOnce(&mut Editor)) {
        let before = Rc::clone(self.editor.borrow().table());
        change(&mut self.editor.borrow_mut());
        let after = Rc::clone(self.editor.borrow().table());
        if Rc::ptr_eq(&before, &after) {
            self.redraw.force_update();
        } else {
            self.dispatch.emit(Action::EditTable(after));
        }
    }

    pub fn on_click(&self, change: impl Fn(&mut Editor) + 'static) -> Callback<MouseEvent> {
        let desk = self.clone();
        Callback::from(move |_| desk.edit(&change))
    }
}

#[component]
pub fn MatrixEditor(Props { stage, view }: &Props) -> Html {
    let lit = use_state_eq(|| None);
    let desk = Desk {
        editor: use_mut_ref(|| Editor::new(Rc::clone(&view.table))),
        dispatch: stage.dispatch.clone(),
        redraw: use_force_update(),
    };
    // A table from outside (a preset, a link, Back) becomes a step that can be undone.
    if !Rc::ptr_eq(desk.editor.borrow().table(), &view.table) {
        desk.editor.borrow_mut().adopt(Rc::clone(&view.table));
    }
    let editor = desk.editor.borrow();
    let subject = Subject::new(&view.table, &lit);
    let preset = preset_of(&view.table);
    let board = Board {
        class: classes!(
            "editor",
            (view.table.size() > MOST_ROOMY_CLASSES).then_some("wide"),
            editor.is_stale().then_some("stale")
        ),
        controls: html! {
            <>
                {stage.part(Part::Tools, || top_tools(stage, &desk, preset))}
                {stage.part(Part::Matrix, || inputs(&desk, &subject, view.shows_shares, stage.shows(Part::Tools)))}
                {messages(&desk)}
            </>
        },
        tools: stage.part(Part::Tools, || {
            html! {
                <>
                    {bottom_tools(stage, &desk, view)}
                    <div class="buttons">{onward(stage, Results::Matrix(Rc::clone(&view.table)), preset.map_or("Model", |preset| PRESETS[preset].title).into())}</div>
                if let Some(preset) = preset { <p class="caption">{PRESETS[preset].note}</p> }
                </>
            }
        }),
        ..Board::default()
    };
    board.draw(stage, subject)
}

fn top_tools(stage: &Stage, desk: &Desk, preset: Option<usize>) -> Html {
    let editor = desk.editor.borrow();
    let on_choose = stage.dispatch.reform(Action::LoadTable);
    html! {
        <div class="buttons">
            {preset_menu(preset, on_choose)}
            {button_if(editor.can_undo(), "Undo", desk.on_click(Editor::undo))}
            {button_if(editor.can_redo(), "Redo", desk.on_click(Editor::redo))}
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

fn bottom_tools(stage: &Stage, desk: &Desk, view: &MatrixView) -> Html {
    let table = &view.table;
    let add_class = desk.on_click(|editor| editor.amend(editor.table().with_empty_class()));
    let show_shares = stage.on_click(Action::ShowShares(!view.shows_shares));
    let on_choose = {
        let desk = desk.clone();
        move |index: usize| desk.edit(|editor| set_kind(editor, KINDS[index].1))
    };
    let options: Vec<AttrValue> = KINDS.iter().map(|&(_, k)| kind_name(k).into()).collect();
    let chosen = KINDS.iter().position(|&(_, kind)| kind == table.kind);
    html! {
        <div class="buttons">
            {button_if(table.size() < MAX_EDITABLE_CLASSES, "Add a class", add_class)}
            {button("Swap axes", desk.on_click(Editor::swap_axes))}
            {toggle("Row shares", view.shows_shares, show_shares)}
            <Select label="Cells hold" {options} chosen={chosen.unwrap_or(0)} {on_choose} />
        </div>
    }
}

fn set_kind(editor: &mut Editor, kind: Kind) {
    editor.amend(Table {
        kind,
        ..Table::clone(editor.table())
    });
}

fn messages(desk: &Desk) -> Html {
    let editor = desk.editor.borrow();
    let table = editor.table();
    let likely_kind = table.shares_by_sums().filter(|&kind| {
        kind != Kind::Shares && table.kind == Kind::Counts && !table.matrix.is_whole()
    });
    html! {
        <>
            for problem in editor.problems() { {alert(problem.to_owned())} }
            if editor.is_stale() {
                <p class="notice">{"The scores are stale: they use the last good number in each marked cell."}</p>
            }
            for note in editor.notes() { <p class="notice" role="status">{note}</p> }
            if let Some(kind) = likely_kind {
                <p class="notice" role="status">
                    {format!("These look like {}, but are being scored as weights. ", kind_name(kind))}
                    {button("Score them as shares", desk.on_click(move |editor| set_kind(editor, kind)))}
                </p>
            }
        </>
    }
}
