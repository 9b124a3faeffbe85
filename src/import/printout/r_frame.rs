//! R's data frames, tibbles and data tables, whose columns may be only one space apart.

use std::collections::HashSet;

use super::brackets::ABBREVIATED;
use super::console::{spread, text};
use crate::import::outcome::{Stop, refuse};
use crate::import::words::is_telling;

/// Rewrites a printed frame as tab-separated cells, without its row names and types.
pub fn cut_into_cells(lines: &mut [String]) -> Result<(), Stop> {
    let is_tibble = lines
        .iter()
        .take(5)
        .any(|line| line.starts_with("# A tibble"));
    if is_abbreviated(lines, is_tibble) {
        return refuse(ABBREVIATED);
    }
    let is_aside = |line: &String| line.trim().is_empty() || line.starts_with(['>', '#']);
    let above_types = lines.iter().skip(1).take(8).position(|line| is_types(line));
    let Some(header) = above_types.or_else(|| lines.iter().position(|line| !is_aside(line))) else {
        return Ok(());
    };
    let has_types = above_types.is_some();
    if !has_types && !names_cases(&lines[header]) {
        return Ok(());
    }
    let first = header + 1 + usize::from(has_types);
    // A long data table repeats its header at the foot.
    let is_outside = |line: &String| is_aside(line) || lines[header..first].contains(line);
    let end = first
        + lines[first..]
            .iter()
            .take_while(|line| !is_outside(line))
            .count();
    let frame: Vec<Vec<char>> = lines[header..end].iter().map(|line| spread(line)).collect();
    let (heads, rows) = frame.split_at(first - header);
    let is_square = rows.iter().all(|row| row.len() == heads[0].len());
    let is_alone = lines[end..]
        .iter()
        .all(|line| is_outside(line) || line.starts_with("[1] "));
    if !is_alone || !(has_types || is_square) {
        return Ok(());
    }
    let Some(cuts) = cuts(heads, rows, is_tibble) else {
        return Ok(());
    };
    let cells: Vec<Vec<String>> = rows.iter().map(|row| cut(row, &cuts)).collect();
    if cells.iter().flatten().all(|cell| !cell.is_empty()) {
        lines.fill(String::new());
        lines[header] = cut(&heads[0], &cuts).join("\t").replace('`', "");
        for (line, row) in lines[first..].iter_mut().zip(cells) {
            *line = row.join("\t");
        }
    }
    Ok(())
}

fn is_abbreviated(lines: &[String], is_tibble: bool) -> bool {
    let is_clipped = |line: &String| {
        line.contains('…') || line.contains(" more variable") || line.contains(" more row")
    };
    let has_row_number = |line: &str| {
        let number = line
            .trim_start()
            .split_once(": ")
            .map(|(number, _)| number.parse::<u64>());
        matches!(number, Some(Ok(_)))
    };
    let skips_rows = |pair: &[String]| pair[0].trim() == "---" && has_row_number(&pair[1]);
    (is_tibble && lines.iter().any(is_clipped)) || lines.windows(2).any(skips_rows)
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
