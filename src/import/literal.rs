//! Values as JSON, Python, NumPy, PyTorch, R and MATLAB write them. One reader serves all, since
//! real files mix them: Python's `NaN` in JSON, or `np.int64(5)` in a dict.

use std::borrow::Cow;

use super::limits::MAX_DEPTH;
use super::record::unescaped;

const DEEPEST_KEY: usize = 3;

pub struct Value<'a> {
    /// As it is written, with its quotes or brackets.
    pub source: &'a str,
    /// A list's items, or an object's keys and values in turn.
    pub items: Vec<Value<'a>>,
}

#[derive(PartialEq)]
pub enum SyntaxError {
    Unclosed,
    Malformed,
    TooDeep,
}

impl<'a> Value<'a> {
    pub fn is_object(&self) -> bool {
        self.source.starts_with('{')
    }

    pub fn is_list(&self) -> bool {
        !self.is_object() && !self.items.is_empty()
    }

    pub fn is_scalar(&self) -> bool {
        !self.is_object() && self.items.is_empty()
    }

    pub fn members(&self) -> impl DoubleEndedIterator<Item = (Cow<'a, str>, &Self)> + Clone {
        let pairs = self.items.chunks_exact(2).filter(|_| self.is_object());
        pairs.map(|pair| (pair[0].borrowed_text(), &pair[1]))
    }

    /// Its members, with those of the objects inside it under keys joined by dots.
    pub fn flattened(&self) -> Vec<(Cow<'a, str>, &Self)> {
        let mut flat = Vec::from_iter(self.members());
        let opens = |(key, value): &(Cow<str>, &Self)| {
            value.is_object() && key.matches('.').count() < DEEPEST_KEY
        };
        while flat.iter().any(opens) {
            for member in std::mem::take(&mut flat) {
                match opens(&member) {
                    true => flat.extend(
                        member
                            .1
                            .members()
                            .map(|(inner, value)| (format!("{}.{inner}", member.0).into(), value)),
                    ),
                    false => flat.push(member),
                }
            }
        }
        flat
    }

    /// As a cell. A list stays whole in one.
    pub fn text(&self) -> String {
        self.borrowed_text().into()
    }

    fn borrowed_text(&self) -> Cow<'a, str> {
        match self.source.as_bytes() {
            b"null" | b"None" => "".into(),
            [quote @ (b'"' | b'\''), .., end] if end == quote => {
                unescaped(self.source[1..self.source.len() - 1].trim())
            }
            _ => self.source.into(),
        }
    }
}

/// Reads the value that starts at `at`, and gives where it ends.
pub fn parse(text: &str, at: usize) -> Result<(Value<'_>, usize), SyntaxError> {
    let mut parser = Parser { text, at };
    Ok((parser.value(0, false)?, parser.at))
}

/// Where the string that opens `bytes` ends. It may not leave its line.
pub fn string_end(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += memchr::memchr3(bytes[0], b'\\', b'\n', bytes.get(at..)?)?;
        match bytes[at] {
            b'\\' => at += 2,
            end => return (end != b'\n').then_some(at + 1),
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) {
        self.at += self
            .rest()
            .iter()
            .take_while(|&&byte| is_skipped(byte))
            .count();
    }

    /// The next byte that is no space or comment.
    fn peek(&mut self) -> Result<u8, SyntaxError> {
        loop {
            self.skip(|byte| byte.is_ascii_whitespace());
            match self.rest() {
                [b'#' | b'%', b' ', ..] => self.skip(|byte| byte != b'\n'),
                rest => return rest.first().copied().ok_or(SyntaxError::Unclosed),
            }
        }
    }

    fn since(&self, start: usize, items: Vec<Value<'a>>) -> Value<'a> {
        let source = &self.text[start..self.at];
        Value { source, items }
    }

    fn value(&mut self, depth: usize, is_key: bool) -> Result<Value<'a>, SyntaxError> {
        let (first, start) = (self.peek()?, self.at);
        match first {
            _ if depth > MAX_DEPTH => return Err(SyntaxError::TooDeep),
            b'[' | b'(' | b'{' => return self.sequence(depth),
            b'"' | b'\'' => self.at += string_end(self.rest()).ok_or(SyntaxError::Malformed)?,
            _ => self.skip(|byte| {
                !(matches!(
                    byte,
                    b' ' | b'\t'
                        | b'\r'
                        | b'\n'
                        | b','
                        | b';'
                        | b'['
                        | b']'
                        | b'{'
                        | b'}'
                        | b'('
                        | b')'
                ) || (is_key && byte == b':'))
            }),
        }
        if self.at == start {
            return Err(SyntaxError::Malformed);
        } else if !(first.is_ascii_alphabetic() && self.rest().starts_with(b"(")) {
            return Ok(self.since(start, Vec::new()));
        }
        // R's `c(1, 2)` is a list. Any other call, such as `array([1], dtype=int)`, wraps one value.
        let is_vector = &self.text[start..self.at] == "c";
        let arguments = self.sequence(depth)?;
        Ok(match is_vector {
            true => arguments,
            false => (arguments.items.into_iter().next()).unwrap_or(self.since(start, Vec::new())),
        })
    }

    fn sequence(&mut self, depth: usize) -> Result<Value<'a>, SyntaxError> {
        let (start, opener) = (self.at, self.rest()[0]);
        let (mut items, mut rows) = (
            Vec::with_capacity(if opener == b'{' { 8 } else { 0 }),
            Vec::new(),
        );
        self.at += 1;
        let closer = loop {
            match self.peek()? {
                closer @ (b']' | b')' | b'}') => break closer,
                b';' => rows.push(self.since(start, std::mem::take(&mut items))),
                b',' => {}
                b':' if opener == b'{' => {}
                _ => {
                    let is_key = opener == b'{' && items.len() % 2 == 0;
                    items.push(self.value(depth + 1, is_key)?);
                    if is_key && self.peek()? != b':' {
                        return Err(SyntaxError::Malformed);
                    }
                    continue;
                }
            }
            self.at += 1;
        };
        self.at += 1;
        if !rows.is_empty() {
            rows.extend((!items.is_empty()).then(|| self.since(start, items)));
            items = rows;
        }
        match (opener, closer) {
            (b'{', b'}') => Ok(self.since(start, items)),
            (b'[', b']') | (b'(', b')') => Ok(self.since(start, self.with_phrases(items))),
            // An interval, such as (0, 10], is one label.
            (b'(', b']') | (b'[', b')') if items.len() == 2 && items[0].is_scalar() => {
                Ok(self.since(start, Vec::new()))
            }
            _ => Err(SyntaxError::Malformed),
        }
    }

    /// Where commas part the items, bare words with only spaces between are one.
    fn with_phrases(&self, mut items: Vec<Value<'a>>) -> Vec<Value<'a>> {
        let start = |value: &Value| value.source.as_ptr().addr() - self.text.as_ptr().addr();
        let gap = |a: &Value, b: &Value| self.text.get(start(a) + a.source.len()..start(b));
        let has_comma =
            |pair: &[Value]| gap(&pair[0], &pair[1]).is_some_and(|gap| gap.contains(','));
        if items.windows(2).any(has_comma) {
            items.dedup_by(|word, phrase| {
                let joins =
                    word.is_scalar() && phrase.is_scalar() && gap(phrase, word) == Some(" ");
                let end = start(word) + word.source.len();
                joins
                    .then(|| phrase.source = &self.text[start(phrase)..end])
                    .is_some()
            });
        }
        items
    }
}
