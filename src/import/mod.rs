//! Reading results as people hold them: a printout, or a file with a prediction on each row.
//!
//! `open` gives records, `layout` cuts sheets of cells, `recognise` finds candidates and chooses
//! one, and `matrix`, `report` or `cases` interprets it. Wherever a careful person would have to
//! ask, the reading stops with a question, and is run again with the answer. See `docs/import.md`.

mod account;
mod cases;
mod count_names;
mod dialogue;
mod label;
mod layout;
mod limits;
mod literal;
mod matrix;
mod messages;
mod number;
mod open;
mod outcome;
mod prose;
mod reach;
mod recognise;
mod record;
mod report;
mod sheet;
mod statistic_names;
mod words;

pub use account::{Account, Choice, SetAside};
pub use dialogue::{Answers, CUT_AT};
pub use limits::{MAX_CLASSES, MAX_GROUPS};
pub use messages::{ORIENTATION, Refusal, SPLIT};
pub use outcome::{Data, Interpretation, NamedTable, Relation, Scores, Stop};
pub use reach::Reach;

use std::io::Read;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use dialogue::Dialogue;
use open::{Input, Records};
use outcome::require;
use recognise::{Content, Sample};

/// Reads a whole input of `size` bytes.
///
/// # Panics
/// If the input would block.
pub fn read(input: &mut dyn Read, size: u64, answers: &Answers) -> Interpretation {
    read_within::<{ Reach::Workbooks as u8 }>(input, size, answers)
}

/// The same, for a reader of the given [`Reach`].
pub fn read_within<const REACH: u8>(
    input: &mut dyn Read,
    size: u64,
    answers: &Answers,
) -> Interpretation {
    match pin!(read_gradually::<REACH>(input, size, answers))
        .poll(&mut Context::from_waker(Waker::noop()))
    {
        Poll::Ready(reading) => reading,
        Poll::Pending => panic!("use read_gradually for an input that would block"),
    }
}

/// Is pending whenever the input would block. Nothing wakes it: poll again once there is more.
pub async fn read_gradually<const REACH: u8>(
    input: &mut dyn Read,
    size: u64,
    answers: &Answers,
) -> Interpretation {
    let mut dialogue = Dialogue::new(answers);
    let outcome = interpret::<REACH>(input, size, &mut dialogue).await;
    dialogue.end(outcome)
}

async fn interpret<const REACH: u8>(
    input: &mut dyn Read,
    size: u64,
    dialogue: &mut Dialogue,
) -> Result<Data, Stop> {
    let (sheets, prose) = match open::open::<REACH>(input, size, dialogue).await? {
        Input::Sheet(sheet) => (vec![sheet], String::new()),
        Input::Text(mut text) => {
            let sample = Sample::best(text.first_lines().iter().map(Some)).map(|best| best.1);
            let sample = sample.filter(|top| !layout::is_log(&text.head, top.first_line));
            // A long list of cases is never held whole.
            if let Some(top) = &sample
                && (top.is_tall_table() || (!top.may_be_wrapped() && text.has_many_lines().await?))
            {
                let records = Records::Streamed(text, top.cut);
                return of_cases::<REACH>(cases::read(top, records, dialogue))?.await;
            }
            let table = sample.filter(Sample::is_table);
            layout::of(&mut text, table.map(|table| table.cut)).await?
        }
    };
    match recognise::choose(sheets, &prose, dialogue)? {
        Content::Matrix(grid) => matrix::read(*grid, &prose, dialogue),
        Content::Report(printed) => report::read(printed, &prose, dialogue),
        Content::Figures(figures) => figures.read(dialogue),
        Content::Cases(sheet) => of_cases::<REACH>(cases::read_sheet(sheet, dialogue))?.await,
        Content::Damage(refusal) => Err(refusal.into()),
    }
}

type Reading<'a> = Pin<Box<dyn Future<Output = Result<Data, Stop>> + 'a>>;

/// Boxed, because the code of a future that is awaited in place is linked even if it never starts.
fn of_cases<'a, const REACH: u8>(
    reading: impl Future<Output = Result<Data, Stop>> + 'a,
) -> Result<Reading<'a>, Stop> {
    require::<REACH>(Reach::Text)?;
    Ok(Box::pin(reading))
}
