//! What was understood of an input, and what needs an answer.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::Noun;
use crate::explain::format::count;
use crate::import::{Account, Choice, ORIENTATION, SPLIT, SetAside};
use crate::state::{Action, Attempt, CheckView, Job, Status};
use crate::ui::asset::failure;
use crate::ui::controls::{Select, alert, button};
use crate::ui::stage::Stage;

const MOST_BUTTONS: usize = 12;
/// A longer menu is filled only when it is reached for.
const MOST_OPTIONS_DRAWN: usize = 200;

/// Takes a choice's key and an option.
type OnAnswer = Callback<(String, usize)>;

fn on_answer(stage: &Stage, job: &Rc<Job>) -> OnAnswer {
    let job = Rc::clone(job);
    // While an attempt is open, the scores on screen are not this job's.
    let scores = stage
        .state
        .view
        .scores()
        .filter(|_| stage.attempt.is_none())
        .cloned();
    stage
        .dispatch
        .reform(move |(key, option): (String, usize)| {
            let job = job.answered(&key, option);
            Action::Attempt(Some(Attempt::start(match &scores {
                Some(scores) if key == SPLIT => {
                    job.cut_at(scores.threshold, scores.source.dataset().is_strict)
                }
                _ => job,
            })))
        })
}

pub fn draw(stage: &Stage, view: &CheckView) -> Html {
    let source = view.provenance.as_deref();
    let read = || html! { if let Some(source) = source { {understood(stage, &source.job, &source.account)} } };
    let Some(Attempt {
        job,
        status,
        account,
    }) = &stage.attempt
    else {
        return read();
    };
    let is_blank = view.is_blank();
    let still_shown = html! {
        if !is_blank {
            <p class="caption">
                {if view.results == CheckView::example().results { "The results shown are the built-in example" } else { "The results shown are still the earlier ones" }}
                if let Some(name) = source.and_then(|source| source.job.name.as_ref()) { {", from "}<bdi>{name}</bdi> }
                {"."}
            </p>
        }
    };
    let way_back = if is_blank {
        "Start again"
    } else {
        "Back to the earlier data"
    };
    let way_back = button(way_back, stage.on_click(Action::Attempt(None)));
    match status {
        Status::Empty | Status::Done | Status::Needs(_) => Html::default(),
        Status::Running(share) => {
            let cancelled = Attempt::new(Rc::clone(job), Status::Cancelled);
            html! {
                <div class="buttons progress" aria-busy="true">
                    <progress aria-label="Reading" max="100" value={count((100.0 * share).round())} />
                    {button("Cancel", stage.on_click(Action::Attempt(Some(cancelled))))}
                </div>
            }
        }
        Status::Compared => html! {
            <>
                {understood(stage, job, account)}
                <div class="buttons">{stage.exit("See them side by side", Action::SwitchTo("compare"))}{way_back}</div>
            </>
        },
        Status::Asking => obstacle(stage, way_back).unwrap_or_default(),
        Status::Refused(_) | Status::Failed(_) => html! {
            <>
                {obstacle(stage, Html::default())}{still_shown}{details(account, &on_answer(stage, job), true)}
                if source.is_some() { {way_back} }
            </>
        },
        Status::Cancelled => {
            html! { <><p class="notice" role="status">{"Cancelled."}</p>{still_shown}{read()}</> }
        }
    }
}

/// The question or the refusal that a reading has stopped at, if it has.
pub fn obstacle(stage: &Stage, way_back: Html) -> Option<Html> {
    let Attempt {
        job,
        status,
        account,
    } = stage.attempt.as_ref()?;
    match status {
        Status::Asking => question(account, &on_answer(stage, job), way_back),
        Status::Refused(reason) => Some(alert(reason.clone())),
        Status::Failed(cause) => {
            let again = Action::Attempt(Some(Attempt::start(Job::clone(job))));
            Some(failure(cause.to_string(), stage.on_click(again)))
        }
        _ => None,
    }
}

/// What was read, and what was left out.
pub fn summary(job: &Job, account: &Account) -> Html {
    html! {
        <>
            <p class="understood" role="status">
                if let Some(name) = &job.name { <b><bdi>{name}</bdi></b>{": "} }
                {account.notes.join(" ")}
            </p>
            {for account.set_aside.iter().map(set_aside)}
        </>
    }
}

