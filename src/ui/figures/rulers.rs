//! The three leading scores, each on a ruler with its reference point.

use yew::prelude::*;

use super::Subject;
use super::svg;
use crate::chart::{Scale, percent};
use crate::explain::{Ruler, Topic, metric_name, shown_against, why_unmeasurable};
use crate::metrics::{Metric, Unmeasurable};
use crate::state::Part;
use crate::ui::stage::Stage;
use crate::ui::style::styled;
use crate::ui::text::{metric_tone, prose, score};
use crate::ui::why::why;

/// The height of the track in a ruler's picture.
pub(super) const TRACK: f64 = 0.5;

pub fn rulers(stage: &Stage, subject: &Subject) -> Html {
    leading(stage, &|metric| row(stage, metric, subject))
}

/// A row for each leading score that the link asks for.
pub fn leading(stage: &Stage, row: &dyn Fn(Metric) -> Html) -> Html {
    let parts = [Part::Accuracy, Part::Balanced, Part::Adjusted];
    if !parts.iter().any(|&part| stage.shows(part)) {
        return Html::default();
    }
    let shown = Metric::HEADLINE.into_iter().zip(parts);
    let rows = shown.map(|(metric, part)| stage.part(part, || row(metric)));
    html! { <div class="scores">{for rows}</div> }
}

fn row(stage: &Stage, metric: Metric, subject: &Subject) -> Html {
    let ruler = Ruler::of(metric, &subject.tally, &subject.names);
    let pinned = subject.pinned.as_ref().and_then(|pin| {
        let (pin, now) = (pin.tally(), metric.of(&subject.tally).ok()?);
        Some((
            metric.of(&pin).ok()?,
            shown_against(metric, &pin, now).ok()?,
        ))
    });
    let beside = html! {
        <>
            if let Some((_, text)) = &pinned { <p class="pinned">{format!("pinned {text}")}</p> }
            {match &ruler {
                Ok(ruler) => point(ruler, pinned.as_ref().map(|pinned| pinned.0)),
                Err(reason) => excuse(metric, reason, subject),
            }}
        </>
    };
    headed(stage, metric, score(metric, &subject.tally), beside)
}

pub(super) fn headed(stage: &Stage, metric: Metric, headline: Html, beside: Html) -> Html {
    html! {
        <div class={classes!("score", metric_tone(metric))}>
            <h2>{metric_name(metric)}</h2>
            <p class="headline">{headline}</p>
            {beside}
            {why(stage, Topic::of_metric(metric))}
        </div>
    }
}

pub(super) fn position(ruler: &Ruler, value: f64) -> f64 {
    Scale::between(ruler.floor, 1.0).position(value)
}

pub(super) fn point(ruler: &Ruler, pinned: Option<f64>) -> Html {
    let on_track = |value| (position(ruler, value), TRACK);
    let lead = svg::segment("lead", on_track(ruler.reference), on_track(ruler.value));
    let dots = html! {
        <>
            {pinned.map(|pinned| svg::dot("ghost", on_track(pinned)))}
            {svg::dot("dot", on_track(ruler.value))}
        </>
    };
    draw(ruler, lead, dots)
}

/// A ruler with marks under and over its reference line.
pub(super) fn draw(ruler: &Ruler, under: Html, over: Html) -> Html {
    let reference = position(ruler, ruler.reference);
    let [low, high] = &ruler.end_labels;
    let description = format!("A scale from {low} to {high}; {}.", ruler.reference_label);
    let marks = html! {
        <>
            {svg::horizontal("track", TRACK)}
            {under}
            {svg::vertical("reference", reference)}
            {over}
        </>
    };
    let content = html! {
        <>
            <p class="reference-label" aria-hidden="true"><span>{&ruler.reference_label}</span></p>
            {svg::picture("scale", description, marks)}
            <p class="ends" aria-hidden="true"><span>{low}</span><span>{high}</span></p>
        </>
    };
    styled(
        "div",
        "ruler",
        format!("--at:{}", percent(reference)),
        content,
    )
}

fn excuse(metric: Metric, reason: &Unmeasurable, subject: &Subject) -> Html {
    let tally = &subject.tally;
    let other = metric
        .over_present()
        .filter(|other| other.of(tally).is_ok());
    because(reason, subject, other.map(|other| score(other, tally)))
}

/// Why there is no score, with any that there is over the classes present.
pub(super) fn because(
    reason: &Unmeasurable,
    subject: &Subject,
    over_present: Option<Html>,
) -> Html {
    let fallback = over_present.map(|score| {
        html! { <p>{format!("Over the {} classes present: ", subject.tally.present().len())}<b>{score}</b></p> }
    });
    html! {
        <div class="excuse">
            <p>{"Because "}{prose(&why_unmeasurable(reason, &subject.names))}{"."}</p>
            {fallback}
        </div>
    }
}
