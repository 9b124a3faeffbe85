//! One sheet of an xlsx workbook, as tab-separated text with the sheet's own row numbers.

use std::io::{Cursor, Write};

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::push_cell;
use crate::import::dialogue::Dialogue;
use crate::import::outcome::{Stop, refuse};

/// A small workbook can unpack to any size.
const MAX_TEXT_BYTES: usize = 500_000_000;

impl From<XlsxError> for Stop {
    fn from(error: XlsxError) -> Self {
        Self::Refusal(format!(
            "This is a zip archive or a damaged workbook ({error}). Unpack it, or save the sheet as .xlsx or CSV."
        ))
    }
}

pub fn as_text(bytes: &[u8], dialogue: &mut Dialogue) -> Result<String, Stop> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut names = workbook.sheet_names();
    names.retain(|name| {
        let Ok(mut cells) = workbook.worksheet_cells_reader(name) else {
            return false;
        };
        let mut cells = std::iter::from_fn(|| cells.next_cell().ok().flatten());
        cells.any(|cell| *cell.get_value() != DataRef::Empty)
    });
    let prompt = "The workbook has several sheets. Which one?";
    let Some(name) = dialogue.pick("sheet", prompt, names, String::clone)? else {
        return refuse("This workbook has no sheet with anything on it.");
    };
    let mut cells = workbook.worksheet_cells_reader(&name)?;
    let mut text = Vec::new();
    let (mut row, mut column) = (0, 0);
    while let Some(cell) = cells.next_cell()? {
        let (cell_row, cell_column) = cell.get_position();
        if cell_row > row {
            text.resize(text.len() + (cell_row - row).min(1 << 20) as usize, b'\n');
            (row, column) = (cell_row, 0);
        }
        text.resize(
            text.len() + cell_column.saturating_sub(column).min(1 << 14) as usize,
            b'\t',
        );
        column = cell_column;
        match cell.get_value() {
            DataRef::SharedString(value) => push_cell(&mut text, value.as_bytes()),
            DataRef::String(value) | DataRef::DateTimeIso(value) | DataRef::DurationIso(value) => {
                push_cell(&mut text, value.as_bytes())
            }
            // The exponent says that the point is no thousands separator.
            DataRef::Float(value) if value.fract() != 0.0 && value.abs() >= 1.0 => {
                write!(text, "{value}e+0")?
            }
            DataRef::Float(value) => write!(text, "{value}")?,
            DataRef::DateTime(value) => write!(text, "{}", value.as_f64())?,
            DataRef::Int(value) => write!(text, "{value}")?,
            DataRef::Bool(value) => write!(text, "{value}")?,
            DataRef::Error(value) => write!(text, "{value}")?,
            DataRef::Empty => {}
        }
        if text.len() > MAX_TEXT_BYTES {
            return refuse("This sheet unpacks to over 500 MB. Save it as CSV, and open that.");
        }
    }
    Ok(String::from_utf8_lossy(&text).into())
}
