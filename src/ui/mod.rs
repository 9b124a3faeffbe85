//! The Yew components. They lay out what the other modules compute.

mod announcer;
mod app;
mod asset;
mod controls;
mod deferred;
mod drag;
mod edition;
mod fields;
mod figures;
mod header;
mod slider;
mod stage;
mod store;
mod text;
mod typing;
mod views;
mod why;

pub use edition::mount;
pub use views::{all_views, explorer_views, opening_views};
