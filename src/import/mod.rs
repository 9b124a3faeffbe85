//! Reading what people type.

mod number;

pub use number::{CellError, Number, read_cell, read_number};
