//! A block of numbers pasted into the grid.

use crate::import::read_number;

const ELSEWHERE: &str = "Paste it under Check instead.";

/// The block's cells by row, or why it was not pasted.
pub fn cells(block: &str) -> Result<Vec<Vec<&str>>, String> {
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
        (_, true) if loose.iter().all(|row| row.len() == loose.len()) => {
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
