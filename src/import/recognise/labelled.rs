//! Finding grids by the labels that their rows and columns share.

use std::borrow::Cow;
use std::collections::HashSet;

use super::headings::headings;
use super::wrapped::join_blocks;
use crate::import::limits::MAX_CLASSES;
use crate::import::matrix::{Axes, Grid, class_key};
use crate::import::number::{is_blank, is_ellipsis, is_value};
use crate::import::sheet::{Line, Sheet, joined};
use crate::import::words::{Role, role, sides, strip_side, subject};
use crate::import::{Refusal, label};

/// A label and its cells.
type Row = (String, Vec<String>);

/// Grids whose row labels match their column labels.
pub fn grids(sheet: &Sheet) -> Vec<Grid> {
    let shape = |line: &Line| (line.cells.len(), line.run());
    let shapes: Vec<_> = sheet.lines.iter().map(shape).collect();
    let mut grids = Vec::new();
    let mut header = 0;
    while header + 1 < sheet.lines.len() {
        let is_like_previous =
            header > 0 && shapes[header] == shapes[header - 1] && shapes[header].1 > 1;
        let found = (!is_like_previous)
            .then(|| under_header(sheet, header))
            .flatten();
        let last = found.as_ref().and_then(|grid| grid.lines.last());
        header = last.map_or(header + 1, |&last| {
            sheet.lines.partition_point(|line| line.number <= last)
        });
        grids.extend(found);
    }
    grids
}

fn under_header(sheet: &Sheet, header: usize) -> Option<Grid> {
    let mut body = &sheet.lines[header + 1..];
    let head = &sheet.header(header);
    // R prints a lone column's label with nothing beside it.
    let is_lone_label = header == 0 && sheet.is_spaced() && head.filled() == 1;
    // No two classes share a number.
    let last = || {
        head.cells
            .iter()
            .rev()
            .take(40)
            .filter(|cell| is_value(cell))
    };
    let is_data = last().count() > 20 + HashSet::<&String>::from_iter(last()).len();
    if is_data || (head.filled() < 2 && !is_lone_label) {
        return None;
    }
    // pandas and PyCM name the rows on a line of their own.
    let names_rows = body[0].filled() <= 2
        && body[0].run() == 0
        && (body[0].filled() == 1 || !sides(&body[0].text()).is_empty());
    let below = names_rows.then(|| body[0].text());
    body = &body[usize::from(names_rows)..];
    let is_framed = is_lone_label || opens_with_axis_name(sheet, header, names_rows);
    // The first number may be a label, or the end of one.
    let values = match sheet.is_spaced() {
        true => body.first()?.run(),
        false => {
            1 + head
                .cells
                .iter()
                .rev()
                .skip(1)
                .take_while(|cell| !cell.is_empty())
                .count()
        }
    };
    let widths = (values.saturating_sub(2).max(if is_framed { 1 } else { 2 })..=values).rev();
    let mut grid = widths
        .into_iter()
        .find_map(|width| with_columns(sheet, head, body, width, is_framed))?;
    grid.axes = Axes {
        below_header: below,
        ..grid.axes.under(sheet, header)
    };
    if sheet.is_spaced() {
        join_blocks(&mut grid, head, &sheet.lines);
    }
    Some(grid)
}

/// Whether the header is at the top of the text, with an axis's name in it or next to it.
fn opens_with_axis_name(sheet: &Sheet, header: usize, names_rows: bool) -> bool {
    if header > 2 {
        return false;
    }
    let sides_above: Vec<usize> = sheet.lines[..header]
        .iter()
        .map(|line| sides(&line.text()).len())
        .collect();
    let names_corner = !sides(sheet.lines[header].first()).is_empty();
    // A line that names both sides heads a list of cases.
    !sides_above.contains(&2) && (names_rows || names_corner || sides_above.last() == Some(&1))
}

/// The cell left of a label may hold an index, or the axis's name from a merged cell.
fn row_label(cells: &[String], sheet: &Sheet, head: &Line) -> String {
    match cells {
        [.., outer, label]
            if !sheet.is_spaced()
                && !label.is_empty()
                && (is_value(outer)
                    || sides(outer).len() == 1
                    || (!outer.is_empty() && head.cells.contains(label))) =>
        {
            label.clone()
        }
        _ => joined(cells),
    }
}

fn is_axis_name(heading: &str) -> bool {
    matches!(role(heading), Role::Side(_) | Role::Label) && subject(heading).is_empty()
}

fn is_sound(cells: &[String]) -> bool {
    cells.iter().all(|cell| is_value(cell) || is_blank(cell))
        && cells.iter().any(|cell| is_value(cell))
}

/// After `reset_index`, pandas prints both axes' names in the header, and numbers the rows.
fn has_index(sheet: &Sheet, head: &Line, first: &Line, width: usize) -> bool {
    sheet.is_spaced()
        && head.cells.iter().take(2).all(|cell| is_axis_name(cell))
        && first.cell(0) == "0"
        && first.cells.len() > width + 1
}

