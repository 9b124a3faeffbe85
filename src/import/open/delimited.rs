//! Splitting delimited text into records, with no copying or allocation for a row.
//!
//! CSV libraries copy each field, count no lines, and accept an unclosed quote in silence.

use std::ops::Range;

use memchr::memchr_iter;
use wide::u8x16;

use crate::import::limits::{MAX_COLUMNS, MAX_FIELD_BYTES};
use crate::import::outcome::refuse;
use crate::import::record::{Chunk, Escapes, Record};
use crate::import::{Refusal, Stop, literal};

pub struct Splitter {
    delimiter: u8,
    fields: Vec<Range<usize>>,
    line: u64,
    /// Whether the buffer holds the end of the input.
    is_last: bool,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            fields: Vec::new(),
            line: 1,
            is_last: false,
        }
    }

    /// Visits the whole records in `bytes`, and gives where the rest starts, unless told to stop.
    ///
    /// A browser optimises a WebAssembly function only between calls, so this must stay apart from
    /// the loop that runs for the whole file.
    #[inline(never)]
    pub fn visit_all(
        &mut self,
        Chunk {
            bytes,
            offset,
            is_last,
        }: Chunk,
        visit: &mut impl FnMut(&Record) -> Result<bool, Stop>,
    ) -> Result<Option<usize>, Stop> {
        self.is_last = is_last;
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
    /// Taking every mark in a block at once reads five million labels in Chromium in 0.30 s, against
    /// 0.33 s field by field.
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
            escapes: Escapes::Quotes,
            keys: &[],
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
                return refuse(Refusal::FieldTooLong(self.line));
            }
            if self.delimiter != b' ' || end > at {
                self.fields.push(field);
            }
            if self.fields.len() > MAX_COLUMNS {
                return refuse(Refusal::TooManyColumns);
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

    /// Spark writes a quote as `\"`. That reading holds if it ends the field cleanly.
    #[cold]
    fn escaped_end(&self, bytes: &[u8], open: usize) -> Option<usize> {
        let end = open + literal::string_end(&bytes[open..])?;
        let is_edge = |byte: &u8| [self.delimiter, b'\r', b'\n'].contains(byte);
        (bytes.get(end).is_none_or(is_edge) && bytes[end - 2] != self.delimiter).then_some(end)
    }

    /// The text inside the quotes that open at `open`, and where the field ends.
    fn quoted(&self, bytes: &[u8], open: usize) -> Result<Option<(Range<usize>, usize)>, Stop> {
        let unclosed = || refuse(Refusal::UnclosedQuote(self.line));
        let mut close = open + 1;
        loop {
            match find(bytes, close, [b'"']) {
                Some(quote)
                    if bytes[quote - 1] == b'\\'
                        && let Some(end) = self.escaped_end(bytes, open) =>
                {
                    break close = end - 1;
                }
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
pub(super) fn find<const N: usize>(bytes: &[u8], mut at: usize, wanted: [u8; N]) -> Option<usize> {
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
