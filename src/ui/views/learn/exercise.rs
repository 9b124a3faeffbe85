use yew::prelude::*;

use super::figure::LiveFigure;
use super::notebook::Notebook;
use crate::lesson::{Condition, Exercise, Figure, Task};
use crate::state::{Action, View};
use crate::ui::controls::toggle;
use crate::ui::text::trusted;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub exercise: Exercise,
    pub on_open: Callback<Action>,
    pub notebook: Notebook,
}

/// What the reader has done so far.
#[derive(Clone, PartialEq)]
enum Attempt {
    None,
    Picked(usize),
    /// Whether each condition of the goal holds.
    Reached(Vec<bool>),
}

fn progress(goal: &[Condition], view: Option<View>) -> Attempt {
    Attempt::Reached(
        goal.iter()
            .map(|condition| view.as_ref().is_some_and(|view| condition.holds(view)))
            .collect(),
    )
}

#[component]
pub fn ExerciseCard(
    Props {
        exercise,
        on_open,
        notebook,
    }: &Props,
) -> Html {
    let attempt = use_state_eq(|| match (&exercise.task, notebook.read()) {
        (Task::Guess { options, .. }, done) => options
            .iter()
            .position(|option| done.guess(exercise) == Some(option))
            .map_or(Attempt::None, Attempt::Picked),
        (Task::Reach { figure, goal }, done) => progress(goal, Some(done.state(figure).view)),
    });
    let live = |figure: &Figure, on_change: Callback<Option<View>>| html! { <LiveFigure figure={figure.clone()} {on_open} notebook={notebook.clone()} {on_change} /> };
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
            (
                "Guess first",
                choices(exercise, options, &attempt, notebook),
                figure,
                is_solved,
            )
        }
        Task::Reach { figure, goal } => {
            let met = match &*attempt {
                Attempt::Reached(met) => &met[..],
                _ => &[],
            };
            let (attempt, conditions) = (attempt.setter(), goal.clone());
            let on_change = Callback::from(move |view| attempt.set(progress(&conditions, view)));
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
    let verdict = html! { <div class="prose answer" role="status">{verdict}</div> };
    let is_guess = matches!(exercise.task, Task::Guess { .. });
    html! {
        <div class="beat exercise" data-exercise={if is_solved { "solved" } else { "open" }}>
            <div class="prose question">
                <h3>{kind}</h3>
                {trusted(&exercise.question_html)}
                {answers}
                <details><summary>{"Hint"}</summary>{trusted(&exercise.hint_html)}</details>
            </div>
            // On a phone the verdict stands by whatever the reader has just used.
            if is_guess { {verdict.clone()} }
            {aside}
            if !is_guess { {verdict} }
        </div>
    }
}

fn choices(
    exercise: &Exercise,
    options: &[String],
    attempt: &UseStateHandle<Attempt>,
    notebook: &Notebook,
) -> Html {
    let choice = |(index, option): (usize, &String)| {
        let (pick, notebook, exercise, picked) = (
            attempt.setter(),
            notebook.clone(),
            exercise.clone(),
            option.clone(),
        );
        let is_picked = **attempt == Attempt::Picked(index);
        toggle(
            option.clone(),
            is_picked,
            Callback::from(move |_| {
                notebook.write(|progress| progress.set_guess(&exercise, &picked));
                pick.set(Attempt::Picked(index));
            }),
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
