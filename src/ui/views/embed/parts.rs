//! Picking a figure's parts and its theme.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::format::capitalised;
use crate::state::{Part, State, Theme};
use crate::ui::controls::{Select, toggle};

const THEMES: [(&str, Option<Theme>); 3] = [
    ("follow the page", None),
    ("light", Some(Theme::Light)),
    ("dark", Some(Theme::Dark)),
];

fn part_name(part: Part) -> String {
    capitalised(match part {
        Part::Model => "model sliders",
        Part::Jumps => "shortcuts",
        Part::Roc => "ROC curves",
        Part::Lead => "first sentence",
        Part::Findings => "explanation",
        Part::Balanced => "balanced accuracy",
        Part::Adjusted => "adjusted score",
        Part::Boxes => "two boxes",
        Part::Working => "arithmetic",
        Part::Details => "more scores",
        Part::Why => "“Why?” links",
        Part::Rows => "first rows",
        Part::Samples => "test sets",
        Part::Dummies => "blind rules",
        Part::Section => "this section",
        Part::Lesson => "the rest of the lesson",
        Part::Input => "paste box",
        plain => plain.id(),
    })
}

/// `shown` is the figure as it is published, which may have other parts.
pub fn choices(figure: &Rc<State>, shown: &Rc<State>, revise: &Callback<State>) -> Html {
    let available = shown.view.parts();
    let choice = |&part: &Part| {
        let (figure, published) = (Rc::clone(figure), Rc::clone(shown));
        let onclick = revise.reform(move |_| figure.with_part_toggled(&published, part));
        toggle(part_name(part), shown.shows(part), onclick)
    };
    let current = Rc::clone(figure);
    let on_choose = revise.reform(move |index: usize| State {
        theme: THEMES[index].1,
        ..State::clone(&current)
    });
    let options = Vec::from(THEMES.map(|theme| AttrValue::Static(theme.0)));
    let chosen = THEMES
        .iter()
        .position(|theme| theme.1 == figure.theme)
        .unwrap_or(0);
    html! {
        <>
            if !available.is_empty() {
                <h2>{"Parts"}</h2>
                <div class="buttons" role="group" aria-label="Parts">{for available.iter().map(choice)}</div>
            }
            <div class="buttons"><Select label="Theme" {options} {chosen} {on_choose} /></div>
        </>
    }
}
