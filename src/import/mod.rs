//! Reading results as people hold them: a printout, or a file with a prediction on each row.
//!
//! JSON and workbooks are first turned into delimited text, so that each rule exists once.
//! Wherever a careful person would have to ask, the reading stops with a question, and is run
//! again with the answer. See `docs/import.md`.

mod dialogue;
mod label;
mod limits;
mod number;
mod outcome;
mod printout;
mod rows;
mod sheet;
mod source;
mod words;

pub use dialogue::{Account, Answers, Choice, SetAside};
pub use limits::{MAX_CLASSES, MAX_GROUPS};
pub use outcome::{Data, Reading, Scores, Stop};
pub use printout::ORIENTATION;

use std::io::Read;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use dialogue::Dialogue;
use outcome::refuse;
use source::Text;

/// Reads a whole input of `size` bytes.
///
/// # Panics
/// If the input would block.
pub fn read(input: &mut dyn Read, size: u64, answers: &Answers) -> Reading {
    match pin!(read_gradually(input, size, answers)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(reading) => reading,
        Poll::Pending => panic!("use read_gradually for an input that would block"),
    }
}

/// Is pending whenever the input would block. Nothing wakes it: poll again once there is more.
pub async fn read_gradually(input: &mut dyn Read, size: u64, answers: &Answers) -> Reading {
    let mut dialogue = Dialogue::new(answers);
    let outcome = match source::open(input, size, &mut dialogue).await {
        Ok(text) => interpret(text, &mut dialogue).await,
        Err(stop) => Err(stop),
    };
    Reading {
        outcome,
        account: dialogue.account,
    }
}

/// Tries the readings from the most distinctive to the least.
async fn interpret(mut text: Text<'_>, dialogue: &mut Dialogue) -> Result<Data, Stop> {
    let mut sample = rows::Sample::of(&text);
    let is_long_table = text.is_long() && sample.as_ref().is_some_and(rows::Sample::is_tall_table);
    let mut printed = None;
    let is_wrapped = text.is_long() && printout::repeats_row_labels(&text.head);
    if !is_long_table && let Some(original) = text.printout(is_wrapped).await? {
        if let Some(columns) = printout::r_vectors_as_columns(&original, dialogue)?.map(Text::of) {
            return rows::read(rows::Sample::of(&columns), columns, dialogue).await;
        }
        let tidied = printed.insert(printout::tidy(&original)?);
        if let Some(delimited) = printout::as_delimited(&original, tidied) {
            text = Text::of(delimited);
            sample = rows::Sample::of(&text);
        }
    }
    if let Some(printed) = &printed {
        let named = sample.as_ref().filter(|sample| sample.is_named);
        let rows_from = named.map(|sample| sample.first_line);
        // In a table of predictions, brackets and the letters TP are only what some cells say.
        let is_table = named.is_some_and(rows::Sample::is_table);
        if !is_table && let Some(data) = printout::read_bracketed(printed, dialogue)? {
            return Ok(data);
        }
        if let Some(data) = printout::read_labelled(printed, rows_from, is_table, dialogue)? {
            return Ok(data);
        }
        if !is_table && let Some(columns) = printout::as_columns(printed, dialogue)?.map(Text::of) {
            return rows::read(rows::Sample::of(&columns), columns, dialogue).await;
        }
        if rows_from.is_none()
            && let Some(data) = printout::read_bare(printed, dialogue)?
        {
            return Ok(data);
        }
    }
    if text.head.trim_ascii().is_empty() {
        return refuse("There is nothing to read: the input is empty.");
    }
    rows::read(sample, text, dialogue).await
}
