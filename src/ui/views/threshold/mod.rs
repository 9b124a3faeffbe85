//! The threshold view: a calm screen with panels under it, or the parts that a link picks.

mod extras;
mod goals;

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, frame};
use super::source;
use crate::datasets::Dataset;
use crate::explain::{Topic, false_alarm_warning, summary};
use crate::metrics::Table;
use crate::state::{Part, ThresholdView};
use crate::ui::announcer::Announcer;
use crate::ui::controls::panel;
use crate::ui::figures::crowd::crowd;
use crate::ui::figures::threshold_chart::ThresholdChart;
use crate::ui::figures::{Subject, rulers};
use crate::ui::stage::Stage;
use crate::ui::text::prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: ThresholdView,
}

/// The data, and what there is to draw of it at this threshold.
#[hook]
fn use_subject(stage: &Stage, view: &ThresholdView) -> (Rc<Dataset>, Rc<Table>, Subject) {
    let lit = use_state_eq(|| None);
    let data = use_memo(
        (view.source.clone(), Rc::clone(&stage.state.words)),
        |(source, words)| source.dataset().in_words(words),
    );
    let table = Rc::new(data.table_at(view.threshold));
    let subject = Subject {
        pinned: view.pin.map(|pin| data.table_at(pin)),
        ..Subject::new(&table, &lit)
    };
    (data, table, subject)
}

fn controls(stage: &Stage, view: &ThresholdView, data: &Rc<Dataset>) -> Html {
    let chart_parts = [Part::Histogram, Part::Slider, Part::Curves];
    html! {
        <>
            {stage.part(Part::Model, || source::settings(stage, view))}
            if chart_parts.iter().any(|&part| stage.shows(part)) {
                <ThresholdChart stage={stage.clone()} data={Rc::clone(data)} threshold={view.threshold} pin={view.pin} is_calm={stage.state.show.is_empty()} />
            }
        </>
    }
}

/// An edition that is not `FULL` has the panels' titles, but not their contents.
#[component]
pub fn Calm<const FULL: bool>(Props { stage, view }: &Props) -> Html {
    let (data, table, subject) = use_subject(stage, view);
    let subject = &Rc::new(subject);
    let more = || html! { if FULL { {extras::more_controls(stage, view, &data)} } };
    let numbers = || html! { if FULL { {extras::numbers(stage, view, &table, subject)} } };
    let warning = false_alarm_warning(&subject.tally, &subject.names);
    let content = html! {
        <>
            <div class="column">
                <div class="controls">{controls(stage, view, &data)}</div>
                {rulers::rulers(stage, subject)}
            </div>
            <div class="column">
                {crowd(stage, &table, Some(&data.wording.groups))}
                <p class="reading">{prose(&data.describe(view.threshold, view.pin))}{" "}{warning.as_ref().map(prose)}</p>
            </div>
            <div class="panels">
                {panel(stage, Part::Tools, "More controls and data", &more)}
                {panel(stage, Part::Details, "Matrix and arithmetic", &numbers)}
                {extras::curve_panels::<FULL>(stage, view, &data)}
            </div>
            <Announcer text={summary(&subject.tally)} />
        </>
    };
    html! {
        <>
            if stage.can_leave() && stage.state.words.title().is_none() { <a class="invitation" href="#/learn/accuracy-vs-balanced">{"New to this? Start the first lesson"}</a> }
            {frame(stage, "threshold calm".into(), content)}
            {source::credit(stage, &view.source)}
        </>
    }
}

#[component]
pub fn Picked<const FULL: bool>(Props { stage, view }: &Props) -> Html {
    let (data, table, subject) = use_subject(stage, view);
    let board = Board {
        class: "threshold".into(),
        controls: controls(stage, view, &data),
        tools: html! {
            <>
                if FULL {
                    {stage.part(Part::Jumps, || extras::jumps(stage, view, &data))}
                    {stage.part(Part::Goals, || html! { <goals::Goals stage={stage.clone()} view={view.clone()} data={Rc::clone(&data)} /> })}
                    {stage.part(Part::Profit, || extras::profit(view, &data))}
                }
                {extras::curve_panels::<FULL>(stage, view, &data)}
            </>
        },
        matrix: stage.part(Part::Matrix, || {
            extras::matrix(stage, view, &table, &subject)
        }),
        crowd: crowd(stage, &table, Some(&data.wording.groups)),
        lead: Some((data.describe(view.threshold, view.pin), Topic::THRESHOLD)),
    };
    html! {
        <>
            {stage.part(Part::Source, || source::picker(stage, view))}
            {board.draw::<FULL>(stage, subject)}
            {source::credit(stage, &view.source)}
        </>
    }
}
