//! The first rows of a list of cases: which cut suits them, and which line is the header.

use std::collections::{HashMap, HashSet};

use crate::import::dialogue::Dialogue;
use crate::import::label::{self, are_positions};
use crate::import::number::read_score;
use crate::import::sheet::{Cut, Line, Sheet};
use crate::import::words::{Role, Side, mentions, role};

const LINES: usize = 600;
const CELLS: usize = 300_000;
/// Titles and comments may come first.
const LINES_BEFORE_HEADER: usize = 50;

/// How many sides the header names, then whether the rows are regular.
type Rank = (usize, bool);

#[derive(Clone)]
pub struct Sample {
    pub cut: Cut,
    pub headings: Vec<String>,
    /// Whether the headings say which columns to read.
    pub is_named: bool,
    /// Lines before this one are the header and what precedes it.
    pub first_line: u64,
    /// A line of units under the header.
    pub units_line: Option<u64>,
    pub rows: Vec<Line>,
}

impl Sample {
    /// The best of several cuts of one text, with its place among them.
    pub fn best<'a>(cuts: impl Iterator<Item = Option<&'a Sheet>>) -> Option<(usize, Self)> {
        let mut best: Option<(Rank, usize, Self)> = None;
        for (index, sheet) in cuts.enumerate() {
            // A cut at gaps is offered only where one at every space would split a cell.
            best.take_if(|best| {
                best.2.is_cut_at_spaces()
                    && sheet.is_some_and(|sheet| {
                        sheet.cut == Cut::Gaps
                            && Self::of(sheet).is_some_and(|sample| sample.is_named)
                    })
            });
            let is_settled = best.as_ref().is_some_and(|best| best.0 == (2, true));
            if let Some((rank, sample)) = sheet.filter(|_| !is_settled).and_then(Self::ranked)
                && best.as_ref().is_none_or(|best| rank > best.0)
            {
                best = Some((rank, index, sample));
            }
        }
        best.map(|(_, index, sample)| (index, sample))
    }

    pub fn of(sheet: &Sheet) -> Option<Self> {
        Self::ranked(sheet).map(|ranked| ranked.1)
    }

    fn ranked(sheet: &Sheet) -> Option<(Rank, Self)> {
        let widest = sheet
            .lines
            .iter()
            .take(LINES)
            .map(|line| line.width)
            .max()?;
        let lines = &sheet.lines[..sheet.lines.len().min(LINES).min(2 + CELLS / widest.max(1))];
        let mut widths = HashMap::<usize, usize>::new();
        for line in lines.iter().filter(|line| line.width > 1) {
            *widths.entry(line.width).or_default() += 1;
        }
        let (count, width) = widths
            .into_iter()
            .map(|(width, count)| (count, width))
            .max()?;
        let is_regular = 5 * (count + 3) >= 4 * lines.len();
        let (sides, start, has_header) = find_header(sheet, lines, width)?;
        let mut rows = lines[start + usize::from(has_header)..].to_vec();
        let mut headings = if has_header {
            lines[start].cells.clone()
        } else {
            Vec::new()
        };
        // R and pandas print an index that has no heading, and SQL Server a count.
        if has_header && lines[start].width + 1 == width {
            let ends_with_count = |row: &Line| row.cell(width - 1).parse::<u64>().is_ok();
            if is_index(&rows) {
                headings.insert(0, String::new());
            } else if sheet.is_spaced()
                && rows.len() < 100
                && rows.iter().take(3).all(ends_with_count)
            {
                headings.push(String::new());
            }
        }
        headings.resize(headings.len().max(lines[start].width), String::new());
        rows.retain(|row| row.cells != lines[start].cells || !has_header);
        let units_line = has_units_row(&rows).then(|| rows.remove(0).number);
        let is_loose =
            rows.len() < 2 || !is_regular || (sheet.is_spaced() && sides == 0 && width > 4);
        let sample = Self {
            cut: sheet.cut,
            headings,
            is_named: sides == 2,
            first_line: lines[start].number + u64::from(has_header),
            units_line,
            rows,
        };
        let is_code = sheet.cut != Cut::Keys && lines[start].cells.iter().any(|cell| is_code(cell));
        ((sides == 2 || !is_loose) && !is_code).then_some(((sides, is_regular), sample))
    }

    /// Whether any space ends a cell, even one inside a name.
    pub fn is_cut_at_spaces(&self) -> bool {
        self.cut == Cut::Delimiter(b' ')
    }

    /// Whether there are enough rows, cut by a real delimiter and as wide as the header, to rule out code or prose.
    pub fn is_table(&self) -> bool {
        let fitting = self
            .rows
            .iter()
            .filter(|row| row.width == self.headings.len())
            .count();
        self.is_named
            && !self.is_cut_at_spaces()
            && fitting > 2
            && 10 * fitting >= 9 * self.rows.len()
    }

    /// Named columns with far more rows than a matrix of their width would have.
    pub fn is_tall_table(&self) -> bool {
        self.is_table() && self.rows.len() > 3 * self.headings.len()
    }

    /// A console wraps a wide matrix into very many lines.
    pub fn may_be_wrapped(&self) -> bool {
        self.is_cut_at_spaces() && !self.is_named && self.headings.len() > 4
    }

    pub fn name(&self, column: usize) -> String {
        match self.headings[column].as_str() {
            "" => format!("column {}", column + 1),
            heading => heading.into(),
        }
    }

    /// The column's cells that hold anything.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows
            .iter()
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    pub fn keys(&self, column: usize) -> HashSet<String> {
        let spellings: HashSet<&str> = self.values(column).collect();
        spellings.into_iter().map(label::key).collect()
    }

    #[inline(never)]
    pub fn show(&self, columns: &[usize], dialogue: &mut Dialogue) {
        let names = columns.iter().take(20).map(|&column| self.name(column));
        let header = Line::new(0, names);
        let cells = |row| columns.iter().map(move |&column| Line::cell(row, column));
        let rows = self
            .rows
            .iter()
            .take(10)
            .map(|row| cells(row).collect::<Vec<_>>());
        let header = header.cells.iter().map(String::as_str).collect();
        dialogue.preview([header].into_iter().chain(rows).map(Vec::into_iter));
    }
}

