//! What a reading tells the user, and what it asks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stop;
use crate::explain::format::clipped;

const LINES_LISTED: usize = 10;
const PREVIEW_ROWS: usize = 6;
const PREVIEW_COLUMNS: usize = 8;

/// The option picked for each choice, by the choice's key.
pub type Answers = Vec<(String, usize)>;

/// A decision that the user can change, or must make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub key: String,
    pub prompt: String,
    pub options: Vec<String>,
    /// The options worth a button of their own when the choice is a question.
    pub likely: Vec<usize>,
    pub chosen: Option<usize>,
}

/// Rows that were not used, for one reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub reason: String,
    pub rows: u64,
    /// The first few.
    pub lines: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub notes: Vec<String>,
    /// A guess that decides the scores, and that nothing in the input confirms.
    pub assumption: Option<String>,
    pub choices: Vec<Choice>,
    pub set_aside: Vec<SetAside>,
    /// The first rows as they were split, headings first.
    pub preview: Vec<Vec<String>>,
}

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

    pub fn answer(&self, key: &str) -> Option<usize> {
        self.answers.get(key).copied()
    }

    /// The user's answer, or else the default. With neither, the reading stops to ask.
    pub fn choose(
        &mut self,
        key: &str,
        prompt: &str,
        options: &[impl AsRef<str>],
        default: Option<usize>,
    ) -> Result<usize, Stop> {
        self.choose_among(key, prompt, options, (0..options.len()).collect(), default)
    }

    pub fn choose_among(
        &mut self,
        key: &str,
        prompt: &str,
        options: &[impl AsRef<str>],
        likely: Vec<usize>,
        default: Option<usize>,
    ) -> Result<usize, Stop> {
        let answer = self.answer(key).filter(|&answer| answer < options.len());
        let chosen = answer.or(default);
        self.account.choices.push(Choice {
            key: key.into(),
            prompt: prompt.into(),
            options: options
                .iter()
                .map(|text| clipped(text.as_ref(), 90))
                .collect(),
            likely,
            chosen,
        });
        chosen.ok_or(Stop::Question)
    }

    /// The only candidate, or the one that the user picks.
    pub fn pick<T>(
        &mut self,
        key: &str,
        prompt: &str,
        mut candidates: Vec<T>,
        name: impl Fn(&T) -> String,
    ) -> Result<Option<T>, Stop> {
        if candidates.len() < 2 {
            return Ok(candidates.pop());
        }
        let names: Vec<String> = candidates.iter().map(name).collect();
        Ok(Some(
            candidates.swap_remove(self.choose(key, prompt, &names, None)?),
        ))
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.account.notes.push(note.into());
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

    pub fn preview<'a>(&mut self, rows: impl Iterator<Item = impl Iterator<Item = &'a String>>) {
        let shorten = |cell: &String| clipped(cell, 24);
        let rows = rows.take(PREVIEW_ROWS);
        self.account.preview = rows
            .map(|row| row.take(PREVIEW_COLUMNS).map(shorten).collect())
            .collect();
    }
}

/// A value from the input, quoted and cut to fit in a sentence.
pub fn quote(text: &str) -> String {
    format!("“{}”", clipped(text, 40))
}

pub fn quote_some(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut quoted: Vec<String> = texts
        .into_iter()
        .take(5)
        .map(|text| quote(text.as_ref()))
        .collect();
    if quoted.len() == 5 {
        quoted[4] = "…".into();
    }
    quoted.join(", ")
}
