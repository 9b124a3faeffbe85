//! A lesson, to scroll through or to present one slide at a time.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::exercise::ExerciseCard;
use super::figure::LiveFigure;
use super::notebook::Notebook;
use super::presenter::Presenter;
use crate::browser::{keeps_place, open_tab, set_full_screen, set_title};
use crate::lesson::{Aside, Beat, Lesson, Section};
use crate::state::{Action, LearnView, Part, Session, View};
use crate::ui::controls::{alert, button};
use crate::ui::stage::Stage;
use crate::ui::text::trusted;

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
        let watch = move |(view, position): &(LearnView, Option<usize>)| {
            set_title(&title);
            let article = article.cast().filter(|_| may_scroll)?;
            if !keeps_place() {
                bring_into_view(&article, *position, view);
            }
            let (notebook, view) = (Notebook::of(&view.lesson), view.clone());
            // Leaving empties the page, which scrolls it too.
            let note_place = move |_: &Event| {
                if article.is_connected() && !view.presenting {
                    notebook.set_place(&view, window().scroll_y().unwrap_or(0.0));
                }
            };
            Some(EventListener::new(&window(), "scroll", note_place))
        };
        move |place| {
            let listener = watch(place);
            || drop(listener)
        }
    });
    let (round, shows_notes) = (use_state(|| 0_u32), use_state(|| false));
    let start_again = {
        let (notebook, round) = (Notebook::of(&view.lesson), round.clone());
        Callback::from(move |_| {
            notebook.clear();
            round.set(*round + 1);
        })
    };
    let current = props.position().unwrap_or(0);
    let is_excerpt = stage.state.show.contains(Part::Section) && !stage.shows(Part::Lesson);
    let first_slide = View::Learn(LearnView {
        presenting: true,
        ..props.slide(current, 0)
    });
    let present = stage.dispatch.reform(move |_| {
        set_full_screen(true);
        Action::Open(first_slide.clone())
    });
    let print = Callback::from(|_| drop(window().print()));
    let sections = lesson.sections.iter().enumerate();
    html! {
        <article ref={article} class={classes!("lesson", shows_notes.then_some("with-notes"), view.presenting.then_some("presenting"), is_excerpt.then_some("excerpt"))}>
            <header>
                <div>
                    <h1>{&lesson.entry.title}</h1>
                    <div class="prose">{trusted(&lesson.entry.summary_html)}</div>
                    <div class="buttons">{button("Present", present)}{button("Print", print)}{button("Start again", start_again.clone())}</div>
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
            {for sections.filter(|(index, _)| !is_excerpt || *index == current).map(|(index, section)| draw_section(props, index, section, index == current, *round))}
            if view.presenting { {presenter(props, current, shows_notes, start_again)} }
        </article>
    }
}

fn presenter(
    props: &Props,
    section: usize,
    shows_notes: UseStateHandle<bool>,
    start_again: Callback<MouseEvent>,
) -> Html {
    let sections = props.lesson.sections.iter().enumerate();
    let slides = sections.flat_map(|(index, section)| {
        (0..section.slides().count()).map(move |slide| props.slide(index, slide))
    });
    let slides: Vec<LearnView> = slides.collect();
    let here = props.slide(section, props.slide_in(section));
    let current = slides.iter().position(|slide| *slide == here).unwrap_or(0);
    html! { <Presenter dispatch={&props.stage.dispatch} {slides} {current} {shows_notes} {start_again} /> }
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
    let resumed = Notebook::of(&view.lesson)
        .place(view)
        .filter(|_| !view.presenting);
    if let Some(depth) = resumed.or((view.presenting || position.is_none()).then_some(0.0)) {
        window().scroll_to_with_x_and_y(0.0, depth);
    }
}

/// A new `round` makes its figures and exercises afresh.
fn draw_section(
    props: &Props,
    index: usize,
    section: &Section,
    is_current: bool,
    round: u32,
) -> Html {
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
    let notebook = || Notebook::of(&props.view.lesson);
    let beat = |beat: &Beat| match beat.aside.clone() {
        Some(Aside::Exercise(exercise)) => {
            html! { <ExerciseCard {exercise} on_open={&on_open} notebook={notebook()} /> }
        }
        aside => html! {
            <div class={classes!("beat", (!beat.slide_html.is_empty()).then_some("has-notes"))}>
                if props.view.presenting { <div class="prose projected">{trusted(&beat.slide_html)}</div> }
                <div class="prose in-full">{trusted(&beat.html)}</div>
                if let Some(Aside::Figure(figure)) = aside { <LiveFigure {figure} on_open={&on_open} notebook={notebook()} /> }
            </div>
        },
    };
    html! {
        <section id={section.id.clone()} class={classes!(is_current.then_some("current"))}>
            <h2 tabindex="-1"><a href={props.href(index)}>{&section.title}</a></h2>
            for (slide, beats) in section.slides().enumerate() {
                <div key={format!("{round} {slide}")} class={classes!("slide", (slide == props.slide_in(index)).then_some("current"))}>
                    {for beats.iter().map(beat)}
                </div>
            }
        </section>
    }
}
