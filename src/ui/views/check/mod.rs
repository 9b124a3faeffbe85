//! The check view: the user's own results, and where a reported number comes from.

mod account;
mod figures;
mod hosted;
mod input;
mod reader;
mod results;
mod verdict;

pub use account::summary;
pub use hosted::Hosted;
pub use reader::reading_elsewhere;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::board::frame;
use super::export::ExportMenu;
use crate::browser::{prefetch, prepare_reader};
use crate::check::{Answer, Clue, Dossier, Evidence, Inquiry, below_chance, definition};
use crate::fit::{Explanation, Fit, read_all};
use crate::import::Reach;
use crate::state::{CheckView, Part, Status};
use crate::text::Reported;
use crate::ui::announcer::Announcer;
use crate::ui::controls::panel;
use crate::ui::figures::Subject;
use crate::ui::stage::Stage;

/// After this long with a result, nothing more urgent is likely to need the connection.
const READING_MS: u32 = 3000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: CheckView,
}

/// What follows from the results, whatever number is asked about.
struct Findings {
    evidence: Evidence,
    subject: Rc<Subject>,
    clues: Vec<Clue>,
}

impl Findings {
    fn of(evidence: Evidence) -> Self {
        Self {
            subject: Rc::new(Subject::of(evidence.names.clone(), evidence.tally.clone())),
            clues: below_chance(&evidence),
            evidence,
        }
    }
}

/// An edition that is not `FULL` reads only printouts, and leaves the rest to the next.
#[component]
pub fn Check<const FULL: bool>(Props { stage, view }: &Props) -> Html {
    reader::use_reader(
        stage,
        &stage.dispatch,
        if FULL {
            Reach::Workbooks
        } else {
            Reach::Printouts
        },
    );
    // While the user reads or types, fetch what comes next: a reader, and then the other views.
    use_effect_with(stage.can_leave().then(|| view.is_blank()), |is_blank| {
        let later = (*is_blank == Some(false) && !FULL)
            .then(|| Timeout::new(READING_MS, || prefetch("full")));
        if *is_blank == Some(true) {
            prepare_reader(Reach::Printouts);
        }
        || drop(later)
    });
    reader::use_dropped_file(stage);
    let given = view
        .figures()
        .map(read_all)
        .filter(|given| !given.is_empty());
    let fitted = use_memo(given, |given| {
        given.clone().map(|given| {
            let fit = Fit::of(&given);
            (Explanation::of(&fit, &given), fit, given)
        })
    });
    let (explanation, fit) = Option::as_ref(&fitted)
        .map(|fitted| (&fitted.0, &fitted.1))
        .unzip();
    // Typing the number changes none of these, so it recomputes nothing.
    let data = (
        view.results.clone(),
        view.folds.clone(),
        view.fold_names.clone(),
        view.provenance.clone(),
        view.lacks,
    );
    let findings = use_memo(data, |_| match view.figures() {
        Some(_) => Some(Findings::of(Evidence::of_table(Rc::new(
            fit?.table()?.clone(),
        )))),
        None => Some(Findings::of(Evidence::of(view))),
    });
    let reported = Reported::read(&view.reported);
    let named = definition(&view.named).filter(|_| reported.is_some());
    let inquiry = use_memo((ByAddress(Rc::clone(&findings)), named), |(_, named)| {
        Some(Inquiry::new(
            &Option::as_ref(&findings)?.evidence,
            (*named)?,
        ))
    });
    let found = Option::as_ref(&findings);
    let asked = found.zip(Option::as_ref(&inquiry)).zip(reported);
    let answer = asked.map(|((found, inquiry), reported)| {
        Rc::new(Answer::new(inquiry, &found.evidence, reported))
    });
    let announcement = (answer.as_ref().map(|answer| answer.summary()))
        .or(explanation.map(Explanation::summary))
        .or(found.map(|found| found.evidence.summary()));
    let dossier = {
        let (view, findings, fitted, answer) = (
            view.clone(),
            Rc::clone(&findings),
            Rc::clone(&fitted),
            answer.clone(),
        );
        Callback::from(move |()| {
            let of_check =
                |found: &Findings| Dossier::of_check(&view, &found.evidence, answer.as_deref());
            let dossier = Option::as_ref(&findings).map(of_check).unwrap_or_default();
            match &*fitted {
                Some((explanation, _, given)) => dossier.with_figures(given, explanation),
                None => dossier,
            }
        })
    };
    let status = stage.attempt.as_ref().map(|attempt| &attempt.status);
    let shows_results = !matches!(status, Some(Status::Asking | Status::Compared));
    let rows = view
        .figures()
        .filter(|rows| !rows.is_empty() && shows_results);
    let scores = html! {
        if let Some(found) = found.filter(|_| shows_results) { {results::draw::<FULL>(stage, view, &found.evidence, &found.subject)} }
    };
    // Figures are edited on the left, so what follows from them stands on the right.
    let (left, right) = match rows {
        None => (scores, Html::default()),
        Some(rows) => (
            stage.part(Part::Input, || figures::rows(stage, rows, explanation)),
            html! {
                if let Some((fit, explanation)) = fit.zip(explanation) {
                    {stage.part(Part::Verdict, || figures::answer(stage, rows, fit, explanation))}
                    {figures::ranges(stage, explanation)}
                    {scores}
                }
            },
        ),
    };
    let takes_number = found.is_some() || rows.is_none() || !view.reported.is_empty();
    let content = html! {
        <>
            <div class="column">
                {stage.part(Part::Input, || input::draw(stage, view))}
                {left}
            </div>
            if shows_results {
                <div class={classes!("column", rows.map(|_| "fitted"))}>
                    {right}
                    if takes_number && stage.shows(Part::Verdict) {
                        <div class="number">
                            {verdict::question(stage, view, found.is_some())}
                            if let Some(found) = found {
                                <div>{answer.map(|answer| verdict::answer(&answer, &found.evidence))}</div>
                                {verdict::clues(stage, &found.clues)}
                            }
                        </div>
                    }
                    if let Some(found) = found {
                        <div class="tools">{panel(stage, Part::Definitions, "All definitions", &|| verdict::all_definitions(&found.evidence))}</div>
                    }
                    if announcement.is_some() && stage.shows(Part::Report) { <ExportMenu stage={stage.clone()} {dossier} /> }
                </div>
            }
            <Announcer text={announcement.unwrap_or_default()} />
        </>
    };
    frame(stage, "check".into(), content)
}

/// Equal only to itself, which takes no time to tell.
struct ByAddress<T>(Rc<T>);

impl<T> PartialEq for ByAddress<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
