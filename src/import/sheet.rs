//! A table of cells, as some layout cut it.

use std::borrow::Cow;

use super::Refusal;
use super::number::{is_dash, is_value};

#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    /// Trimmed, with no empty cells at the end.
    pub cells: Vec<String>,
    /// The number of cells, empty ones included.
    pub width: usize,
}

impl Line {
    pub fn new(number: u64, cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut cells: Vec<String> = cells.into_iter().map(Into::into).collect();
        let width = cells.len();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self {
            number,
            cells,
            width,
        }
    }

    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn first(&self) -> &str {
        self.cell(self.cells.iter().take_while(|cell| cell.is_empty()).count())
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The number of cells at its end that are values, or what is printed for none.
    pub fn run(&self) -> usize {
        let is_entry = |cell: &&String| is_value(cell) || is_dash(cell) || *cell == "NaN";
        let run = self.cells.iter().rev().take_while(is_entry).count();
        // A hyphen before the numbers may end a label, as in `Test -`.
        let entries = &self.cells[self.cells.len() - run..];
        entries.iter().skip_while(|cell| *cell == "-").count()
    }

    pub fn text(&self) -> String {
        joined(&self.cells)
    }
}

pub fn joined(cells: &[String]) -> String {
    cells.join(" ").trim().into()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// A space stands for any run of spaces and tabs.
    Delimiter(u8),
    /// At runs of two spaces or more.
    Gaps,
    /// By rules or alignment, which leave no doubt where a cell ends.
    Drawn,
    /// By the keys of JSON objects, which are its header.
    Keys,
    Workbook,
}

impl Cut {
    /// Whether an empty cell leaves no trace, so that cells must be counted from the right.
    pub fn is_spaced(self) -> bool {
        matches!(self, Self::Delimiter(b' ') | Self::Gaps)
    }

    /// Whether a program wrote the numbers, and so used a decimal point.
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Keys | Self::Workbook)
    }
}

/// What the format itself says of the cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Structure {
    Unknown,
    /// All of it is a matrix, perhaps with labels in its first row and column.
    Matrix {
        has_labels: bool,
    },
    /// The same, from objects in an object, which tools nest both ways round.
    NestedMatrix,
    /// Two lists side by side under their names.
    Lists {
        are_masks: bool,
    },
    Damaged(Refusal),
}

/// The lines that hold anything but ruling.
#[derive(Clone)]
pub struct Sheet {
    /// Where in a document it is, if that holds several.
    pub title: String,
    pub cut: Cut,
    pub shape: Structure,
    pub lines: Vec<Line>,
    /// What ended it early. That matters only if it proves to be the right cut.
    pub fault: Option<Refusal>,
}

impl Sheet {
    pub fn new(cut: Cut, lines: Vec<Line>) -> Self {
        Self {
            title: String::new(),
            cut,
            shape: Structure::Unknown,
            lines,
            fault: None,
        }
    }

    pub fn shaped(shape: Structure, lines: Vec<Line>) -> Self {
        Self {
            shape,
            ..Self::new(Cut::Keys, lines)
        }
    }

    pub fn damaged(refusal: Refusal) -> Self {
        Self::shaped(Structure::Damaged(refusal), Vec::new())
    }

    pub fn is_spaced(&self) -> bool {
        self.cut.is_spaced()
    }

    /// A line with a cell over each of the next line's. A column of totals often has no heading.
    pub fn header(&self, index: usize) -> Cow<'_, Line> {
        let mut head = Cow::Borrowed(&self.lines[index]);
        let below = self.lines[index + 1].cells.len();
        if (head.cells.len() + 1..=head.width).contains(&below) {
            head.to_mut().cells.resize(below, String::new());
        }
        head
    }
}
