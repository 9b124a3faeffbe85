//! From a file's bytes to text or a sheet, and from either to records.

mod delimited;
mod json_lines;
mod text;
mod workbook;

pub use text::{Text, cut};

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;
use flate2::read::MultiGzDecoder;

use super::dialogue::Dialogue;
use super::limits::MAX_BYTES;
use super::outcome::{refuse, require};
use super::record::{Escapes, Record};
use super::sheet::{Cut, Line, Sheet};
use super::{Reach, Refusal, Stop};
use text::patiently;

const LINES_A_CALL: usize = 1000;
const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"PAR1", "a Parquet file"),
    (b"ARROW1", "an Arrow file"),
    (b"\x93NUMPY", "a NumPy array file"),
    (b"\x80\x04\x95", "a Python pickle"),
    (b"\x80\x05\x95", "a Python pickle"),
    (b"SQLite format", "a SQLite database"),
    (
        b"\xd0\xcf\x11\xe0",
        "an old or password-protected Excel file",
    ),
];
const PICTURES: [(&[u8], &str); 5] = [
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"GIF8", "an image"),
    (b"RIFF", "an image or other media"),
    (b"%PDF", "a PDF"),
];

pub enum Input<'a> {
    Text(Text<'a>),
    Sheet(Sheet),
}

pub async fn open<'a, const REACH: u8>(
    input: &'a mut dyn Read,
    size: u64,
    dialogue: &mut Dialogue,
) -> Result<Input<'a>, Stop> {
    if size > MAX_BYTES {
        return refuse(Refusal::TooLarge);
    }
    let (mut mark, mut input) = with_first_bytes(Box::new(input)).await?;
    if mark.starts_with(b"\x1f\x8b") {
        require::<REACH>(Reach::Text)?;
        (mark, input) = with_first_bytes(Box::new(MultiGzDecoder::new(input))).await?;
    }
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = mark[..] {
        require::<REACH>(Reach::Workbooks)?;
        input = Box::new(DecodeReaderBytes::new(input));
    }
    let mut text = Text::begin(input, size).await?;
    let named = |formats: &[(&[u8], &str)]| {
        let format = formats
            .iter()
            .find(|format| text.head.starts_with(format.0));
        format.map(|format| format.1.to_owned())
    };
    if let Some(refusal) =
        (named(&OTHER_FORMATS).map(Refusal::OtherFormat)).or(named(&PICTURES).map(Refusal::Picture))
    {
        refuse(refusal)
    } else if mark.starts_with(b"PK\x03") {
        let bytes = text.load().await?;
        require::<REACH>(Reach::Workbooks)?;
        workbook::sheet(bytes, dialogue).map(Input::Sheet)
    } else if text.head.iter().take(4096).any(|&byte| byte == 0) {
        refuse(Refusal::OtherFormat("a binary file".into()))
    } else if text.head.trim_ascii().is_empty() {
        refuse(Refusal::Empty)
    } else {
        Ok(Input::Text(text))
    }
}

/// Decoders look for their marks only once, so those bytes must have arrived. UTF-8's is dropped.
async fn with_first_bytes<'a>(
    mut input: Box<dyn Read + 'a>,
) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let (mut mark, mut start) = (Vec::new(), input.by_ref().take(3));
    patiently(|| start.read_to_end(&mut mark)).await?;
    if mark == "\u{feff}".as_bytes() {
        mark.clear();
    }
    Ok((mark.clone(), Box::new(Cursor::new(mark).chain(input))))
}

pub enum Records<'a> {
    Streamed(Text<'a>, Cut),
    Held(Sheet),
}

impl Records<'_> {
    /// In bytes, roughly, to guide how much room is reserved.
    pub fn size(&self) -> u64 {
        match self {
            Self::Streamed(text, _) => text.size,
            Self::Held(_) => 0,
        }
    }

    pub async fn for_each(
        self,
        mut visit: impl FnMut(&Record) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        match self {
            Self::Streamed(text, Cut::Delimiter(delimiter)) => {
                let mut splitter = delimited::Splitter::new(delimiter);
                text.for_each_chunk(|chunk| splitter.visit_all(chunk, &mut visit))
                    .await
            }
            Self::Streamed(text, _) => {
                let mut splitter = json_lines::Splitter::default();
                text.for_each_chunk(|chunk| splitter.visit_all(chunk, &mut visit))
                    .await
            }
            Self::Held(sheet) => {
                for lines in sheet.lines.chunks(LINES_A_CALL) {
                    visit_lines(lines, &mut visit)?;
                }
                sheet.fault.map_or(Ok(()), refuse)
            }
        }
    }
}

/// A browser optimises a WebAssembly function only between calls.
#[inline(never)]
fn visit_lines(
    lines: &[Line],
    visit: &mut impl FnMut(&Record) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let (mut bytes, mut fields) = (Vec::new(), Vec::new());
    for line in lines {
        bytes.clear();
        fields.clear();
        for cell in (0..line.width).map(|index| line.cell(index)) {
            fields.push(bytes.len()..bytes.len() + cell.len());
            bytes.extend_from_slice(cell.as_bytes());
        }
        let (line, escapes) = (line.number, Escapes::None);
        visit(&Record {
            line,
            offset: 0,
            bytes: &bytes,
            fields: &fields,
            escapes,
            keys: &[],
        })?;
    }
    Ok(())
}
