use super::Field;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Focus(Field),
    /// The field's whole text, after a key.
    Type(Field, String),
    /// Picks one of two readings.
    Choose(Field, f64),
    Leave,
    /// Escape: back to the value from before the edit.
    Revert(Field),
    /// A block of numbers, from this row and column on.
    Paste(usize, usize, String),
    Undo,
    Redo,
}
