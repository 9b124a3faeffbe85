//! Every entry's scores, with a dot plot.

use yew::prelude::*;

use crate::check::{Comparison, FoldMean, Scored, Standing};
use crate::explain::{Noun, format, metric_name, shown};
use crate::import::Relation;
use crate::metrics::{Interval, Metric, Tally, chance_level};
use crate::ui::figures::details::{listing, row};
use crate::ui::figures::svg;
use crate::ui::text::{NOT_MEASURABLE, measure, metric_tone, score, toned};

const COLUMNS: [Metric; 4] = [
    Metric::Balanced,
    Metric::MacroF1,
    Metric::Accuracy,
    Metric::Adjusted,
];

pub fn ranking(comparison: &Comparison) -> Html {
    let mean = |metric| {
        let content = match comparison.mean(metric) {
            Some(FoldMean {
                value,
                is_complete: true,
            }) => format::score(metric, value).into(),
            Some(FoldMean { value, .. }) => {
                html! { <>{NOT_MEASURABLE}<small>{format!("measurable folds only: {}", format::score(metric, value))}</small></> }
            }
            None => NOT_MEASURABLE.into(),
        };
        score_cell(metric, content)
    };
    let rows = html! {
        <>
            {for comparison.standings.iter().map(|standing| standing_row(comparison, standing))}
            if let Some(pooled) = &comparison.pooled {
                {row("Mean of the folds".into(), COLUMNS.map(mean).into_iter().chain([html! { <td colspan="2" /> }]))}
                {scored_row(pooled.name.as_str().into(), pooled, &|_| None)}
            }
        </>
    };
    let headings = [
        &["Name"][..],
        &COLUMNS.map(metric_name),
        &["Doing nothing", "0 to 100%"],
    ]
    .concat();
    html! {
        <div class="ranking">
            {listing(if comparison.relation == Relation::Models { "Ranking" } else { "Scores" }, &headings, rows)}
            <p class="caption">
                {"The upper dot is "}{toned(metric_tone(Metric::Balanced), "balanced accuracy")}{" and the lower "}
                {toned(metric_tone(Metric::Accuracy), "accuracy")}{if comparison.uses_means { ", of all cases pooled" } else { "" }}
                {". Bars are 95% intervals, and ticks are what doing nothing scores."}
            </p>
        </div>
    }
}

fn standing_row(comparison: &Comparison, standing: &Standing) -> Html {
    let whole = &standing.whole;
    let rank = standing
        .rank
        .filter(|_| comparison.relation == Relation::Models);
    let size = match standing.folds.len() {
        0 if comparison.relation != Relation::Groups || !whole.tally.counts_cases => None,
        0 => Some(Noun::regular("case").counted(whole.tally.total(), "")),
        folds => Some(Noun::regular("fold").counted(folds as f64, "")),
    };
    let name = html! {
        <><b>{rank.map(|rank| format!("{rank}. "))}<bdi>{&whole.name}</bdi></b>if let Some(size) = size { <small>{size}</small> }</>
    };
    scored_row(name, whole, &|metric| {
        comparison.mean_in_use(standing, metric)
    })
}

fn scored_row(name: Html, scored: &Scored, mean: &dyn Fn(Metric) -> Option<f64>) -> Html {
    let cell = |metric| {
        let tally = scored.tally_for(metric);
        score_cell(
            metric,
            match mean(metric) {
                None => score(metric, tally),
                Some(mean) => html! {
                    <>
                        {measure(metric.id(), &Ok(mean), &|mean| format::score(metric, mean))}
                        <small>{"pooled "}{shown(metric, tally).unwrap_or_default()}</small>
                    </>
                },
            },
        )
    };
    let tally = &scored.tested;
    let baseline = (tally.baseline().ok().zip(tally.accuracy().ok())).map_or_else(
        || "–".into(),
        |(baseline, accuracy)| format::percent_beside(baseline, accuracy),
    );
    let rest = [
        html! { <td>{baseline}</td> },
        html! { <td class="dots">{dots(tally)}</td> },
    ];
    row(name, COLUMNS.map(cell).into_iter().chain(rest))
}

fn score_cell(metric: Metric, content: Html) -> Html {
    html! { <td class={classes!("toned", metric_tone(metric))}>{content}</td> }
}

fn dots(tally: &Tally) -> Html {
    let lines = [
        (
            Metric::Balanced,
            0.28,
            Ok(chance_level(tally.classes.len())),
        ),
        (Metric::Accuracy, 0.72, tally.baseline()),
    ];
    let mut description = String::new();
    let marks = lines.into_iter().filter_map(|(metric, y, reference)| {
        let (value, reference) = (metric.of(tally).ok()?, reference.ok()?);
        let interval = metric.interval(tally);
        let range = interval.map_or_else(
            || "none".into(),
            |interval| format::interval(metric, interval),
        );
        description += &format!("{} interval: {range}. ", metric_name(metric));
        let marks = html! {
            <>
                {svg::horizontal("guide", y)}
                {interval.map(|Interval { low, high }| svg::segment("lead", (low, y), (high, y)))}
                {svg::segment("reference", (reference, y - 0.17), (reference, y + 0.17))}
                {svg::dot("dot small", (value, y))}
            </>
        };
        Some(svg::group(metric_tone(metric), marks))
    });
    let marks: Html = marks.collect();
    svg::picture("dot-plot", description + "Dot plot.", marks)
}
