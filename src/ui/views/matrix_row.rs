//! One row of the editable grid.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::format;
use crate::metrics::Table;
use crate::state::{Action, Field};
use crate::ui::fields::text_field;
use crate::ui::figures::grid::RowFigures;
use crate::ui::stage::Stage;
use crate::ui::text::{class_name, class_tone};

#[derive(Properties)]
pub struct Props {
    pub stage: Stage,
    pub table: Rc<Table>,
    pub class: usize,
    pub figures: RowFigures,
    pub shows_shares: bool,
    pub can_reshape: bool,
}

/// A key redraws only its own row.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        let look = |row: &Self| (row.class, row.shows_shares, row.can_reshape);
        let is_at_rest = |row: &Self| row.stage.editor.is_at_rest(row.class);
        look(self) == look(other)
            && is_at_rest(self)
            && is_at_rest(other)
            && self.figures == other.figures
            && self.table.names == other.table.names
            && self.table.matrix.row(self.class) == other.table.matrix.row(self.class)
    }
}

#[component]
pub fn EditableRow(props: &Props) -> Html {
    let Props { stage, table, .. } = props;
    let (row, names) = (props.class, &table.names);
    let cell = |column: usize| {
        let label = format!("Actual {}, predicted {}", names[row], names[column]);
        let share = || table.matrix.row_share(row, column);
        html! {
            <label>
                if props.shows_shares {
                    <span class="share">{share().map_or_else(|| "–".into(), format::percent)}</span>
                }
                {text_field(&stage.editor, Field::Cell(row, column), label)}
            </label>
        }
    };
    let heading = if props.can_reshape {
        editable_name(stage, names, row)
    } else {
        class_name(names, row)
    };
    props.figures.draw(&names[row], heading, &cell)
}

fn editable_name(stage: &Stage, names: &[String], class: usize) -> Html {
    let remove = format!("Remove class {}", names[class]);
    html! {
        <span class={classes!("class-name", class_tone(class))}>
            {text_field(&stage.editor, Field::ClassName(class), format!("Name of class {}", class + 1))}
            if names.len() > 2 {
                <button type="button" aria-label={remove.clone()} title={remove} onclick={stage.on_click(Action::RemoveClass(class))}>{"×"}</button>
            }
        </span>
    }
}
