use std::collections::HashSet;

use crate::import::matrix::class_key;
use crate::import::sheet::{Line, joined};
use crate::import::words::{side_of_word, strip_side};

/// Joins words that spaces have cut out of one heading, such as `not spam` or `Predicted 0`.
/// pandas ends a header that goes on in another block with a backslash.
pub fn headings(head: &Line, row_keys: &HashSet<String>) -> Vec<String> {
    let words = head
        .cells
        .strip_suffix(&["\\".to_owned()])
        .unwrap_or(&head.cells);
    let is_side = |word: &String| side_of_word(&word.to_lowercase()).is_some();
    let mut seen = HashSet::new();
    let is_prefix = |word: &&String| is_side(word) && !row_keys.contains(&class_key(word));
    let has_prefixes = words
        .iter()
        .filter(is_prefix)
        .any(|word| !seen.insert(word));
    let mut headings = Vec::new();
    let mut rest = words;
    while !rest.is_empty() {
        let is_heading = |length: &usize| {
            let heading = joined(&rest[..*length]);
            let is_prefixed = strip_side(&heading).0.is_some();
            let leads_with_side =
                (has_prefixes && is_side(&rest[0])) || strip_side(&rest[0]).0.is_some();
            row_keys.contains(&class_key(&heading)) && (leads_with_side || !is_prefixed)
        };
        let length = (2..=rest.len().min(6)).rev().find(is_heading).unwrap_or(1);
        headings.push(joined(&rest[..length]));
        rest = &rest[length..];
    }
    headings
}