/// Cuts a line into its label and its last `width` cells.
fn row_cutter(
    sheet: &Sheet,
    head: &Line,
    body: &[Line],
    width: usize,
    has_index: bool,
) -> impl Fn(&Line) -> Option<Row> + Copy {
    // A delimited row may stop early, where a pivot table has blanks for zeros.
    let widest = body
        .iter()
        .take(3)
        .map(|line| line.cells.len())
        .fold(head.cells.len(), usize::max);
    move |line| {
        // A web page leaves out a merged cell altogether, so the rows under it start further left.
        let is_shifted =
            line.width < head.width && line.width == width + 1 && !is_value(line.cell(0));
        let length = if sheet.is_spaced() || is_shifted {
            line.cells.len()
        } else {
            widest
        };
        let label = line
            .cells
            .get(usize::from(has_index)..length.checked_sub(width)?)
            .filter(|_| line.cells.len() <= length)?;
        let cells = (length - width..length).map(|index| line.cell(index).into());
        Some((row_label(label, sheet, head), cells.collect()))
    }
}

/// Whether the line after a grid's rows was meant as another.
fn is_broken_row(line: &Line, is_class: impl Fn(&str) -> bool) -> bool {
    is_ellipsis(line.first()) || (is_class(line.first()) && line.filled() > 1 && line.run() > 0)
}

/// Reads each row as a label and `width` values, for as long as the rows fit.
/// `is_framed` says that the header opens the text and has an axis's name in or beside it.
fn with_columns(
    sheet: &Sheet,
    head: &Line,
    body: &[Line],
    width: usize,
    is_framed: bool,
) -> Option<Grid> {
    let has_index = has_index(sheet, head, body.first()?, width);
    let split = row_cutter(sheet, head, body, width, has_index);
    if !starts_like_grid(head, body.iter().map_while(split)) {
        return None;
    }
    let mut rows: Vec<Row> = with_distinct_labels(body.iter().map_while(split))
        .take(2 * MAX_CLASSES)
        .collect();
    // The axis's name may stand before the first label alone, as a merged cell does.
    let mut merged = None;
    if let [(first, _), (second, _), ..] = &mut rows[..]
        && let Some((name, label)) = first.clone().split_once(' ')
        && sheet.is_spaced()
        && is_axis_name(name)
        && strip_side(second).0.is_none()
        && !head.text().contains(first.as_str())
    {
        (merged, *first) = (Some(name.to_owned()), label.into());
    }
    let row_keys: HashSet<String> = rows.iter().map(|(label, _)| class_key(label)).collect();
    let headings = if sheet.is_spaced() {
        headings(head, &row_keys)
    } else {
        head.cells.clone()
    };
    let (corner, columns) = headings.split_at(headings.len().checked_sub(width)?);
    // With an index in front, the labels' own column must not pass for a class.
    let heads_labels = is_axis_name(&columns[0]) && !row_keys.contains(&class_key(&columns[0]));
    if heads_labels && is_value(&rows.first()?.0) {
        return None;
    }
    let column_keys: HashSet<String> = columns.iter().map(|label| class_key(label)).collect();
    let is_class = |label: &str| column_keys.contains(&class_key(label));

    let is_row = |(label, cells): &&Row| is_class(label) || is_sound(cells);
    rows.truncate(rows.iter().take_while(is_row).count());

    let fills_frame =
        is_framed && rows.len() == body.len() && !corner.iter().any(|cell| is_value(cell));
    let corner = joined(&corner[usize::from(has_index).min(corner.len())..]);
    // A list of cases under an index has far more rows than columns.
    let is_list = !is_framed && rows.len() > 3 * width && rows.iter().all(|row| is_value(&row.0));
    if is_list || is_value(&corner) || !is_matrix(&rows, columns, &column_keys, fills_frame) {
        return None;
    }
    // Cases with a probability for each class start like a matrix, and then repeat a label.
    let is_another_case = |line: &Line| {
        let repeats =
            |(label, cells): Row| is_sound(&cells) && rows.iter().any(|row| row.0 == label);
        // So does the same table again, in percentages.
        line.first() != "%" && split(line).is_some_and(repeats)
    };
    if body.get(rows.len()).is_some_and(is_another_case) {
        return None;
    }
    let next = body
        .get(rows.len())
        .filter(|next| is_broken_row(next, is_class));
    let outer = body.iter().take(rows.len()).map(Line::first).zip(&rows);
    let beside = outer
        .map(|(first, row)| (first, &row.0))
        .find(|(first, label)| !sheet.is_spaced() && first != label);
    let axes = Axes {
        corner,
        beside: beside.map(|beside| beside.0.into()).or(merged),
        ..Axes::default()
    };
    let lines = body[..rows.len()].iter().map(|line| line.number).collect();
    let (labels, cells) = rows.into_iter().unzip();
    Some(Grid {
        line: head.number,
        lines,
        row_labels: Some(labels),
        column_labels: Some(columns.to_vec()),
        cells,
        axes,
        about: String::new(),
        is_typed: sheet.cut.is_typed(),
        fault: next.map(
            |line| match line.cells.iter().any(|cell| is_ellipsis(cell)) {
                true => Refusal::Abbreviated,
                false => Refusal::BrokenRow(line.number, line.text()),
            },
        ),
    })
}

