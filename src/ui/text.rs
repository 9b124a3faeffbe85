//! Prose and scores as HTML, each in its colour.

use yew::prelude::*;

use crate::explain::{Prose, Span, Tone, shown};
use crate::metrics::{Measure, Metric, Tally};
use crate::text::decimal;

pub const NOT_MEASURABLE: &str = "Not measurable";

const CLASS_TONES: [&str; 5] = ["tone-0", "tone-1", "tone-2", "tone-3", "tone-4"];

pub fn class_tone(class: usize) -> &'static str {
    CLASS_TONES[class % CLASS_TONES.len()]
}

pub fn metric_tone(metric: Metric) -> &'static str {
    match metric {
        Metric::Accuracy => "tone-accuracy",
        Metric::Balanced | Metric::BalancedOverPresent => "tone-balanced",
        Metric::Adjusted | Metric::AdjustedOverPresent => "tone-adjusted",
        _ => "tone-ink",
    }
}

/// Isolated, so that a right-to-left class name cannot reorder the words around it.
pub fn toned(tone: &'static str, text: &str) -> Html {
    html! { <bdi class={tone}>{text}</bdi> }
}

pub fn class_name(names: &[String], class: usize) -> Html {
    toned(class_tone(class), &names[class])
}

pub fn prose(prose: &Prose) -> Html {
    let span = |Span { text, tone }: &Span| match *tone {
        Tone::Plain => Html::from(text.as_str()),
        Tone::Score(metric) => toned(metric_tone(metric), text),
        Tone::Class(class) => toned(class_tone(class), text),
    };
    prose.0.iter().map(span).collect()
}

/// A score that scripts can read: `data-metric`, and `data-value` if it is measurable.
pub fn measure(id: &'static str, measure: &Measure, format: &dyn Fn(f64) -> String) -> Html {
    let value = measure.as_ref().ok().copied();
    html! {
        <span class={value.map(|_| "point")} data-metric={id} data-value={value.map(decimal::text)}>
            {value.map_or_else(|| NOT_MEASURABLE.into(), format)}
        </span>
    }
}

/// One of a tally's scores, to the digits of its headline.
pub fn score(metric: Metric, tally: &Tally) -> Html {
    let text = shown(metric, tally).unwrap_or_default();
    measure(metric.id(), &metric.of(tally), &|_| text.clone())
}

/// HTML that the lesson compiler made from our own Markdown. Never pass it a user's text.
pub fn trusted(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}
