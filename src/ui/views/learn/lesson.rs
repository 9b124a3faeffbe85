//! A lesson, to scroll through or to present one section at a time.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::exercise::ExerciseCard;
use super::figure::LiveFigure;
use crate::browser::set_title;
use crate::lesson::{Aside, Beat, Lesson, Section};
use crate::state::{Action, LearnView, View};
use crate::ui::controls::{alert, button, button_if};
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

    fn at(&self, index: usize, presenting: bool) -> View {
        View::Learn(LearnView {
            section: Some(self.lesson.sections[index].id.clone()),
            presenting,
            ..self.view.clone()
        })
    }

    fn href(&self, index: usize) -> String {
        let target = self.at(index, self.view.presenting);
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
    let step = |to: Option<usize>| {
        let to = to.filter(|&to| to < lesson.sections.len())?;
        Some(Action::Adjust(props.at(to, true)))
    };
    let moves = [
        step(current.checked_sub(1)),
        step(Some(current + 1)),
        Some(Action::Open(props.at(current, false))),
    ];
    use_effect_with(
        (
            view.presenting.then(|| moves.clone()),
            stage.dispatch.clone(),
        ),
        |(moves, dispatch)| {
            let listener = moves
                .clone()
                .map(|moves| listen_for_keys(moves, dispatch.clone()));
            move || drop(listener)
        },
    );
    let present = stage.on_click(Action::Open(props.at(current, true)));
    let print = Callback::from(|_| drop(gloo::utils::window().print()));
    let sections = lesson.sections.iter().enumerate();
    html! {
        <article ref={article} {onclick} class={classes!("lesson", view.presenting.then_some("presenting"))}>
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
            {for sections.map(|(index, section)| draw_section(props, index, section, index == current))}
            if view.presenting { {presenter_bar(stage, moves, current, lesson.sections.len())} }
        </article>
    }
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

/// `moves` are back, forward and leave.
fn listen_for_keys(moves: [Option<Action>; 3], dispatch: Callback<Action>) -> EventListener {
    EventListener::new(&gloo::utils::document(), "keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let target = event.target_dyn_into::<Element>();
        // In a slider or a cell the arrows are the control's own. A clicker's page keys still turn.
        let in_control = target.is_some_and(|target| target.matches("input, select") == Ok(true));
        // They scroll first, so that they skip nothing on a tall section.
        let window = gloo::utils::window();
        let is_at_end = || {
            let page = gloo::utils::document_element();
            page.scroll_top() + page.client_height() + 2 >= page.scroll_height()
        };
        let action = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "PageUp" if window.scroll_y().unwrap_or(0.0) < 1.0 => &moves[0],
            "PageDown" if is_at_end() => &moves[1],
            _ if in_control => return,
            "ArrowLeft" => &moves[0],
            "ArrowRight" => &moves[1],
            "Escape" => &moves[2],
            _ => return,
        };
        if let Some(action) = action {
            dispatch.emit(action.clone());
        }
    })
}

fn presenter_bar(
    stage: &Stage,
    moves: [Option<Action>; 3],
    current: usize,
    sections: usize,
) -> Html {
    let control = |(label, action): (_, Option<Action>)| {
        let onclick = action.map(|action| stage.on_click(action));
        button_if(onclick.is_some(), label, onclick.unwrap_or_default())
    };
    html! {
        <div class="buttons presenter" role="group" aria-label="Presentation">
            <span>{format!("{} of {sections}", current + 1)}</span>
            {for ["Previous", "Next", "Leave"].into_iter().zip(moves).map(control)}
        </div>
    }
}

fn draw_section(props: &Props, index: usize, section: &Section, is_current: bool) -> Html {
    // Leaving by a figure first notes its section, so that Back returns to it.
    let (dispatch, here) = (
        props.stage.dispatch.clone(),
        props.at(index, props.view.presenting),
    );
    let on_open = Callback::from(move |action| {
        dispatch.emit(Action::Adjust(here.clone()));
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
            {for section.beats.iter().map(beat)}
        </section>
    }
}
