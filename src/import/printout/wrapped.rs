//! R and pandas print a wide table as several blocks of columns, each with the row labels again.
//! Read alone, the first block would pass for a matrix.

use std::ops::Range;

use super::layout::is_statistic;
use super::values::is_value;
use crate::import::limits::MAX_CLASSES;

pub const CUT_SHORT: &str = "This table goes on in another block of columns, which is missing or does not fit. Paste all of it, or save it as CSV.";

/// A header, with the lines that name the axes and an empty one.
const MOST_LINES_BETWEEN: usize = 5;

/// Moves each later block to the right of the first, and leaves its lines empty.
pub fn join_blocks(lines: &mut [String]) {
    let mut runs = runs_of_rows(lines).into_iter();
    let Some(mut first) = runs.next() else {
        return;
    };
    let mut end = first.end;
    for next in runs {
        let height = first.len().min(next.len());
        let left = first.end - height..first.end;
        let right = next.start..next.start + height;
        // A header of numbers may have passed for a row, but no row may be left behind.
        let is_candidate = next.start - end <= MOST_LINES_BETWEEN && first.len() <= height + 1;
        if is_candidate && append(lines, &left, &right).is_some() {
            lines[end..right.end].fill(String::new());
            (first, end) = (left, right.end);
        } else {
            (end, first) = (next.end, next);
        }
    }
}

/// Whether a header still ends with pandas' mark for more columns, once the blocks are joined.
pub fn is_cut_short(text: &str) -> bool {
    let mut lines = text
        .lines()
        .skip_while(|line| !line.trim_end().ends_with("  \\"));
    lines
        .nth(2)
        .and_then(|row| row.split_whitespace().last())
        .is_some_and(is_value)
}

/// Whether the different labels that start some lines come again, as they do in each block.
pub fn repeats_row_labels(head: &[u8]) -> bool {
    const RUN: Range<usize> = 5..25;
    let lines = head
        .split(|&byte| byte == b'\n')
        .take(MAX_CLASSES + 2 * RUN.end);
    let labels: Vec<&[u8]> = lines
        .map(<[u8]>::trim_ascii)
        .map(|line| &line[..memchr::memmem::find(line, b"  ").unwrap_or(0)])
        .collect();
    let Some(run) = labels.get(RUN) else {
        return false;
    };
    let recurs = |index: &usize| {
        !run[..*index].contains(&run[*index]) && labels[RUN.end..].contains(&run[*index])
    };
    // A long number may leave only one space after its label.
    4 * (0..run.len()).filter(recurs).count() >= 3 * run.len()
}

/// Lines that end in a number and start alike. A header of numbers starts elsewhere.
fn runs_of_rows(lines: &[String]) -> Vec<Range<usize>> {
    let indent = |line: &String| {
        let (_, last) = line.trim().rsplit_once(' ')?;
        (is_cell(last)).then(|| line.len() - line.trim_start().len())
    };
    let indents: Vec<Option<usize>> = lines.iter().map(indent).collect();
    let mut start = 0;
    indents
        .chunk_by(|a, b| a.zip(*b).is_some_and(|(a, b)| a.abs_diff(b) <= 1))
        .map(|run| {
            start += run.len();
            start - run.len()..start
        })
        .filter(|run| run.len() > 1)
        .collect()
}

fn is_cell(word: &str) -> bool {
    is_value(word) || word == "NaN"
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

fn shared_start(a: &[&str], b: &[&str]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// What follows a line's first words, spaced as it was.
fn after_words(line: &str, count: usize) -> &str {
    (0..count).fold(line.trim(), |rest, _| {
        rest.trim_start_matches(|c: char| !c.is_whitespace())
            .trim_start()
    })
}

/// Adds the right block's columns to the left block, if it continues it.
fn append(lines: &mut [String], left: &Range<usize>, right: &Range<usize>) -> Option<()> {
    let rows = || left.clone().zip(right.clone());
    let pairs: Vec<_> = rows()
        .map(|(a, b)| (words(&lines[a]), words(&lines[b])))
        .collect();
    let width = added_columns(&pairs)?;
    let (first_left, first_right) = &pairs[0];
    let is_second_matrix = width == pairs.len()
        && first_left.len() == first_right.len()
        && !is_statistic(first_left[0]);
    // pandas names the rows on a line under each header.
    let above = |up| Some((left.start.checked_sub(up)?, right.start.checked_sub(up)?));
    let is_repeated = |(a, b): (usize, usize)| words(&lines[a]) == words(&lines[b]);
    let names_rows = is_repeated(above(1)?) && !lines[right.start - 1].starts_with("    ");
    let (header, later_header) =
        above(1 + usize::from(names_rows)).filter(|&pair| !is_repeated(pair))?;
    let headings = without_continuation(&lines[header]);
    let added = new_headings(headings, without_continuation(&lines[later_header]));
    let has_own_headings = later_header >= left.end && words(added).len() >= width;
    // Under a two-level index, each group's first row stands where a header would.
    let trailing_values = words(added)
        .into_iter()
        .rev()
        .take_while(|word| is_value(word))
        .count();
    let is_next_group = first_left.len() == first_right.len()
        && trailing_values >= width
        && words(headings).len() > first_left.len()
        && words(&lines[later_header]).len() > first_right.len();
    if is_second_matrix || is_next_group || !has_own_headings {
        return None;
    }
    let continues = if lines[later_header].trim_end().ends_with('\\') {
        "  \\"
    } else {
        ""
    };
    let joined_header = format!("{headings}  {added}{continues}");
    let values: Vec<String> = pairs
        .iter()
        .map(|(_, row)| row[row.len() - width..].join("  "))
        .collect();
    lines[header] = joined_header;
    for (line, values) in lines[left.clone()].iter_mut().zip(values) {
        *line += "  ";
        *line += &values;
    }
    Some(())
}

fn without_continuation(header: &str) -> &str {
    header.trim_end_matches([' ', '\\'])
}

/// How many values each right row has after the label that it shares with its left row.
fn added_columns(pairs: &[(Vec<&str>, Vec<&str>)]) -> Option<usize> {
    let unshared = |(left, right): &(Vec<&str>, Vec<&str>)| right.len() - shared_start(left, right);
    let mut width = pairs.iter().map(unshared).max()?;
    let label_lengths = |width| {
        pairs
            .iter()
            .map(move |(_, row)| row.len().saturating_sub(width))
    };
    // Two blocks that both start with a column of zeros share more than their labels.
    let ends_in_zero =
        |((_, row), length): (&(_, Vec<&str>), usize)| length > 1 && row[length - 1] == "0";
    while pairs.iter().zip(label_lengths(width)).all(ends_in_zero) {
        width += 1;
    }
    let is_row = |((_, row), length): (&(_, Vec<&str>), usize)| {
        length > 0 && row[length..].iter().all(|cell| is_cell(cell))
    };
    (width > 0 && pairs.iter().zip(label_lengths(width)).all(is_row)).then_some(width)
}

/// The later header without the corner that it repeats. A word that recurs, as `Class` does in
/// `Class 0  Class 1`, belongs to a heading.
fn new_headings<'a>(first: &str, later: &'a str) -> &'a str {
    let first_words = words(first);
    let shared = shared_start(&first_words, &words(later));
    let is_corner = |&index: &usize| !first_words[index + 1..].contains(&first_words[index]);
    let has_corner = !later.starts_with("  ");
    after_words(
        later,
        (0..shared)
            .take_while(|index| has_corner && is_corner(index))
            .count(),
    )
}
