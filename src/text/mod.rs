//! Numbers to and from text.

pub mod decimal;
pub mod escaped;
mod number;
mod reported;

pub use number::{Number, read_number, read_with_decimal_mark};
pub use reported::Reported;
