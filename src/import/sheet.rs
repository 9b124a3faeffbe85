//! A short text, cut into lines and cells.

use super::source::for_each_record_in;

/// In order of preference. A space stands for any run of spaces and tabs.
pub const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];

#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    /// Trimmed, with no empty cells at the end.
    pub cells: Vec<String>,
    /// The number of cells, empty ones included.
    pub width: usize,
}

impl Line {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn text(&self) -> String {
        self.cells.join(" ").trim().into()
    }
}

/// The lines that hold anything but ruling.
pub struct Sheet {
    pub delimiter: u8,
    pub lines: Vec<Line>,
}

impl Sheet {
    /// The text as each delimiter that occurs in it would cut it, up to `most` lines.
    pub fn candidates(text: &[u8], most: usize) -> impl Iterator<Item = Self> {
        let present = DELIMITERS
            .into_iter()
            .filter(|delimiter| memchr::memchr(*delimiter, text).is_some());
        present.map(move |delimiter| Self::cut(text, delimiter, most))
    }

    fn cut(text: &[u8], delimiter: u8, most: usize) -> Self {
        let mut lines = Vec::new();
        // A fault ends the sheet. If this delimiter is the right one, the full pass reports it.
        let _ = for_each_record_in(text, delimiter, true, |record| {
            if !record.is_blank() {
                let mut cells: Vec<String> =
                    (0..record.len()).map(|index| record.text(index)).collect();
                cells.truncate(
                    cells
                        .iter()
                        .rposition(|cell| !cell.is_empty())
                        .map_or(0, |last| last + 1),
                );
                lines.push(Line {
                    number: record.line,
                    cells,
                    width: record.len(),
                });
            }
            Ok(lines.len() < most)
        });
        Self { delimiter, lines }
    }

    pub fn is_spaced(&self) -> bool {
        self.delimiter == b' '
    }
}
