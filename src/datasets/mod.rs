//! The data that ships with the app.

mod bank;
mod dataset;
mod presets;
mod simulated;

pub use bank::bank;
pub use dataset::Dataset;
pub use presets::{PRESETS, Preset, preset_of};
pub use simulated::Simulation;
