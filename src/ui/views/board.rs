//! The layout that the threshold and matrix views share: their own controls, then every explanation.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::{Prose, findings, sentence, summary};
use crate::state::Part;
use crate::ui::announcer::Announcer;
use crate::ui::controls::panel;
use crate::ui::figures::{Subject, boxes, details, rulers, working};
use crate::ui::stage::Stage;
use crate::ui::text::prose;
use crate::ui::unhurried::Unhurried;

#[derive(Default)]
pub struct Board {
    /// Picks the arrangement in the style sheet.
    pub class: Classes,
    pub controls: Html,
    /// Lesser controls, which give way to the scores on a narrow screen.
    pub tools: Html,
    /// A read-only matrix, for views whose controls are not one.
    pub matrix: Html,
    /// Opens the reading.
    pub lead: Option<Prose>,
}

impl Board {
    pub fn draw(self, stage: &Stage, subject: Subject) -> Html {
        let subject = &Rc::new(subject);
        let section = |part, class: &'static str, draw: fn(&Subject) -> Html| {
            stage.part(
                part,
                || html! { <Unhurried {class} subject={Rc::clone(subject)} {draw} /> },
            )
        };
        let arrangement = if stage.state.show.is_empty() {
            "whole"
        } else {
            "picked"
        };
        let more_scores = "More scores, and how sure they are";
        html! {
            <div class="board-frame">
                <div class={classes!("board", arrangement, self.class)}>
                    <div class="column">
                        <div class="controls">{self.controls}</div>
                        <div class="tools">{self.tools}</div>
                        {stage.part(Part::Reading, || reading(self.lead.as_ref(), subject))}
                    </div>
                    <div class="column">
                        {rulers::rulers(stage, subject)}
                        {self.matrix}
                        {section(Part::Boxes, "boxes", boxes::boxes)}
                    </div>
                    {section(Part::Working, "working", working::arithmetic)}
                    <div class="panels">
                        {panel(stage, Part::Details, more_scores, &|| details::details(subject))}
                    </div>
                </div>
                <Announcer text={summary(&subject.tally)} />
            </div>
        }
    }
}

fn reading(lead: Option<&Prose>, subject: &Subject) -> Html {
    let Subject { table, tally, .. } = subject;
    html! {
        <section class="reading" aria-label="In words">
            {lead.map(|lead| html! { <p>{prose(lead)}</p> })}
            <ul>
                for finding in findings(tally) {
                    <li>{prose(&sentence(&finding, tally, &table.names))}</li>
                }
            </ul>
        </section>
    }
}
