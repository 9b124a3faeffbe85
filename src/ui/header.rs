use yew::prelude::*;

use super::controls::{CopyButton, Shared, button};
use crate::browser::effective_theme;
use crate::explain::format::capitalised;
use crate::state::{Action, Theme};

#[derive(Clone, PartialEq)]
pub struct Tab {
    pub name: &'static str,
    pub link: String,
}

/// None of these changes during a drag, so the header is not redrawn by one.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub tabs: Vec<Tab>,
    pub current: &'static str,
    pub theme: Option<Theme>,
    pub dispatch: Callback<Action>,
    pub address: Callback<(), Shared>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    // Real links, so that they can open in a new tab; a plain click stays in the app.
    let link = |tab: &Tab| {
        let (dispatch, name) = (props.dispatch.clone(), tab.name);
        let onclick = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                dispatch.emit(Action::SwitchTo(name));
            }
        };
        let current = (props.current == name).then_some("page");
        let label = capitalised(name);
        html! { <a href={format!("#/{}", tab.link)} {onclick} aria-current={current}>{label}</a> }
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
            <nav aria-label="Views">{for props.tabs.iter().map(link)}</nav>
            <div class="masthead-actions">
                <CopyButton label="Copy link" text={&props.address} />
                {button("Embed", props.dispatch.reform(|_| Action::OpenEmbedPage))}
                <button type="button" class="theme" aria-label="Switch between light and dark"
                    title="Switch between light and dark" onclick={switch_theme} />
            </div>
        </header>
    }
}
