//! Starting the app, and passing the page from the small edition to the full one.
//!
//! The two are the same code. They differ in the function that draws a view, and the linker
//! leaves out whatever that function cannot reach.

use std::cell::RefCell;

use yew::prelude::*;

use super::app::{App, Props};
use super::stage::Stage;
use crate::browser::hand_over;

/// Draws the stage's view, if this edition has it.
pub type Views = fn(&Stage) -> Option<Html>;

thread_local! {
    static RUNNING: RefCell<Option<AppHandle<App>>> = const { RefCell::new(None) };
}

/// Replaces whatever is in `#app` with the live page.
pub fn mount(views: Views) {
    let document = gloo::utils::document();
    let old_root = document
        .get_element_by_id("app")
        .expect("index.html has #app");
    // Yew marks its root with listeners and ids, so each edition gets an unused one.
    let root: web_sys::Element =
        wasm_bindgen::JsCast::unchecked_into(old_root.clone_node().expect("elements clone"));
    let _ = old_root.replace_with_with_node_1(&root);
    RUNNING.set(Some(
        yew::Renderer::with_root_and_props(root, Props { views }).render(),
    ));
}

pub fn upgrade() {
    hand_over(|| {
        let Some(app) = RUNNING.take() else {
            return crate::browser::inherited_links();
        };
        let links = app.get_component().map(|app| app.leave());
        app.destroy();
        links.unwrap_or_default()
    });
}
