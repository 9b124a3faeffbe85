//! JSON objects, one to a line, streamed as tab-separated rows.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Text, push_cell};
use crate::import::limits::{MAX_COLUMNS, MAX_FIELD_BYTES, TOO_MANY_COLUMNS};
use crate::import::outcome::{Stop, refuse};

const BATCH_BYTES: usize = 1 << 14;
const DEEPEST: usize = 3;
const LINES_SAMPLED: usize = 500;
const MAX_LINE_BYTES: u64 = 16 * MAX_FIELD_BYTES as u64;
/// Stands for every value of a line that is not JSON, so that the line is set aside and listed.
const UNREADABLE: &[u8] = b"#JSON!";

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.filter(|line| !line.is_empty())
}

pub fn starts(head: &[u8]) -> bool {
    let is_object = |line: &&[u8]| line.starts_with(b"{") && line.ends_with(b"}");
    lines(head).take(2).filter(is_object).count() == 2
}

/// The columns are the keys seen in the first lines.
pub async fn as_text(text: Text<'_>) -> Result<Text<'_>, Stop> {
    let mut row = Row {
        is_learning: true,
        ..Row::default()
    };
    for line in lines(&text.head).take(LINES_SAMPLED) {
        row.fill(line);
        if row.keys.len() > MAX_COLUMNS {
            return refuse(TOO_MANY_COLUMNS);
        }
    }
    row.is_learning = false;
    let mut header = Vec::new();
    write_row(&mut header, row.keys.iter().map(String::as_bytes));
    // Rows come out shorter than their JSON. The size only guides how much room to reserve.
    let size = text.size / 2;
    let rows = Rows {
        input: BufReader::with_capacity(1 << 18, text.into_reader()),
        line: Vec::new(),
        row,
        output: io::Cursor::new(header),
    };
    Ok(Text {
        added_lines: 1,
        ..Text::begin(Box::new(rows), size).await?
    })
}

fn write_row<'a>(output: &mut Vec<u8>, cells: impl Iterator<Item = &'a [u8]>) {
    for cell in cells {
        push_cell(output, cell);
        output.push(b'\t');
    }
    output.pop_if(|last| *last == b'\t');
    output.push(b'\n');
}

struct Rows<R> {
    input: R,
    line: Vec<u8>,
    row: Row,
    output: io::Cursor<Vec<u8>>,
}

impl<R: BufRead> Rows<R> {
    /// Converts the next line, if there is one. A line that has only partly arrived is kept.
    fn convert_line(&mut self) -> io::Result<bool> {
        let room = MAX_LINE_BYTES - self.line.len() as u64;
        self.input
            .by_ref()
            .take(room)
            .read_until(b'\n', &mut self.line)?;
        if self.line.len() as u64 == MAX_LINE_BYTES {
            return Err(io::Error::other(
                "a line has a field over the limit of 1 MB.",
            ));
        } else if self.line.is_empty() {
            return Ok(false);
        }
        let is_readable = self.row.fill(&self.line) || self.line.trim_ascii().is_empty();
        let cell = |range: &Range<usize>| {
            if is_readable {
                &self.row.values[range.clone()]
            } else {
                UNREADABLE
            }
        };
        write_row(self.output.get_mut(), self.row.cells.iter().map(cell));
        self.line.clear();
        Ok(true)
    }
}

impl<R: BufRead> Read for Rows<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.output.position() == self.output.get_ref().len() as u64 {
            self.output.set_position(0);
            self.output.get_mut().clear();
            while self.output.get_ref().len() < BATCH_BYTES && self.convert_line()? {}
        }
        self.output.read(buffer)
    }
}

/// One object's values by column. Nested keys are joined with dots.
#[derive(Default)]
struct Row {
    keys: Vec<String>,
    is_learning: bool,
    cells: Vec<Range<usize>>,
    values: Vec<u8>,
    path: String,
    /// Objects usually keep their order of keys, so each search starts after the last hit.
    next: usize,
}

#[derive(Deserialize)]
struct Borrowed<'a>(#[serde(borrow)] Cow<'a, str>);

impl Row {
    fn fill(&mut self, line: &[u8]) -> bool {
        self.cells.fill(0..0);
        self.values.clear();
        self.path.clear();
        self.next = 0;
        let line = line.trim_ascii();
        let json = str::from_utf8(line.strip_suffix(b",").unwrap_or(line));
        json.is_ok_and(|json| self.object(json).is_ok())
    }

    fn object(&mut self, json: &str) -> serde_json::Result<()> {
        let mut reader = serde_json::Deserializer::from_str(json);
        reader.deserialize_map(&mut *self)?;
        reader.end()
    }

    fn member(&mut self, key: &str, json: &str) -> serde_json::Result<()> {
        let outer = self.path.len();
        if outer > 0 {
            self.path.push('.');
        }
        self.path += key;
        match json.as_bytes()[0] {
            b'{' if self.path.matches('.').count() < DEEPEST => self.object(json)?,
            b'"' if json.bytes().any(|byte| byte == b'\\') => {
                self.store(&serde_json::from_str::<String>(json)?)
            }
            b'"' => self.store(&json[1..json.len() - 1]),
            b'n' => self.store(""),
            _ => self.store(json),
        }
        self.path.truncate(outer);
        Ok(())
    }

    fn store(&mut self, value: &str) {
        let known = (self.next..self.keys.len())
            .chain(0..self.next)
            .find(|&index| self.keys[index] == self.path);
        let column = match known {
            Some(column) => column,
            None if self.is_learning && self.keys.len() <= MAX_COLUMNS => {
                self.keys.push(self.path.clone());
                self.cells.push(0..0);
                self.keys.len() - 1
            }
            None => return,
        };
        self.cells[column] = self.values.len()..self.values.len() + value.len();
        self.values.extend_from_slice(value.as_bytes());
        self.next = column + 1;
    }
}

impl<'de> Visitor<'de> for &mut Row {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((Borrowed(key), value)) = map.next_entry::<Borrowed, &RawValue>()? {
            self.member(&key, value.get())
                .map_err(serde::de::Error::custom)?;
        }
        Ok(())
    }
}
