//! The ways to cut a text into sheets of cells. No layout decides what a sheet means.

mod console;
mod drawn;
mod frames;
mod html;
mod latex;
mod lines;
mod lists;
mod margin;
mod pairs;
mod r_vectors;
mod values;

use super::limits::MAX_CLASSES;
use super::number::is_ellipsis;
use super::open::{Text, cut};
use super::record::{text_of, unescaped};
use super::sheet::{Cut, Sheet};
use super::{Refusal, Stop};

/// A thousand classes wrapped into blocks of ten columns.
const MOST_PRINTED_LINES: usize = 101 * MAX_CLASSES;

type Layout = fn(&[&str]) -> Option<Sheet>;

/// Each of these knows its own layout for certain, so the first that does has the text to itself.
const EXCLUSIVE: [Layout; 6] = [
    html::table,
    latex::tabular,
    drawn::boxed,
    pairs::on_each_line,
    frames::value_counts,
    frames::aligned,
];

/// The sheets, most specific first, and the text to search for named numbers.
/// `table` is the cut under which the text is plainly a table, where brackets are only what some
/// cells hold.
pub async fn of(text: &mut Text<'_>, table: Option<Cut>) -> Result<(Vec<Sheet>, String), Stop> {
    let cuts = text.cuts();
    let bytes = text.load().await?;
    if let Some(way) = table.or((cuts == [Cut::Keys]).then_some(Cut::Keys)) {
        return Ok((vec![cut(bytes, way, true, usize::MAX)], String::new()));
    }
    let text = text_of(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = shown_string(&text).unwrap_or(text);
    if let Some(sheets) = values::document(&text) {
        return Ok((sheets, text));
    }
    let printed: Vec<&str> = text.lines().collect();
    if let Some(refusal) = printed.iter().find_map(|line| elision(line)) {
        return Err(refusal.into());
    }
    let lines = margin::stripped(&printed);
    let text = lines
        .join("\n")
        .replace("**", "")
        .replace("\u{a0}\u{a0}", "  ");
    let text = text.replace(" \u{a0}", "  ").replace("\u{a0} ", "  ");
    let lines: Vec<&str> = text.lines().collect();
    let mut sheets = Vec::new();
    if let Some(only) =
        r_vectors::pair(&lines).or_else(|| EXCLUSIVE.iter().find_map(|layout| layout(&lines)))
    {
        sheets.push(only);
    } else {
        let rest;
        (sheets, rest) = values::scattered(&text);
        let lines: Vec<&str> = rest.lines().collect();
        if sheets.is_empty() {
            sheets.extend(lists::on_two_lines(&lines));
        }
        sheets.extend(drawn::keyed_rows(&lines));
        sheets.extend(pairs::of_classes(&lines));
        sheets.extend(pairs::on_two_lines_each(&lines));
        if lines.len() <= MOST_PRINTED_LINES {
            sheets.extend(delimited(&rest, &cuts, lines.len() == 1));
            sheets.extend(frames::at_gaps(&lines));
        }
    }
    Ok((sheets, text))
}

/// Whether what looks like a header above line `first_row` is, like the rows under it, part of a log.
pub fn is_log(head: &[u8], first_row: u64) -> bool {
    let lines = head
        .split(|&byte| byte == b'\n')
        .skip(first_row.saturating_sub(2) as usize);
    let lines: Vec<String> = lines.take(4).map(text_of).collect();
    let has_margin = |pair: &[String]| margin::shared_margin(&pair[0], &pair[1]).is_some();
    lines.len() > 1
        && (lines.windows(2).all(has_margin) || lines.iter().all(|line| pairs::is_case(line)))
}

/// A notebook shows a text that was not printed as one string, with its line ends escaped.
fn shown_string(text: &str) -> Option<String> {
    let inside = text
        .trim()
        .strip_prefix(['"', '\''])?
        .strip_suffix(['"', '\''])?;
    (inside.contains("\\n") && !inside.contains('\n')).then(|| unescaped(inside).into())
}

fn delimited(text: &str, cuts: &[Cut], is_one_line: bool) -> Vec<Sheet> {
    // In a link, semicolons part the rows.
    let rows = is_one_line.then(|| text.replace(';', "\n"));
    let bytes = rows.as_deref().unwrap_or(text).as_bytes();
    cuts.iter()
        .map(|&way| cut(bytes, way, true, usize::MAX))
        .collect()
}

/// The refusal for a line with which a tool says that it has left rows or columns out.
pub fn elision(line: &str) -> Option<Refusal> {
    let remark = line.trim_start_matches(['#', '>', ' ']);
    let is_tibbles =
        line.starts_with('#') && (line.contains(" more row") || line.contains(" more variable"));
    let cells = || {
        remark
            .split(['|', '│', '┆', ' ', '\t'])
            .filter(|cell| !cell.is_empty())
    };
    if remark.starts_with("only showing top") {
        return Some(Refusal::TopRowsOnly);
    }
    let is_dots = cells().count() > 1 && cells().all(is_ellipsis);
    let is_rs = remark.starts_with("[ reached") && line.contains("max.print");
    (is_tibbles || is_dots || is_rs).then_some(Refusal::Abbreviated)
}
