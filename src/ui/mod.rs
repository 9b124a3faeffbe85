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

/// Smaller than the standard allocator, and quicker at the many small allocations of a render.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
