//! One row of the editable grid. Its events are handled in `matrix_inputs`.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::format;
use crate::state::{EditorRow, Field};
use crate::ui::controls::flag;
use crate::ui::figures::grid::RowFigures;
use crate::ui::text::{class_name, class_tone};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: EditorRow,
    pub figures: RowFigures,
    pub names: Rc<[String]>,
    pub shows_shares: bool,
    pub can_reshape: bool,
}

#[component]
pub fn EditableRow(props: &Props) -> Html {
    let Props { row, names, .. } = props;
    let cell = |column: usize| {
        let field = Field::Cell(row.class, column);
        let label = format!("Actual {}, predicted {}", names[row.class], names[column]);
        let text = row.text(field);
        let is_plain = !props.shows_shares && !row.is_invalid(field);
        html! {
            <label data-text={is_plain.then(|| text.clone())}>
                if props.shows_shares {
                    <span class="share">{row.share(column).map_or_else(|| "–".into(), format::percent)}</span>
                }
                <input type="text" inputmode="decimal" autocomplete="off" size={width(&text, 3)} value={text.clone()}
                    data-cell={format!("{},{column}", row.class)} aria-label={label} aria-invalid={flag(row.is_invalid(field))} />
            </label>
        }
    };
    let heading = if props.can_reshape {
        name_input(row, names)
    } else {
        class_name(names, row.class)
    };
    props.figures.draw(heading, &cell)
}

fn name_input(row: &EditorRow, names: &[String]) -> Html {
    let (class, field) = (row.class, Field::Name(row.class));
    let text = row.text(field);
    let remove = format!("Remove class {}", names[class]);
    html! {
        <span class={classes!("class-name", class_tone(class))}>
            <input type="text" dir="auto" autocomplete="off" size={width(&text, 5)} value={text.clone()}
                data-name={class.to_string()} aria-label={format!("Name of class {}", class + 1)}
                aria-invalid={flag(row.is_invalid(field))} />
            if names.len() > 2 {
                <button type="button" aria-label={remove.clone()} title={remove} data-remove={class.to_string()}>{"×"}</button>
            }
        </span>
    }
}

/// For browsers that cannot size an input to its content.
fn width(text: &str, least: usize) -> String {
    text.chars().count().clamp(least, 22).to_string()
}
