//! Splitting delimited text into records, with no copying or allocation for a row.
//!
//! CSV libraries copy each field, count no lines, and accept an unclosed quote in silence.

use std::io::Read;
use std::ops::Range;

use memchr::memchr_iter;
use wide::u8x16;

use super::patiently;
use crate::import::limits::{MAX_COLUMNS, MAX_FIELD_BYTES, TOO_MANY_COLUMNS};
use crate::import::outcome::{Stop, refuse};

const BUFFER_BYTES: usize = 1 << 18;

pub struct Record<'a> {
    /// Where the record starts, counted from 1.
    pub line: u64,
    /// How many bytes of the input come before the record.
    pub offset: u64,
    bytes: &'a [u8],
    fields: &'a [Range<usize>],
}

impl Record<'_> {
    pub fn len(&self) -> usize {
        self.fields.len()
    }

    /// Without its outer quotes. A field past the end of the record is empty.
    #[inline(always)]
    pub fn field(&self, index: usize) -> &[u8] {
        self.fields
            .get(index)
            .map_or(&[], |range| &self.bytes[range.clone()])
    }

    pub fn text(&self, index: usize) -> String {
        String::from_utf8_lossy(self.field(index))
            .trim()
            .replace("\"\"", "\"")
    }

    /// Empty, or only the ruling of a printed table.
    pub fn is_blank(&self) -> bool {
        let fields = || (0..self.len()).map(|index| self.field(index).trim_ascii());
        let is_ruling = |field: &[u8]| field.iter().all(|byte| b"-=+:|_ ".contains(byte));
        fields().all(<[u8]>::is_empty)
            || (fields().all(is_ruling) && fields().any(|field| field.len() > 2))
    }
}

/// Visits the records of a text that is all in memory, until `visit` returns false.
pub fn for_each_record_in(
    text: &[u8],
    delimiter: u8,
    is_whole: bool,
    mut visit: impl FnMut(&Record) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    Splitter::new(delimiter, is_whole)
        .visit_all(text, 0, &mut visit)
        .map(drop)
}

/// Visits each record until the input ends, or `visit` returns false.
pub async fn for_each_record(
    input: &mut dyn Read,
    delimiter: u8,
    mut visit: impl FnMut(&Record) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let mut buffer = vec![0; BUFFER_BYTES];
    let mut splitter = Splitter::new(delimiter, false);
    let (mut filled, mut consumed) = (0, 0);
    while !splitter.is_last {
        if filled == buffer.len() {
            buffer.resize(2 * filled, 0);
        }
        while filled < buffer.len() && !splitter.is_last {
            let read = patiently(|| input.read(&mut buffer[filled..])).await?;
            filled += read;
            splitter.is_last = read == 0;
        }
        let Some(start) = splitter.visit_all(&buffer[..filled], consumed, &mut visit)? else {
            break;
        };
        buffer.copy_within(start..filled, 0);
        filled -= start;
        consumed += start as u64;
    }
    Ok(())
}

struct Splitter {
    delimiter: u8,
    fields: Vec<Range<usize>>,
    line: u64,
    /// Whether the buffer holds the end of the input.
    is_last: bool,
}

impl Splitter {
    fn new(delimiter: u8, is_last: bool) -> Self {
        Self {
            delimiter,
            fields: Vec::new(),
            line: 1,
            is_last,
        }
    }

    /// Visits the whole records in `bytes`, and gives where the rest starts, unless told to stop.
    ///
    /// A browser optimises a WebAssembly function only between calls, so this must stay apart from
    /// the loop that runs for the whole file.
    #[inline(never)]
    fn visit_all(
        &mut self,
        bytes: &[u8],
        offset: u64,
        visit: &mut impl FnMut(&Record) -> Result<bool, Stop>,
    ) -> Result<Option<usize>, Stop> {
        let mut start = 0;
        loop {
            let Some(plain_end) = self.visit_plain(bytes, start, offset, visit)? else {
                return Ok(None);
            };
            start = plain_end;
            let next = if start < bytes.len() {
                self.split(bytes, start)?
            } else {
                None
            };
            let Some((end, lines)) = next else {
                return Ok(Some(start));
            };
            if !visit(&self.record(bytes, offset + start as u64))? {
                return Ok(None);
            }
            self.line += lines;
            start = end;
        }
    }

    /// Visits records for as long as they need no care: no quotes, and an ordinary line end.
    /// Taking every mark in a block at once is much faster than searching field by field.
    #[inline(always)]
    fn visit_plain(
        &mut self,
        bytes: &[u8],
        mut start: usize,
        offset: u64,
        visit: &mut impl FnMut(&Record) -> Result<bool, Stop>,
    ) -> Result<Option<usize>, Stop> {
        let (mut block_start, mut field_start) = (start, start);
        self.fields.clear();
        // A record this short is within every limit.
        while self.delimiter != b' '
            && block_start < start + MAX_COLUMNS - 16
            && let Some(block) = bytes[block_start..].first_chunk()
        {
            let mut marks = matches(block, [self.delimiter, b'\n', b'\r', b'"']);
            while marks != 0 {
                let at = block_start + marks.trailing_zeros() as usize;
                marks &= marks - 1;
                match bytes[at] {
                    b'"' => return Ok(Some(start)),
                    b'\r' if bytes.get(at + 1) != Some(&b'\n') => return Ok(Some(start)),
                    b'\n' => {
                        if at == start || bytes[at - 1] != b'\r' {
                            self.fields.push(field_start..at);
                        }
                        if !visit(&self.record(bytes, offset + start as u64))? {
                            return Ok(None);
                        }
                        self.fields.clear();
                        self.line += 1;
                        start = at + 1;
                    }
                    _ => self.fields.push(field_start..at),
                }
                field_start = at + 1;
            }
            block_start += 16;
        }
        Ok(Some(start))
    }

