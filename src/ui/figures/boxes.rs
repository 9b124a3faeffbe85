//! Why the scores differ: the same recalls, in columns of different widths.

use yew::prelude::*;

use super::Subject;
use super::grid::MOST_ROOMY_CLASSES;
use super::svg;
use crate::browser::Drag;
use crate::chart::{Scale, percent};
use crate::explain::{Cells, metric_name, shown};
use crate::metrics::{Measure, Metric, chance_level};
use crate::ui::drag::drag_area;
use crate::ui::style::styled;
use crate::ui::text::{NOT_MEASURABLE, class_name, class_tone, metric_tone, toned};

pub fn boxes(subject: &Subject) -> Html {
    let Subject { names, tally, .. } = subject;
    let classes = 0..names.len();
    let by_size = classes.clone().map(|class| tally.prevalence(class));
    let equal = classes.clone().map(|_| Ok(chance_level(names.len())));
    html! {
        <>
            <h2>{"Each score is the filled share of its box"}</h2>
            <div>
                {single(subject, Metric::Accuracy, "width by class size", by_size.collect())}
                {single(subject, Metric::Balanced, "equal widths", equal.collect())}
            </div>
            <p class="caption">
                {"A column is one class, filled as high as its recall."}
                if subject.on_recall.is_some() { {" Drag one up or down."} }
                if names.len() > 2 {
                    {" From the left: "}
                    for class in classes {
                        {class_name(names, class)}
                        {if class + 1 < names.len() { ", " } else { "." }}
                    }
                }
            </p>
        </>
    }
}

fn single(subject: &Subject, metric: Metric, rule: &'static str, widths: Vec<Measure>) -> Html {
    let score = metric.of(&subject.tally).ok();
    let mut left = 0.0;
    let widths: Vec<f64> = widths.into_iter().map(Result::unwrap_or_default).collect();
    let columns = widths.iter().enumerate().map(|(class, &width)| {
        left += width;
        column(subject, class, left - width, width)
    });
    let columns: Html = columns.collect();
    let value = shown(metric, &subject.tally).unwrap_or_else(|_| NOT_MEASURABLE.into());
    let description = format!("Each class’s recall, in columns of {rule}: {value}.");
    let level = score.map(|score| {
        let lines = ["halo", "level"].map(|class| svg::horizontal(class, 1.0 - score));
        svg::group(metric_tone(metric), lines.into_iter().collect())
    });
    let marks = html! { <>{svg::rectangle("unfilled", (0.0, 0.0), (1.0, 1.0))}{columns}{level}</> };
    let names = column_names(&subject.names, &widths);
    html! {
        <figure>
            <figcaption>{toned(metric_tone(metric), metric_name(metric))}<span>{rule}</span></figcaption>
            {draggable(subject, widths, svg::picture("box", description, marks))}
            {names}
        </figure>
    }
}

fn column_names(names: &[String], widths: &[f64]) -> Html {
    let name = |(class, &width)| {
        let style = format!("flex-basis:{}", percent(width));
        styled("span", "", style, class_name(names, class))
    };
    html! {
        if names.len() <= MOST_ROOMY_CLASSES {
            <p class="column-names" aria-hidden="true">
                {for widths.iter().enumerate().map(name)}
            </p>
        }
    }
}

fn draggable(subject: &Subject, widths: Vec<f64>, picture: Html) -> Html {
    let Some(on_recall) = &subject.on_recall else {
        return picture;
    };
    let on_drag = on_recall.reform(move |drag: Drag| {
        let mut right = 0.0;
        let class = widths.iter().position(|width| {
            right += width;
            drag.start_x < right
        });
        let recall = (100.0 * Scale::UNIT.position(1.0 - drag.y)).round() / 100.0;
        (class.unwrap_or(widths.len() - 1), recall)
    });
    drag_area("upright", &on_drag, picture)
}

fn column(subject: &Subject, class: usize, left: f64, width: f64) -> Html {
    let recall = subject.tally.recall(class).ok();
    let middle = left + width / 2.0;
    let is_dimmed = matches!(subject.lit, Some(Cells::Recall(lit)) if lit != class);
    html! {
        <g class={classes!(class_tone(class), is_dimmed.then_some("outside"))}>
            {match recall {
                Some(recall) => svg::rectangle("filled", (left, 1.0 - recall), (width, recall)),
                None => svg::rectangle("unknown", (left, 0.0), (width, 1.0)),
            }}
            if class > 0 { {svg::vertical("divider", left)} }
            if let Some(recall) = recall.filter(|_| subject.on_recall.is_some() && width > 0.08) {
                {svg::dot("handle", (middle, 1.0 - recall))}
                {svg::dot("ghost grip", (middle, 1.0 - recall))}
            }
        </g>
    }
}
