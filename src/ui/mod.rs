//! The Yew components. They lay out what the other modules compute.

mod announcer;
mod app;
mod asset;
mod byline;
mod controls;
mod deferred;
mod drag;
mod edition;
mod fields;
mod figures;
mod header;
mod slider;
mod stage;
#[cfg(not(target_arch = "wasm32"))]
pub mod still;
mod store;
mod style;
mod text;
mod typing;
mod views;
mod why;

pub use edition::Edition;
