//! The snippets and the pictures.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::browser::{Snapshot, download, site_address};
use crate::state::Published;
use crate::state::Site;
use crate::ui::controls::{CopyButton, Shared, alert, button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub published: Option<Rc<Published>>,
    pub file: Option<String>,
    pub height: i32,
    pub preview: NodeRef,
}

#[component]
pub fn Takeaways(props: &Props) -> Html {
    let has_failed = use_state_eq(|| false);
    let save = |label: &'static str, is_png: bool| {
        let (preview, published, has_failed) = (
            props.preview.clone(),
            props.published.clone(),
            has_failed.setter(),
        );
        let onclick = move |_| {
            let description = published
                .as_deref()
                .map(Published::description)
                .unwrap_or_default();
            let (preview, has_failed) = (preview.cast::<Element>(), has_failed.clone());
            yew::platform::spawn_local(async move {
                has_failed.set(save_picture(preview, &description, is_png).await.is_none())
            });
        };
        button(label, onclick.into())
    };
    let snippets = (props.published.as_ref())
        .map(|published| published.snippets(&site(), props.file.as_deref(), props.height));
    html! {
        <>
            if site_address().is_none() {
                <p class="notice">{"This is the single-file edition. Put the address of a hosted copy in place of “/explainer/”."}</p>
            }
            if let Some(snippets) = &snippets {
                {snippet("For a docs page: it resizes, and follows the theme", "Copy the element", &snippets.element)}
            }
            <h2>{"For slides"}</h2>
            <div class="buttons">{save("Download SVG", false)}{save("Download PNG", true)}</div>
            if *has_failed { {alert("The browser could not make the picture. Try fewer parts.")} }
            if let Some(snippets) = &snippets {
                if let Some(frame) = &snippets.frame { {snippet("Where scripts are stripped", "Copy the iframe", frame)} }
                {snippet("For a README or model card, beside the downloaded SVG", "Copy the Markdown", &snippets.markdown)}
                if let Some(link) = snippets.link.as_ref().filter(|_| props.file.is_none()) {
                    {snippet("For a message", "Copy the figure’s link", link)}
                }
            }
        </>
    }
}

async fn save_picture(preview: Option<Element>, description: &str, is_png: bool) -> Option<()> {
    let snapshot = Snapshot::of(&preview?, description)?;
    if is_png {
        download("figure.png", &snapshot.png().await.ok()?)
    } else {
        download("figure.svg", snapshot.svg())
    }
}

fn snippet(title: &'static str, label: &'static str, code: &str) -> Html {
    let copied = code.to_owned();
    html! {
        <div class="snippet">
            <h2>{title}</h2>
            <pre tabindex="0">{code}</pre>
            <CopyButton {label} text={move |()| Shared::from(copied.clone())} />
        </div>
    }
}

/// The single file's own address is of no use to readers, and may name the author's folders.
pub fn site() -> Site {
    Site(site_address().unwrap_or_else(|| "/explainer/".into()))
}
