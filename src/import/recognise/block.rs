//! The one way in for a layout that nothing else knows: a square of numbers among any decoration.
//! It is shown to the user, who says which way round it is.

use crate::import::limits::MAX_CLASSES;
use crate::import::matrix::{Axes, Grid};
use crate::import::number::is_value;
use crate::import::sheet::joined;
use crate::import::words::is_statistic;

const DECORATION: [char; 9] = ['[', ']', '(', ')', '{', '}', ',', '*', '"'];
const WALLS: [char; 9] = ['|', '│', '┃', '┆', '║', ';', '&', ' ', '\t'];

struct Row<'a> {
    number: u64,
    text: &'a str,
    words: Vec<String>,
    numbers: Vec<String>,
}

/// The line's last run of numbers, and its other words.
fn row((number, text): (u64, &str)) -> Row<'_> {
    let mut pieces = Vec::<&str>::new();
    // A mark around the diagonal may touch the next number.
    let words = text.split(WALLS).flat_map(|word| {
        let is_marked = word.contains('<')
            && word.contains('>')
            && word
                .split(['<', '>'])
                .all(|part| part.is_empty() || part == "." || is_value(part));
        word.split(move |c| is_marked && matches!(c, '<' | '>'))
    });
    for piece in words.filter(|piece| !piece.trim_matches(DECORATION).is_empty()) {
        let piece = if matches!(piece, "." | "–" | "—") {
            "0"
        } else {
            piece
        };
        let bare = piece.trim_matches(DECORATION);
        let is_remark = piece.starts_with('(')
            && piece.ends_with(')')
            && pieces
                .last()
                .is_some_and(|count| is_value(count) && !count.ends_with('%'));
        match is_value(bare) {
            true if is_remark => {}
            true => pieces.push(bare),
            false if bare.contains(',') && bare.split(',').all(is_value) => {
                pieces.extend(bare.split(','))
            }
            false => pieces.push(piece),
        }
    }
    // A share beside counts is a remark on them.
    let is_share = |piece: &&str| is_value(piece) && piece.contains(['.', '%']);
    let has_counts = pieces
        .iter()
        .filter(|piece| is_value(piece) && !is_share(piece))
        .count()
        > 1;
    let is_weighted = pieces
        .iter()
        .filter(|piece| is_share(piece) && !piece.ends_with('%'))
        .count()
        > 1;
    pieces
        .retain(|piece| !(has_counts && is_share(piece) && (piece.ends_with('%') || !is_weighted)));
    let end = pieces
        .iter()
        .rposition(|piece| is_value(piece))
        .map_or(0, |last| last + 1);
    let start = pieces[..end]
        .iter()
        .rposition(|piece| !is_value(piece))
        .map_or(0, |word| word + 1);
    let numbers = pieces.drain(start..end).map(String::from).collect();
    let words = pieces.into_iter().map(String::from).collect();
    Row {
        number,
        text,
        words,
        numbers,
    }
}

pub fn grids(text: &str) -> Vec<Grid> {
    let lines = (1..)
        .zip(text.lines())
        .filter(|line| line.1.contains(char::is_alphanumeric));
    let mut rows: Vec<Row> = lines.take(100 * MAX_CLASSES).map(row).collect();
    // So is a line of shares under a line of counts.
    let are_shares = |row: &Row| row.numbers.iter().all(|number| number.contains(['.', '%']));
    rows.dedup_by(|row, above| {
        row.words.first().is_none_or(|word| word == "%") && are_shares(row) && !are_shares(above)
    });
    let (mut grids, mut start) = (Vec::new(), 0);
    while let Some(first) = rows.get(start) {
        // The first number may be a label.
        let widths = (first.numbers.len().saturating_sub(1).max(2)..=first.numbers.len()).rev();
        let grid = widths
            .into_iter()
            .find_map(|width| square(&rows, start, width));
        start += grid.as_ref().map_or(1, |grid| grid.cells.len());
        grids.extend(grid);
    }
    grids
}

fn square(rows: &[Row], start: usize, width: usize) -> Option<Grid> {
    let fits =
        |row: &&Row| (width..=width + 1).contains(&row.numbers.len()) && !row.text.contains(" = ");
    let block: Vec<&Row> = rows[start..]
        .iter()
        .take(width + 2)
        .take_while(fits)
        .collect();
    let above = &rows[start.saturating_sub(2)..start];
    // Only a header of numbered classes may be as wide as the rows under it.
    let is_inside = above.last().is_some_and(|row| {
        row.numbers.len() == block.first().map_or(0, |first| first.numbers.len())
            && !(row.numbers.is_sorted_by(|a, b| a < b) && row.numbers.len() == width)
    });
    let split = |row: &&Row| {
        let (index, cells) = row.numbers.split_at(row.numbers.len() - width);
        (joined(&[&row.words, index].concat()), cells.to_vec())
    };
    let (labels, cells): (Vec<String>, _) = block.iter().map(split).unzip();
    let are_distinct = (1..labels.len()).all(|at| !labels[..at].contains(&labels[at]));
    let is_statistics = labels.iter().filter(|label| is_statistic(label)).count() > 1;
    let grid = Grid {
        line: block.first()?.number,
        lines: block.iter().map(|row| row.number).collect(),
        row_labels: (are_distinct && !labels.contains(&String::new())).then_some(labels),
        cells,
        axes: Axes {
            above: above
                .iter()
                .rev()
                .map(|row| row.text.trim().into())
                .collect(),
            is_unknown: true,
            ..Axes::default()
        },
        ..Grid::default()
    };
    let is_square = block.len() == width
        || (block.len() == width + 1 && grid.has_sums(0))
        || (block.len() + 1 == width && grid.has_sums(1));
    (is_square && block.len() > 1 && !is_inside && !is_statistics).then_some(grid)
}
