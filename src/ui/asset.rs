use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{AssetError, asset};

type Fetched = Result<Rc<[u8]>, AssetError>;

thread_local!(static CACHE: RefCell<Vec<(String, Rc<[u8]>)>> = const { RefCell::new(Vec::new()) });

fn cached(name: &str) -> Option<Rc<[u8]>> {
    CACHE.with_borrow(|cache| Some(Rc::clone(&cache.iter().find(|(key, _)| key == name)?.1)))
}

/// An asset of the site, fetched once. `None` while it is on its way.
#[hook]
pub fn use_asset(name: String) -> Option<Fetched> {
    let settled = use_state(|| None::<(String, Option<AssetError>)>);
    use_effect_with(name.clone(), {
        let settled = settled.setter();
        move |name: &String| {
            let name = name.clone();
            if cached(&name).is_none() {
                yew::platform::spawn_local(async move {
                    let keep = |bytes: Vec<u8>| {
                        CACHE.with_borrow_mut(|cache| cache.push((name.clone(), bytes.into())))
                    };
                    let error = asset(&name).await.map(keep).err();
                    settled.set(Some((name, error)));
                });
            }
        }
    });
    match (cached(&name), &*settled) {
        (Some(bytes), _) => Some(Ok(bytes)),
        (None, Some((failed, Some(error)))) if *failed == name => Some(Err(*error)),
        _ => None,
    }
}

pub fn loading() -> Html {
    html! { <p class="caption" aria-busy="true">{"Loading…"}</p> }
}

pub fn unreachable() -> Html {
    super::controls::alert("This could not be loaded. Check your connection and reload the page.")
}