fn with_distinct_labels(rows: impl Iterator<Item = Row>) -> impl Iterator<Item = Row> {
    let mut seen = HashSet::new();
    rows.take_while(move |(label, _)| !label.is_empty() && seen.insert(label.clone()))
}

/// Most lines are no header at all, and a few rows show it.
fn starts_like_grid(head: &Line, rows: impl Iterator<Item = Row>) -> bool {
    let has_value = |(_, cells): &Row| cells.iter().any(|cell| is_value(cell));
    let rows: Vec<Row> = with_distinct_labels(rows)
        .take(8)
        .take_while(has_value)
        .collect();
    if !rows.iter().any(|(_, cells)| is_sound(cells)) {
        return false;
    }
    let words = head.cells.iter().flat_map(|cell| cell.split_whitespace());
    let names: HashSet<String> = words.map(class_key).collect();
    let mut label_words = rows.iter().flat_map(|(label, _)| label.split_whitespace());
    label_words.any(|word| names.contains(&class_key(word)))
}

/// `fills_frame` says that the rows are all there is under a header with an axis's name.
fn is_matrix(
    rows: &[Row],
    columns: &[String],
    column_keys: &HashSet<String>,
    fills_frame: bool,
) -> bool {
    let matches = rows
        .iter()
        .filter(|row| column_keys.contains(&class_key(&row.0)))
        .count();
    let shares_labels = matches > 1 && 2 * matches >= columns.len().min(rows.len());
    // A model that always predicts one class leaves a single column, or a single row.
    let is_no_total = |label: &&String| !label::may_mean_total(&class_key(label));
    let sizes = [
        rows.iter().map(|row| &row.0).filter(is_no_total).count(),
        columns.iter().filter(is_no_total).count(),
    ];
    let is_one_class_wide = fills_frame && matches == 1 && sizes.contains(&1) && sizes != [1, 1];
    let is_numeric = 2 * rows.iter().filter(|(_, cells)| is_sound(cells)).count() >= rows.len();
    is_numeric && (shares_labels || is_one_class_wide)
}

/// The sheet with each row as a label and then numbers, if it has anything after those.
pub fn tidied(sheet: &Sheet) -> Cow<'_, Sheet> {
    let mut tidied = Cow::Borrowed(sheet);
    let is_header = |line: &Line| line.cells.ends_with(&["Error".into(), "Rate".into()]);
    if sheet.is_spaced() && sheet.lines.iter().any(is_header) {
        // H2O ends each row with its error, as `0.17  10 / 60`.
        let mut is_inside = false;
        for line in &mut tidied.to_mut().lines {
            let ratio = line
                .cells
                .iter()
                .rposition(|cell| cell.contains('/'))
                .filter(|_| is_inside);
            let start = ratio.map(|at| at.saturating_sub(usize::from(line.cells[at] == "/")));
            let end = start
                .map(|at| at.saturating_sub(1 + usize::from(line.cell(at.wrapping_sub(1)) == "=")));
            let end = end.or(is_header(line).then(|| line.width - 2));
            is_inside = end.is_some();
            line.cells.truncate(end.unwrap_or(usize::MAX));
        }
    } else if let Some(are_labels) = words_at_the_right(sheet) {
        for line in &mut tidied.to_mut().lines {
            line.cells.resize(line.width, String::new());
            let last = line.cells.pop().filter(|_| are_labels);
            line.cells.splice(..0, last);
        }
    }
    tidied
}

/// A last column of words is either the rows' labels, or remarks.
fn words_at_the_right(sheet: &Sheet) -> Option<bool> {
    let (header, rows) = sheet.lines.split_first().filter(|_| !sheet.is_spaced())?;
    let last = header.width.checked_sub(1).filter(|&last| last > 1)?;
    let is_words = |column: usize| {
        rows.iter().all(|row| !is_value(row.cell(column)))
            && rows.iter().any(|row| !row.cell(column).is_empty())
    };
    let has_many_words = rows.iter().filter(|row| !is_blank(row.cell(last))).count() > 1;
    let heads_a_class = rows
        .iter()
        .any(|row| row.cell(0) == header.cell(last) && !row.cell(0).is_empty());
    let is_regular = rows.iter().all(|row| row.width == header.width);
    (!heads_a_class && is_regular && is_words(last) && has_many_words)
        .then(|| !is_words(0) && !header.cell(0).is_empty())
}