/// How many sides the first line of the table names, which line that is, and whether it is a header.
fn find_header(sheet: &Sheet, lines: &[Line], width: usize) -> Option<(usize, usize, bool)> {
    if lines[0].number == 0 {
        return Some((sides_named(&lines[..1], 0), 0, true));
    }
    let top = || lines.iter().enumerate().take(LINES_BEFORE_HEADER);
    let may_be_header = |line: &Line| {
        line.filled() > 1 && (!sheet.is_spaced() || (line.width..=line.width + 1).contains(&width))
    };
    let mut best = (0, 0, true);
    for (index, _) in top().filter(|(_, line)| may_be_header(line)) {
        let sides = if best.0 < 2 {
            sides_named(lines, index)
        } else {
            0
        };
        if sides > best.0 {
            best = (sides, index, true);
        }
    }
    let first_full = || top().find(|(_, line)| line.width == width && line.filled() > 1);
    let unnamed =
        || first_full().map(|(at, line)| (0, at, is_unlike_the_rest(line, &lines[at + 1..])));
    Some(best).filter(|best| best.0 > 0).or_else(unnamed)
}

/// An assignment, or a piece of a call that a comma or a space has cut.
fn is_code(cell: &str) -> bool {
    let opens = cell.matches(['(', '[', '{']).count();
    cell.len() < 200
        && (cell == "=" || cell.contains(" = ") || opens != cell.matches([')', ']', '}']).count())
}

