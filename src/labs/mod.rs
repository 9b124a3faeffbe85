//! Small experiments, each a few settings that construct a matrix and a sentence about it.

mod breakage;
mod luck;
mod rarity;
mod scale;

pub use breakage::{Breakage, Fault};
pub use luck::{Luck, Scatter};
pub use rarity::Rarity;
pub use scale::AdjustedScale;

/// Removes the noise from a product such as 113 × 0.07, so that whole counts look whole.
fn tidy(count: f64) -> f64 {
    (count * 1e6).round() / 1e6
}
