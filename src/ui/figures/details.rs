//! The scores that are one click down, with intervals.

use yew::prelude::*;

use super::Subject;
use crate::explain::{format, metric_name, why_unmeasurable};
use crate::metrics::{Interval, Kind, Measure, Metric, Unmeasurable};
use crate::ui::text::{class_name, measure, metric_tone, score, toned};

const METRICS: [Metric; 6] = [
    Metric::Accuracy,
    Metric::Balanced,
    Metric::Adjusted,
    Metric::MacroF1,
    Metric::Kappa,
    Metric::Mcc,
];

pub fn details(subject: &Subject) -> Html {
    let Subject { names, tally, .. } = subject;
    let explained = |value: Html, reason: Option<Unmeasurable>| {
        html! { <td>{value}{reason.map(|why| html! { <small>{why_unmeasurable(&why, names).text()}</small> })}</td> }
    };
    let cell = |id, rate: Measure, like: Metric| {
        explained(
            measure(id, &rate, &|value| format::score(like, value)),
            rate.err(),
        )
    };
    let limits = |interval: Option<Interval>, metric| {
        html! { <td>{interval.map_or_else(|| "–".into(), |limits| format::interval(metric, limits))}</td> }
    };
    let overall = METRICS.map(|metric| {
        let name = toned(metric_tone(metric), metric_name(metric));
        let value = explained(score(metric, tally), metric.of(tally).err());
        row(name, [value, limits(metric.interval(tally), metric)])
    });
    let per_class = (0..names.len()).map(|class| {
        let cells = [
            cell("recall", tally.recall(class), Metric::Accuracy),
            limits(tally.recall_interval(class), Metric::Accuracy),
            cell("precision", tally.precision(class), Metric::Accuracy),
            cell("f1", tally.f1(class), Metric::MacroF1),
        ];
        row(class_name(names, class), cells)
    });
    let about_intervals = match tally.kind {
        _ if tally.counts_cases => {
            "An interval shows how far a score could be from its true value, given that these cases are only a sample."
        }
        Kind::Counts | Kind::Report => {
            "Weighted cells have no intervals: they do not say how many cases there are."
        }
        _ => "Shares have no intervals: they do not say how many cases there are.",
    };
    let class_headings = ["Class", "Recall", "95% interval", "Precision", "F1"];
    html! {
        <>
            <div class="listings">
                {listing("Overall scores", &["Score", "Value", "95% interval"], overall.into_iter().collect())}
                {listing("Scores of each class", &class_headings, per_class.collect())}
            </div>
            <p class="caption">
                {"Recall is the share of a class’s cases that were found; precision is the share of its predictions that were right; F1 blends the two. "}
                {about_intervals}
            </p>
        </>
    }
}

pub fn row(heading: Html, cells: impl IntoIterator<Item = Html>) -> Html {
    html! { <tr><th scope="row">{heading}</th>{for cells}</tr> }
}

/// A plain table that scrolls sideways when it must.
pub fn listing(name: &'static str, headings: &[&'static str], rows: Html) -> Html {
    html! {
        <div class="scroller" role="group" aria-label={name} tabindex="0">
            <table class="listing">
                <thead><tr>for heading in headings { <th scope="col">{*heading}</th> }</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}
