//! Data frames as R and pandas print them, whose cells may hold spaces.

use std::collections::HashSet;
use std::ops::Range;

use super::console::{spread, text};
use super::lines::numbered;
use crate::import::Refusal;
use crate::import::sheet::{Cut, Line, Sheet};
use crate::import::words::{is_telling, role};

/// pandas keeps two spaces between columns. A sheet cut so is offered only if it comes out regular,
/// or is a report with its classes across the top.
pub fn at_gaps(lines: &[&str]) -> Option<Sheet> {
    let cut = |(number, line): (u64, &str)| {
        Line::new(
            number,
            line.split("  ")
                .map(str::trim)
                .filter(|cell| !cell.is_empty()),
        )
    };
    // A long frame ends with its size in brackets, and a rule may underline a header.
    let rows = numbered(lines)
        .filter(|line| !line.1.ends_with(" columns]") && line.1.contains(|c| !"-=_ ".contains(c)));
    lines.iter().find(|line| line.trim().contains("  "))?;
    let rows: Vec<Line> = rows.map(cut).collect();
    // A prompt, the index's name and a footer are one cell each.
    let [header, first, others @ ..] = &Vec::from_iter(rows.iter().filter(|row| row.width > 1))[..]
    else {
        return None;
    };
    let is_regular = (header.width..=header.width + 1).contains(&first.width)
        && others.iter().all(|other| other.width == first.width)
        && others.len() + 6 >= rows.len();
    let is_report = rows.iter().any(|row| row.cell(0) == "recall");
    let has_spaces = rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(|cell| cell.contains(' '));
    (has_spaces && (is_regular || is_report)).then(|| Sheet::new(Cut::Gaps, rows))
}

/// pandas leaves out a first label that repeats the one above. The counts' heading is missing from
/// a series, and on a line of its own in a frame.
pub fn value_counts(lines: &[&str]) -> Option<Sheet> {
    let lines: Vec<_> = numbered(lines).collect();
    let names_two = |line: &str| matches!(line.split_whitespace().collect::<Vec<_>>()[..], [a, b] if is_telling(a) && is_telling(b));
    let (&(number, header), rows) = match &lines[..] {
        [table @ .., (_, last)] if last.contains("dtype:") => table.split_first()?,
        [(_, name), header, rows @ ..]
            if name.starts_with([' ', '\t'])
                && name.split_whitespace().count() == 1
                && !is_telling(name)
                && names_two(header.1) =>
        {
            (header, rows)
        }
        _ => return None,
    };
    let header = header.trim_end();
    let (first, second) = (header.split_once("  ").or(header.split_once([' ', '\t'])))
        .filter(|names| !names.0.is_empty())?;
    let second_starts = header.chars().count() - second.trim_start().chars().count();
    let (mut cut, mut outer) = (vec![Line::new(number, [first, second.trim(), "count"])], "");
    for (number, row) in rows {
        let (labels, count) = row.trim_end().rsplit_once([' ', '\t'])?;
        let (left, inner) = match header.contains('\t') {
            true => labels.split_once('\t').unwrap_or(("", labels)),
            false => labels.split_at(labels.char_indices().nth(second_starts)?.0),
        };
        outer = Some(left.trim())
            .filter(|label| !label.is_empty())
            .unwrap_or(outer);
        cut.push(Line::new(*number, [outer, inner.trim(), count]));
    }
    Some(Sheet::new(Cut::Drawn, cut))
}

