//! From a grid of text to a table: margins dropped, columns matched to rows, axes settled.

mod captions;
mod grid;
mod margins;
mod matching;
mod orientation;
mod values;

pub use captions::{lines_around, suggests_turning};
pub use matching::class_key;

use super::dialogue::Dialogue;
use super::limits::MAX_CLASSES;
use super::messages::Question;
use super::number::{decimal_mark, is_ellipsis, is_value, without_percent};
use super::outcome::refuse;
use super::words::{Side, is_among, words};
use super::{Data, Refusal, Stop};
use crate::metrics::{Kind, Matrix, Table};
use crate::text::Reported;
pub use grid::{Axes, Grid};

/// `prose` is the text around the grid, which may give its accuracy.
pub fn read(mut grid: Grid, prose: &str, dialogue: &mut Dialogue) -> Result<Data, Stop> {
    let texts = || {
        grid.row_labels
            .iter()
            .chain(&grid.column_labels)
            .chain(&grid.cells)
            .flatten()
    };
    if texts().any(|text| text.split(' ').any(is_ellipsis)) {
        return refuse(Refusal::Abbreviated);
    } else if let Some(fault) = grid.fault {
        return refuse(fault);
    }
    grid.show(dialogue);
    let cells = grid
        .cells
        .iter()
        .flatten()
        .map(|cell| without_percent(cell));
    let mark = decimal_mark(cells, grid.is_typed, dialogue)?;
    margins::drop(&mut grid, mark, dialogue)?;
    let values = values::read(&grid, mark, dialogue)?;
    let matched = matching::match_labels(&grid, dialogue)?;
    let size = matched.names.len();
    if !(2..=MAX_CLASSES).contains(&size) {
        return refuse(if size < 2 {
            Refusal::TooFewClasses
        } else {
            Refusal::TooManyClasses
        });
    }
    dialogue.note(format!("Read a matrix of {size} classes."));
    let is_turned = orientation::rows_side(&grid, &matched, prose, dialogue)? == Side::Predicted;
    let entries = values.iter().enumerate().flat_map(|(row, values)| {
        let placed = move |(&column, &value)| {
            if is_turned {
                (column, row, value)
            } else {
                (row, column, value)
            }
        };
        matched.column_classes.iter().zip(values).map(placed)
    });
    let mut table = Table::of_counts(Matrix::from_entries(size, entries), &matched.names);
    values::settle_kind(&mut table, grid.cells[0][0].ends_with('%'), dialogue)?;
    check_accuracy(&table, prose, dialogue)?;
    Ok(Data::Matrix(table, Vec::new()))
}

/// Whether a printed figure could be this value, cut or rounded.
pub fn agrees(said: &str, value: f64, slack: f64) -> bool {
    Reported::read(said)
        .is_none_or(|said| (said.value - value).abs() <= 2.0 * said.tolerance() + slack)
}

/// If the text gives plain accuracies, one of them must come out.
fn check_accuracy(table: &Table, prose: &str, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let figure = |line: &'_ str| {
        let (name, rest) = line
            .trim()
            .split_once([':', '='])
            .filter(|_| line.len() < 60)?;
        let words = words(name);
        let is_plain = words.last()? == "accuracy"
            && words
                .iter()
                .all(|word| is_among(word, "accuracy overall test"));
        let said = rest.trim().trim_end_matches(',');
        (is_plain && is_value(said)).then(|| (line.trim().to_owned(), said.to_owned()))
    };
    let said: Vec<_> = prose.lines().filter_map(figure).collect();
    if let (Some((line, _)), Ok(found), Kind::Counts) =
        (said.first(), table.tally().accuracy(), table.kind)
        && !said.iter().any(|said| agrees(&said.1, found, 0.0))
    {
        dialogue.ask(Question::Disagreement(line, found), None)?;
    }
    Ok(())
}
