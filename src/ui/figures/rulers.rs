//! The three leading scores, each on a ruler with its reference point.

use yew::prelude::*;

use super::Subject;
use super::svg;
use crate::chart::{Scale, percent};
use crate::explain::{Ruler, Topic, metric_name, shown_against, why_unmeasurable};
use crate::metrics::{Metric, Unmeasurable};
use crate::state::Part;
use crate::ui::stage::Stage;
use crate::ui::text::{metric_tone, prose, score};
use crate::ui::why::why;

pub fn rulers(stage: &Stage, subject: &Subject) -> Html {
    let parts = [Part::Accuracy, Part::Balanced, Part::Adjusted];
    if !parts.iter().any(|&part| stage.shows(part)) {
        return Html::default();
    }
    let shown = Metric::HEADLINE.into_iter().zip(parts);
    let rows = shown.map(|(metric, part)| stage.part(part, || row(stage, metric, subject)));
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
    html! {
        <div class={classes!("score", metric_tone(metric))}>
            <h2>{metric_name(metric)}</h2>
            <p class="headline">{score(metric, &subject.tally)}</p>
            if let Some((_, text)) = &pinned { <p class="pinned">{format!("pinned {text}")}</p> }
            {match &ruler {
                Ok(ruler) => draw(ruler, pinned.as_ref().map(|pinned| pinned.0)),
                Err(reason) => excuse(metric, reason, subject),
            }}
            {why(stage, Topic::of_metric(metric))}
        </div>
    }
}

fn draw(ruler: &Ruler, pinned: Option<f64>) -> Html {
    const TRACK: f64 = 0.5;
    let scale = Scale {
        low: ruler.floor,
        high: 1.0,
    };
    let (reference, value) = (scale.position(ruler.reference), scale.position(ruler.value));
    let [low, high] = &ruler.end_labels;
    let description = format!("A scale from {low} to {high}; {}.", ruler.reference_label);
    let marks = html! {
        <>
            {svg::horizontal("track", TRACK)}
            {svg::segment("lead", (reference, TRACK), (value, TRACK))}
            {svg::vertical("reference", reference)}
            {pinned.map(|pinned| svg::dot("ghost", (scale.position(pinned), TRACK)))}
            {svg::dot("dot", (value, TRACK))}
        </>
    };
    html! {
        <div class="ruler">
            <p class="reference-label" aria-hidden="true" ~style={format!("--at:{}", percent(reference))}>
                <span>{&ruler.reference_label}</span>
            </p>
            {svg::picture("scale", description, marks)}
            <p class="ends" aria-hidden="true"><span>{low}</span><span>{high}</span></p>
        </div>
    }
}

fn excuse(metric: Metric, reason: &Unmeasurable, subject: &Subject) -> Html {
    let tally = &subject.tally;
    let fallback = metric.over_present().filter(|other| other.of(tally).is_ok()).map(|other| {
        html! { <p>{format!("Over the {} classes present: ", tally.present().len())}<b>{score(other, tally)}</b></p> }
    });
    html! {
        <div class="excuse">
            <p>{"Because "}{prose(&why_unmeasurable(reason, &subject.names))}{"."}</p>
            {fallback}
        </div>
    }
}
