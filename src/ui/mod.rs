//! The Yew components. They lay out what the other modules compute.

mod announcer;
mod app;
mod controls;
mod drag;
mod figures;
mod header;
mod number_field;
mod stage;
mod text;
mod unhurried;
mod views;

/// Replaces the static placeholder in `#app` with the live page.
pub fn mount() {
    let root = gloo::utils::document().get_element_by_id("app");
    yew::Renderer::<app::App>::with_root(root.expect("index.html has #app")).render();
}