fn understood(stage: &Stage, job: &Rc<Job>, account: &Account) -> Html {
    let answer = on_answer(stage, job);
    html! {
        <>
            {summary(job, account)}
            if let Some(assumption) = &account.assumption {
                <p class="notice">
                    <b>{assumption}</b>{" "}{button("Swap them", answer.reform(|_| (ORIENTATION.into(), 1)))}
                </p>
            }
            {details(account, &answer, false)}
        </>
    }
}

fn set_aside(group: &SetAside) -> Html {
    let lines: Vec<String> = group.lines.iter().map(|&line| line.to_string()).collect();
    let (label, subject) = if group.rows == 1 {
        ("line", "it")
    } else {
        ("lines", "each")
    };
    let more = if group.rows > lines.len() as u64 {
        ", …"
    } else {
        ""
    };
    let rows = Noun::regular("row").counted(group.rows as f64, "");
    html! { <p class="notice">{format!("Set aside {rows}: {subject} {} ({label} {}{more}).", group.reason, lines.join(", "))}</p> }
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    choice: Choice,
    label: AttrValue,
    answer: OnAnswer,
}

#[component]
fn Menu(
    MenuProps {
        choice,
        label,
        answer,
    }: &MenuProps,
) -> Html {
    let is_reached = use_state_eq(|| false);
    let count = choice.options.len();
    let listed = match *is_reached || count <= MOST_OPTIONS_DRAWN {
        true => 0..count,
        false => choice.chosen.map_or(0..0, |chosen| chosen..chosen + 1),
    };
    let mut options: Vec<AttrValue> = choice.options[listed.clone()]
        .iter()
        .map(|option| option.clone().into())
        .collect();
    options.extend(choice.chosen.is_none().then(|| "choose…".into()));
    let chosen = choice.chosen.unwrap_or(listed.end) - listed.start;
    let (key, answer) = (choice.key.clone(), answer.clone());
    let on_choose = move |at: usize| {
        if let Some(option) = listed.clone().nth(at) {
            answer.emit((key.clone(), option));
        }
    };
    let reach = Callback::from(move |()| is_reached.set(true));
    html! {
        <span class="menu" onfocusin={reach.reform(|_| ())} onpointerover={reach.reform(|_| ())}>
            <Select {label} {options} {chosen} {on_choose} />
        </span>
    }
}

fn menu(choice: &Choice, label: &str, answer: &OnAnswer) -> Html {
    html! { <Menu choice={choice.clone()} label={label.to_owned()} {answer} /> }
}

fn question(account: &Account, answer: &OnAnswer, way_back: Html) -> Option<Html> {
    let choice = account.choices.last()?;
    // The last two are often “All of them” and “Every row together”.
    let mut likely = choice.likely.clone();
    if likely.len() > MOST_BUTTONS {
        likely.drain(MOST_BUTTONS - 2..likely.len() - 2);
    }
    let option = |&option: &usize| {
        let key = choice.key.clone();
        button(
            choice.options[option].clone(),
            answer.reform(move |_| (key.clone(), option)),
        )
    };
    Some(html! {
        <>
            <div class="card asking" data-question={choice.key.clone()}>
                <p role="status"><b>{&choice.prompt}</b></p>
                <div class="buttons">
                    {for likely.iter().map(option)}
                    if likely.len() < choice.options.len() { {menu(choice, "From the full list", answer)} }
                </div>
                {way_back}
            </div>
            if !account.notes.is_empty() { <p class="caption">{account.notes.join(" ")}</p> }
            {details(account, answer, true)}
        </>
    })
}

/// The choices made so far, and the first rows.
fn details(account: &Account, answer: &OnAnswer, is_open: bool) -> Html {
    let made = account
        .choices
        .iter()
        .filter(|choice| choice.chosen.is_some());
    html! {
        <>
            <div class="buttons choices">{for made.map(|choice| menu(choice, &choice.prompt, answer))}</div>
            if let [headings, rows @ ..] = &account.preview[..] {
                <details class="panel preview" open={is_open}>
                    <summary>{"The first rows"}</summary>
                    <div class="scroller" role="group" aria-label="The first rows" tabindex="0">
                        <table class="listing">
                            <thead><tr>for heading in headings { if heading.is_empty() { <td /> } else { <th scope="col">{heading}</th> } }</tr></thead>
                            <tbody>for row in rows { <tr>for cell in row { <td>{cell}</td> }</tr> }</tbody>
                        </table>
                    </div>
                </details>
            }
        </>
    }
}