/// Data frames, tibbles and data tables, whose columns may be only one space apart.
pub fn aligned(lines: &[&str]) -> Option<Sheet> {
    let is_tibble = lines
        .iter()
        .take(5)
        .any(|line| line.starts_with("# A tibble"));
    let is_numbered = |line: &str| {
        line.trim_start()
            .split_once(": ")
            .is_some_and(|start| start.0.parse::<u64>().is_ok())
    };
    let skips_rows = |pair: &[&str]| pair[0].trim() == "---" && is_numbered(pair[1]);
    if (is_tibble && lines.iter().any(|line| line.contains('…')))
        || lines.windows(2).any(skips_rows)
    {
        return Some(Sheet::damaged(Refusal::Abbreviated));
    }
    let is_aside =
        |line: &&str| line.trim().is_empty() || line.starts_with("> ") || line.starts_with("# ");
    let above_types = lines.iter().skip(1).take(8).position(|line| is_types(line));
    let header = above_types.or_else(|| {
        lines
            .iter()
            .position(|line| !is_aside(line))
            .filter(|&at| names_cases(lines[at]))
    })?;
    let first = header + 1 + usize::from(above_types.is_some());
    // A long data table repeats its header at the foot.
    let is_outside = |line: &&str| is_aside(line) || lines[header..first].contains(line);
    let end = first
        + lines[first..]
            .iter()
            .take_while(|line| !is_outside(line))
            .count();
    let mut frame: Vec<Vec<char>> = lines[header..end].iter().map(|line| spread(line)).collect();
    // A tibble puts backticks around a heading that holds a space.
    let mut is_quoted = false;
    for c in &mut frame[0] {
        is_quoted ^= *c == '`';
        *c = if is_quoted && *c == ' ' { '`' } else { *c };
    }
    let (heads, rows) = frame.split_at(first - header);
    let is_square = rows.iter().all(|row| row.len() == heads[0].len());
    let is_alone = lines[end..]
        .iter()
        .all(|line| is_outside(line) || line.starts_with("[1] ") || line.ends_with(" columns]"));
    (is_alone && !rows.is_empty() && (above_types.is_some() || is_square)).then_some(())?;
    let columns = columns(heads, rows, is_tibble)?;
    let cut = |number: usize, line: &[char]| {
        Line::new(
            number as u64,
            columns.iter().map(|column| cell(line, column)),
        )
    };
    let mut names = cut(header + 1, &heads[0]);
    for name in &mut names.cells {
        *name = name.trim_matches('`').replace('`', " ");
    }
    let mut roles = Vec::from_iter(
        names
            .cells
            .iter()
            .filter(|name| is_telling(name))
            .map(|name| role(name)),
    );
    roles.dedup();
    let rows = (first + 1..)
        .zip(rows)
        .map(|(number, row)| cut(number, row));
    (above_types.is_some() || roles.len() > 1)
        .then(|| Sheet::new(Cut::Drawn, [names].into_iter().chain(rows).collect()))
}

fn is_types(line: &str) -> bool {
    let is_type = |word: &str| word.starts_with('<') && word.ends_with('>');
    line.contains('<') && line.split_whitespace().all(is_type)
}

/// Whether two of its words name the classes or a score.
fn names_cases(header: &str) -> bool {
    !header.contains([',', '\t', '|'])
        && header
            .split_whitespace()
            .filter(|word| is_telling(word))
            .count()
            > 1
}

fn cell(line: &[char], column: &Range<usize>) -> String {
    text(&line[column.start.min(line.len())..column.end.min(line.len())])
}

/// Places that are blank on every line part the frame into strips. A column is a strip with a
/// heading and a cell in every row. Any other strip is more words of the column that it is set
/// against: a tibble's text is set to the left, and the others' to the right.
fn columns(heads: &[Vec<char>], rows: &[Vec<char>], is_tibble: bool) -> Option<Vec<Range<usize>>> {
    let width = heads.iter().chain(rows).map(Vec::len).max()?;
    let is_used = |at: &usize| {
        heads
            .iter()
            .chain(rows)
            .any(|line| line.get(*at).is_some_and(|&c| c != ' '))
    };
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    let strips = used
        .chunk_by(|a, b| a + 1 == *b)
        .map(|strip| strip[0]..strip[0] + strip.len());
    let (mut columns, mut waiting) = (Vec::<Range<usize>>::new(), None);
    for (index, strip) in strips.enumerate() {
        let cells: HashSet<String> = rows.iter().map(|row| cell(row, &strip)).collect();
        let has_heading = !cell(heads.last()?, &strip).is_empty();
        match (cells.contains(""), has_heading) {
            (false, false) if index == 0 && cells.len() == rows.len() => {}
            (false, true) => columns.push(waiting.take().unwrap_or(strip.start)..strip.end),
            _ if is_tibble => columns.last_mut()?.end = strip.end,
            _ => waiting = waiting.or(Some(strip.start)),
        }
    }
    (columns.len() > 1 && waiting.is_none()).then_some(columns)
}
