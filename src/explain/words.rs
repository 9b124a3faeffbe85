//! An author's own words for a figure.

use super::{Noun, Prose, Tone};
use crate::metrics::Table;

/// Whatever is blank keeps the app's word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub title: String,
    /// What one case is called.
    pub case: String,
    /// The plural, if it is not the same with an s.
    pub cases: String,
    /// Names for built-in data. Any other data has names of its own, which are changed in place.
    pub classes: Vec<String>,
}

impl Words {
    pub fn title(&self) -> Option<&str> {
        filled(&self.title)
    }

    pub fn noun(&self) -> Noun {
        let mut noun = Noun::regular(filled(&self.case).unwrap_or("case"));
        if let Some(many) = filled(&self.cases) {
            noun.many = many.into();
        }
        noun
    }

    pub fn has_noun(&self) -> bool {
        filled(&self.case).or(filled(&self.cases)).is_some()
    }

    pub fn rename(&self, names: &mut [String]) {
        for (name, own) in names.iter_mut().zip(&self.classes) {
            filled(own).inspect(|own| *name = String::from(*own));
        }
    }

    pub fn table(&self, table: &Table) -> Table {
        let mut table = table.clone();
        self.rename(&mut table.names);
        table
    }

    /// The app's own text, with the author's noun for "case" and "cases".
    pub fn say(&self, text: &str) -> String {
        let (noun, mut said) = (self.noun(), String::new());
        for piece in text.split_inclusive([' ', ',', '.', ':']) {
            let word = piece.trim_end_matches([' ', ',', '.', ':']);
            said += match word {
                "case" => &noun.one,
                "cases" => &noun.many,
                other => other,
            };
            said += &piece[word.len()..];
        }
        said
    }

    /// Class names have a tone, and so stay as they are.
    pub fn retell(&self, mut prose: Prose) -> Prose {
        for span in prose.0.iter_mut().filter(|span| span.tone == Tone::Plain) {
            span.text = self.say(&span.text);
        }
        prose
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
