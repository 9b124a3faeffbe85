//! Accuracy, balanced accuracy and the chance-adjusted score, explained live.
//!
//! Only `browser` and `ui` touch web APIs. See `docs/architecture.md`.

pub mod browser;
pub mod chart;
pub mod check;
pub mod datasets;
pub mod explain;
pub mod fit;
pub mod import;
pub mod labs;
pub mod lesson;
pub mod metrics;
pub mod picture;
pub mod state;
pub mod text;
pub mod ui;
