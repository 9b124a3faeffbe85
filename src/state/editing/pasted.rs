//! A block of numbers pasted into the grid.

use super::Field;
use super::entry::Among;
use super::form::Form;
use crate::metrics::Kind;
use crate::state::{Action, MAX_EDITABLE_CLASSES, View};
use crate::text::read_number;

const ELSEWHERE: &str = "Paste it under Check instead.";

/// Whether a text pasted with `room` cells left in its row could be meant for several.
pub fn is_block(text: &str, room: usize) -> bool {
    let (text, cells) = (text.trim(), loose_cells(text.trim()));
    let are_numbers = cells.len() > 1 && cells.iter().all(|cell| read_number(cell).is_some());
    let fills_row = cells.len() == room && (room > 2 || text.contains([' ']));
    text.contains(['\t', '\n']) || (are_numbers && (fills_row || read_number(text).is_none()))
}

/// Fills cells from a block, adding classes to fit, or says why not.
pub(super) fn spread(form: &mut Form, top: usize, left: usize, block: &str) -> Result<(), String> {
    let View::Matrix(view) = &form.view else {
        return Ok(());
    };
    let rows = cells(block)?;
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let size = (top + rows.len()).max(left + width);
    if size > MAX_EDITABLE_CLASSES {
        return Err(format!(
            "Nothing was pasted: it would take {size} classes, and the grid holds {MAX_EDITABLE_CLASSES}."
        ));
    }
    // The block settles its own doubtful numbers, since the cells under it are about to go.
    let numbers = rows.iter().flatten().filter_map(|text| read_number(text));
    let certain = numbers.filter(|number| number.alternative.is_none());
    let among = match view.table.kind {
        Kind::Counts => Among::of(&mut certain.map(|number| number.value)),
        _ => Among::Decimals,
    };
    for _ in view.table.size()..size {
        form.view.apply(Action::AddClass);
    }
    for (row, cells) in (top..).zip(rows) {
        for (column, text) in (left..).zip(cells) {
            form.enter(Field::Cell(row, column), text.into(), among);
        }
    }
    form.retry_conflicts();
    Ok(())
}

fn cells(block: &str) -> Result<Vec<Vec<&str>>, String> {
    let lines: Vec<&str> = block.trim_end_matches(['\r', '\n']).lines().collect();
    let tabbed: Vec<Vec<&str>> = lines
        .iter()
        .map(|line| line.split(['\t']).collect())
        .collect();
    let loose: Vec<Vec<&str>> = lines.iter().map(|line| loose_cells(line)).collect();
    let is_number = |text: &&str| read_number(text).is_some();
    let rows = match (block.contains(['\t']), lines.iter().all(is_number)) {
        (true, _) => tabbed,
        (_, false) if loose.iter().all(|row| row.len() > 1) => loose,
        (_, true) if loose.len() == 1 || loose.iter().all(|row| row.len() == loose.len()) => {
            return Err(format!(
                "Nothing was pasted: each line could be one number or several. {ELSEWHERE}"
            ));
        }
        _ => tabbed,
    };
    match rows.first() {
        Some(row) if !is_number(&row[0]) => Err(format!(
            "Nothing was pasted: this is not a plain block of numbers. {ELSEWHERE}"
        )),
        _ => Ok(rows),
    }
}

fn loose_cells(line: &str) -> Vec<&str> {
    let line = line.trim_matches([' ', '[', ']', ',']);
    // Beside a semicolon or a space, a comma is part of a number.
    let separator = [';', ' ']
        .into_iter()
        .find(|&mark| line.contains([mark]))
        .unwrap_or(',');
    let pieces = line
        .split([separator])
        .map(|piece| piece.trim_matches([' ', ',']));
    pieces
        .filter(|piece| separator != ' ' || !piece.is_empty())
        .collect()
}
