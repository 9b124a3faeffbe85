//! The first rows of a file: which delimiter cuts them, and which line is the header.

use std::collections::HashSet;

use super::fields::entries;
use crate::import::dialogue::Dialogue;
use crate::import::label::{self, are_positions};
use crate::import::number::read_score;
use crate::import::outcome::Stop;
use crate::import::sheet::{Line, Sheet};
use crate::import::source::{Text, for_each_record_in};
use crate::import::words::{Role, Side, role, words};

const LINES: usize = 600;
/// Titles and comments may come first.
const LINES_BEFORE_HEADER: usize = 50;

pub struct Sample {
    pub delimiter: u8,
    pub headings: Vec<String>,
    /// Whether the headings say which columns to read.
    pub is_named: bool,
    /// Lines before this one are the header and what precedes it.
    pub first_line: u64,
    /// A line of units or types under the header.
    pub units_line: Option<u64>,
    pub rows: Vec<Line>,
}

impl Sample {
    pub fn of(text: &Text) -> Option<Self> {
        let mut best: Option<((usize, bool), Self)> = None;
        for mut sheet in Sheet::candidates(&text.head, LINES) {
            if !text.is_whole() && sheet.lines.len() > 2 {
                sheet.lines.pop();
            }
            if let Some((rank, sample)) = Self::from_sheet(sheet)
                && best.as_ref().is_none_or(|(best_rank, _)| rank > *best_rank)
            {
                if rank == (2, true) {
                    return Some(sample);
                }
                best = Some((rank, sample));
            }
        }
        best.map(|(_, sample)| sample)
    }

    /// Ranked by how many sides the header names, then by how regular the rows are.
    fn from_sheet(sheet: Sheet) -> Option<((usize, bool), Self)> {
        let lines = &sheet.lines;
        let count_of = |width: usize| lines.iter().filter(|line| line.width == width).count();
        let widths: HashSet<usize> = lines
            .iter()
            .map(|line| line.width)
            .filter(|&width| width > 1)
            .collect();
        let width = widths
            .into_iter()
            .max_by_key(|&width| (count_of(width), width))?;
        let is_regular = 5 * (count_of(width) + 3) >= 4 * lines.len();
        let top = || lines.iter().enumerate().take(LINES_BEFORE_HEADER);
        let may_be_header = |line: &Line| {
            line.filled() > 1
                && (!sheet.is_spaced() || (line.width..=line.width + 1).contains(&width))
        };
        let candidates = top().filter(|(_, line)| may_be_header(line));
        let named = candidates.map(|(index, line)| (sides_named(line, &lines[index + 1..]), index));
        let (sides, named_index) =
            named.max_by_key(|&(sides, index)| (sides, std::cmp::Reverse(index)))?;
        let first_full = top().find(|(_, line)| line.width == width && line.filled() > 1);
        let start = if sides > 0 {
            named_index
        } else {
            first_full?.0
        };
        let has_header = sides > 0 || is_unlike_the_rest(&lines[start], &lines[start + 1..]);
        let mut rows = lines[start + usize::from(has_header)..].to_vec();
        let first_line = lines[start].number + u64::from(has_header);
        let mut headings = if has_header {
            lines[start].cells.clone()
        } else {
            vec![String::new(); width]
        };
        // R and pandas print an index that has no heading.
        if has_header && lines[start].width + 1 == width && is_index(&rows) {
            headings.insert(0, String::new());
        }
        headings.resize(headings.len().max(lines[start].width), String::new());
        rows.retain(|row| row.cells != lines[start].cells || !has_header);
        let units_line = has_units_row(&rows).then(|| rows.remove(0).number);
        rows.pop_if(|last| {
            last.cells
                .iter()
                .find(|cell| !cell.is_empty())
                .is_some_and(|first| label::is_total(&label::key(first)))
        });
        if sides < 2
            && (rows.len() < 2 || !is_regular || (sheet.is_spaced() && sides == 0 && width > 4))
        {
            return None;
        }
        let sample = Self {
            delimiter: sheet.delimiter,
            headings,
            is_named: sides == 2,
            first_line,
            units_line,
            rows,
        };
        Some(((sides, is_regular), sample))
    }

    /// Whether there are enough rows, cut by a real delimiter and as wide as the header, to rule out code or prose.
    pub fn is_table(&self) -> bool {
        let fits = |row: &&Line| row.width == self.headings.len();
        let fitting = self.rows.iter().filter(fits).count();
        let is_call = |heading: &String| heading.contains('(') != heading.contains(')');
        self.delimiter != b' '
            && fitting > 2
            && 10 * fitting >= 9 * self.rows.len()
            && !self.headings.iter().any(is_call)
    }

