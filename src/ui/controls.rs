//! Buttons, links, menus and folding panels.

use gloo::timers::callback::Timeout;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::stage::Stage;
use crate::browser::copy;
use crate::state::{Action, Edit, LinkLoss, Part};

pub fn button(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {onclick}>{label.into()}</button> }
}

/// A button that shows whether its choice is in force.
pub fn toggle(label: impl Into<AttrValue>, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={flag(is_on)} {onclick}>{label.into()}</button> }
}

/// A button that may be unavailable. It keeps the keyboard focus, which `disabled` would drop.
pub fn button_if(is_available: bool, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let onclick = is_available.then_some(onclick);
    html! { <button type="button" aria-disabled={flag(!is_available)} {onclick}>{label}</button> }
}

/// A button that is pressed again and again, so both clicks of a double click count.
pub fn stepper(is_available: bool, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let onclick = is_available.then_some(onclick);
    html! { <button type="button" data-repeats="" aria-disabled={flag(!is_available)} {onclick}>{label}</button> }
}

pub fn alert(message: impl Into<AttrValue>) -> Html {
    html! { <p class="notice problem" role="alert">{message.into()}</p> }
}

pub fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// A panel whose content is built only while it is open. A part picked by `show` is always open.
pub fn panel(stage: &Stage, part: Part, title: &'static str, content: &dyn Fn() -> Html) -> Html {
    if stage.state.show.contains(part) {
        return html! { <section class="panel"><h2>{title}</h2>{content()}</section> };
    }
    let open = stage.state.open.contains(part);
    stage.part(part, || {
        html! {
            <details class="panel" {open}>
                <summary onclick={stage.on_click(Action::TogglePanel(part))}>{title}</summary>
                if open { {content()} }
            </details>
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<AttrValue>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let select = use_node_ref();
    // Once the user has picked an option, the `selected` attribute no longer moves the choice.
    use_effect({
        let (select, chosen) = (select.clone(), props.chosen);
        move || {
            if let Some(select) = select.cast::<HtmlSelectElement>()
                && select.selected_index() != chosen as i32
            {
                select.set_selected_index(chosen as i32);
            }
        }
    });
    let onchange = props.on_choose.reform(|event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        select.selected_index() as usize
    });
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <select ref={select} {onchange} aria-label={&props.label}>
                for (index, option) in props.options.iter().enumerate() { <option selected={index == props.chosen}>{option}</option> }
            </select>
        </label>
    }
}

/// Text for the clipboard.
pub struct Shared {
    pub text: String,
    pub caveat: Option<LinkLoss>,
}

impl Shared {
    pub fn too_large() -> Self {
        Self {
            text: String::new(),
            caveat: Some(LinkLoss::Everything),
        }
    }
}

impl From<String> for Shared {
    fn from(text: String) -> Self {
        Self { text, caveat: None }
    }
}

async fn share(Shared { text, caveat }: Shared) -> &'static str {
    match caveat {
        Some(LinkLoss::Everything) => {
            "Not copied: this data is too large for a link. Download a report instead."
        }
        _ if !copy(&text).await => "The browser did not allow copying",
        Some(LinkLoss::Rows) => "Copied. The link carries the totals, not your rows.",
        None => "Copied",
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub label: AttrValue,
    /// Builds the text at the moment of the click.
    pub text: Callback<(), Shared>,
}

#[component]
pub fn CopyButton(CopyProps { label, text }: &CopyProps) -> Html {
    let status = use_state(|| "");
    let onclick = {
        let (status, text) = (status.clone(), text.clone());
        move |_| {
            let (status, text) = (status.clone(), text.emit(()));
            yew::platform::spawn_local(async move {
                status.set(share(text).await);
                Timeout::new(4000, move || status.set("")).forget();
            });
        }
    };
    html! {
        <span class="copy">
            <button type="button" {onclick}>{label}</button>
            <span role="status">{*status}</span>
        </span>
    }
}

pub fn undo_buttons(stage: &Stage) -> Html {
    html! {
        <>
            {stepper(stage.editor.can_undo(), "Undo", stage.on_click(Action::Edit(Edit::Undo)))}
            {stepper(stage.editor.can_redo(), "Redo", stage.on_click(Action::Edit(Edit::Redo)))}
        </>
    }
}

impl Stage {
    /// A button that leads to another view.
    pub fn exit(&self, label: &'static str, action: Action) -> Html {
        html! { if self.can_leave() { {button(label, self.on_click(action))} } }
    }
}
