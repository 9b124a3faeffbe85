use yew::prelude::*;

use crate::chart::Scale;
use crate::datasets::preset_of;
use crate::explain::format::trimmed;
use crate::explain::{Topic, findings, metric_name, sentence};
use crate::labs::{Luck, Scatter};
use crate::metrics::{Dummy, Metric, Tally, adjusted_floor};
use crate::state::{Action, Part, View};
use crate::ui::announcer::Announcer;
use crate::ui::controls::stepper;
use crate::ui::figures::Subject;
use crate::ui::figures::details::{listing, row};
use crate::ui::figures::svg::{self, ABOVE, Anchor};
use crate::ui::slider::slider;
use crate::ui::stage::Stage;
use crate::ui::text::{metric_tone, prose, score};
use crate::ui::views::board::frame;
use crate::ui::views::matrix::preset_menu;
use crate::ui::why::why;

const SIZES: &[f64] = &[1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0];

pub fn draw(stage: &Stage, lab: &Luck, subject: &Subject) -> Html {
    let content = html! {
        <>
            {stage.part(Part::Samples, || samples(stage, lab))}
            {stage.part(Part::Dummies, || dummies(stage, lab, subject))}
        </>
    };
    frame(stage, Classes::new(), content)
}

fn samples(stage: &Stage, lab: &Luck) -> Html {
    let change = |change: fn(&mut Luck, f64)| {
        stage.on_change(lab, |lab| Action::Adjust(View::Luck(lab)), change)
    };
    let set_size = change(|lab, size| lab.per_class = size as usize);
    let redraw = change(|lab, _| lab.seed += 1.0).reform(|_| 0.0);
    let scatter = lab.scatter();
    let words = lab.describe(&scatter);
    html! {
        <div>
            <div class="sliders">
                {slider("Cases in each class", lab.per_class.to_string(), SIZES, lab.per_class as f64, set_size)}
                {stepper(true, "Draw again", redraw)}
            </div>
            {histogram(&scatter, lab.model.size())}
            <div class="reading">{prose(&words)}{" "}{why(stage, Topic::LUCK)}</div>
            <Announcer text={words.text()} />
        </div>
    }
}

fn histogram(scatter: &Scatter, classes: usize) -> Html {
    let axis = Scale {
        low: adjusted_floor(classes),
        high: 1.0,
    };
    let tallest = scatter
        .scores
        .iter()
        .map(|score| score.1)
        .max()
        .unwrap_or(1);
    let bars = scatter.scores.iter().map(|&(score, samples)| {
        let (x, height) = (axis.position(score), samples as f64 / tallest as f64);
        svg::segment("stem", (x, 1.0), (x, 1.0 - 0.85 * height))
    });
    let zero = axis.position(0.0);
    let ticks = axis
        .ticks(6)
        .into_iter()
        .map(|tick| (axis.position(tick), trimmed(tick, 2)));
    let marks = html! {
        <>
            {svg::rectangle("flagged", (0.0, 0.0), (zero, 1.0))}
            {svg::vertical("cursor dashed", zero)}
            {svg::group(metric_tone(Metric::Adjusted), bars.collect())}
            {svg::horizontal("guide", 1.0)}
            {svg::label("chance", (zero, 0.0), Anchor::inside(zero, 0.15), ABOVE)}
            {svg::label("adjusted score (taller: more test sets)", (0.5, 1.0), Anchor::Middle, "2.9em")}
            {svg::ticks(ticks)}
        </>
    };
    svg::picture(
        "chart scatter",
        "How often each adjusted score came up",
        marks,
    )
}

fn dummies(stage: &Stage, lab: &Luck, subject: &Subject) -> Html {
    let (preset, lab) = (preset_of(&lab.model), lab.clone());
    let load = stage.dispatch.reform(move |model| {
        Action::Adjust(View::Luck(Luck {
            model,
            ..lab.clone()
        }))
    });
    let scored = |name: Html, tally: &Tally| {
        let cells = Metric::HEADLINE.map(|metric| {
            html! { <td class={classes!("toned", metric_tone(metric))}>{score(metric, tally)}</td> }
        });
        row(name, cells)
    };
    let rule = |dummy: Dummy| {
        let name = match dummy {
            Dummy::MostFrequent => "Always the commonest class",
            Dummy::Uniform => "Each class equally often",
            Dummy::Proportional => "Each class in proportion",
        };
        scored(name.into(), &dummy.expected(&subject.tally))
    };
    let knows_sizes = subject.tally.accuracy().is_ok();
    let rows = html! {
        <>
            {scored(html! { <b>{"The model"}</b> }, &subject.tally)}
            if knows_sizes { {for Dummy::ALL.map(rule)} }
        </>
    };
    // What cannot be measured is always the first finding.
    let is_partial = Metric::HEADLINE
        .iter()
        .any(|metric| metric.of(&subject.tally).is_err());
    let reason = is_partial.then(|| {
        let finding = &findings(&subject.tally)[0];
        let words = sentence(finding, &subject.tally, &subject.names);
        html! { <div class="notice">{prose(&words)}{" "}{why(stage, Topic::of_finding(finding))}</div> }
    });
    let headings = [&["Rule"][..], &Metric::HEADLINE.map(metric_name)].concat();
    html! {
        <div>
            <h2>{"The model beside three rules that never look"}</h2>
            <div class="buttons">{preset_menu(preset, load)}</div>
            {listing("The model and the dummy rules", &headings, rows)}
            {reason}
            <p class="caption">{"The two random rules show what they get on average, with the model’s class sizes."}</p>
        </div>
    }
}
