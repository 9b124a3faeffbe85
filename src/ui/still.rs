//! The app's own components drawn to HTML, for the pages that the build writes and for tests.

use std::rc::Rc;

use yew::LocalServerRenderer;
use yew::prelude::*;

use super::app::{App, Props};
use super::stage::Stage;
use super::views;
use crate::browser::Address;
use crate::lesson::Lesson;
use crate::state::{LearnView, Session};

/// What `#app` holds at a link to any view that needs no other file.
pub fn view(link: &str) -> String {
    render(link, Callback::from(|stage: Stage| views::any(&stage)))
}

pub fn lesson(lesson: &Lesson) -> String {
    let view = LearnView {
        lesson: lesson.entry.name.clone(),
        ..LearnView::default()
    };
    let (link, lesson) = (format!("learn/{}", view.lesson), Rc::new(lesson.clone()));
    let draw = move |stage: Stage| views::lesson_page(&stage, &view, Rc::clone(&lesson));
    render(&link, draw.into())
}

fn render(link: &str, draw: Callback<Stage, Html>) -> String {
    let props = Props {
        session: Rc::new(Session::at(link).into()),
        address: Address::new(),
        draw,
    };
    let renderer = LocalServerRenderer::<App>::with_props(props);
    pollster::block_on(renderer.hydratable(false).render())
}
