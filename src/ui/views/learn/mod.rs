//! The list of lessons, and a lesson's page.

mod exercise;
mod figure;
mod lesson;
mod notebook;
mod presenter;

use std::rc::Rc;

use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::browser::Asset;
use crate::lesson::{Entry, Lesson};
use crate::state::{LearnView, State, View};
use crate::ui::asset::use_asset;
use crate::ui::controls::alert;
use crate::ui::figures::crowd::thumbnail;
use crate::ui::stage::Stage;
use crate::ui::text::trusted;
use crate::ui::views::heading;

const LABS: [&str; 5] = [
    "rarity",
    "threshold?data=simulated",
    "scale",
    "luck",
    "break",
];

#[derive(Properties, PartialEq)]
struct Props {
    stage: Stage,
    view: LearnView,
}

/// Any view that can be embedded.
pub fn lesson_or_figure(stage: &Stage) -> Html {
    let View::Learn(view) = &stage.state.view else {
        return crate::ui::views::figure::figure(stage);
    };
    let (stage, view) = (stage.clone(), view.clone());
    if view.lesson.is_empty() {
        html! { <Contents {stage} {view} /> }
    } else if !Asset::exists(&lesson_file(&view)) {
        html! {
            <div class="heading">
                <h1>{"No such lesson"}</h1>
                {alert(format!("There is no lesson called “{}”.", view.lesson))}
                <p><a href="#/learn">{"See all lessons"}</a></p>
            </div>
        }
    } else {
        html! { <Loader key={view.lesson.clone()} {stage} view={view.clone()} /> }
    }
}

fn lesson_file(view: &LearnView) -> String {
    format!("lesson-{}.bin", view.lesson)
}

#[hook]
fn use_decoded<T: DeserializeOwned + 'static>(name: String) -> Result<Rc<T>, Html> {
    let asset = use_asset(name);
    let decoded = use_memo(asset.is_ok(), |_| {
        postcard::from_bytes::<T>(&asset.as_ref().ok()?.bytes())
            .ok()
            .map(Rc::new)
    });
    let damaged = || alert("This could not load: the site’s copy of it is damaged.");
    asset.and_then(|_| (*decoded).clone().ok_or_else(damaged))
}

#[component]
fn Loader(Props { stage, view }: &Props) -> Html {
    let lesson = use_decoded(lesson_file(view));
    lesson.map_or_else(
        |stand_in| stand_in,
        |lesson| lesson_page(stage, view, lesson),
    )
}

pub fn lesson_page(stage: &Stage, view: &LearnView, lesson: Rc<Lesson>) -> Html {
    html! { <lesson::Page stage={stage.clone()} view={view.clone()} {lesson} /> }
}

#[component]
fn Contents(Props { stage, .. }: &Props) -> Html {
    let entries = use_decoded::<Vec<Entry>>("lessons.bin".into());
    let card = |link: &str, picture: &str, title: &str, summary: Html| {
        let picture = State::from_link(picture)
            .ok()
            .and_then(|state| Some(thumbnail(&*state.view.table()?, state.weighs_classes)));
        let target = State::from_link(link).map(|state| stage.state.moved_to(state.view));
        let href = format!("#/{}", target.unwrap_or_default().to_link());
        html! { <li>{picture}<div><a {href}>{title}</a>{summary}</div></li> }
    };
    let lesson = |entry: &Entry| {
        card(
            &format!("learn/{}", entry.name),
            &entry.picture,
            &entry.title,
            trusted(&entry.summary_html),
        )
    };
    let lab = |link: &str| {
        let (title, introduction) = heading(&State::from_link(link).ok()?.view)?;
        Some(card(link, link, title, html! { <p>{introduction}</p> }))
    };
    match entries {
        Err(stand_in) => stand_in,
        Ok(entries) => html! {
            <>
                <ul class="cards">{for entries.iter().map(lesson)}</ul>
                <h2>{"Experiments from the lessons"}</h2>
                <ul class="cards">{for LABS.into_iter().filter_map(lab)}</ul>
            </>
        },
    }
}
