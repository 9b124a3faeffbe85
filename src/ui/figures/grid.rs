//! The confusion matrix with its totals and recalls.

use yew::prelude::*;

use super::Subject;
use crate::explain::{Role, format};
use crate::metrics::{Kind, Table};
use crate::ui::text::{class_name, class_tone, measure};

/// What goes inside the cells and the row headings: text, or the editor's inputs.
pub struct Contents<'a> {
    pub cell: &'a dyn Fn(usize, usize) -> Html,
    pub row_heading: &'a dyn Fn(usize) -> Html,
}

pub fn read_only(table: &Table, subject: &Subject) -> Html {
    let matrix = &table.matrix;
    let cell = |row, column| {
        let value = matrix.get(row, column);
        let change = subject
            .pinned
            .as_ref()
            .map(|pin| value - pin.matrix.get(row, column));
        html! {
            <span class="count">
                {format::cell(value)}
                if let Some(change) = change { <small>{format::change(change)}</small> }
            </span>
        }
    };
    let contents = Contents {
        cell: &cell,
        row_heading: &|class| class_name(&subject.names, class),
    };
    grid(table, subject, &contents)
}

pub fn grid(table: &Table, subject: &Subject, contents: &Contents) -> Html {
    let tally = &subject.tally;
    let size = table.size();
    // Shares of different rows or columns cannot be added to each other.
    let sum = |value: f64, unless: &[Kind]| {
        let text = (!unless.contains(&table.kind)).then(|| format::count(value));
        html! { <td class="total">{text}</td> }
    };
    let row = |actual: usize| {
        html! {
            <tr>
                <th scope="row">{(contents.row_heading)(actual)}</th>
                for predicted in 0..size {
                    <td class={cell_classes(subject, actual, predicted)}>
                        {(contents.cell)(actual, predicted)}
                    </td>
                }
                {sum(tally.classes[actual].actual(), &[Kind::ColumnShares])}
                <td class="recall">{measure("recall", &tally.recall(actual), &format::percent)}</td>
            </tr>
        }
    };
    html! {
        <div class="scroller" role="group" aria-label="Confusion matrix" tabindex="0">
            <table class={if size > 5 { "grid dense" } else { "grid" }}>
                <thead>
                    <tr><td /><th scope="colgroup" class="axis" colspan={size.to_string()}>{"Predicted"}</th></tr>
                    <tr>
                        <th scope="col" class="axis">{"Actual"}</th>
                        for class in 0..size { <th scope="col">{class_name(&table.names, class)}</th> }
                        <th scope="col">{"Total"}</th>
                        <th scope="col">{"Recall"}</th>
                    </tr>
                </thead>
                <tbody>{for (0..size).map(row)}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{"Total"}</th>
                        {for tally.classes.iter().map(|class| sum(class.predicted(), &[Kind::RowShares]))}
                        {sum(tally.total(), &[Kind::RowShares, Kind::ColumnShares])}
                        <td />
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}

fn cell_classes(subject: &Subject, actual: usize, predicted: usize) -> Classes {
    let role = (subject.lit).map(|cells| match cells.role(actual, predicted) {
        Role::Numerator => "numerator",
        Role::Denominator => "denominator",
        Role::Outside => "outside",
    });
    if actual == predicted {
        classes!("cell", "hit", class_tone(actual), role)
    } else {
        classes!("cell", role)
    }
}
