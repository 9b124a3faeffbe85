use yew::prelude::*;

use super::figure::{LiveFigure, session_of};
use crate::lesson::{Condition, Exercise, Figure, Task};
use crate::state::{Action, View};
use crate::ui::controls::toggle;
use crate::ui::text::trusted;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub exercise: Exercise,
    pub on_open: Callback<Action>,
}

/// What the reader has done so far.
#[derive(Clone, PartialEq)]
enum Attempt {
    None,
    Picked(usize),
    /// Whether each condition of the goal holds.
    Reached(Vec<bool>),
}

fn progress(goal: &[Condition], view: &View) -> Attempt {
    Attempt::Reached(goal.iter().map(|condition| condition.holds(view)).collect())
}

#[component]
pub fn ExerciseCard(Props { exercise, on_open }: &Props) -> Html {
    let attempt = use_state_eq(|| match &exercise.task {
        Task::Guess { .. } => Attempt::None,
        Task::Reach { figure, goal } => progress(goal, &session_of(figure).borrow().state.view),
    });
    let live = |figure: &Figure, on_change: Callback<View>| html! { <LiveFigure figure={figure.clone()} {on_open} {on_change} /> };
    let (kind, answers, aside, is_solved) = match &exercise.task {
        Task::Guess {
            options,
            answer,
            reveal,
        } => {
            let is_solved = *attempt == Attempt::Picked(*answer);
            let figure = reveal.as_ref().map(|figure| {
                if is_solved {
                    live(figure, Callback::noop())
                } else {
                    html! { <p class="veil">{"The right answer uncovers this figure."}</p> }
                }
            });
            ("Guess first", choices(options, &attempt), figure, is_solved)
        }
        Task::Reach { figure, goal } => {
            let met = match &*attempt {
                Attempt::Reached(met) => &met[..],
                _ => &[],
            };
            let (attempt, conditions) = (attempt.setter(), goal.clone());
            let on_change = Callback::from(move |view| attempt.set(progress(&conditions, &view)));
            (
                "Try it",
                checklist(goal, met),
                Some(live(figure, on_change)),
                !met.contains(&false),
            )
        }
    };
    let verdict = match *attempt {
        _ if is_solved => {
            html! { <><p><b>{"✓ Solved"}</b></p>{trusted(&exercise.explanation_html)}</> }
        }
        Attempt::Picked(_) => html! { <p>{"Not that one. Try again, or open the hint."}</p> },
        _ => Html::default(),
    };
    html! {
        <div class="beat exercise" data-exercise={if is_solved { "solved" } else { "open" }}>
            <div class="prose question">
                <h3>{kind}</h3>
                {trusted(&exercise.question_html)}
                {answers}
                <details><summary>{"Hint"}</summary>{trusted(&exercise.hint_html)}</details>
            </div>
            {aside}
            <div class="prose answer" role="status">{verdict}</div>
        </div>
    }
}

fn choices(options: &[String], attempt: &UseStateHandle<Attempt>) -> Html {
    let choice = |(index, option): (usize, &String)| {
        let pick = attempt.setter();
        let is_picked = **attempt == Attempt::Picked(index);
        toggle(
            option.clone(),
            is_picked,
            Callback::from(move |_| pick.set(Attempt::Picked(index))),
        )
    };
    html! { <div class="buttons" role="group" aria-label="Your guess">{for options.iter().enumerate().map(choice)}</div> }
}

fn checklist(goal: &[Condition], met: &[bool]) -> Html {
    html! {
        <ul class="goal">
            for (condition, &is_met) in goal.iter().zip(met) {
                <li>
                    <span role="img" aria-label={if is_met { "Met:" } else { "Not yet:" }}>{if is_met { "✓" } else { "○" }}</span>
                    {&condition.wording}
                </li>
            }
        </ul>
    }
}
