//! Writing imported scores into a link that keeps the slider.

use crate::datasets::ProfitCurve;
use crate::metrics::Outcomes;
use crate::state::counts_link::{Counted, MOST_STEPS, stops};
use crate::state::params::{Params, Query};
use crate::state::{DataSource, Part, State, ThresholdView, View};
use crate::text::decimal;

/// Weights with many digits leave room for fewer.
const STEPS: [f64; 5] = [MOST_STEPS, 50.0, 25.0, 10.0, 4.0];

impl State {
    /// The threshold view of these scores, with as many stops as fit in `room` characters.
    pub(super) fn slider_link(&self, room: usize) -> Option<String> {
        let scores = self.view.scores()?;
        let mut figure = self.clone();
        figure.open.set(Part::Roc, false);
        figure.show.set(Part::Roc, false);
        if !self.show.is_empty() && (figure.show.is_empty() || self.view.name() == "check") {
            figure.show.set(Part::Chart, true);
        }
        let link = |steps| {
            let source = DataSource::Counted(counted(scores, steps)?);
            let view = View::Threshold(ThresholdView {
                source,
                ..scores.clone()
            });
            Some(
                Self {
                    view,
                    ..figure.clone()
                }
                .to_link(),
            )
        };
        STEPS
            .into_iter()
            .filter_map(link)
            .find(|link| link.len() <= room)
    }
}

fn listed(numbers: &[f64]) -> String {
    let texts: Vec<String> = numbers.iter().copied().map(decimal::text).collect();
    texts.join(",")
}

fn counted(scores: &ThresholdView, steps: f64) -> Option<Counted> {
    let data = scores.source.dataset();
    // The link opens at the author's numbers, and its shortcuts lead to the true peaks.
    let (reach, best_profit) = (data.reach(), ProfitCurve::of(&data, scores.payoffs).best);
    let mut others = vec![reach.low, reach.high, scores.threshold, best_profit];
    others.extend(data.best_thresholds().into_iter().chain(scores.pin));
    others.extend(data.thresholds_for(scores.targets).into_iter().flatten());
    let usual = stops(data.axis, steps, &[data.start]);
    others.push(data.start);
    let all = stops(data.axis, steps, &others);
    others = all
        .iter()
        .copied()
        .filter(|stop| !usual.contains(stop))
        .collect();

    let outcomes: Vec<Outcomes> = all.iter().map(|&stop| data.at(stop)).collect();
    let between = |rejected: fn(&Outcomes) -> f64| {
        let counts = outcomes
            .windows(2)
            .map(|pair| rejected(&pair[1]) - rejected(&pair[0]));
        listed(&counts.collect::<Vec<_>>())
    };
    let counts = [
        between(|at| at.true_negatives),
        between(|at| at.false_negatives),
    ];

    let mut query = Query::default();
    data.names.iter().for_each(|name| query.text("class", name));
    if data.is_strict {
        query.literal("rule", "above");
    }
    query.literal("axis", &listed(&[data.axis.low, data.axis.high]));
    query.number("steps", steps, MOST_STEPS);
    if !others.is_empty() {
        query.literal("stops", &listed(&others));
    }
    query.literal("counts", &counts.join(";"));
    query.literal("start", &decimal::text(data.start));
    Counted::read(&Params::parse(&query.0[1..])).ok()
}
