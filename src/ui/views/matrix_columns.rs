//! Column widths for a large editable grid. As a table, it would measure every cell at each key.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::explain::format::{cell, count};
use crate::metrics::{Table, Tally};

const PROPERTIES: [&str; 4] = ["--classes", "--name", "--cell", "--total"];

/// The number of classes, then the characters in a name, a cell and a row's total.
type Widths = [usize; 4];

pub fn widths(table: &Table, tally: &Tally) -> Widths {
    let name = table
        .names
        .iter()
        .map(|name| name.chars().count())
        .fold(0, usize::max);
    let cells = (0..table.size()).flat_map(|row| table.matrix.row(row));
    // A whole number is no longer than its column's total.
    let fractions = cells
        .filter(|value| value.fract() != 0.0)
        .map(|&value| cell(value));
    let totals = tally.classes.iter().map(|class| count(class.predicted()));
    let row_totals = tally.classes.iter().map(|class| count(class.actual()));
    let longest =
        |texts: &mut dyn Iterator<Item = String>| texts.fold(0, |most, text| text.len().max(most));
    [
        table.size(),
        name.clamp(4, 16),
        longest(&mut fractions.chain(totals)).max(name.min(7)),
        longest(&mut row_totals.chain([count(tally.total())])).max(5),
    ]
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub widths: Widths,
    pub children: Html,
}

/// Gives the style sheet the widths. The security policy allows no `style` attribute.
#[component]
pub fn Columns(props: &Props) -> Html {
    let holder = use_node_ref();
    use_effect_with((holder.clone(), props.widths), |(holder, widths)| {
        for (name, width) in PROPERTIES.into_iter().zip(widths) {
            let set = |holder: HtmlElement| holder.style().set_property(name, &width.to_string());
            holder.cast().map(set);
        }
    });
    html! { <div ref={holder}>{props.children.clone()}</div> }
}
