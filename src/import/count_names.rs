//! The names that people give to the four counts of two classes.

use super::words::{is_among, words};

/// In the matrix's order.
pub const NAMES: [&str; 4] = ["TN", "FP", "FN", "TP"];
pub const FP: usize = 1;
pub const FN: usize = 2;
pub const TP: usize = 3;
const SPELLINGS: [&str; 4] = [
    "tn vn true_neg true_negative true_negatives correct_rejections",
    "fp false_pos false_positive false_positives false_alarms",
    "fn false_neg false_negative false_negatives misses",
    "tp vp true_pos true_positive true_positives hits",
];

/// The cells that a piece of text names, in order. A rate is not a count.
pub fn named_cells(text: &str) -> Vec<usize> {
    if !text.contains(char::is_alphabetic) {
        return Vec::new();
    }
    // “FPs” is a plural, and “fps” a speed.
    let words = words(&text.replace("Ps", "P").replace("Ns", "N"));
    if words
        .iter()
        .any(|word| is_among(word, "rate ratio pct percent"))
    {
        return Vec::new();
    }
    let cell_at = |index: usize| {
        let pair = words[index..words.len().min(index + 2)].join("_");
        SPELLINGS
            .iter()
            .position(|list| is_among(&words[index], list) || is_among(&pair, list))
    };
    let mut cells: Vec<usize> = (0..words.len()).filter_map(cell_at).collect();
    cells.dedup();
    cells
}