/// How many of the two sides, the actual and the predicted, a line has a heading for.
fn sides_named(lines: &[Line], index: usize) -> usize {
    let (line, below) = (&lines[index], &lines[index + 1..]);
    // A class called “true” or “real” recurs down its column; a heading does not, or only in a repeated header.
    let is_heading = |column: usize| {
        below
            .iter()
            .all(|row| row.cell(column) != line.cell(column) || row.cells == line.cells)
            && below.first().is_none_or(|row| row.cells != line.cells)
    };
    // A title such as “Actual vs Predicted”, or a legend such as “rows: actual”, is no header.
    let is_prose = |cell: &String| {
        let is_legend = cell.contains([':', '=']) && mentions(cell, "rows columns matrix");
        is_legend
            || ["vs", "vs.", "versus", "against"]
                .iter()
                .any(|word| cell.eq_ignore_ascii_case(word))
    };
    if line.cells.iter().any(is_prose) {
        return 0;
    }
    let is_short = |cell: &String| cell.split_whitespace().nth(6).is_none();
    let short = || {
        line.cells
            .iter()
            .enumerate()
            .filter(|cell| is_short(cell.1))
    };
    let roles: Vec<Role> = short().map(|(_, cell)| role(cell)).collect();
    let is_new = |((column, _), role): ((usize, _), &Role)| {
        matches!(
            role,
            Role::Side(_) | Role::Label | Role::Score | Role::Confidence
        ) && is_heading(column)
    };
    // Under a line as full as itself, it is one more case if any of its cells recurs.
    let follows_row = lines[..index]
        .last()
        .is_some_and(|above| (above.width, above.filled()) == (line.width, line.filled()));
    let recurs = |column: usize| {
        let stands_above = lines[..index]
            .iter()
            .any(|row| row.cell(column) == line.cell(column));
        !line.cell(column).is_empty() && (stands_above || !is_heading(column))
    };
    let is_alone = below.len() > 1 && below.iter().all(|row| row.width < 2);
    if is_alone || !short().zip(&roles).any(is_new) || (follows_row && (0..line.width).any(recurs))
    {
        return 0;
    }
    let count = |wanted: &[Role]| roles.iter().filter(|role| wanted.contains(role)).count();
    let actual = count(&[Role::Side(Side::Actual)]).min(1);
    let predicted = count(&[Role::Side(Side::Predicted), Role::Score, Role::Confidence]).min(1);
    (actual + predicted + count(&[Role::Label]).min(1)).min(2)
}

fn is_unlike_the_rest(first: &Line, rest: &[Line]) -> bool {
    let is_new_word = |(column, cell): (usize, &String)| {
        read_score(cell, '.').is_none() && rest.iter().all(|row| row.cell(column) != cell)
    };
    first
        .cells
        .iter()
        .enumerate()
        .all(|pair| pair.1.is_empty() || is_new_word(pair))
}

fn is_index(rows: &[Line]) -> bool {
    let first_cells: Vec<String> = rows.iter().map(|row| row.cell(0).into()).collect();
    let distinct: HashSet<&String> = first_cells.iter().collect();
    are_positions(&first_cells) || (rows.len() > 2 && distinct.len() == rows.len())
}

/// A first row like no other: words in brackets, or words wherever the others have numbers.
fn has_units_row(rows: &[Line]) -> bool {
    let Some((first, rest)) = rows.split_first().filter(|(_, rest)| rest.len() > 1) else {
        return false;
    };
    let is_number = |cell: &str| read_score(cell, '.').is_some();
    let is_unit = |cell: &String| {
        let is_bracketed = matches!(
            cell.as_bytes(),
            [b'(', .., b')'] | [b'[', .., b']'] | [b'<', .., b'>']
        );
        (is_bracketed && !cell.contains(char::is_numeric)) || matches!(&cell[..], "" | "-" | "%")
    };
    let is_new = |(column, cell): (usize, &String)| {
        cell.is_empty() || rest.iter().all(|row| row.cell(column) != cell)
    };
    let numeric: Vec<usize> = (0..first.width.min(100))
        .filter(|&column| rest.iter().take(20).all(|row| is_number(row.cell(column))))
        .collect();
    let replaces_numbers =
        numeric.len() > 1 && numeric.iter().all(|&column| !is_number(first.cell(column)));
    let is_all_units = |row: &Line| row.filled() > 0 && row.cells.iter().all(is_unit);
    ((is_all_units(first) && !is_all_units(&rest[0])) || replaces_numbers)
        && first.cells.iter().enumerate().all(is_new)
}
