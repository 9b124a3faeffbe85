//! The layout that the threshold and matrix views share: their own controls, then every explanation.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::{Prose, Topic, findings, sentence, summary};
use crate::state::{Action, CheckView, Part, Results, View};
use crate::ui::announcer::Announcer;
use crate::ui::controls::panel;
use crate::ui::deferred::{Waits, deferred};
use crate::ui::fields::is_stale;
use crate::ui::figures::rates::rates;
use crate::ui::figures::{Subject, boxes, details, rulers, working};
use crate::ui::stage::Stage;
use crate::ui::text::prose;
use crate::ui::typing::with_typing;
use crate::ui::why::why;

#[derive(Default)]
pub struct Board {
    /// Picks the arrangement in the style sheet.
    pub class: Classes,
    pub controls: Html,
    /// Lesser controls, which give way to the scores on a narrow screen.
    pub tools: Html,
    /// A read-only matrix, for views whose controls are not one.
    pub matrix: Html,
    pub crowd: Html,
    /// Opens the reading.
    pub lead: Option<(Prose, Topic)>,
}

impl Board {
    /// An edition that is not `FULL` has the panels' titles, but not their contents.
    pub fn draw<const FULL: bool>(self, stage: &Stage, subject: Subject) -> Html {
        let subject = &Rc::new(subject);
        let is_picked = !stage.state.show.is_empty();
        let scores =
            html! { <>{rulers::rulers(stage, subject)}if FULL { {rates(stage, subject)} }</> };
        // A crowd is tall, so in a figure it takes a column to itself.
        let has_crowd = is_picked && stage.shows(Part::Crowd);
        let (left, right) = match has_crowd {
            true => (scores, Html::default()),
            false => (Html::default(), scores),
        };
        // The boxes say what the crowd does, so they show only if they are asked for, or are controls.
        let has_boxes = FULL && (is_picked || subject.on_recall.is_some());
        let content = html! {
            <>
                <div class="column">
                    <div class="controls">{self.controls}</div>
                    {left}
                    <div class="tools">{self.tools}</div>
                    {reading(stage, self.lead, subject)}
                </div>
                <div class="column">
                    {right}
                    {self.matrix}
                    if has_boxes { {boxes_section(stage, subject)} }
                    {self.crowd}
                </div>
                {working_section(stage, subject)}
                <div class="panels">{details_panel::<FULL>(stage, subject)}</div>
                <Announcer text={summary(&subject.tally)} />
            </>
        };
        frame(
            stage,
            classes!(self.class, has_crowd.then_some("with-crowd")),
            content,
        )
    }
}

pub fn boxes_section(stage: &Stage, subject: &Rc<Subject>) -> Html {
    let subject = Rc::clone(subject);
    stage.part(Part::Boxes, || {
        deferred("boxes", Waits::InAnyBurst, move || boxes::boxes(&subject))
    })
}

pub fn working_section(stage: &Stage, subject: &Rc<Subject>) -> Html {
    let subject = Rc::clone(subject);
    stage.part(Part::Working, || {
        deferred("working", Waits::InAnyBurst, move || {
            working::arithmetic(&subject)
        })
    })
}

pub fn details_section(subject: &Rc<Subject>) -> Html {
    let subject = Rc::clone(subject);
    deferred("details", Waits::WhilePointerIsHeld, move || {
        details::details(&subject)
    })
}

pub fn details_panel<const FULL: bool>(stage: &Stage, subject: &Rc<Subject>) -> Html {
    let content = || html! { if FULL { {details_section(subject)} } };
    panel(
        stage,
        Part::Details,
        "More scores, and how sure they are",
        &content,
    )
}

/// Buttons that carry the present results to the check and compare views.
pub fn onward(stage: &Stage, results: Results, name: String) -> Html {
    // Built-in scores are checked as a matrix, but compared as scores, which pairs their thresholds.
    let scores = stage.state.view.scores().cloned().map(Results::Scores);
    let add = Action::AddToComparison(name, scores.unwrap_or_else(|| results.clone()));
    let rarer = results
        .table()
        .map(|table| super::rarer::button(stage, &table));
    html! { <>{stage.exit("Check a number", Action::Open(View::Check(CheckView::of(results))))}{stage.exit("Add to compare", add)}{rarer}</> }
}

/// Arranges a view's parts by the width that they are given, in a page, a lesson or an embed.
pub fn frame(stage: &Stage, class: Classes, content: Html) -> Html {
    let arrangement = if stage.state.show.is_empty() {
        "whole"
    } else {
        "picked"
    };
    let class = classes!(
        "board",
        arrangement,
        class,
        is_stale(&stage.editor).then_some("stale")
    );
    with_typing(stage, "board-frame", html! { <div {class}>{content}</div> })
}

pub fn reading(stage: &Stage, lead: Option<(Prose, Topic)>, subject: &Rc<Subject>) -> Html {
    let lead = lead.filter(|_| stage.shows(Part::Lead));
    if lead.is_none() && !stage.shows(Part::Findings) {
        return Html::default();
    }
    let (stage, subject) = (stage.clone(), Rc::clone(subject));
    deferred("reading", Waits::WhilePointerIsHeld, move || {
        let Subject { names, tally, .. } = &*subject;
        let item = |words: &Prose, topic| html! { <li>{prose(&stage.state.words.retell(words.clone()))}{" "}{why(&stage, topic)}</li> };
        let mut items = Vec::from_iter(lead.iter().map(|(words, topic)| item(words, *topic)));
        if stage.shows(Part::Findings) {
            let worded =
                |finding| item(&sentence(finding, tally, names), Topic::of_finding(finding));
            items.extend(findings(tally).iter().map(worded));
        }
        html! { <ul>{for items}</ul> }
    })
}
