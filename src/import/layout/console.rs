//! Text as a console lays it out, where an East Asian character takes two columns.

use unicode_width::UnicodeWidthChar;

const SECOND_HALF: char = '\0';

/// One item for each column that the line takes.
pub fn spread(line: &str) -> Vec<char> {
    let halves = |c: char| {
        [c, SECOND_HALF]
            .into_iter()
            .take(c.width().unwrap_or(1).clamp(1, 2))
    };
    line.chars().flat_map(halves).collect()
}

pub fn text(columns: &[char]) -> String {
    let text: String = columns.iter().filter(|&&c| c != SECOND_HALF).collect();
    text.trim().into()
}
