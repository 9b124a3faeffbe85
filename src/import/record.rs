//! One row of any input, with no copying or allocation.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

/// How a field writes the characters that would end it.
#[derive(Clone, Copy, PartialEq)]
pub enum Escapes {
    None,
    Quotes,
    Json,
}

pub struct Record<'a> {
    /// Where the record starts, counted from 1.
    pub line: u64,
    /// How many bytes of the input come before the record.
    pub offset: u64,
    pub bytes: &'a [u8],
    pub fields: &'a [Range<usize>],
    pub escapes: Escapes,
    /// In JSON Lines, the key of each field so far.
    pub keys: &'a [String],
}

impl Record<'_> {
    pub fn len(&self) -> usize {
        self.fields.len()
    }

    /// Without its outer quotes. A field past the end of the record is empty.
    #[inline(always)]
    pub fn field(&self, index: usize) -> &[u8] {
        let range = self.fields.get(index);
        range.map_or(&[], |range| &self.bytes[range.clone()])
    }

    pub fn text(&self, index: usize) -> String {
        let text = text_of(self.field(index));
        match self.escapes {
            Escapes::Quotes if text.contains('"') => {
                text.replace("\\\"", "\"\"").replace("\"\"", "\"")
            }
            Escapes::Json => unescaped(&text).into(),
            _ => text,
        }
        .trim()
        .into()
    }

    pub fn texts(&self) -> Vec<String> {
        (0..self.len()).map(|index| self.text(index)).collect()
    }

    /// Empty, or only the ruling of a printed table.
    pub fn is_blank(&self) -> bool {
        let fields = || (0..self.len()).map(|index| self.field(index).trim_ascii());
        let is_ruling = |field: &[u8]| field.iter().all(|byte| b"-=+:|_ ".contains(byte));
        // Markdown lets a rule between bars be short.
        let least = if self.field(0).is_empty() { 2 } else { 3 };
        let is_rule = |field: &[u8]| field.len() >= least && field.iter().any(|&byte| byte != b'+');
        fields().all(<[u8]>::is_empty) || (fields().all(is_ruling) && fields().any(is_rule))
    }
}

/// A byte that is not UTF-8 shows as � and its code, so that names in another encoding stay distinct.
pub fn text_of(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            let _ = write!(text, "\u{fffd}{byte:02X}");
        }
    }
    text
}

/// The inside of a string in JSON or Python.
pub fn unescaped(inside: &str) -> Cow<'_, str> {
    let json = || format!("\"{}\"", inside.replace("\\'", "'"));
    let decoded = inside.contains('\\').then(|| json_string(&json()));
    decoded.flatten().map_or(inside.into(), Cow::Owned)
}

/// A browser has a parser, and another would add 10 kB to the smallest reader.
fn json_string(json: &str) -> Option<String> {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JSON::parse(json).ok()?.as_string();
    #[cfg(not(target_arch = "wasm32"))]
    serde_json::from_str(json).ok()
}

/// Some bytes that begin where a record does.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    pub bytes: &'a [u8],
    pub offset: u64,
    pub is_last: bool,
}
