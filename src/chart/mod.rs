//! Geometry for charts: pure functions from numbers to positions and SVG paths.

mod crowd;
mod path;
mod scale;

pub use crowd::{Crowd, DOT_RADIUS, HALF_WIDTH, Pile};
pub use path::{VIEW_BOX, line, mirrored, view_box_right_of};
pub use scale::{Scale, percent};
