//! The three leading scores, each on a ruler with its reference point.

use yew::prelude::*;

use super::Subject;
use super::svg::{self, ABOVE, Anchor, BELOW};
use crate::chart::Scale;
use crate::explain::{Ruler, Topic, format, metric_name, why_unmeasurable};
use crate::metrics::{Metric, Unmeasurable};
use crate::state::Part;
use crate::ui::stage::Stage;
use crate::ui::text::{measure, metric_tone, prose};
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
    let score = metric.of(&subject.tally);
    let ruler = Ruler::of(metric, &subject.tally, &subject.names);
    let pinned = subject
        .pinned
        .as_ref()
        .and_then(|pin| metric.of(&pin.tally()).ok());
    let reference = ruler.as_ref().map_or(0.0, |ruler| ruler.reference);
    html! {
        <div class={classes!("score", metric_tone(metric))}>
            <div>
                <h2>{metric_name(metric)}</h2>
                <p class="headline">
                    {measure(metric.id(), &score, &|value| headline(metric, value, reference, subject))}
                </p>
                if let Some(pinned) = pinned {
                    <p class="pinned">{format!("pinned {}", format::score(metric, pinned))}</p>
                }
            </div>
            {match &ruler {
                Ok(ruler) => draw(ruler, pinned),
                Err(reason) => excuse(metric, reason, subject),
            }}
            {why(stage, Topic::of_metric(metric))}
        </div>
    }
}

/// A score from a rounded report shows no more digits than the report did.
fn headline(metric: Metric, value: f64, reference: f64, subject: &Subject) -> String {
    match subject.tally.rounding {
        rounding if rounding < 1e-3 => format::score_beside(metric, value, reference),
        _ if metric == Metric::Adjusted => format!("≈{}", format::fixed(value, 2)),
        _ => format!("≈{}%", format::fixed(100.0 * value, 0)),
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
    let anchor = Anchor::inside(reference, 0.3);
    let marks = html! {
        <>
            {svg::horizontal("track", TRACK)}
            {svg::segment("lead", (reference, TRACK), (value, TRACK))}
            {svg::segment("reference", (reference, 0.32), (reference, 0.68))}
            {svg::label(ruler.reference_label.clone(), (reference, 0.36), anchor, ABOVE)}
            {svg::label(low.clone(), (0.0, 0.6), Anchor::Start, BELOW)}
            {svg::label(high.clone(), (1.0, 0.6), Anchor::End, BELOW)}
            {pinned.map(|pinned| svg::dot("ghost", (scale.position(pinned), TRACK)))}
            {svg::dot("dot", (value, TRACK))}
        </>
    };
    svg::picture("ruler", description, marks)
}

fn excuse(metric: Metric, reason: &Unmeasurable, subject: &Subject) -> Html {
    let fallback = metric.over_present().and_then(|other| {
        let score = other.of(&subject.tally);
        let classes = subject.tally.present().len();
        score.is_ok().then(|| {
            html! {
                <p>
                    {format!("Over the {classes} classes present: ")}
                    <b>{measure(other.id(), &score, &|value| format::score(other, value))}</b>
                </p>
            }
        })
    });
    html! {
        <div class="excuse">
            <p>{"Because "}{prose(&why_unmeasurable(reason, &subject.names))}{"."}</p>
            {fallback}
        </div>
    }
}
