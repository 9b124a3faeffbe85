//! Fields for the author's own words.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::explain::Words;
use crate::state::{MAX_EDITABLE_CLASSES, State};
use crate::ui::controls::{alert, flag};

pub fn fields(figure: &Rc<State>, revise: &Callback<State>) -> Html {
    let word = |label: &'static str, placeholder: String, place: fn(&mut Words) -> &mut String| {
        let value = place(&mut Words::clone(&figure.words)).clone();
        let figure = Rc::clone(figure);
        let read = move |text: String| {
            let mut revised = State::clone(&figure);
            *place(Rc::make_mut(&mut revised.words)) = text.trim().into();
            Ok(revised)
        };
        html! { <WordField {label} {placeholder} {value} {read} {revise} /> }
    };
    let names = figure.class_names();
    let name = |(class, value): (usize, &String)| {
        let label = match (figure.view.scores(), class) {
            (Some(_), 0) => "Negative class".into(),
            (Some(_), _) => "Positive class".into(),
            _ => format!("Class {}", class + 1),
        };
        let figure = Rc::clone(figure);
        let read = move |text: String| figure.with_class_name(class, &text);
        html! { <WordField {label} value={value.clone()} {read} {revise} /> }
    };
    html! {
        <details class="panel">
            <summary>{"Your words"}</summary>
            <div class="notes">
                {word("Title", "e.g. A blood test".into(), |words| &mut words.title)}
                {word("One case is called", "case".into(), |words| &mut words.case)}
                {word("Several are called", figure.words.noun().many, |words| &mut words.cases)}
                if names.len() <= MAX_EDITABLE_CLASSES { {for names.iter().enumerate().map(name)} }
            </div>
        </details>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    label: AttrValue,
    #[prop_or_default]
    placeholder: AttrValue,
    value: String,
    /// The figure with this text in it, or why the text is refused.
    read: Callback<String, Result<State, &'static str>>,
    revise: Callback<State>,
}

#[derive(Clone, PartialEq)]
struct Draft {
    before: String,
    text: String,
    refusal: Option<&'static str>,
}

/// While its text is refused, the value from before the edit stands. Escape restores that.
#[component]
fn WordField(props: &Props) -> Html {
    let draft = use_state_eq(|| None::<Draft>);
    let before = draft
        .as_ref()
        .map_or(&props.value, |draft| &draft.before)
        .clone();
    let enter = Callback::from({
        let (read, revise, draft, before) = (
            props.read.clone(),
            props.revise.clone(),
            draft.setter(),
            before.clone(),
        );
        move |text: String| {
            let outcome = read.emit(text.clone());
            let refusal = outcome.as_ref().err().copied();
            draft.set(Some(Draft {
                before: before.clone(),
                text,
                refusal,
            }));
            if let Ok(figure) = outcome.or_else(|_| read.emit(before.clone())) {
                revise.emit(figure);
            }
        }
    });
    let oninput =
        enter.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            enter.emit(before.clone());
        }
    };
    let refusal = draft.as_ref().and_then(|draft| draft.refusal);
    let value = draft
        .as_ref()
        .map_or(&props.value, |draft| &draft.text)
        .clone();
    let onblur = move |_| {
        if refusal.is_none() {
            draft.set(None);
        }
    };
    html! {
        <div>
            <label>
                <span class="caption">{&props.label}</span>
                <input type="text" class="text" dir="auto" autocomplete="off" maxlength="120" placeholder={&props.placeholder}
                    aria-invalid={flag(refusal.is_some())} {value} {oninput} {onkeydown} {onblur} />
            </label>
            if let Some(refusal) = refusal { {alert(refusal)} }
        </div>
    }
}
