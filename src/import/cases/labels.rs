//! Turning each spelling of a label into its class's number. A spelling is examined only once.

use rustc_hash::FxHashMap;

use super::fields::hot_position;
use crate::import::dialogue::Dialogue;
use crate::import::limits::MAX_CLASSES;
use crate::import::messages::{NonClass, Question};
use crate::import::outcome::refuse;
use crate::import::{Refusal, Stop, label};

/// Room for several spellings of every class.
const MAX_SPELLINGS: usize = 20 * MAX_CLASSES;

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Class(usize),
    Empty,
    Error,
    /// A word that the user has said is no class.
    Dismissed,
}

pub struct Spelling {
    pub text: String,
    pub key: String,
    pub meaning: Meaning,
    /// Cases in the actual column, and in the predicted ones.
    pub uses: [u64; 2],
    pub first_line: u64,
}

#[derive(Default)]
pub struct Labels {
    pub spellings: Vec<Spelling>,
    /// Each class's key.
    pub keys: Vec<String>,
    /// Of the latest row that had a label.
    pub last_line: u64,
    /// Whether a list such as `[0, 1, 0]` stands for the position of its 1.
    is_one_hot: bool,
    classes: FxHashMap<String, usize>,
    by_bytes: FxHashMap<Box<[u8]>, usize>,
    digits: [Option<usize>; 10],
    short: FxHashMap<Packed, usize>,
}

/// A short spelling as integers, which WebAssembly compares far faster than bytes.
type Packed = (u64, u64, usize);

/// Both ends and the length. Up to 16 bytes, the ends cover the whole.
#[inline(always)]
fn pack(bytes: &[u8]) -> Option<Packed> {
    fn ends<const N: usize>(bytes: &[u8]) -> Option<[u64; 2]> {
        let number = |end: &[u8; N]| {
            let mut whole = [0; 8];
            whole[..N].copy_from_slice(end);
            u64::from_le_bytes(whole)
        };
        Some([number(bytes.first_chunk()?), number(bytes.last_chunk()?)])
    }
    let [first, last] = match bytes.len() {
        1 => ends::<1>(bytes),
        2..4 => ends::<2>(bytes),
        4..8 => ends::<4>(bytes),
        8..=16 => ends::<8>(bytes),
        _ => None,
    }?;
    Some((first, last, bytes.len()))
}

impl Labels {
    pub fn new<'a>(mut actual: impl Iterator<Item = &'a str>) -> Self {
        Self {
            is_one_hot: actual.all(|label| hot_position(label.as_bytes()).is_some()),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn find(&self, bytes: &[u8]) -> Option<usize> {
        match bytes {
            [digit @ b'0'..=b'9'] => self.digits[usize::from(digit - b'0')],
            _ => match pack(bytes) {
                Some(packed) => self.short.get(&packed).copied(),
                None => self.by_bytes.get(bytes).copied(),
            },
        }
    }

    /// A known spelling's number, and its class.
    #[inline(always)]
    pub fn find_class(&self, bytes: &[u8]) -> Option<(usize, usize)> {
        let index = self.find(bytes)?;
        match self.spellings[index].meaning {
            Meaning::Class(class) => Some((index, class)),
            _ => None,
        }
    }

    /// `text` gives the bytes as text, and is called only for a new spelling.
    #[inline(always)]
    pub fn read(
        &mut self,
        bytes: &[u8],
        text: impl Fn() -> String,
        side: usize,
        weight: f64,
        dialogue: &Dialogue,
    ) -> Result<Meaning, Stop> {
        let index = match self.find(bytes) {
            Some(index) => index,
            None => self.learn(bytes, text(), dialogue)?,
        };
        let spelling = &mut self.spellings[index];
        spelling.uses[side] += (weight as u32).max(1) as u64;
        Ok(spelling.meaning)
    }

    #[cold]
    #[inline(never)]
    fn learn(&mut self, bytes: &[u8], text: String, dialogue: &Dialogue) -> Result<usize, Stop> {
        let position = hot_position(bytes).filter(|_| self.is_one_hot);
        let text = position.map_or(text, |position| position.to_string());
        let key = label::key(&text);
        let meaning = match key.as_str() {
            "" if text.is_empty() => Meaning::Empty,
            key if label::is_error(key) => Meaning::Error,
            key if dialogue.answer(Question::Label(key, "", NonClass::Missing)) == Some(0) => {
                Meaning::Dismissed
            }
            key if key.is_empty() || dialogue.answer(Question::Spellings(key, &[])) == Some(1) => {
                Meaning::Class(self.class(&text))
            }
            key => Meaning::Class(self.class(key)),
        };
        let index = self.spellings.len();
        // A little slack lets a stray word be asked about before it counts against the limit.
        if self.keys.len() > MAX_CLASSES + 10 || index > MAX_SPELLINGS {
            return refuse(Refusal::TooManyClasses);
        }
        self.spellings.push(Spelling {
            text,
            key,
            meaning,
            uses: [0; 2],
            first_line: self.last_line,
        });
        match bytes {
            [digit @ b'0'..=b'9'] => self.digits[usize::from(digit - b'0')] = Some(index),
            _ => match pack(bytes) {
                Some(packed) => drop(self.short.insert(packed, index)),
                None => drop(self.by_bytes.insert(bytes.into(), index)),
            },
        }
        Ok(index)
    }

    fn class(&mut self, key: &str) -> usize {
        *self.classes.entry(key.into()).or_insert_with(|| {
            self.keys.push(key.into());
            self.keys.len() - 1
        })
    }

    /// Each class under its commonest spelling, the actual column's first.
    pub fn names(&self) -> Vec<String> {
        let mut commonest: Vec<Option<&Spelling>> = vec![None; self.keys.len()];
        for spelling in &self.spellings {
            if let Meaning::Class(class) = spelling.meaning
                && commonest[class].is_none_or(|best| spelling.uses > best.uses)
            {
                commonest[class] = Some(spelling);
            }
        }
        // Spellings that the user has kept apart must look different too.
        let name = |(spelling, key): (&Spelling, &String)| {
            if spelling.key == *key {
                label::display(&spelling.text)
            } else {
                key.clone()
            }
        };
        commonest
            .into_iter()
            .flatten()
            .zip(&self.keys)
            .map(name)
            .collect()
    }
}
