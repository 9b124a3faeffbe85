//! Geometry for charts: pure functions from numbers to positions and SVG paths.

mod path;
mod scale;

pub use path::{VIEW_BOX, bars, line, view_box_right_of};
pub use scale::{Scale, percent};
