//! The Yew components. They lay out what the other modules compute.

mod announcer;
mod app;
mod asset;
mod controls;
mod drag;
mod edition;
mod figures;
mod header;
mod number_field;
mod slider;
mod stage;
mod text;
mod unhurried;
mod views;
mod why;

pub use edition::mount;
pub use views::{all_views, explorer_views};