    #[inline(always)]
    fn record<'a>(&'a self, bytes: &'a [u8], offset: u64) -> Record<'a> {
        Record {
            line: self.line,
            offset,
            bytes,
            fields: &self.fields,
        }
    }

    /// Finds one record's fields. Gives its end and its number of lines, unless it needs more input.
    #[inline(never)]
    fn split(&mut self, bytes: &[u8], mut at: usize) -> Result<Option<(usize, u64)>, Stop> {
        self.fields.clear();
        let mut lines = 1;
        loop {
            while bytes.get(at) == Some(&b' ') {
                at += 1;
            }
            let (field, end) = if bytes.get(at) == Some(&b'"') {
                let Some((field, end)) = self.quoted(bytes, at)? else {
                    return Ok(None);
                };
                if find(&bytes[..field.end], field.start, [b'\n']).is_some() {
                    lines += memchr_iter(b'\n', &bytes[field.clone()]).count() as u64;
                }
                (field, end)
            } else {
                let end = self.field_end(bytes, at);
                (at..end, end)
            };
            if field.len() > MAX_FIELD_BYTES {
                return refuse(format!(
                    "Line {} has a field over the limit of 1 MB.",
                    self.line
                ));
            }
            if self.delimiter != b' ' || end > at {
                self.fields.push(field);
            }
            if self.fields.len() > MAX_COLUMNS {
                return refuse(TOO_MANY_COLUMNS);
            }
            match bytes[end..] {
                [b'\n', ..] => return Ok(Some((end + 1, lines))),
                [b'\r', b'\n', ..] => return Ok(Some((end + 2, lines))),
                [] | [b'\r'] => return Ok(self.is_last.then_some((bytes.len(), lines))),
                [b'\r', ..] => return Ok(Some((end + 1, lines))),
                _ => at = end + 1,
            }
        }
    }

    #[inline(always)]
    fn field_end(&self, bytes: &[u8], at: usize) -> usize {
        let tab = if self.delimiter == b' ' {
            b'\t'
        } else {
            self.delimiter
        };
        find(bytes, at, [self.delimiter, tab, b'\n', b'\r']).unwrap_or(bytes.len())
    }

    /// The text inside the quotes that open at `open`, and where the field ends.
    fn quoted(&self, bytes: &[u8], open: usize) -> Result<Option<(Range<usize>, usize)>, Stop> {
        let unclosed = || {
            refuse(format!(
                "A quote on line {} is never closed, or its field is over the limit of 1 MB. Close or remove the quote.",
                self.line
            ))
        };
        let mut close = open + 1;
        loop {
            match find(bytes, close, [b'"']) {
                Some(quote) if bytes.get(quote + 1) == Some(&b'"') => close = quote + 2,
                Some(quote) => break close = quote,
                None if self.is_last || bytes.len() - open > MAX_FIELD_BYTES => return unclosed(),
                None => return Ok(None),
            }
        }
        let end = match bytes.get(close + 1) {
            Some(&next) if next == self.delimiter || next == b'\n' => close + 1,
            _ => self.field_end(bytes, close + 1),
        };
        if bytes[close + 1..end].trim_ascii().is_empty() {
            Ok(Some((open + 1..close, end)))
        } else if bytes[open..close].contains(&b'\n') {
            // That quote opened a later field, so this one has swallowed the rows between.
            unclosed()
        } else {
            let end = self.field_end(bytes, open);
            Ok(Some((open..end, end)))
        }
    }
}

/// The first of the wanted bytes from `at` on. Fields are too short to repay a call to `memchr`.
#[inline(always)]
fn find<const N: usize>(bytes: &[u8], mut at: usize, wanted: [u8; N]) -> Option<usize> {
    while let Some(block) = bytes[at..].first_chunk::<16>() {
        match matches(block, wanted) {
            0 => at += 16,
            mask => return Some(at + mask.trailing_zeros() as usize),
        }
    }
    bytes[at..]
        .iter()
        .position(|byte| wanted.contains(byte))
        .map(|distance| at + distance)
}

/// A bit for each byte of the block that is one of the wanted ones.
#[inline(always)]
fn matches<const N: usize>(block: &[u8; 16], wanted: [u8; N]) -> u32 {
    let block = u8x16::from_array(*block);
    let found = wanted.iter().fold(u8x16::ZERO, |found, &byte| {
        found | block.simd_eq(u8x16::splat(byte))
    });
    found.to_bitmask()
}
