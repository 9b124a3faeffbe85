//! Why a text that looks like a matrix is not one.

use super::bare::blocks;
use super::brackets::{ABBREVIATED, is_ellipsis};
use super::layout::run;
use super::matching::not_square;
use super::values::is_value;
use crate::import::dialogue::quote;
use crate::import::outcome::{Stop, refuse};
use crate::import::sheet::Sheet;

/// Says what is wrong with a block of numbers that was surely meant as a matrix.
pub fn explain(sheets: &[Sheet]) -> Result<(), Stop> {
    let lines = || sheets.iter().flat_map(|sheet| &sheet.lines);
    if lines().any(|line| line.cells.iter().any(|cell| is_ellipsis(cell)) && run(line) > 0) {
        return refuse(ABBREVIATED);
    }
    for sheet in sheets {
        let size = sheet.lines.len();
        let cells = sheet
            .lines
            .iter()
            .flat_map(|line| line.cells.iter().map(move |cell| (line.number, cell)));
        let odd: Vec<_> = cells.filter(|(_, cell)| !is_value(cell)).take(2).collect();
        if let [(line, cell)] = odd[..]
            && size > 1
            && sheet.lines.iter().all(|line| line.width == size)
        {
            return refuse(format!(
                "Line {line} holds {}, which is not a count or a weight.",
                quote(cell)
            ));
        }
        for (_, block) in blocks(sheet) {
            let width = block[0].filled();
            if block.len() + 1 < sheet.lines.len()
                || block.len() > 2 * width
                || run(&block[0]) < width
            {
                continue;
            }
            if let Some(odd) = block.iter().find(|line| line.filled() != width) {
                let (number, length) = (odd.number, odd.filled());
                return refuse(format!(
                    "Line {number} has {length} numbers, and the first row has {width}."
                ));
            }
            if width > 2 && block.len() == sheet.lines.len() {
                return refuse(not_square(block.len(), width));
            }
        }
    }
    Ok(())
}
