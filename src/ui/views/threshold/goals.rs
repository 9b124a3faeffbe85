//! Jumping to the threshold that finds enough cases, or is right often enough.

use std::rc::Rc;

use yew::prelude::*;

use crate::datasets::Dataset;
use crate::explain::format::exact;
use crate::explain::{describe_goal, fill_plain};
use crate::state::{Action, Field};
use crate::ui::controls::toggle;
use crate::ui::fields::{messages, text_field};
use crate::ui::figures::money::Props;
use crate::ui::stage::Stage;

/// The words before each field, and after it.
const GOALS: [[&str; 2]; 2] = [
    ["Find at least", "%"],
    ["Be right at least", "% of the time"],
];

#[component]
pub fn Goals(Props { stage, view, data }: &Props) -> Html {
    let thresholds = *use_memo((Rc::clone(data), view.targets), |(data, targets)| {
        data.thresholds_for(*targets)
    });
    let goal = |rate: usize| {
        let [before, after] = GOALS[rate];
        let (field, jump) = (Field::Target(rate), jump(stage, data, rate));
        let on_enter = jump.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                on_enter.emit(());
            }
        };
        let outcomes = thresholds[rate].map(|threshold| data.at(threshold));
        html! {
            <>
                <div class="buttons" role="group" aria-label={before}>
                    <label class="field" {onkeydown}>
                        <span>{before}</span>{text_field(&stage.editor, field, before.into())}<span>{after}</span>
                    </label>
                    if let Some(threshold) = thresholds[rate] {
                        {toggle(fill_plain("Go to _", &[&exact(threshold)]), threshold == view.threshold, jump.reform(|_| ()))}
                    }
                </div>
                <p class="caption">{describe_goal(outcomes, view.targets, &data.wording)}</p>
            </>
        }
    };
    html! {
        <div class="goals">
            {goal(0)}{goal(1)}
            {messages(stage, &|field| matches!(field, Field::Target(_)))}
        </div>
    }
}

/// Enter can come before the redraw, so the goal is read when it is pressed.
fn jump(stage: &Stage, data: &Rc<Dataset>, rate: usize) -> Callback<()> {
    let (stage, data) = (stage.clone(), Rc::clone(data));
    Callback::from(move |()| {
        let editor = stage.latest.emit(());
        let view = editor
            .view()
            .scores()
            .filter(|_| !editor.is_marked(Field::Target(rate)));
        if let Some(threshold) = view.and_then(|view| data.thresholds_for(view.targets)[rate]) {
            stage.dispatch.emit(Action::JumpToThreshold(threshold));
        }
    })
}
