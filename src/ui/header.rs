use yew::prelude::*;

use super::controls::CopyButton;
use crate::browser::effective_theme;
use crate::state::{Action, Theme};

#[derive(Clone, PartialEq)]
pub struct Tab {
    pub label: &'static str,
    pub link: String,
}

/// None of these changes during a drag, so the header is not redrawn by one.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub tabs: Vec<Tab>,
    pub current: Option<usize>,
    pub theme: Option<Theme>,
    pub on_switch: Callback<usize>,
    pub dispatch: Callback<Action>,
    pub address: Callback<(), String>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    // Real links, so that they can open in a new tab; a plain click stays in the app.
    let link = |(index, tab): (usize, &Tab)| {
        let on_switch = props.on_switch.clone();
        let onclick = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                on_switch.emit(index);
            }
        };
        let current = (props.current == Some(index)).then_some("page");
        html! { <a href={format!("#/{}", tab.link)} {onclick} aria-current={current}>{tab.label}</a> }
    };
    let chosen_theme = props.theme;
    let switch_theme = props.dispatch.reform(move |_| {
        Action::SetTheme(match effective_theme(chosen_theme) {
            Theme::Light => Theme::Dark,
            Theme::Dark => Theme::Light,
        })
    });
    html! {
        <header class="masthead">
            <span class="brand">{"Metric Explainer"}</span>
            <nav aria-label="Views">{for props.tabs.iter().enumerate().map(link)}</nav>
            <div class="masthead-actions">
                <CopyButton label="Copy link" text={&props.address} />
                <button type="button" class="theme" aria-label="Switch between light and dark"
                    title="Switch between light and dark" onclick={switch_theme} />
            </div>
        </header>
    }
}
