//! The reported number, and what explains it.

use yew::prelude::*;

use crate::check::{Answer, Candidate, Clue, Evidence, Match, Step, menu};
use crate::explain::format::{capitalised, index_beside};
use crate::explain::{Topic, range_text, result_of};
use crate::metrics::Interval;
use crate::state::{Action, CheckView, Field, View};
use crate::text::{Reported, decimal};
use crate::ui::controls::{Select, alert};
use crate::ui::fields::{messages, text_field};
use crate::ui::figures::details::{listing, row};
use crate::ui::figures::ranges::bounded;
use crate::ui::figures::working::{formula, plain_term};
use crate::ui::stage::Stage;
use crate::ui::why::why;

pub fn question(stage: &Stage, view: &CheckView, has_results: bool) -> Html {
    let offered = menu(&view.named);
    let names = offered
        .iter()
        .map(|definition| definition.name.as_str().into());
    let options: Vec<AttrValue> = names.collect();
    let chosen = offered
        .iter()
        .position(|definition| definition.id == view.named);
    let on_choose = stage.on_change(
        view,
        |view| Action::Adjust(View::Check(view)),
        move |view, index: usize| view.named = offered[index].id.clone(),
    );
    html! {
        <div class="claim">
            <div class="buttons">
                <label class="field">
                    <span>{"My dashboard shows"}</span>
                    {text_field(&stage.editor, Field::Reported, "My dashboard shows".into())}
                </label>
                <Select label="and calls it" {options} chosen={chosen.unwrap_or(usize::MAX)} {on_choose} />
            </div>
            {messages(stage, &|field| field == Field::Reported)}
            if chosen.is_none() {
                {alert(format!("The link names a score, “{}”, that is not known here. Choose one from the list.", view.named))}
            } else if !has_results {
                <p class="caption">{"To check one number, the box needs a matrix, a report, predictions, or figures that fit only one matrix."}</p>
            } else if view.reported.trim().is_empty() {
                <p class="caption">{"Type the number with every digit that it shows, to confirm it or find its source."}</p>
            }
        </div>
    }
}

pub fn answer(answer: &Answer, evidence: &Evidence) -> Html {
    let Answer {
        verdict, reported, ..
    } = answer;
    let best = verdict.matches.first();
    html! {
        <div class="verdict" data-verdict={verdict.outcome.id()} data-luck={decimal::text(verdict.luck)}>
            <div class="card lead" data-match={best.map(|best| best.ids().join(" "))}>
                <h2>{&answer.heading}</h2>
                <p>{&answer.lead}</p>
                {best.map(|best| workings(best, evidence, reported))}
                for caveat in &answer.caveats { <p class="caption">{caveat}</p> }
            </div>
            for other in verdict.matches.iter().skip(1) {
                <details class="card" key={other.best().title(evidence)} data-match={other.ids().join(" ")}>
                    <summary><b>{"Also fits. "}</b>{other.line(evidence, reported)}</summary>
                    {workings(other, evidence, reported)}
                </details>
            }
            for (title, items) in &answer.lists {
                <div class="card"><h3>{*title}</h3><ul>for item in items { <li>{item}</li> }</ul></div>
            }
        </div>
    }
}

fn workings(found: &Match, evidence: &Evidence, reported: &Reported) -> Html {
    let step = |Step { name, terms, value }: Step| {
        let (relation, result) = result_of(value, (reported.decimals + 2).clamp(4, 12));
        let terms =
            html! { <><span class="step">{name}{" ="}</span>{for terms.iter().map(plain_term)}</> };
        formula(terms, relation, "tone-ink", &result)
    };
    html! {
        <>
            {for found.best().steps(evidence).into_iter().map(step)}
            <p class="caption">{found.background(evidence)}</p>
        </>
    }
}

pub fn clues(stage: &Stage, clues: &[Clue]) -> Html {
    html! {
        if !clues.is_empty() {
            <div class="clues">
                <h2>{"These results are below chance. What to look at, in order"}</h2>
                <ol class="card">
                    for clue in clues { <li><b>{clue.question}</b><p>{&clue.finding}</p></li> }
                </ol>
                {why(stage, Topic::FAULTS)}
            </div>
        }
    }
}

pub fn all_definitions(evidence: &Evidence) -> Html {
    let shown = |range: Interval| match range.value() {
        Some(value) => index_beside(value, value, 6),
        None => range_text(range, 4, false),
    };
    let line = |candidate: Candidate| {
        let definition = candidate.definition;
        let name = html! { <><b>{capitalised(&candidate.title(evidence))}</b>if candidate.class == 0 { <small>{definition.sources}</small> }</> };
        row(
            name,
            [html! { <td>{bounded(&definition.id, &candidate.value(evidence), &shown)}</td> }],
        )
    };
    let rows = Candidate::listed(evidence).map(line).collect();
    listing(
        "All definitions",
        &["Definition, and who reports it", "Value"],
        rows,
    )
}
