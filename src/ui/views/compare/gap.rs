//! The gap between two results: its size, its parts and their arithmetic.

use yew::prelude::*;

use crate::chart::Scale;
use crate::check::{
    Addend, Breakdown, Comparison, Contribution, Difference, Gap, points, points_range,
};
use crate::explain::format::clipped;
use crate::explain::{Term, Tone, metric_name, result_of};
use crate::metrics::Metric;
use crate::state::{Action, CompareView, Part, View};
use crate::text::decimal;
use crate::ui::controls::{Select, toggle};
use crate::ui::figures::svg;
use crate::ui::figures::working::{formula, plain_term};
use crate::ui::stage::Stage;
use crate::ui::text::{class_tone, metric_tone, prose, toned};

pub fn draw(stage: &Stage, view: &CompareView, comparison: &Comparison) -> Html {
    let Some(gap) = &comparison.gap else {
        return Html::default();
    };
    if !stage.shows(Part::Gap) && !stage.shows(Part::Working) {
        return Html::default();
    }
    let breakdowns = gap.breakdowns();
    let scale = Breakdown::scale(&breakdowns);
    let card = |breakdown: &Breakdown| {
        html! {
            <div class={classes!("card", metric_tone(breakdown.metric))}>
                <p class="reading">{prose(&comparison.verdict(gap, breakdown))}</p>
                {waterfall(breakdown, scale)}
                <p class="reading">{prose(&comparison.cause(gap, breakdown))}</p>
            </div>
        }
    };
    let explained = || {
        html! {
            <>
                {pair_picker(stage, view, comparison, gap)}
                if breakdowns.is_empty() {
                    <p class="notice">{"These two have no score that can be compared."}</p>
                } else {
                    <div class="breakdowns">{for breakdowns.iter().map(card)}</div>
                    for caveat in comparison.caveats(gap) { <p class="caption">{caveat}</p> }
                }
            </>
        }
    };
    html! {
        <section class="gap">
            {stage.part(Part::Gap, explained)}
            {stage.part(Part::Working, || arithmetic(&breakdowns))}
        </section>
    }
}

fn pair_picker(stage: &Stage, view: &CompareView, comparison: &Comparison, gap: &Gap) -> Html {
    let choose = stage.on_change(
        view,
        |view| Action::Adjust(View::Compare(view)),
        |view, pair| view.pair = pair,
    );
    let options: Vec<AttrValue> = view
        .entries
        .iter()
        .map(|entry| clipped(&entry.name, 40).into())
        .collect();
    let menu = |label: &'static str, side: usize| {
        let before = gap.entries;
        // Picking the other side's entry swaps the two.
        let on_choose = choose.reform(move |entry| {
            let mut pair = if entry == before[1 - side] {
                [before[1], before[0]]
            } else {
                before
            };
            pair[side] = entry;
            Some(pair)
        });
        html! { <Select {label} options={options.clone()} chosen={before[side]} {on_choose} /> }
    };
    html! {
        <div class="buttons">
            <h2>{"The gap"}</h2>
            {menu("Explain", 0)}{menu("against", 1)}
            if let Some(extremes) = comparison.extremes() {
                {toggle("Two highest", Some(gap.entries) == comparison.leaders(), choose.reform(|_| None))}
                {toggle("Highest and lowest", gap.entries == extremes, choose.reform(move |_| Some(extremes)))}
            }
        </div>
    }
}

/// Each part starts where the one above it ended, so the last ends at the gap.
fn waterfall(breakdown: &Breakdown, scale: Scale) -> Html {
    let (x, metric) = (|value| scale.position(value), breakdown.metric);
    let zero = || svg::vertical("reference", x(0.0));
    let part = |(index, part): (usize, &Contribution)| {
        let [from, to] = part.span.map(x);
        let tone = match part.label.0[0].tone {
            Tone::Class(class) => class_tone(class),
            _ => metric_tone(metric),
        };
        let marks = html! {
            <>
                {zero()}
                if index > 0 { {svg::segment("joint", (from, 0.0), (from, 0.2))} }
                {svg::rectangle(if to < from { "loss" } else { "gain" }, (from.min(to), 0.2), ((to - from).abs(), 0.6))}
                {svg::segment("joint", (to, 0.8), (to, 1.0))}
            </>
        };
        let description = format!("{} points", points(part.value));
        html! {
            <tr class={tone}>
                <th scope="row">{prose(&part.label)}</th>
                <td>{svg::picture("part", description, marks)}</td>
                <td data-contribution={decimal::text(part.value)}>{points(part.value)}</td>
            </tr>
        }
    };
    let Difference { value, interval } = breakdown.difference;
    let marks = html! {
        <>
            {interval.map(|limits| svg::segment("lead", (x(limits.low), 0.5), (x(limits.high), 0.5)))}
            {zero()}
            {svg::dot("dot", (x(value), 0.5))}
        </>
    };
    let description = interval.map_or("The gap".into(), |limits| {
        format!("95% interval: {}", points_range(limits))
    });
    let is_balanced = metric == Metric::Balanced;
    html! {
        <table class="waterfall" aria-label={format!("{}: parts of the gap, in points", metric_name(metric))}>
            <tbody>
                {for breakdown.parts.iter().enumerate().map(part)}
                <tr class="total">
                    <th scope="row">{"Gap in points"}</th>
                    <td>{svg::picture("part", description, marks)}</td>
                    <td class="toned" data-difference={is_balanced.then_some("")} data-accuracy-difference={(!is_balanced).then_some("")}
                        data-value={decimal::text(value)} data-low={interval.map(|limits| decimal::text(limits.low))}
                        data-high={interval.map(|limits| decimal::text(limits.high))}>{points(value)}</td>
                </tr>
                <tr class="ticks" aria-hidden="true">
                    <td /><td>{svg::picture("part", "Axis", svg::ticks(Breakdown::ticks(scale)))}</td><td />
                </tr>
            </tbody>
        </table>
    }
}

fn arithmetic(breakdowns: &[Breakdown]) -> Html {
    let worked = |breakdown: &Breakdown| {
        let tone = metric_tone(breakdown.metric);
        let line = |label: Html, addends: &[Addend], value| {
            let (relation, result) = result_of(value, 4);
            let addend = |(index, terms): (usize, &Addend)| {
                html! { <span class="addend">if index > 0 { {plain_term(&Term::Operator("+"))} }{for terms.iter().map(plain_term)}</span> }
            };
            html! { <><dt>{label}</dt><dd>{formula(addends.iter().enumerate().map(addend).collect(), relation, tone, &result)}</dd></> }
        };
        let in_words = match breakdown.metric {
            Metric::Balanced => ": each class’s difference in recall, over the number of classes.",
            _ => {
                ": each class’s mean share times its difference in recall, and its mean recall times its difference in share."
            }
        };
        html! {
            <div>
                <p class="caption">{toned(tone, metric_name(breakdown.metric))}{in_words}</p>
                <dl>
                    {for breakdown.parts.iter().map(|part| line(prose(&part.label), &part.addends, part.value))}
                    {line("The gap".into(), &breakdown.addends(), breakdown.difference.value)}
                </dl>
            </div>
        }
    };
    let split: Vec<&Breakdown> = breakdowns
        .iter()
        .filter(|breakdown| !breakdown.parts.is_empty())
        .collect();
    html! {
        if !split.is_empty() {
            <section class="panel">
                <h2>{"The arithmetic"}</h2>
                <div class="listings">{for split.into_iter().map(worked)}</div>
            </section>
        }
    }
}
