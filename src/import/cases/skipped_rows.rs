//! Rows that hold no case: totals, repeated headers, comments and rows that were cut wrongly.

use std::collections::HashSet;
use std::ops::Range;

use super::columns::{Plan, Predictor};
use crate::import::dialogue::Dialogue;
use crate::import::layout::elision;
use crate::import::messages::Question;
use crate::import::number::is_ellipsis;
use crate::import::outcome::refuse;
use crate::import::recognise::Sample;
use crate::import::record::Record;
use crate::import::sheet::Line;
use crate::import::{Refusal, Stop, label};

const TOO_WIDE: &str =
    "has more fields than the header, perhaps from a comma that is not in quotes";

const TOO_SHORT: &str = "has fewer fields than the header";
const HEADER_AGAIN: &str = "repeats the header";

pub struct RowRules<'a> {
    sample: &'a Sample,
    used: Vec<usize>,
    label_columns: Vec<usize>,
    /// The keys of the labels in the first rows, other than in a line of totals.
    known: HashSet<String>,
    /// Every cell of those rows, if spaces have cut them.
    words: HashSet<&'a str>,
}

impl<'a> RowRules<'a> {
    #[inline(never)]
    pub fn new(sample: &'a Sample, plan: &Plan) -> Self {
        let predicted = plan
            .predictors
            .iter()
            .filter_map(|predictor| match predictor {
                Predictor::Label(column) => Some(*column),
                _ => None,
            });
        let label_columns: Vec<usize> = [plan.actual].into_iter().chain(predicted).collect();
        let is_case = |row: &&Line| {
            row.width == sample.headings.len() && !label::may_mean_total(&label::key(row.first()))
        };
        let cells = sample
            .rows
            .iter()
            .filter(is_case)
            .flat_map(|row| label_columns.iter().map(|&at| row.cell(at)));
        let spaced = sample
            .rows
            .iter()
            .filter(|row| sample.is_cut_at_spaces() && is_case(row));
        let words = spaced.flat_map(|row| &row.cells);
        Self {
            known: HashSet::<&str>::from_iter(cells)
                .into_iter()
                .map(label::key)
                .collect(),
            used: [
                plan.columns(),
                plan.groups.clone(),
                Vec::from_iter(plan.split),
            ]
            .concat(),
            words: words.map(String::as_str).collect(),
            label_columns,
            sample,
        }
    }

    /// The fields of a row with a stray delimiter in a column that is not used, if only one way of
    /// joining them leaves a known label in each of the others.
    #[cold]
    pub fn mended(&self, record: &Record) -> Option<Vec<Range<usize>>> {
        let width = self.sample.headings.len();
        let extra = record
            .len()
            .checked_sub(width)
            .filter(|&extra| extra > 0 && record.keys.is_empty())?;
        let labels_if_split = |split: usize| {
            let text =
                |&at: &usize| label::key(&record.text(if at > split { at + extra } else { at }));
            self.label_columns.iter().map(text).collect::<Vec<_>>()
        };
        let splits = [0].into_iter().chain(self.used.iter().map(|at| at + 1));
        let splits = splits
            .filter(|at| *at < width && !self.used.contains(at) && self.used == self.label_columns);
        let mut sound = splits.filter(|&split| {
            labels_if_split(split)
                .iter()
                .all(|key| self.known.contains(key))
        });
        let split = sound
            .next()
            .filter(|&first| sound.all(|other| labels_if_split(other) == labels_if_split(first)))?;
        Some(
            [
                &record.fields[..=split],
                &record.fields[split + 1 + extra..],
            ]
            .concat(),
        )
    }

    /// Why to set aside a row of an unusual length, or with a label not seen before.
    #[cold]
    #[inline(never)]
    pub fn why_no_case(&self, record: &Record, width: usize) -> Result<Option<&'static str>, Stop> {
        let (sample, cells) = (self.sample, record.texts());
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let first = cells
            .iter()
            .find(|cell| !cell.is_empty())
            .map_or("", String::as_str);
        // A word for totals may be a class. Sums where labels should be, or numbered classes, show that it is not.
        let is_sum = |&column: &usize| {
            let key = label::key(cell(column));
            let is_number = |key: &String| label::numeric(key).is_some();
            key.is_empty()
                || (!self.known.contains(&key)
                    && (is_number(&key) || self.known.iter().all(is_number)))
        };
        let is_like_a_case = || {
            cells
                .iter()
                .filter(|cell| self.words.contains(cell.as_str()))
                .count()
                > 1
        };
        let is_cut = sample.is_cut_at_spaces()
            && record.line - sample.first_line < 100
            && cells.iter().any(|cell| is_ellipsis(cell));
        if let Some(refusal) = elision(&cells.join(" ")).or(is_cut.then_some(Refusal::Abbreviated))
        {
            return refuse(refusal);
        }
        // A blank row goes unlisted, unless it is a line of JSON that could not be read.
        Ok(Some(if record.is_blank() {
            "is not valid JSON"
        } else if sample.units_line == Some(record.line) {
            "gives units"
        } else if label::may_mean_total(&label::key(first)) && self.label_columns.iter().any(is_sum)
        {
            "gives totals"
        } else if self
            .used
            .iter()
            .all(|&column| cell(column) == sample.headings[column])
        {
            HEADER_AGAIN
        } else if sample.is_named
            && record.keys.is_empty()
            && HashSet::<&String>::from_iter(&cells) == HashSet::from_iter(&sample.headings)
        {
            return refuse(Refusal::ReorderedHeader(record.line));
        } else if first.starts_with('#') && record.len() != width {
            "is a comment"
        } else if sample.is_cut_at_spaces()
            && (record.len() > width || (record.len() < width && is_like_a_case()))
            && !first.starts_with(['>', '['])
        {
            // Setting such rows aside would drop whole classes, by the number of words in their names.
            return refuse(Refusal::UncutRow(record.line));
        } else if cells.iter().skip(width).any(|extra| !extra.is_empty()) {
            TOO_WIDE
        } else if record.len() < width
            && record.keys.is_empty()
            && (sample.is_cut_at_spaces() || record.len() == 1)
        {
            TOO_SHORT
        } else {
            return Ok(None);
        }))
    }
}

/// Refuses if no row was used, or if most do not fit the header: the few that do prove nothing.
/// Files that were joined repeat their header. With a title over it, they may be rivals.
pub fn require_sound_rows(used: u64, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let groups = &dialogue.account.set_aside;
    let lines = |reason| {
        groups
            .iter()
            .filter(move |group| group.reason == reason)
            .flat_map(|group| &group.lines)
    };
    if let Some(&line) =
        lines(HEADER_AGAIN).find(|&&header| lines(TOO_SHORT).any(|title| title + 1 == header))
    {
        dialogue.ask(Question::AnotherTable(line), None)?;
    }
    match dialogue
        .account
        .set_aside
        .iter()
        .max_by_key(|group| group.rows)
    {
        None if used == 0 => refuse(Refusal::NoRows),
        Some(group) if used == 0 => {
            refuse(Refusal::NoUsableRow(group.lines[0], group.reason.clone()))
        }
        Some(group) if group.reason == TOO_WIDE && group.rows > used => {
            refuse(Refusal::FewUsableRows(group.lines[0], group.reason.clone()))
        }
        _ => Ok(()),
    }
}
