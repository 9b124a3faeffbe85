//! Data frames as R and pandas print them, whose cells may hold spaces.

use std::collections::HashSet;

use super::console::{spread, text};
use super::lines::numbered;
use crate::import::Refusal;
use crate::import::sheet::{Cut, Line, Sheet};
use crate::import::words::is_telling;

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
    // A long frame ends with its size in brackets.
    let rows = numbered(lines).filter(|line| !line.1.ends_with(" columns]"));
    lines.iter().find(|line| line.trim().contains("  "))?;
    let rows: Vec<Line> = rows.map(cut).collect();
    let [header, first, others @ ..] = &rows[..] else {
        return None;
    };
    let is_regular = (header.width..=header.width + 1).contains(&first.width)
        && others.iter().all(|other| other.width == first.width);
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

/// R's data frames, tibbles and data tables, whose columns may be only one space apart.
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
        .all(|line| is_outside(line) || line.starts_with("[1] "));
    let cuts = (is_alone && (above_types.is_some() || is_square))
        .then(|| cuts(heads, rows, is_tibble))??;
    let names = cut(&heads[0], &cuts)
        .into_iter()
        .map(|name| name.trim_matches('`').replace('`', " "));
    let rows = (first as u64 + 1..)
        .zip(rows)
        .map(|(number, row)| Line::new(number, cut(row, &cuts)));
    let rows: Vec<Line> = [Line::new(header as u64 + 1, names)]
        .into_iter()
        .chain(rows)
        .collect();
    let is_full = rows.iter().all(|row| row.filled() == cuts.len());
    is_full.then(|| Sheet::new(Cut::Drawn, rows))
}

fn is_types(line: &str) -> bool {
    let is_type = |word: &str| word.starts_with('<') && word.ends_with('>');
    line.contains('<') && line.split_whitespace().all(is_type)
}

/// Whether two headings, each of one word, name the classes or a score. R indents the header.
fn names_cases(header: &str) -> bool {
    let words = || header.split_whitespace();
    let is_distinct = words().collect::<HashSet<_>>().len() == words().count();
    header.starts_with(' ')
        && !header.contains([',', '\t', '|'])
        && is_distinct
        && words().filter(|word| is_telling(word)).count() > 1
}

/// Where each column starts: a place that is blank on every line, before each heading.
/// A tibble sets its text to the left of a column, and the others to the right.
fn cuts(heads: &[Vec<char>], rows: &[Vec<char>], is_tibble: bool) -> Option<Vec<usize>> {
    let guide = heads.last()?;
    let is_blank = |at: &usize| {
        heads
            .iter()
            .chain(rows)
            .all(|line| line.get(*at).is_none_or(|&c| c == ' '))
    };
    let starts = (1..guide.len()).filter(|&at| guide[at] != ' ' && guide[at - 1] == ' ');
    let mut cuts = Vec::new();
    let mut from = (0..guide.len()).find(|at| !is_blank(at))?;
    for start in starts {
        let mut gaps = (from..start).filter(is_blank);
        let gap = if is_tibble {
            gaps.next_back()
        } else {
            gaps.next()
        };
        cuts.push(match cuts[..] {
            [] => gap.filter(|&gap| are_row_names(rows, gap)).unwrap_or(0),
            _ => gap?,
        });
        from = (start..guide.len())
            .find(|&at| guide[at] == ' ')
            .unwrap_or(start);
    }
    (cuts.len() > 1 && !rows.is_empty()).then_some(cuts)
}

fn are_row_names(rows: &[Vec<char>], end: usize) -> bool {
    let names: HashSet<String> = rows
        .iter()
        .map(|row| text(&row[..end.min(row.len())]))
        .collect();
    names.len() == rows.len() && !names.contains("")
}

fn cut(line: &[char], cuts: &[usize]) -> Vec<String> {
    let ends = cuts[1..].iter().chain([&usize::MAX]);
    let cell =
        |(&start, &end): (&usize, &usize)| text(&line[start.min(line.len())..end.min(line.len())]);
    cuts.iter().zip(ends).map(cell).collect()
}
