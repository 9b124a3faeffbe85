//! Scores that may be known only as ranges: as text, and on their rulers.

use yew::prelude::*;

use super::rulers::{TRACK, because, draw, headed, leading, point, position};
use super::{Subject, svg};
use crate::explain::{Ruler, score_range};
use crate::metrics::{Bounded, Interval, Metric};
use crate::text::decimal;
use crate::ui::stage::Stage;
use crate::ui::text::NOT_MEASURABLE;

/// A score that scripts can read: `data-value` if it is one number, else `data-low` and `data-high`.
pub fn bounded(id: &'static str, score: &Bounded, format: &dyn Fn(Interval) -> String) -> Html {
    let range = score.as_ref().ok().copied();
    let value = range.and_then(Interval::value);
    let open = range.filter(|_| value.is_none());
    html! {
        <span class={value.map(|_| "point")} data-metric={id} data-value={value.map(decimal::text)}
            data-low={open.map(|range| decimal::text(range.low))}
            data-high={open.map(|range| decimal::text(range.high))}>
            {range.map_or_else(|| NOT_MEASURABLE.into(), format)}
        </span>
    }
}

/// A score in its usual form.
pub fn score(metric: Metric, score: &Bounded) -> Html {
    bounded(metric.id(), score, &|range| score_range(metric, range))
}

/// A leading score's row, with a band from the least to the most that it can be.
pub fn row(stage: &Stage, metric: Metric, range: Interval, ruler: Ruler) -> Html {
    let picture = match range.value() {
        Some(value) => point(&Ruler { value, ..ruler }, None),
        None => {
            let [low, high] = [range.low, range.high].map(|end| position(&ruler, end));
            let stop = |x| svg::segment("stop", (x, 0.15), (x, 0.85));
            let band = svg::segment("band", (low, TRACK), (high, TRACK));
            draw(&ruler, band, html! { <>{stop(low)}{stop(high)}</> })
        }
    };
    headed(stage, metric, score(metric, &Ok(range)), picture)
}

/// The three leading scores. The subject gives only the class sizes, for the reference points.
pub fn rulers(stage: &Stage, subject: &Subject, range_of: &dyn Fn(Metric) -> Bounded) -> Html {
    leading(stage, &|metric| {
        let ruler = Ruler::of(metric, &subject.tally, &subject.names);
        match ruler.and_then(|ruler| Ok((range_of(metric)?, ruler))) {
            Ok((range, ruler)) => row(stage, metric, range, ruler),
            Err(reason) => {
                let other = metric.over_present().map(|other| (other, range_of(other)));
                let other = other.filter(|other| other.1.is_ok());
                let excuse = because(
                    &reason,
                    subject,
                    other.map(|other| score(other.0, &other.1)),
                );
                headed(stage, metric, score(metric, &Err(reason)), excuse)
            }
        }
    })
}
