//! The data that ships with the app.

mod bank;
mod dataset;
mod plots;
mod presets;
mod profit_curve;
mod simulated;

pub use bank::bank;
pub use dataset::Dataset;
pub use presets::{PRESETS, Preset, preset_of};
pub use profit_curve::ProfitCurve;
pub use simulated::Simulation;
