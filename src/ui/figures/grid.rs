//! The confusion matrix with its totals and recalls.

use yew::prelude::*;

use super::Subject;
use crate::explain::{CellRole, Cells, format};
use crate::metrics::{Kind, Measure, Table};
use crate::ui::style::styled;
use crate::ui::text::{class_name, class_tone, measure};

/// A larger grid is set densely.
pub const MOST_ROOMY_CLASSES: usize = 5;

/// What a row shows besides the contents of its heading and its cells.
#[derive(Clone, PartialEq)]
pub struct RowFigures {
    class: usize,
    /// Each cell's depth of shade, which follows its share of the row.
    shades: Vec<&'static str>,
    total: Option<f64>,
    recall: Measure,
    lit: Option<Cells>,
}

impl RowFigures {
    pub fn of(subject: &Subject, table: &Table, class: usize) -> Self {
        let tally = &subject.tally;
        Self {
            class,
            shades: table
                .matrix
                .row(class)
                .into_iter()
                .map(|cell| shade(cell, tally.classes[class].actual()))
                .collect(),
            // Shares of different columns cannot be added to each other.
            total: (tally.kind != Kind::ColumnShares).then(|| tally.classes[class].actual()),
            recall: tally.recall(class),
            lit: subject.lit,
        }
    }

    pub fn draw(&self, name: &str, heading: Html, cell: &dyn Fn(usize) -> Html) -> Html {
        html! {
            <tr>
                <th scope="row" title={name.to_owned()}>{heading}</th>
                for predicted in 0..self.shades.len() { <td key={predicted} class={self.cell_classes(predicted)}>{cell(predicted)}</td> }
                {total(self.total)}
                <td class="recall">{measure("recall", &self.recall, &format::percent)}</td>
            </tr>
        }
    }

    fn cell_classes(&self, predicted: usize) -> Classes {
        let role = self
            .lit
            .map(|cells| match cells.role(self.class, predicted) {
                CellRole::Numerator => "numerator",
                CellRole::Denominator => "denominator",
                CellRole::Outside => "outside",
            });
        if self.class == predicted {
            classes!(
                "cell",
                "hit",
                class_tone(predicted),
                self.shades[predicted],
                role
            )
        } else {
            classes!("cell", self.shades[predicted], role)
        }
    }
}

fn shade(cell: f64, row: f64) -> &'static str {
    let shades = [
        (0.75, "shade-5"),
        (0.5, "shade-4"),
        (0.25, "shade-3"),
        (0.1, "shade-2"),
        (0.0, "shade-1"),
    ];
    shades
        .into_iter()
        .find(|shade| cell > shade.0 * row)
        .map_or("shade-0", |shade| shade.1)
}

fn total(value: Option<f64>) -> Html {
    html! { <td class="total">{value.map(format::count)}</td> }
}

pub fn read_only(table: &Table, subject: &Subject) -> Html {
    let cell = |row, column| {
        let value = table.matrix.get(row, column);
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
    grid(subject, &|row| {
        RowFigures::of(subject, table, row).draw(
            &subject.names[row],
            class_name(&subject.names, row),
            &|column| cell(row, column),
        )
    })
}

pub fn grid(subject: &Subject, row: &dyn Fn(usize) -> Html) -> Html {
    let Subject { names, tally, .. } = subject;
    let size = names.len();
    let adds_down = tally.kind != Kind::RowShares;
    let content = html! {
        <>
            <thead>
                <tr><td /><th scope="colgroup" class="axis" colspan={size.to_string()}><span>{"Predicted"}</span></th></tr>
                <tr>
                    <th scope="col" class="axis">{"Actual"}</th>
                    for class in 0..size { <th scope="col" title={names[class].clone()}>{class_name(names, class)}</th> }
                    <th scope="col">{"Total"}</th>
                    <th scope="col">{"Recall"}</th>
                </tr>
            </thead>
            <tbody>{for (0..size).map(row)}</tbody>
            <tfoot>
                <tr>
                    <th scope="row">{"Total"}</th>
                    {for tally.classes.iter().map(|class| total(adds_down.then(|| class.predicted())))}
                    {total(tally.accuracy().is_ok().then(|| tally.total()))}
                    <td />
                </tr>
            </tfoot>
        </>
    };
    let class = if size > MOST_ROOMY_CLASSES {
        "grid dense"
    } else {
        "grid"
    };
    html! {
        <div class="scroller grid-scroller" role="group" aria-label="Confusion matrix" tabindex="0">
            {styled("table", class, format!("--classes:{size}"), content)}
        </div>
    }
}
