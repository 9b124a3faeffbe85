//! R's data frames, tibbles and data tables, whose columns may be only one space apart.

use super::brackets::ABBREVIATED;
use crate::import::outcome::{Stop, refuse};

/// Rewrites a printed frame as tab-separated cells, without its row numbers and types.
pub fn cut_into_cells(lines: &mut [String]) -> Result<(), Stop> {
    let is_tibble = lines
        .iter()
        .take(5)
        .any(|line| line.starts_with("# A tibble"));
    let is_cut = |line: &String| line.contains('…') || line.contains(" more variable");
    if is_tibble && lines.iter().any(is_cut) {
        return refuse(ABBREVIATED);
    }
    let Some(first) = lines.iter().take(8).position(|line| has_number(line, 1)) else {
        return Ok(());
    };
    let numbered = lines[first..].iter().zip(1..);
    let end = first
        + numbered
            .take_while(|(line, row)| has_number(line, *row))
            .count();
    let has_types = first > 1 && is_types(&lines[first - 1]);
    let Some(header) = first.checked_sub(1 + usize::from(has_types)) else {
        return Ok(());
    };
    // A long data table repeats its header at the foot.
    let is_footer = |line: &String| {
        lines[header..first].contains(line) || line.trim().is_empty() || line.starts_with('>')
    };
    let Some(cuts) = cuts(
        &lines[first - 1],
        &lines[header],
        &lines[first..end],
        is_tibble,
    ) else {
        return Ok(());
    };
    let cells = |line: &String| cut(line, &cuts);
    let rows: Vec<Vec<String>> = lines[first..end].iter().map(cells).collect();
    let needs_cutting = has_types || rows.iter().flatten().any(|cell| cell.contains(' '));
    if !needs_cutting || !lines[end..].iter().all(is_footer) {
        return Ok(());
    }
    let headings = cells(&lines[header]).join("\t").replace('`', "");
    lines.fill(String::new());
    lines[header] = headings;
    for (line, row) in lines[first..].iter_mut().zip(rows) {
        *line = row.join("\t");
    }
    Ok(())
}

fn has_number(line: &str, row: usize) -> bool {
    let (number, _) = line.trim_start().split_once(' ').unwrap_or_default();
    number.trim_end_matches(':').parse() == Ok(row)
}

fn is_types(line: &str) -> bool {
    let is_type = |word: &str| word.starts_with('<') && word.ends_with('>');
    line.contains('<') && line.split_whitespace().all(is_type)
}

/// Where each column starts: a place that is blank on every line, before each word of `guide`.
/// A tibble sets its text to the left of a column, and the others to the right.
fn cuts(guide: &str, header: &str, rows: &[String], is_tibble: bool) -> Option<Vec<usize>> {
    let mut is_blank = Vec::new();
    for line in rows.iter().map(String::as_str).chain([guide, header]) {
        for (place, c) in line.chars().enumerate() {
            if place == is_blank.len() {
                is_blank.push(true);
            }
            is_blank[place] &= c == ' ';
        }
    }
    let guide: Vec<char> = guide.chars().collect();
    let starts = (1..guide.len()).filter(|&at| guide[at] != ' ' && guide[at - 1] == ' ');
    let mut cuts = Vec::new();
    let mut from = is_blank.iter().position(|blank| !blank)?;
    for start in starts.filter(|_| guide[0] == ' ') {
        let mut gaps = (from..start).filter(|&place| is_blank[place]);
        cuts.push(if is_tibble {
            gaps.next_back()
        } else {
            gaps.next()
        }?);
        from = (start..guide.len())
            .find(|&at| guide[at] == ' ')
            .unwrap_or(start);
    }
    let is_full = |row: &String| cut(row, &cuts).iter().all(|cell| !cell.is_empty());
    (cuts.len() > 1 && rows.iter().all(is_full)).then_some(cuts)
}

fn cut(line: &str, cuts: &[usize]) -> Vec<String> {
    let mut rest = line.chars().skip(cuts.first().copied().unwrap_or(0));
    let widths = cuts.windows(2).map(|pair| pair[1] - pair[0]);
    let cell = |width| rest.by_ref().take(width).collect::<String>().trim().into();
    widths.chain([usize::MAX]).map(cell).collect()
}
