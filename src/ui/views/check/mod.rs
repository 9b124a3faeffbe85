//! The check view: the user's own results, and where a reported number comes from.

mod account;
mod hosted;
mod input;
mod results;
mod verdict;
mod worker;

pub use hosted::Hosted;

use std::rc::Rc;

use yew::prelude::*;

use super::board::{details_panel, frame};
use super::report::ReportCard;
use crate::browser::take_dropped_file;
use crate::check::{Evidence, Exhibit, Inquiry, below_chance, definition, headline, impossibility};
use crate::explain::summary;
use crate::metrics::Table;
use crate::state::{CheckView, Part, Status};
use crate::text::Reported;
use crate::ui::announcer::Announcer;
use crate::ui::controls::panel;
use crate::ui::figures::{Subject, rulers};
use crate::ui::stage::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: CheckView,
}

#[component]
pub fn Check(Props { stage, view }: &Props) -> Html {
    worker::use_reader(stage, &stage.dispatch);
    let dispatch = stage.dispatch.clone();
    use_effect(move || {
        take_dropped_file()
            .into_iter()
            .for_each(|file| dispatch.emit(input::open_file(file)))
    });
    // Typing the number changes none of these, so it recomputes nothing.
    let data = (
        view.results.clone(),
        view.folds.clone(),
        view.provenance.clone(),
    );
    let evidence = use_memo(data, |_| Evidence::of(view));
    let same_evidence = ByAddress(Rc::clone(&evidence));
    let subject = use_memo(same_evidence.clone(), |_| {
        Subject::of(evidence.names.clone(), evidence.tally.clone())
    });
    let clues = use_memo(same_evidence.clone(), |_| below_chance(&evidence));
    let exhibits = use_memo(same_evidence.clone(), |_| exhibits(view, &evidence));
    let reported = Reported::read(&view.reported);
    let named = definition(&view.named).filter(|_| reported.is_some());
    let inquiry = use_memo((same_evidence, named), |(_, named)| {
        named.map(|named| Inquiry::new(&evidence, named))
    });
    let mut findings = Vec::new();
    let mut announcement = summary(&subject.tally);
    let answer = inquiry
        .as_ref()
        .as_ref()
        .zip(reported)
        .map(|(inquiry, reported)| {
            let verdict = inquiry.verdict(&evidence, &reported);
            let (heading, right) = headline(&verdict, inquiry, &evidence, &reported);
            let impossible =
                impossibility(inquiry, &evidence, &reported).map(|reason| reason + " ");
            announcement = format!("{heading}. {}{right}", impossible.unwrap_or_default());
            findings = vec![
                (
                    "Reported",
                    format!("{} as {}", view.reported.trim(), inquiry.named.name),
                ),
                ("Reported score is adjusted", verdict.is_adjusted().into()),
                ("Verdict", announcement.clone()),
            ];
            verdict::answer(&verdict, inquiry, &evidence, &reported)
        });
    let input = stage.part(Part::Input, || input::draw(stage, view));
    let status = stage.attempt.as_ref().map(|attempt| &attempt.status);
    let hides_results = matches!(status, Some(Status::Asking | Status::Compared));
    let content = html! {
        <>
            <div class="column">
                {input}
                if !hides_results {
                    {rulers::rulers(stage, &subject)}
                    {results::draw(stage, view, &subject)}
                    <div class="panels">{details_panel(stage, &subject)}</div>
                }
            </div>
            if !hides_results {
                <div class="column">
                    {stage.part(Part::Verdict, || html! { <div>{verdict::question(stage, view)}<div>{answer}</div>{verdict::clues(stage, &clues)}</div> })}
                    <div class="tools">{panel(stage, Part::Definitions, "All definitions", &|| verdict::all_definitions(&evidence))}</div>
                    {stage.part(Part::Report, || html! { <ReportCard stage={stage.clone()} {exhibits} {findings} /> })}
                </div>
                <Announcer text={announcement} />
            }
        </>
    };
    frame(stage, "check".into(), content)
}

fn exhibits(view: &CheckView, evidence: &Evidence) -> Vec<Exhibit> {
    let whole = Exhibit {
        name: if view.folds.is_empty() {
            "Results"
        } else {
            "All folds pooled"
        }
        .into(),
        names: evidence.names.clone(),
        tally: evidence.tally.clone(),
        table: evidence.table.clone(),
    };
    let folds = view
        .folds
        .iter()
        .zip(1..)
        .map(|(fold, number): (_, usize)| {
            Exhibit::of(
                &format!("Fold {number}"),
                &Rc::new(Table::of_counts(fold.clone(), &evidence.names)),
            )
        });
    [whole].into_iter().chain(folds).collect()
}

/// Equal only to itself, which takes no time to tell.
struct ByAddress<T>(Rc<T>);

impl<T> Clone for ByAddress<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> PartialEq for ByAddress<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
