//! What a reading tells the user, and what it asks.

use std::collections::BTreeMap;

use super::account::{Account, Choice, SetAside};
use super::messages::Question;
use super::{Data, Interpretation, Stop};
use crate::explain::format::clipped;
use crate::text::decimal;

const LINES_LISTED: usize = 10;
const PREVIEW_ROWS: usize = 8;
const PREVIEW_COLUMNS: usize = 8;

/// The option picked for each choice, by the choice's key.
pub type Answers = Vec<(String, usize)>;

/// Begins the key of an answer that no question asks for: the threshold at which to compare scores.
/// The number follows, and the option is 1 if a score must be above it.
pub const CUT_AT: &str = "cut at ";

pub struct Dialogue {
    answers: BTreeMap<String, usize>,
    pub account: Account,
}

impl Dialogue {
    pub fn new(answers: &Answers) -> Self {
        Self {
            answers: answers.iter().cloned().collect(),
            account: Account::default(),
        }
    }

    pub fn end(mut self, outcome: Result<Data, Stop>) -> Interpretation {
        let options = self
            .account
            .choices
            .last()
            .map_or(&[][..], |choice| &choice.options);
        let names = match &outcome {
            Ok(Data::Matrix(table, _)) => &table.names,
            Ok(Data::Report(report)) => &report.names,
            Ok(Data::Scores(scores)) => &scores.names[..],
            Ok(Data::Several { tables, .. }) => &tables[0].table.names,
            Ok(Data::Figures(_)) => &[],
            Err(_) => options,
        };
        self.account.names = names.to_vec();
        if let Ok(Data::Several { tables, .. }) = &outcome {
            self.account.entries = tables.iter().map(|entry| entry.name.clone()).collect();
        }
        if names.iter().any(|name| name.contains('\u{fffd}')) {
            self.note(
                "Some names are not in UTF-8. To see them properly, save the file as “CSV UTF-8”.",
            );
        }
        let account = self.account;
        Interpretation { outcome, account }
    }

    /// The answer to a question that has yet to come up in this run.
    pub fn answer(&self, question: Question) -> Option<usize> {
        (!self.answers.is_empty()).then(|| self.answers.get(&question.words(false).0).copied())?
    }

    /// The threshold that the user has set, and whether a score must be above it.
    pub fn threshold(&self) -> Option<(f64, bool)> {
        self.answers.iter().find_map(|(key, &option)| {
            Some((decimal::parse(key.strip_prefix(CUT_AT)?)?, option == 1))
        })
    }

    /// The user's answer, or else the default. With neither, the reading stops to ask.
    pub fn ask(&mut self, question: Question, default: Option<usize>) -> Result<usize, Stop> {
        self.ask_among(question, None, default)
    }

    /// The same, with buttons for only the likely options.
    pub fn ask_among(
        &mut self,
        question: Question,
        likely: Option<Vec<usize>>,
        default: Option<usize>,
    ) -> Result<usize, Stop> {
        let (key, prompt, options) = question.words(default.is_some());
        let answer = self.answers.get(&key).copied();
        let chosen = answer.filter(|&answer| answer < options.len()).or(default);
        self.account.choices.retain(|choice| choice.key != key);
        self.account.choices.push(Choice {
            likely: likely.unwrap_or_else(|| (0..options.len()).collect()),
            options: options.iter().map(|text| clipped(text, 90)).collect(),
            key,
            prompt,
            chosen,
        });
        chosen.ok_or(Stop::Question)
    }

    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.account.notes.contains(&note) {
            self.account.notes.push(note);
        }
    }

    pub fn set_aside(&mut self, reason: &str, line: u64) {
        let groups = &mut self.account.set_aside;
        let index = groups.iter().position(|group| group.reason == reason);
        let index = index.unwrap_or_else(|| {
            groups.push(SetAside {
                reason: reason.into(),
                rows: 0,
                lines: Vec::new(),
            });
            groups.len() - 1
        });
        groups[index].rows += 1;
        if groups[index].lines.len() < LINES_LISTED {
            groups[index].lines.push(line);
        }
    }

    pub fn preview<'a>(&mut self, rows: impl Iterator<Item = impl Iterator<Item = &'a str>>) {
        let shorten = |cell| clipped(cell, 24);
        let rows = rows.take(PREVIEW_ROWS);
        self.account.preview = rows
            .map(|row| row.take(PREVIEW_COLUMNS).map(shorten).collect())
            .collect();
    }
}
