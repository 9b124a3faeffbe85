//! An author's words in a link: `title`, `case`, `cases` and `class`.

use super::params::{Params, Query};
use super::table_link::class_names;
use super::{DataSource, View};
use crate::explain::Words;

impl View {
    /// Whether its data is built in, and so takes its class names from the author's words.
    pub(super) fn borrows_names(&self) -> bool {
        match self {
            Self::Threshold(view) => {
                matches!(view.source, DataSource::Bank | DataSource::Simulated(_))
            }
            other => matches!(other, Self::Rarity(_) | Self::Scale(_) | Self::Break(_)),
        }
    }
}

pub(super) fn read_words(params: &Params, view: &View) -> Words {
    let mut words = if view.borrows_names() {
        class_names(params)
    } else {
        Words::default()
    };
    for (key, word) in [
        ("title", &mut words.title),
        ("case", &mut words.case),
        ("cases", &mut words.cases),
    ] {
        *word = params.get(key).unwrap_or_default().into();
    }
    words
}

pub(super) fn write_words(words: &Words, view: &View, query: &mut Query) {
    for name in words.classes.iter().filter(|_| view.borrows_names()) {
        query.text("class", name);
    }
    for (key, word) in [
        ("title", &words.title),
        ("case", &words.case),
        ("cases", &words.cases),
    ] {
        if !word.is_empty() {
            query.text(key, word);
        }
    }
}
