//! One sheet of an xlsx workbook, with the sheet's own row numbers.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx, XlsxCellFormulaMetadataRecord, XlsxError};

use crate::import::dialogue::Dialogue;
use crate::import::limits::{MAX_COLUMNS, MAX_SHEET_CELLS};
use crate::import::messages::Question;
use crate::import::outcome::refuse;
use crate::import::sheet::{Cut, Line, Sheet};
use crate::import::{Refusal, Stop};

/// A shared string takes a few bytes in the file wherever it stands, and no class is this long.
const LONGEST_CELL: usize = 1000;

impl From<XlsxError> for Stop {
    fn from(_: XlsxError) -> Self {
        Refusal::DamagedWorkbook.into()
    }
}

pub fn sheet(bytes: &[u8], dialogue: &mut Dialogue) -> Result<Sheet, Stop> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut names = workbook.sheet_names();
    names.retain(|name| {
        workbook
            .worksheet_cells_reader(name)
            .is_ok_and(|mut cells| {
                let mut cells = std::iter::from_fn(|| cells.next_cell().ok().flatten());
                cells.any(|cell| *cell.get_value() != DataRef::Empty)
            })
    });
    let name = match &names[..] {
        [] => return refuse(Refusal::Empty),
        [only] => only,
        _ => &names[dialogue.ask(Question::Sheet(names.clone()), None)?],
    };
    let mut lines = read_lines(&mut workbook, name)?;
    let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
    // Merges are listed after all the cells, so finding them takes a second pass.
    if lines.iter().any(|line| line.filled() < width) {
        for merged in workbook.merge_cells_by_sheet_name(name)? {
            let below = |row: u32| lines.partition_point(|line| line.number <= u64::from(row));
            let (rows, column) = (
                below(merged.start.0)..below(merged.end.0.saturating_add(1)),
                merged.start.1 as usize,
            );
            if let Some((top, others)) = lines.get_mut(rows).and_then(<[Line]>::split_first_mut) {
                for cell in others
                    .iter_mut()
                    .filter_map(|line| line.cells.get_mut(column))
                {
                    *cell = top.cell(column).into();
                }
            }
        }
    }
    lines.iter_mut().for_each(|line| line.width = width);
    Ok(Sheet::new(Cut::Workbook, lines))
}

#[derive(Default)]
struct Cells {
    lines: Vec<Line>,
    size: usize,
    /// The first few.
    formula_rows: Vec<u64>,
    /// A library that writes formulas without working them out stores 0 or nothing for each.
    is_calculated: bool,
}

impl Cells {
    /// A browser optimises a WebAssembly function only between calls, so this stays out of the loop.
    #[inline(never)]
    fn add(&mut self, cell: XlsxCellFormulaMetadataRecord) -> Result<(), Stop> {
        let (row, column) = (u64::from(cell.pos.0) + 1, cell.pos.1 as usize);
        let text = text_of(cell.value);
        if cell.formula.is_some() {
            self.is_calculated |= !matches!(&text[..], "" | "0");
            self.formula_rows
                .extend((self.formula_rows.len() < 3).then_some(row));
        }
        if text.is_empty() {
            return Ok(());
        } else if self.lines.last().is_none_or(|line| line.number != row) {
            self.lines.push(Line::new(row, [""; 0]));
        }
        let line = &mut self.lines.last_mut().expect("just pushed").cells;
        self.size += (column + 1).saturating_sub(line.len()) + text.len() / 32;
        if column >= MAX_COLUMNS {
            return refuse(Refusal::TooManyColumns);
        } else if self.size > MAX_SHEET_CELLS {
            return refuse(Refusal::TooManyCells);
        }
        line.resize(line.len().max(column + 1), String::new());
        line[column] = text;
        Ok(())
    }
}

fn read_lines(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Line>, Stop> {
    let (mut reader, mut cells) = (workbook.worksheet_cells_reader(name)?, Cells::default());
    while let Some(cell) = reader.next_cell_with_formula_metadata()? {
        cells.add(cell)?;
    }
    match cells.formula_rows[..] {
        [first, _, _] if !cells.is_calculated => refuse(Refusal::UncalculatedFormulas(first)),
        _ => Ok(cells.lines),
    }
}

fn text_of(value: DataRef) -> String {
    match value {
        DataRef::SharedString(text) => text[..text.floor_char_boundary(LONGEST_CELL)].trim().into(),
        DataRef::String(text) if text.trim().len() == text.len() => text,
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.trim().into()
        }
        DataRef::Float(value) => value.to_string(),
        DataRef::DateTime(value) => value.as_f64().to_string(),
        DataRef::Int(value) => value.to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::Error(value) => value.to_string(),
        DataRef::Empty => String::new(),
    }
}
