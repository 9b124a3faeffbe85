//! One model for every text field: the value from before the edit, and the draft.
//!
//! While the draft reads as a value, the view follows it. While it does not, the field is marked
//! and the value from before the edit stands. None of this goes in a link.

mod edit;
mod editor;
mod entry;
mod field;
mod form;
mod handover;
mod message;
mod pasted;

pub use edit::Edit;
pub use editor::Editor;
pub use field::Field;
pub use message::Message;
pub use pasted::is_block;

pub(super) use handover::{pack, packed_view, read_editors, unpack, write_editors};