    /// Named columns with far more rows than a matrix of their width would have.
    pub fn is_tall_table(&self) -> bool {
        self.is_named && self.is_table() && self.rows.len() > 3 * self.headings.len()
    }

    pub fn name(&self, column: usize) -> String {
        match self.headings[column].as_str() {
            "" => format!("column {}", column + 1),
            heading => heading.into(),
        }
    }

    pub fn score_name(&self, column: usize) -> String {
        let is_pair = |cell: &str| entries(cell.as_bytes()).count() == 2;
        match self.headings[column].as_str() {
            "" => "score".into(),
            heading if self.values(column).next().is_some_and(is_pair) => {
                format!("second entry of {heading}")
            }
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

    pub fn show(&self, columns: &[usize], dialogue: &mut Dialogue) {
        let header: Vec<String> = columns
            .iter()
            .take(20)
            .map(|&column| self.name(column))
            .collect();
        let rows = self.rows.iter().take(10).map(|row| {
            columns
                .iter()
                .take(20)
                .map(|&column| row.cell(column).to_owned())
                .collect()
        });
        let table: Vec<Vec<String>> = [header].into_iter().chain(rows).collect();
        dialogue.preview(table.iter().map(|row| row.iter()));
    }
}

/// Reports a fault such as an unclosed quote, if that is why no header was found.
pub fn explain_failure(text: &Text) -> Result<(), Stop> {
    let first_line = text
        .head
        .split(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let delimiter = crate::import::sheet::DELIMITERS
        .into_iter()
        .find(|delimiter| first_line.contains(delimiter));
    for_each_record_in(
        &text.head,
        delimiter.unwrap_or(b','),
        text.is_whole(),
        |_| Ok(true),
    )
}

/// How many of the two sides, the actual and the predicted, a line has a heading for.
fn sides_named(line: &Line, below: &[Line]) -> usize {
    // A class called “true” or “real” recurs down its column; a heading does not, or only in a repeated header.
    let is_heading = |column: usize| {
        below
            .iter()
            .take(30)
            .all(|row| row.cell(column) != line.cell(column) || row.cells == line.cells)
            && below.first().is_none_or(|row| row.cells != line.cells)
    };
    // A title such as “Actual vs Predicted”, or a legend such as “rows: actual”, is no header.
    let is_prose = |cell: &String| {
        let is_legend = words(cell)
            .iter()
            .any(|word| matches!(word.as_str(), "rows" | "columns" | "matrix"));
        matches!(
            cell.to_lowercase().as_str(),
            "vs" | "vs." | "versus" | "against"
        ) || (is_legend && cell.contains([':', '=']))
    };
    if line.cells.iter().any(is_prose) {
        return 0;
    }
    let is_short = |cell: &String| cell.split_whitespace().count() <= 6;
    let roles = line
        .cells
        .iter()
        .enumerate()
        .filter(|(column, cell)| is_short(cell) && is_heading(*column));
    let roles: Vec<Role> = roles.map(|(_, cell)| role(cell)).collect();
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

/// A first row of brackets or type names, or one that has words wherever the others have numbers.
fn has_units_row(rows: &[Line]) -> bool {
    let Some((first, rest)) = rows.split_first().filter(|(_, rest)| rest.len() > 1) else {
        return false;
    };
    let is_number = |cell: &str| read_score(cell, '.').is_some();
    let is_unit = |cell: &String| {
        let types = [
            "", "-", "%", "string", "str", "text", "label", "class", "category", "int", "integer",
            "float", "number", "unit", "units", "varchar", "double", "bool", "boolean",
        ];
        let is_sized_type = ["8", "16", "32", "64"]
            .iter()
            .filter_map(|bits| cell.strip_suffix(bits))
            .any(|kind| matches!(kind, "i" | "u" | "f" | "int" | "uint" | "float"));
        (cell.starts_with(['(', '[', '<']) && !is_number(cell))
            || is_sized_type
            || types.contains(&cell.to_lowercase().as_str())
    };
    let is_new = |(column, cell): (usize, &String)| {
        cell.is_empty() || rest.iter().all(|row| row.cell(column) != cell)
    };
    let numeric: Vec<usize> = (0..first.width.min(100))
        .filter(|&column| rest.iter().take(20).all(|row| is_number(row.cell(column))))
        .collect();
    let replaces_numbers =
        numeric.len() > 1 && numeric.iter().all(|&column| !is_number(first.cell(column)));
    let is_all_units = |row: &Line| row.cells.iter().all(is_unit);
    ((is_all_units(first) && !is_all_units(&rest[0])) || replaces_numbers)
        && first.cells.iter().enumerate().all(is_new)
}
