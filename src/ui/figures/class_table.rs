//! For too many classes to draw as a grid: a sortable table, and the commonest confusions.

use std::rc::Rc;

use yew::prelude::*;

use super::Subject;
use super::details::{listing, row};
use super::ranges::bounded;
use crate::explain::{format, score_range};
use crate::metrics::{Bounds, Kind, Measure, Metric, Rate, Table, Tally, Unmeasurable};
use crate::ui::controls::button;
use crate::ui::text::{class_name, measure};

const ROWS_AT_FIRST: usize = 15;
const CONFUSIONS: usize = 10;

struct Column {
    heading: &'static str,
    id: &'static str,
    value: fn(&Tally, usize) -> Measure,
    format: fn(f64) -> String,
    /// The rate, and the score whose form its range takes.
    rate: Option<(Rate, Metric)>,
}

const COLUMNS: [Column; 4] = [
    Column {
        heading: "Cases",
        id: "cases",
        value: |tally, class| match tally.kind {
            Kind::RowShares => Err(Unmeasurable::SizesUnknown),
            _ => Ok(tally.classes[class].actual()),
        },
        format: format::count,
        rate: None,
    },
    Column {
        heading: "Recall",
        id: "recall",
        value: Tally::recall,
        rate: Some((Rate::Recall, Metric::Accuracy)),
        format: format::percent,
    },
    Column {
        heading: "Precision",
        id: "precision",
        value: Tally::precision,
        rate: Some((Rate::Precision, Metric::Accuracy)),
        format: format::percent,
    },
    Column {
        heading: "F1",
        id: "f1",
        value: Tally::f1,
        rate: Some((Rate::F1, Metric::MacroF1)),
        format: format::index,
    },
];

#[derive(Properties)]
pub struct Props {
    pub subject: Rc<Subject>,
    pub table: Option<Rc<Table>>,
    /// If given, the subject only sets the order, and the rates are ranges.
    #[prop_or_default]
    pub bounds: Option<Rc<Bounds>>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.subject, &other.subject)
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Order {
    /// `None` is the classes' own order.
    column: Option<usize>,
    is_descending: bool,
}

#[component]
pub fn ClassTable(
    Props {
        subject,
        table,
        bounds,
    }: &Props,
) -> Html {
    let Subject { names, tally, .. } = &**subject;
    // A long list leads with its weakest classes.
    let order = use_state(|| Order {
        column: (names.len() > ROWS_AT_FIRST).then_some(1),
        is_descending: false,
    });
    let shows_all = use_state(|| false);
    let key = |class: usize| {
        order.column.map_or(class as f64, |column| {
            (COLUMNS[column].value)(tally, class).unwrap_or(-1.0)
        })
    };
    let mut classes: Vec<(f64, usize)> =
        (0..names.len()).map(|class| (key(class), class)).collect();
    classes.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    if order.is_descending {
        classes.reverse();
    }
    classes.truncate(if *shows_all {
        names.len()
    } else {
        ROWS_AT_FIRST
    });
    let heading = |title: &'static str, column: Option<usize>| {
        let is_sorted = order.column == column;
        let next = Order {
            column,
            is_descending: is_sorted && !order.is_descending,
        };
        let direction = is_sorted.then_some(if order.is_descending {
            "descending"
        } else {
            "ascending"
        });
        let order = order.setter();
        html! { <th scope="col" aria-sort={direction}>{button(title, Callback::from(move |_| order.set(next)))}</th> }
    };
    let class_row = |&(_, class): &(f64, usize)| {
        let cell = |column: &Column| {
            let shown = match bounds.as_ref().zip(column.rate) {
                Some((bounds, (rate, like))) => {
                    bounded(column.id, &bounds.rate(rate, class), &|range| {
                        score_range(like, range)
                    })
                }
                None => measure(column.id, &(column.value)(tally, class), &column.format),
            };
            html! { <td>{shown}</td> }
        };
        row(class_name(names, class), COLUMNS.iter().map(cell))
    };
    let show_all = shows_all.setter();
    html! {
        <>
            <div class="scroller tall" role="group" aria-label="Each class" tabindex="0">
                <table class="listing sortable">
                    <thead>
                        <tr>{heading("Class", None)}for (index, column) in COLUMNS.iter().enumerate() { {heading(column.heading, Some(index))} }</tr>
                    </thead>
                    <tbody>{for classes.iter().map(class_row)}</tbody>
                </table>
            </div>
            if classes.len() < names.len() {
                <div class="buttons">{button(format!("Show all {} classes", format::count(names.len() as f64)), Callback::from(move |_| show_all.set(true)))}</div>
            }
            {table.as_deref().map(confusions)}
        </>
    }
}

fn confusions(table: &Table) -> Html {
    let confusion = |(actual, predicted, cases)| {
        let share = table
            .matrix
            .row_share(actual, predicted)
            .map(format::percent);
        let cells = [
            class_name(&table.names, predicted),
            format::cell(cases).into(),
            share.unwrap_or_default().into(),
        ];
        row(
            class_name(&table.names, actual),
            cells.map(|cell| html! { <td>{cell}</td> }),
        )
    };
    let rows = table
        .matrix
        .largest_errors(CONFUSIONS)
        .into_iter()
        .map(confusion)
        .collect();
    html! {
        <>
            <h2>{"The commonest confusions"}</h2>
            {listing("The commonest confusions", &["Actual", "Predicted", "Cases", "Of its class"], rows)}
        </>
    }
}
