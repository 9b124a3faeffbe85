//! Waiting for a part of the site, and saying why it did not come.

use yew::prelude::*;

use super::controls::{alert, button};
use crate::browser::Asset;

/// An asset of the site, fetched once, or else what to show in its place.
#[hook]
pub fn use_asset(name: String) -> Result<Asset, Html> {
    // Why the last try failed, if it did.
    let cause = use_state(|| None::<String>);
    use_effect_with((name.clone(), cause.is_some()), {
        let cause = cause.setter();
        move |(name, has_failed): &(String, bool)| {
            let name = name.clone();
            if !has_failed && Asset::loaded(&name).is_none() {
                yew::platform::spawn_local(
                    async move { cause.set(Asset::load(&name).await.err()) },
                );
            }
        }
    });
    Asset::loaded(&name).ok_or_else(|| match (*cause).clone() {
        Some(message) => failure(message, Callback::from(move |_| cause.set(None))),
        None => loading(),
    })
}

pub fn loading() -> Html {
    html! { <p class="caption" aria-busy="true">{"Loading…"}</p> }
}

pub fn failure(message: String, try_again: Callback<MouseEvent>) -> Html {
    let reload = Callback::from(|_| drop(gloo::utils::window().location().reload()));
    html! {
        <>
            {alert(message)}
            <div class="buttons">{button("Try again", try_again)}{button("Reload the page", reload)}</div>
        </>
    }
}
