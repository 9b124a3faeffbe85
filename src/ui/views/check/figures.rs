//! A dashboard's figures as rows to edit, and what fits them.

use yew::prelude::*;

use crate::browser::focus_soon;
use crate::explain::format::{capitalised, count};
use crate::fit::{Explanation, Fit, Statistic};
use crate::metrics::Interval;
use crate::state::{Action, Field, Part};
use crate::ui::controls::button;
use crate::ui::fields::{messages, text_field};
use crate::ui::figures::details::{listing, row};
use crate::ui::figures::{ranges, rulers};
use crate::ui::stage::Stage;

fn add(stage: &Stage, statistic: Statistic) -> Callback<MouseEvent> {
    stage.dispatch.reform(move |_| {
        focus_soon(format!("[data-field={}]", Field::Figure(statistic).id()));
        Action::ToggleFigure(statistic)
    })
}

fn has_row(figures: &[(Statistic, String)], statistic: Statistic) -> bool {
    figures.iter().any(|figure| figure.0 == statistic)
}

pub fn rows(
    stage: &Stage,
    figures: &[(Statistic, String)],
    explanation: Option<&Explanation>,
) -> Html {
    let is_suspect = |statistic| {
        explanation.is_some_and(|said| said.suspects.iter().any(|suspect| suspect.0 == statistic))
    };
    let row = |&(statistic, _): &(Statistic, String)| {
        let name = capitalised(statistic.name());
        html! {
            <li key={statistic.id()} class={classes!(is_suspect(statistic).then_some("suspect"))}>
                <label><span>{&name}</span>{text_field(&stage.editor, Field::Figure(statistic), name.clone())}</label>
                <button type="button" class="remove" aria-label={format!("Remove the {}", statistic.name())}
                    onclick={stage.on_click(Action::ToggleFigure(statistic))}>{"×"}</button>
            </li>
        }
    };
    let others = Statistic::all().filter(|&other| !has_row(figures, other));
    html! {
        <div class="given">
            <ul aria-label="Figures">{for figures.iter().map(row)}</ul>
            {messages(stage, &|field| matches!(field, Field::Figure(_)))}
            // The key folds the list again once a row is added.
            <div>
                <details key={figures.len()}>
                    <summary>{"Add a figure"}</summary>
                    <div class="buttons">{for others.map(|other| button(capitalised(other.name()), add(stage, other)))}</div>
                </details>
            </div>
        </div>
    }
}

pub fn answer(
    stage: &Stage,
    figures: &[(Statistic, String)],
    fit: &Fit,
    explanation: &Explanation,
) -> Html {
    let Explanation {
        heading,
        paragraphs,
        suspects,
        clues,
        advice,
        caveats,
        ..
    } = explanation;
    html! {
        <div class="verdict" data-fit={fit.id()} data-count={fit.count().map(|count| count.to_string())}>
            <div class="card lead">
                <h2>{heading}</h2>
                for paragraph in paragraphs { <p>{paragraph}</p> }
                if !suspects.is_empty() {
                    <ul>for (statistic, text) in suspects { <li data-suspect={statistic.id()}>{text}</li> }</ul>
                }
                if let Some((statistic, text)) = advice {
                    <p class="advice">
                        {text}{" "}
                        if stage.shows(Part::Input) && !has_row(figures, *statistic) {
                            {button(format!("Add the {}", statistic.name()), add(stage, *statistic))}
                        }
                    </p>
                }
                for caveat in caveats { <p class="caption">{caveat}</p> }
            </div>
            if !clues.is_empty() {
                <div class="card"><h3>{"Clues, not proofs"}</h3><ul>for clue in clues { <li>{clue}</li> }</ul></div>
            }
        </div>
    }
}

/// The scores and the cells, where they are known only as ranges.
pub fn ranges(stage: &Stage, explanation: &Explanation) -> Html {
    let score = |metric| {
        let known = explanation.scores.iter().find(|score| score.0 == metric);
        known.map_or_else(Html::default, |(_, range, ruler)| {
            ranges::row(stage, metric, *range, ruler.clone())
        })
    };
    let cell = |range: &Interval| html! { <td>{count(range.low)}if range.high > range.low { {" to "}{count(range.high)} }</td> };
    let cells = explanation
        .cells
        .filter(|_| stage.shows(Part::Matrix))
        .map(|cells| {
            let rows = ["Actual negative", "Actual positive"]
                .into_iter()
                .zip(cells.chunks(2));
            let rows = rows.map(|(name, cells)| row(name.into(), cells.iter().map(cell)));
            listing(
                "What each cell can be",
                &[
                    "Each cell’s range",
                    "Predicted negative",
                    "Predicted positive",
                ],
                rows.collect(),
            )
        });
    html! {
        <>
            if !explanation.scores.is_empty() { {rulers::leading(stage, &score)} }
            if let Some(cells) = cells { <div class="matrix">{cells}</div> }
        </>
    }
}
