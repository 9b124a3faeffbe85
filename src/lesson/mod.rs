//! Lessons: compiled from Markdown at build time, and checked live in the page.

mod page;
mod progress;
mod quantity;

#[cfg(not(target_arch = "wasm32"))]
pub mod compile;

pub use page::{Aside, Beat, Condition, Entry, Exercise, Figure, Lesson, Operator, Section, Task};
pub use progress::Progress;
pub use quantity::{Quantity, quantity};
