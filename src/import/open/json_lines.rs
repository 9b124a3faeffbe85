//! JSON objects, one to a line, as records. Nested keys are joined with dots.
//!
//! Lines repeat one another but for their values. So a line is parsed in full only to learn its
//! template, and later ones are matched against that.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::delimited::find;
use crate::import::limits::{MAX_COLUMNS, MAX_FIELD_BYTES};
use crate::import::literal::{self, SyntaxError};
use crate::import::outcome::refuse;
use crate::import::record::{Chunk, Escapes, Record, text_of};
use crate::import::{Refusal, Stop};

const MOST_TEMPLATES: usize = 16;

pub fn starts(head: &[u8]) -> bool {
    let lines = head.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let is_object = |line: &&[u8]| line.starts_with(b"{") && line.ends_with(b"}");
    lines
        .filter(|line| !line.is_empty())
        .take(2)
        .filter(is_object)
        .count()
        == 2
}

struct Template {
    /// What stands before a value, its column, and whether it is an object too deep to have keys.
    steps: Vec<(Box<[u8]>, usize, bool)>,
    /// What ends the line.
    end: Box<[u8]>,
}

#[derive(Default)]
pub struct Splitter {
    pub keys: Vec<String>,
    columns: FxHashMap<String, usize>,
    /// The last used is first.
    templates: Vec<Template>,
    fields: Vec<Range<usize>>,
    line: u64,
}

impl Splitter {
    /// A line that is not an object has no fields.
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
        let whole = memchr::memrchr(b'\n', bytes).map_or(0, |last| last + 1);
        let whole = if is_last { bytes.len() } else { whole };
        if whole == 0 && bytes.len() > 16 * MAX_FIELD_BYTES {
            return refuse(Refusal::FieldTooLong(self.line + 1));
        }
        let (bytes, mut start) = (&bytes[..whole], 0);
        while start < whole {
            self.line += 1;
            let usual = self
                .templates
                .first()
                .and_then(|first| first.fit(bytes, start, &mut self.fields));
            let (end, is_object) = match usual {
                Some(end) => (end, true),
                None => self.split_unusual(bytes, start)?,
            };
            let record = Record {
                line: self.line,
                offset: offset + start as u64,
                bytes,
                fields: if is_object { &self.fields } else { &[] },
                escapes: Escapes::Json,
                keys: &self.keys,
            };
            if (is_object || !bytes[start..end].trim_ascii().is_empty()) && !visit(&record)? {
                return Ok(None);
            }
            start = end + 1;
        }
        Ok(Some(whole))
    }

    #[inline(never)]
    fn split_unusual(&mut self, bytes: &[u8], start: usize) -> Result<(usize, bool), Stop> {
        let end = find(bytes, start, [b'\n']).unwrap_or(bytes.len());
        let fits = |template: &Template, fields: &mut [Range<usize>]| {
            fields.fill(0..0);
            template.fit(bytes, start, fields).is_some()
        };
        if let Some(known) = self
            .templates
            .iter()
            .position(|known| fits(known, &mut self.fields))
        {
            self.templates[..=known].rotate_right(1);
        } else if let Some(template) = self.learn(&text_of(&bytes[start..end]))? {
            self.templates.truncate(MOST_TEMPLATES);
            self.templates.insert(0, template);
        }
        let is_object = self
            .templates
            .first()
            .is_some_and(|first| fits(first, &mut self.fields));
        self.fields
            .iter_mut()
            .filter(|_| !is_object)
            .for_each(|field| *field = 0..0);
        Ok((end, is_object))
    }

    fn learn(&mut self, line: &str) -> Result<Option<Template>, Stop> {
        let object = match literal::parse(line, 0) {
            Ok((object, end)) if object.is_object() && line[end..].trim().len() < 2 => object,
            Err(SyntaxError::TooDeep) => return refuse(Refusal::TooDeep(self.line)),
            _ => return Ok(None),
        };
        let (mut steps, mut at) = (Vec::new(), 0);
        for (key, value) in object.flattened() {
            let column = *self.columns.entry(key.into()).or_insert_with_key(|key| {
                self.keys.push(key.clone());
                self.keys.len() - 1
            });
            let start = value.source.as_ptr().addr() - line.as_ptr().addr();
            steps.push((
                line.as_bytes()[at.min(start)..start].into(),
                column,
                value.is_object(),
            ));
            at = start + value.source.len();
        }
        if self.keys.len() > MAX_COLUMNS {
            return refuse(Refusal::TooManyColumns);
        }
        self.fields.resize(self.keys.len(), 0..0);
        let end = line.as_bytes()[at..].into();
        Ok(Some(Template { steps, end }))
    }
}

impl Template {
    /// Finds the values of a line that follows this template, and gives where it ends.
    #[inline(always)]
    fn fit(&self, bytes: &[u8], mut at: usize, fields: &mut [Range<usize>]) -> Option<usize> {
        for (before, column, is_nested) in &self.steps {
            let start = after(before, bytes, at)?;
            (fields[*column], at) = match *bytes.get(start)? {
                quote @ (b'"' | b'\'') => {
                    let end = match find(bytes, start + 1, [quote, b'\\', b'\n'])? {
                        close if bytes[close] == quote => close + 1,
                        _ => start + literal::string_end(&bytes[start..])?,
                    };
                    (start + 1..end - 1, end)
                }
                b'[' | b'{' if *is_nested || bytes[start] == b'[' => {
                    let end = nested_end(bytes, start)?;
                    (start..end, end)
                }
                b'{' => return None,
                _ => {
                    let end = find(bytes, start, [b',', b'}', b')', b' ', b'\n'])?;
                    let is_null = matches!(&bytes[start..end], b"null" | b"None");
                    (if is_null { 0..0 } else { start..end }, end)
                }
            };
        }
        after(&self.end, bytes, at).filter(|&end| bytes.get(end).is_none_or(|&byte| byte == b'\n'))
    }
}

/// Where `expected` ends, if it stands at `at`. WebAssembly compares slices a byte at a time.
#[inline(always)]
fn after(expected: &[u8], bytes: &[u8], at: usize) -> Option<usize> {
    let found = bytes.get(at..at + expected.len())?;
    let is_same = match (expected.last_chunk::<8>(), found.last_chunk::<8>()) {
        (Some(last), Some(other)) => {
            let mut words = expected
                .as_chunks::<8>()
                .0
                .iter()
                .zip(found.as_chunks::<8>().0);
            last == other && words.all(|(a, b)| a == b)
        }
        _ => expected.iter().zip(found).all(|(a, b)| a == b),
    };
    is_same.then_some(at + expected.len())
}

fn nested_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 0;
    loop {
        at = find(bytes, at, [b'[', b']', b'{', b'}', b'"', b'\n'])?;
        match bytes[at] {
            b'\n' => return None,
            b'"' => at += literal::string_end(&bytes[at..])? - 1,
            b'[' | b'{' => depth += 1,
            _ if depth == 1 => return Some(at + 1),
            _ => depth -= 1,
        }
        at += 1;
    }
}
