//! A text whose start is in memory, to decide how to read the rest.

use std::io::{self, Cursor, Read};
use std::task::Poll;

use super::{delimited, json_lines};
use crate::import::limits::{MAX_BYTES, MAX_CLASSES, MAX_DOCUMENT_BYTES};
use crate::import::outcome::refuse;
use crate::import::record::{Chunk, Record};
use crate::import::sheet::{Cut, Line, Sheet};
use crate::import::{Refusal, Stop};

/// In order of preference.
const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];
/// Enough for a header and a first row with the longest field allowed.
const HEAD_BYTES: u64 = 2_200_000;
const FIRST_LINES: usize = 600;
const BUFFER_BYTES: usize = 1 << 18;

pub struct Text<'a> {
    pub head: Vec<u8>,
    rest: Option<Box<dyn Read + 'a>>,
    /// Of the file, which may be packed.
    pub size: u64,
}

impl<'a> Text<'a> {
    pub(super) async fn begin(mut input: Box<dyn Read + 'a>, size: u64) -> Result<Self, Stop> {
        let mut head = Vec::with_capacity(size.min(HEAD_BYTES) as usize + 1);
        let mut limited = input.by_ref().take(HEAD_BYTES);
        patiently(|| limited.read_to_end(&mut head)).await?;
        let rest = (head.len() as u64 == HEAD_BYTES).then_some(input);
        Ok(Self { head, rest, size })
    }

    /// Whether it is too long to be a printout with a line for each class.
    pub async fn has_many_lines(&mut self) -> Result<bool, Stop> {
        let is_tall =
            |text: &[u8]| memchr::memchr_iter(b'\n', text).count() > 2 * MAX_CLASSES + 100;
        Ok(is_tall(&self.head) || !self.try_to_load().await? || is_tall(&self.head))
    }

    /// The ways to cut it into records.
    pub fn cuts(&self) -> Vec<Cut> {
        let present = DELIMITERS
            .into_iter()
            .filter(|&delimiter| memchr::memchr(delimiter, &self.head).is_some());
        match json_lines::starts(&self.head) {
            true => vec![Cut::Keys],
            false => present.map(Cut::Delimiter).collect(),
        }
    }

    /// Its top under each cut, unless it opens as a list or an object does.
    pub fn first_lines(&self) -> Vec<Sheet> {
        let is_value = matches!(self.head.trim_ascii_start(), [b'[' | b'{', next, ..] if !next.is_ascii_alphabetic());
        let cuts = self
            .cuts()
            .into_iter()
            .filter(|&way| way == Cut::Keys || !is_value);
        cuts.map(|way| cut(&self.head, way, self.rest.is_none(), FIRST_LINES))
            .collect()
    }

    async fn try_to_load(&mut self) -> Result<bool, Stop> {
        let room = (MAX_DOCUMENT_BYTES + 1).saturating_sub(self.head.len() as u64);
        if let Some(rest) = self
            .rest
            .as_mut()
            .filter(|_| self.size <= MAX_DOCUMENT_BYTES)
        {
            let mut limited = rest.take(room);
            patiently(|| limited.read_to_end(&mut self.head)).await?;
        }
        Ok(self.size.max(self.head.len() as u64) <= MAX_DOCUMENT_BYTES)
    }

    pub async fn load(&mut self) -> Result<&[u8], Stop> {
        match self.try_to_load().await? {
            true => Ok(&self.head),
            false => refuse(Refusal::DocumentTooLarge),
        }
    }

    /// `split` gives how many bytes it has used, or `None` to stop.
    pub(super) async fn for_each_chunk(
        self,
        mut split: impl FnMut(Chunk) -> Result<Option<usize>, Stop>,
    ) -> Result<(), Stop> {
        let mut input =
            Cursor::new(self.head).chain(self.rest.unwrap_or_else(|| Box::new(io::empty())));
        let mut buffer = vec![0; BUFFER_BYTES];
        let (mut filled, mut offset, mut is_last) = (0, 0, false);
        while !is_last {
            if filled == buffer.len() {
                buffer.resize(2 * filled, 0);
            }
            while filled < buffer.len() && !is_last {
                let read = patiently(|| input.read(&mut buffer[filled..])).await?;
                (filled, is_last) = (filled + read, read == 0);
            }
            if offset + filled as u64 > MAX_BYTES {
                return refuse(Refusal::TooLarge);
            }
            let bytes = &buffer[..filled];
            let Some(used) = split(Chunk {
                bytes,
                offset,
                is_last,
            })?
            else {
                break;
            };
            buffer.copy_within(used..filled, 0);
            (filled, offset) = (filled - used, offset + used as u64);
        }
        Ok(())
    }
}

/// Up to `most` lines of a text that is in memory.
pub fn cut(bytes: &[u8], way: Cut, is_last: bool, most: usize) -> Sheet {
    let mut sheet = Sheet::new(way, Vec::new());
    let mut visit = |record: &Record| {
        if !record.is_blank() || (way == Cut::Keys && record.len() == 0) {
            sheet.lines.push(Line::new(record.line, record.texts()));
        }
        Ok(sheet.lines.len() < most)
    };
    let chunk = Chunk {
        bytes,
        offset: 0,
        is_last,
    };
    let outcome = if let Cut::Delimiter(delimiter) = way {
        delimited::Splitter::new(delimiter).visit_all(chunk, &mut visit)
    } else {
        let mut splitter = json_lines::Splitter::default();
        let outcome = splitter.visit_all(chunk, &mut visit);
        let keyed = sheet.lines.iter_mut().filter(|line| line.width > 0);
        keyed.for_each(|line| line.width = splitter.keys.len());
        sheet.lines.insert(0, Line::new(0, splitter.keys));
        outcome
    };
    if let Err(Stop::Refusal(fault)) = outcome {
        sheet.fault = Some(fault);
    }
    sheet
}

/// Repeats a read that has to wait for more input, pausing the reading in between.
pub(super) async fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    std::future::poll_fn(|_| match attempt() {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        outcome => Poll::Ready(outcome),
    })
    .await
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Refusal::Unreadable(error.to_string()).into()
    }
}
