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

use super::board::frame;
use super::export::ExportMenu;
use crate::browser::take_dropped_file;
use crate::check::{Answer, Dossier, Evidence, Inquiry, below_chance, definition};
use crate::state::{CheckView, Part, Status};
use crate::text::Reported;
use crate::ui::announcer::Announcer;
use crate::ui::controls::panel;
use crate::ui::figures::Subject;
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
        view.fold_names.clone(),
        view.provenance.clone(),
        view.lacks,
    );
    let evidence = use_memo(data, |_| Evidence::of(view));
    let same_evidence = ByAddress(Rc::clone(&evidence));
    let subject = use_memo(same_evidence.clone(), |_| {
        Subject::of(evidence.names.clone(), evidence.tally.clone())
    });
    let clues = use_memo(same_evidence.clone(), |_| below_chance(&evidence));
    let reported = Reported::read(&view.reported);
    let named = definition(&view.named).filter(|_| reported.is_some());
    let inquiry = use_memo((same_evidence, named), |(_, named)| {
        named.map(|named| Inquiry::new(&evidence, named))
    });
    let asked = Option::as_ref(&inquiry).zip(reported);
    let answer =
        asked.map(|(inquiry, reported)| Rc::new(Answer::new(inquiry, &evidence, reported)));
    let announcement = answer
        .as_ref()
        .map_or_else(|| evidence.summary(), |answer| answer.summary());
    let dossier = {
        let (view, evidence, answer) = (view.clone(), Rc::clone(&evidence), answer.clone());
        Callback::from(move |()| Dossier::of_check(&view, &evidence, answer.as_deref()))
    };
    let answer = answer.map(|answer| verdict::answer(&answer, &evidence));
    let input = stage.part(Part::Input, || input::draw(stage, view));
    let status = stage.attempt.as_ref().map(|attempt| &attempt.status);
    let hides_results = matches!(status, Some(Status::Asking | Status::Compared));
    let content = html! {
        <>
            <div class="column">
                {input}
                if !hides_results {
                    {results::draw(stage, view, &evidence, &subject)}
                }
            </div>
            if !hides_results {
                <div class="column">
                    {stage.part(Part::Verdict, || html! { <div>{verdict::question(stage, view)}<div>{answer}</div>{verdict::clues(stage, &clues)}</div> })}
                    <div class="tools">{panel(stage, Part::Definitions, "All definitions", &|| verdict::all_definitions(&evidence))}</div>
                    {stage.part(Part::Report, || html! { <ExportMenu stage={stage.clone()} {dossier} /> })}
                </div>
                <Announcer text={announcement} />
            }
        </>
    };
    frame(stage, "check".into(), content)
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
