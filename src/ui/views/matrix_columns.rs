//! Column widths for a large editable grid. As a table, it would measure every cell at each key.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::explain::format::{cell, count};
use crate::metrics::{Table, Tally};

/// In characters: the names, each class's column, and the rows' totals.
pub fn widths(table: &Table, tally: &Tally, shows_shares: bool) -> Vec<usize> {
    let letters = |class: usize| table.names[class].chars().count();
    let classes = 0..table.size();
    let mut widths = vec![classes.clone().map(letters).fold(4, usize::max).min(16)];
    for column in classes.clone() {
        let least = if shows_shares { 6 } else { 3 };
        let total = count(tally.classes[column].predicted()).len();
        // A whole number is no longer than its column's total.
        let cells = classes.clone().map(|row| table.matrix.get(row, column));
        let fractions = cells
            .filter(|value| value.fract() != 0.0)
            .map(|value| cell(value).len());
        widths.push(fractions.fold(total.max(least).max(letters(column).min(7)), usize::max));
    }
    let totals = tally
        .classes
        .iter()
        .map(|class| count(class.actual()).len());
    widths.push(totals.fold(count(tally.total()).len().max(5), usize::max));
    widths
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub widths: Vec<usize>,
    pub children: Html,
}

/// Gives the style sheet the widths. The security policy allows no `style` attribute.
#[component]
pub fn Columns(props: &Props) -> Html {
    let holder = use_node_ref();
    use_effect_with(
        (holder.clone(), props.widths.clone()),
        |(holder, widths)| {
            let (Some(holder), [name, others @ ..]) = (holder.cast::<HtmlElement>(), &widths[..])
            else {
                return;
            };
            let track =
                |width| format!("minmax(calc({width} * var(--digit) + var(--padding)), 1fr) ");
            for (property, value) in [
                ("--name", name.to_string()),
                ("--tracks", others.iter().map(track).collect()),
                ("--columns", others.len().to_string()),
                ("--digits", others.iter().sum::<usize>().to_string()),
            ] {
                let _ = holder.style().set_property(property, &value);
            }
        },
    );
    html! { <div ref={holder} class="columns">{props.children.clone()}</div> }
}
