//! Starting the app, and passing the page from a small edition to the full one.
//!
//! They are all the same code. They differ in the function that draws a view, and the linker
//! leaves out whatever that function cannot reach.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::app::{App, Props};
use super::asset::{loading, use_asset};
use super::stage::Stage;
use crate::browser::{Address, handover};
use crate::state::Session;

/// Draws what this edition has of the stage's view, and says whether that is all.
pub type Views = fn(&Stage) -> (Html, bool);

/// Replaces whatever is in `#app` with the live page. `begin` takes what the edition before has
/// handed over, and the address.
pub fn mount(views: Views, begin: fn(&str, &str) -> Session) {
    let document = gloo::utils::document();
    let old_root = document
        .get_element_by_id("app")
        .expect("index.html has #app");
    // Yew marks its root with listeners and ids, so each edition gets an unused one.
    let root: web_sys::Element =
        wasm_bindgen::JsCast::unchecked_into(old_root.clone_node().expect("elements clone"));
    let _ = old_root.replace_with_with_node_1(&root);

    let (address, handover) = (Address::new(), handover());
    let session = Rc::new(RefCell::new(begin(&handover, &address.arrive())));
    let running = Rc::new(RefCell::new(None::<AppHandle<App>>));
    let retire = Callback::from({
        let (running, address, session) = (running.clone(), address.clone(), session.clone());
        let live = root.clone();
        move |()| {
            address.flush();
            // A still copy stands in until the next edition has started, so that the page keeps its place.
            if let Ok(copy) = live.clone_node_with_deep(true) {
                let _ = live.replace_with_with_node_1(&copy);
            }
            running.take().into_iter().for_each(AppHandle::destroy);
            session.borrow().to_handover()
        }
    });
    let props = Props {
        session,
        address,
        draw: Callback::from(move |stage| {
            let (drawn, is_whole) = views(&stage);
            html! { <>{drawn}if !is_whole { <Upgrade retire={&retire} /> }</> }
        }),
        takes_over: !handover.is_empty(),
    };
    running.replace(Some(
        yew::Renderer::with_root_and_props(root, props).render(),
    ));
}

#[derive(Properties, PartialEq)]
struct UpgradeProps {
    /// Clears this edition away, and gives what the next one needs.
    retire: Callback<(), String>,
}

/// Stands in for whatever this edition lacks. A reader who goes back meanwhile is not disturbed.
#[component]
fn Upgrade(UpgradeProps { retire }: &UpgradeProps) -> Html {
    let edition = use_asset("full".into());
    let (ready, retire) = (edition.clone().ok(), retire.clone());
    use_effect_with(ready.is_some(), move |_| {
        ready.inspect(|edition| edition.start(&retire.emit(())));
    });
    edition.err().unwrap_or_else(loading)
}
