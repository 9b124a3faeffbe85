//! A lesson, to scroll through or to present one slide at a time.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::exercise::ExerciseCard;
use super::figure::LiveFigure;
use super::presenter::Presenter;
use crate::browser::{open_tab, set_title};
use crate::lesson::{Aside, Beat, Lesson, Section};
use crate::state::{Action, LearnView, Part, Session, View};
use crate::ui::controls::{alert, button};
use crate::ui::stage::Stage;
use crate::ui::text::trusted;

// The lesson last read, and how far down, for a reader who comes back to it.
thread_local!(static BOOKMARK: RefCell<(String, f64)> = RefCell::default());

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: LearnView,
    pub lesson: Rc<Lesson>,
}

impl Props {
    fn position(&self) -> Option<usize> {
        let wanted = self.view.section.as_ref()?;
        self.lesson
            .sections
            .iter()
            .position(|section| section.id == *wanted)
    }

    fn slide(&self, index: usize, slide: usize) -> LearnView {
        LearnView {
            section: Some(self.lesson.sections[index].id.clone()),
            slide,
            ..self.view.clone()
        }
    }

    /// The link's slide, or the last that the section has.
    fn slide_in(&self, index: usize) -> usize {
        self.view
            .slide
            .min(self.lesson.sections[index].slides().count() - 1)
    }

    fn href(&self, index: usize) -> String {
        let target = View::Learn(self.slide(index, 0));
        format!("#/{}", self.stage.state.moved_to(target).to_link())
    }
}

#[component]
pub fn Page(props: &Props) -> Html {
    let Props {
        stage,
        view,
        lesson,
    } = props;
    let article = use_node_ref();
    use_effect_with((view.clone(), props.position()), {
        let (article, title) = (article.clone(), lesson.entry.title.clone());
        // Focusing or scrolling inside an embed would move its host page too.
        let may_scroll = stage.can_leave();
        move |(view, position): &(LearnView, Option<usize>)| {
            set_title(&title);
            if let Some(article) = article.cast().filter(|_| may_scroll) {
                bring_into_view(&article, *position, view);
            }
        }
    });
    let name = view.lesson.clone();
    let onclick = move |_| {
        BOOKMARK.set((
            name.clone(),
            gloo::utils::window().scroll_y().unwrap_or(0.0),
        ))
    };
    let current = props.position().unwrap_or(0);
    let is_excerpt = stage.state.show.contains(Part::Section) && !stage.shows(Part::Lesson);
    let present = stage.on_click(Action::Open(View::Learn(LearnView {
        presenting: true,
        ..props.slide(current, 0)
    })));
    let print = Callback::from(|_| drop(gloo::utils::window().print()));
    let sections = lesson.sections.iter().enumerate();
    html! {
        <article ref={article} {onclick} class={classes!("lesson", view.presenting.then_some("presenting"), is_excerpt.then_some("excerpt"))}>
            <header>
                <div>
                    <h1>{&lesson.entry.title}</h1>
                    <div class="prose">{trusted(&lesson.entry.summary_html)}</div>
                    <div class="buttons">{button("Present", present)}{button("Print", print)}</div>
                </div>
                <nav aria-label="Sections">
                    <ol>
                        for (index, section) in sections.clone() {
                            <li><a href={props.href(index)}>{&section.title}</a></li>
                        }
                    </ol>
                </nav>
            </header>
            if let (Some(missing), None) = (&view.section, props.position()) {
                {alert(format!("This lesson has no section “{missing}”, so it opens at the start."))}
            }
            {for sections.filter(|(index, _)| !is_excerpt || *index == current).map(|(index, section)| draw_section(props, index, section, index == current))}
            if view.presenting { {presenter(props, current)} }
        </article>
    }
}

fn presenter(props: &Props, section: usize) -> Html {
    let sections = props.lesson.sections.iter().enumerate();
    let slides = sections.flat_map(|(index, section)| {
        (0..section.slides().count()).map(move |slide| props.slide(index, slide))
    });
    let slides: Vec<LearnView> = slides.collect();
    let here = props.slide(section, props.slide_in(section));
    let current = slides.iter().position(|slide| *slide == here).unwrap_or(0);
    html! { <Presenter dispatch={&props.stage.dispatch} {slides} {current} /> }
}

fn bring_into_view(article: &Element, position: Option<usize>, view: &LearnView) {
    let headings = article.query_selector_all(":scope > section > h2").ok();
    let heading = position
        .zip(headings)
        .and_then(|(index, all)| all.item(index as u32));
    if let Some(heading) = heading.map(JsCast::unchecked_into::<HtmlElement>) {
        let _ = heading.focus();
        heading.scroll_into_view();
    }
    let (lesson, depth) = BOOKMARK.take();
    if view.presenting || position.is_none() {
        let resumes = lesson == view.lesson && !view.presenting;
        gloo::utils::window().scroll_to_with_x_and_y(0.0, if resumes { depth } else { 0.0 });
    }
}

fn draw_section(props: &Props, index: usize, section: &Section, is_current: bool) -> Html {
    // Leaving by a figure first notes its section, so that Back returns to it.
    let (dispatch, here) = (
        props.stage.dispatch.clone(),
        props.slide(index, if is_current { props.slide_in(index) } else { 0 }),
    );
    let can_leave = props.stage.can_leave();
    let on_open = Callback::from(move |action| {
        // An embed has no way back, so the figure opens in a new tab.
        if !can_leave {
            let mut session = Session::default();
            session.apply(action);
            return open_tab(&session.state.to_link());
        }
        dispatch.emit(Action::Adjust(View::Learn(here.clone())));
        dispatch.emit(action);
    });
    let beat = |beat: &Beat| match beat.aside.clone() {
        Some(Aside::Exercise(exercise)) => html! { <ExerciseCard {exercise} on_open={&on_open} /> },
        aside => html! {
            <div class="beat">
                <div class="prose">{trusted(&beat.html)}</div>
                if let Some(Aside::Figure(figure)) = aside { <LiveFigure {figure} on_open={&on_open} /> }
            </div>
        },
    };
    html! {
        <section class={classes!(is_current.then_some("current"))}>
            <h2 tabindex="-1"><a href={props.href(index)}>{&section.title}</a></h2>
            for (slide, beats) in section.slides().enumerate() {
                <div class={classes!("slide", (slide == props.slide_in(index)).then_some("current"))}>
                    {for beats.iter().map(beat)}
                </div>
            }
        </section>
    }
}
