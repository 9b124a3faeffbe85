//! The reported number, and what explains it.

use std::rc::Rc;

use yew::prelude::*;

use crate::check::{
    Candidate, Clue, DEFINITIONS, Evidence, Inquiry, Match, NOT_RECOVERABLE, Outcome, Step,
    Verdict, caveats, headline, impossibility, shown_beside,
};
use crate::explain::format::{capitalised, index_beside};
use crate::explain::{Topic, result_of};
use crate::state::{Action, CheckView, Field, View};
use crate::text::Reported;
use crate::ui::controls::{Select, alert};
use crate::ui::fields::{messages, text_field};
use crate::ui::figures::details::{listing, row};
use crate::ui::figures::working::{formula, plain_term};
use crate::ui::stage::Stage;
use crate::ui::text::NOT_MEASURABLE;
use crate::ui::why::why;

const MOST_CLASSES_LISTED: usize = 10;

pub fn question(stage: &Stage, view: &CheckView) -> Html {
    let on_choose = stage.on_change(
        view,
        |view| Action::Adjust(View::Check(view)),
        |view, index: usize| view.named = DEFINITIONS[index].id.into(),
    );
    let options: Vec<AttrValue> = DEFINITIONS
        .iter()
        .map(|definition| definition.name.into())
        .collect();
    let chosen = DEFINITIONS
        .iter()
        .position(|definition| definition.id == view.named);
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
            } else if view.reported.trim().is_empty() {
                <p class="caption">{"Type the number with every digit that it shows, to confirm it or find its source."}</p>
            }
        </div>
    }
}

pub fn answer(
    verdict: &Verdict,
    inquiry: &Inquiry,
    evidence: &Evidence,
    reported: &Reported,
) -> Html {
    let (heading, right) = headline(verdict, inquiry, evidence, reported);
    let titled = |found: &Match| {
        format!(
            "{}: {}",
            capitalised(&found.best().title(evidence)),
            shown_beside(found.value, reported, 2)
        )
    };
    let list = |title: &'static str, items: Vec<String>| {
        html! {
            if !items.is_empty() {
                <div class="card"><h3>{title}</h3><ul>for item in items { <li>{item}</li> }</ul></div>
            }
        }
    };
    let (best, others) = (
        verdict.matches.first(),
        verdict.matches.get(1..).unwrap_or_default(),
    );
    let has_no_cause = verdict.outcome == Outcome::Unexplained && !reported.is_too_coarse();
    html! {
        <div class="verdict" data-verdict={verdict.outcome.id()}>
            <div class="card lead" data-match={best.map(|best| best.ids().join(" "))}>
                <h2>{heading}</h2>
                <p>{impossibility(inquiry, evidence, reported).map(|reason| reason + " ")}{right}</p>
                {best.map(|best| workings(best, evidence, reported))}
                for caveat in caveats(verdict, evidence, reported) { <p class="caption">{caveat}</p> }
            </div>
            for other in others {
                <details class="card" key={other.best().title(evidence)} data-match={other.ids().join(" ")}>
                    <summary><b>{"Also fits. "}</b>{titled(other)}</summary>
                    {workings(other, evidence, reported)}
                </details>
            }
            {list("Clues only: these fit too easily by luck", verdict.clues.iter().map(titled).collect())}
            {list("The nearest candidates", verdict.nearest.iter().map(titled).collect())}
            if has_no_cause { {list("Causes that one matrix cannot reveal", NOT_RECOVERABLE.map(String::from).into())} }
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
    let is_worth_naming = |other: &&Candidate| {
        !other.definition.is_absence_rule() || !evidence.tally.absent().is_empty()
    };
    let same: Vec<String> = found.candidates[1..]
        .iter()
        .filter(is_worth_naming)
        .take(3)
        .map(|other| other.title(evidence))
        .collect();
    html! {
        <>
            {for found.best().steps(evidence).into_iter().map(step)}
            <p class="caption">
                {found.best().background()}
                if !same.is_empty() { {format!(" Here it is the same calculation as: {}.", same.join("; "))} }
            </p>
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

pub fn all_definitions(evidence: &Rc<Evidence>) -> Html {
    let classes = if evidence.size() > MOST_CLASSES_LISTED {
        0
    } else {
        evidence.size()
    };
    let line = |candidate: Candidate| {
        let value = candidate.value(evidence);
        let name = html! { <><b>{capitalised(&candidate.title(evidence))}</b>if candidate.class == 0 { <small>{candidate.definition.sources}</small> }</> };
        let shown = value.map_or_else(
            || NOT_MEASURABLE.into(),
            |value| index_beside(value, value, 6),
        );
        row(
            name,
            [
                html! { <td data-metric={candidate.definition.id} data-value={value.map(crate::text::decimal::text)}>{shown}</td> },
            ],
        )
    };
    let rows = DEFINITIONS
        .iter()
        .flat_map(|definition| Candidate::all(definition, classes))
        .map(line);
    listing(
        "All definitions",
        &["Definition, and who reports it", "Value"],
        rows.collect(),
    )
}
