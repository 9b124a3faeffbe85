//! Text fields, and what is said of their drafts. Their events are handled in `typing`.

use yew::prelude::*;

use super::controls::{alert, button, flag};
use super::stage::Stage;
use crate::state::{Action, Edit, Editor, Field, Message};

/// So many characters fit the narrowest field.
const SHORT: usize = 5;

/// An input as wide as its text in any font: the style sheet lays a copy of the text under it.
pub fn text_field(editor: &Editor, field: Field, label: String) -> Html {
    // Phones' decimal keypads have no minus sign.
    let is_unsigned = match field {
        Field::Threshold => editor
            .view()
            .scores()
            .is_some_and(|view| view.source.reach().low >= 0.0),
        other => matches!(other, Field::Cell(..) | Field::Target(_)),
    };
    let place = match field {
        Field::Cell(row, column) => Some(format!("{row},{column}")),
        _ => None,
    };
    let is_name = matches!(field, Field::ClassName(_) | Field::ModelName(_));
    // All digits are equally wide, and a short number fits anyway, so a drag leaves the threshold's copy alone.
    let as_zero = |c: char| if c.is_ascii_digit() { '0' } else { c };
    let measured = match editor.resting_text(field) {
        text if field != Field::Threshold => text,
        text => text
            .chars()
            .map(as_zero)
            .filter(|_| text.len() > SHORT)
            .collect(),
    };
    html! {
        <span class="text-field" data-text={measured}>
            <input type="text" autocomplete="off" inputmode={is_unsigned.then_some("decimal")} dir={is_name.then_some("auto")}
                value={editor.text(field)} data-field={field.id()} data-cell={place}
                aria-label={label} aria-invalid={flag(editor.is_marked(field))} />
        </span>
    }
}

/// The messages about some of the view's fields.
pub fn messages(stage: &Stage, is_about: &dyn Fn(Field) -> bool) -> Html {
    let draw = |Message {
                    field,
                    text,
                    meanwhile,
                    readings,
                }| {
        let choice = |(label, value)| {
            button(
                label,
                stage.on_click(Action::Edit(Edit::Choose(field, value))),
            )
        };
        let role = if meanwhile.is_some() {
            "alert"
        } else {
            "status"
        };
        html! {
            <div class={classes!("notice", meanwhile.is_some().then_some("problem"))}>
                <span {role}>{text}</span>{" "}<span class="meanwhile">{meanwhile}</span>
                <div class="buttons">{for readings.into_iter().map(choice)}</div>
            </div>
        }
    };
    let messages = stage.editor.messages().into_iter();
    html! {
        <div class="messages">
            {for messages.filter(|message| is_about(message.field)).map(draw)}
            {stage.editor.refused_paste().map(|reason| alert(reason.to_owned()))}
        </div>
    }
}

/// Whether the scores come from a value that its field no longer shows.
pub fn is_stale(editor: &Editor) -> bool {
    let is_scored = |field| matches!(field, Field::Cell(..) | Field::Threshold | Field::Figure(_));
    let mut messages = editor.messages().into_iter();
    messages.any(|message| message.meanwhile.is_some() && is_scored(message.field))
}
