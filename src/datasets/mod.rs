//! The data that ships with the app.

mod bank;
mod dataset;
mod presets;

pub use bank::bank;
pub use dataset::Dataset;
pub use presets::{Origin, PRESETS, Preset};
