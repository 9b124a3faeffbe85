//! From a file's bytes to delimited UTF-8 text.

mod delimited;
mod document;
mod json_lines;
mod workbook;

pub use delimited::{Record, for_each_record, for_each_record_in};

use std::io::{self, Cursor, Read};
use std::task::Poll;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::dialogue::Dialogue;
use super::limits::{AGGREGATE_FIRST, MAX_BYTES, MAX_CLASSES, MAX_DOCUMENT_BYTES};
use super::outcome::{Stop, refuse};

/// Enough for a header and a first row with the longest field allowed.
const HEAD_BYTES: u64 = 2_200_000;
/// Any printout but a very large matrix is shorter than this.
const PRINTOUT_BYTES: usize = 200_000;

const SAVE_AS_CSV: &str = "Save the actual and predicted columns as CSV, and open that.";
const UNZIP: &str = "Unpack it, and open the file inside.";
const COPY_TEXT: &str = "Paste the matrix as text, or type it into the matrix view.";

/// First bytes, what they mark, and the way out.
const UNREADABLE: [(&[u8], &str, &str); 13] = [
    (b"PAR1", "a Parquet file", SAVE_AS_CSV),
    (b"ARROW1", "an Arrow file", SAVE_AS_CSV),
    (b"\x93NUMPY", "a NumPy array file", SAVE_AS_CSV),
    (b"\x80\x04\x95", "a Python pickle", SAVE_AS_CSV),
    (b"\x80\x05\x95", "a Python pickle", SAVE_AS_CSV),
    (b"SQLite format", "a SQLite database", SAVE_AS_CSV),
    (
        b"\xd0\xcf\x11\xe0",
        "an old or password-protected Excel file",
        "Save it as .xlsx or CSV, with no password.",
    ),
    (b"\x1f\x8b", "a gzip archive", UNZIP),
    (b"\x89PNG", "an image", COPY_TEXT),
    (b"\xff\xd8\xff", "an image", COPY_TEXT),
    (b"GIF8", "an image", COPY_TEXT),
    (b"RIFF", "an image or other media", COPY_TEXT),
    (b"%PDF", "a PDF", COPY_TEXT),
];

/// A text whose start is in memory, to decide how to read the rest.
pub struct Text<'a> {
    pub head: Vec<u8>,
    rest: Option<Box<dyn Read + 'a>>,
    /// In bytes, roughly.
    pub size: u64,
    /// Lines that a conversion put in front, which line numbers must not count.
    pub added_lines: u64,
}

impl<'a> Text<'a> {
    pub fn of(text: String) -> Self {
        Self {
            size: text.len() as u64,
            head: text.into_bytes(),
            rest: None,
            added_lines: 0,
        }
    }

    async fn begin(mut input: Box<dyn Read + 'a>, size: u64) -> Result<Self, Stop> {
        let mut head = Vec::new();
        let mut limited = input.by_ref().take(HEAD_BYTES);
        patiently(|| limited.read_to_end(&mut head)).await?;
        Ok(Self {
            rest: (head.len() as u64 == HEAD_BYTES).then_some(input),
            head,
            size,
            added_lines: 0,
        })
    }

    pub fn is_whole(&self) -> bool {
        self.rest.is_none()
    }

    pub fn is_long(&self) -> bool {
        self.head.len() > PRINTOUT_BYTES
    }

    async fn load(&mut self, what: &str) -> Result<&[u8], Stop> {
        if self.size > MAX_DOCUMENT_BYTES {
            return refuse(format!(
                "This is over the limit of 50 MB for {what}. Save it as CSV or JSON Lines, which may be 2 GB."
            ));
        }
        if let Some(mut rest) = self.rest.take() {
            patiently(|| rest.read_to_end(&mut self.head)).await?;
        }
        Ok(&self.head)
    }

    /// The whole text, if it could be a printout and is not plainly a long list of rows.
    /// A matrix wrapped into blocks has many more lines than classes.
    pub async fn printout(&mut self, is_wrapped: bool) -> Result<Option<String>, Stop> {
        if self.is_long() {
            let lines = |text: &[u8]| memchr::memchr_iter(b'\n', text).count();
            let may_be_tall = is_wrapped || self.head[..200].contains(&b'[');
            let is_few_lines = |text: &[u8]| lines(text) <= 2 * MAX_CLASSES + 100;
            let may_be_matrix =
                self.size <= MAX_DOCUMENT_BYTES && (may_be_tall || is_few_lines(&self.head));
            if !may_be_matrix || !(is_few_lines(self.load("a matrix").await?) || may_be_tall) {
                return Ok(None);
            }
        }
        Ok(Some(String::from_utf8_lossy(&self.head).into()))
    }

    pub fn into_reader(self) -> impl Read + 'a {
        Cursor::new(self.head).chain(self.rest.unwrap_or_else(|| Box::new(io::empty())))
    }
}

/// Repeats a read that has to wait for more input, pausing the reading in between.
async fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    std::future::poll_fn(|_| match attempt() {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        outcome => Poll::Ready(outcome),
    })
    .await
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Refusal(format!("The file could not be read: {error}"))
    }
}

pub async fn open<'a>(
    input: &'a mut dyn Read,
    size: u64,
    dialogue: &mut Dialogue,
) -> Result<Text<'a>, Stop> {
    if size > MAX_BYTES {
        return refuse(format!("This is over the limit of 2 GB. {AGGREGATE_FIRST}"));
    }
    // The decoder looks for its mark only once, so those bytes must have arrived.
    let mut mark = Vec::new();
    let mut first_bytes = input.take(3);
    patiently(|| first_bytes.read_to_end(&mut mark)).await?;
    let input = Cursor::new(mark).chain(first_bytes.into_inner());
    // Only a UTF-16 byte-order mark changes anything here, so binary files pass through intact.
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    let mut text = Text::begin(Box::new(decoded), size).await?;
    if let Some((_, what, way_out)) = UNREADABLE
        .iter()
        .find(|(mark, ..)| text.head.starts_with(mark))
    {
        return refuse(format!(
            "This is {what}, which cannot be read here. {way_out}"
        ));
    }
    if text.head.starts_with(b"PK\x03\x04") {
        return workbook::as_text(text.load("a workbook").await?, dialogue).map(Text::of);
    }
    if text.head.iter().take(4096).any(|&byte| byte == 0) {
        return refuse(format!(
            "This is a binary file, not UTF-8 text. {SAVE_AS_CSV}"
        ));
    }
    if json_lines::starts(&text.head) {
        return json_lines::as_text(text).await;
    }
    if document::starts(&text.head) {
        return Ok(document::as_text(text.load("JSON").await?, dialogue)
            .await?
            .unwrap_or(text));
    }
    Ok(text)
}

/// Appends a cell to tab-separated text, on one line and in quotes if it needs them.
fn push_cell(text: &mut Vec<u8>, cell: &[u8]) {
    if !cell
        .iter()
        .any(|byte| matches!(byte, b'"' | b'\t' | b'\n' | b'\r'))
    {
        return text.extend_from_slice(cell);
    }
    text.push(b'"');
    for &byte in cell {
        match byte {
            b'"' => text.extend_from_slice(b"\"\""),
            b'\n' | b'\r' => text.push(b' '),
            other => text.push(other),
        }
    }
    text.push(b'"');
}
