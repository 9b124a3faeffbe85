use serde::{Deserialize, Serialize};

/// How much a reader can read. Each is a program of its own, so that four pasted numbers do not
/// wait for a workbook parser. One that meets more than it can read says so, and never guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Reach {
    /// Matrices, reports and figures.
    #[default]
    Printouts,
    /// Lists of cases and gzip too.
    Text,
    /// xlsx and UTF-16 too.
    Workbooks,
}

impl Reach {
    pub const ALL: [Self; 3] = [Self::Printouts, Self::Text, Self::Workbooks];

    /// The likely reader of a file. Its contents have the last word.
    pub fn of_file(name: &str) -> Self {
        match name.ends_with(".xlsx") {
            true => Self::Workbooks,
            false => Self::Text,
        }
    }

    pub fn program(self) -> &'static str {
        match self {
            Self::Printouts => "printouts",
            Self::Text => "text",
            Self::Workbooks => "workbooks",
        }
    }
}
