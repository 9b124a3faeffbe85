//! What a reader has done in a lesson, as text that can be stored.

use std::collections::BTreeMap;

use super::{Exercise, Figure};
use crate::state::State;

/// Entries are filed under a question's or a figure's own text. So when a lesson is edited, they
/// stay with what they belong to, or are dropped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(BTreeMap<String, String>);

/// Without its tags, whose ids depend on the rest of the lesson.
fn question_key(exercise: &Exercise) -> String {
    exercise
        .question_html
        .split('<')
        .map(|piece| piece.rsplit('>').next().unwrap_or(piece))
        .collect()
}

fn figure_key(figure: &Figure) -> String {
    [&figure.link[..], &figure.caption_html].join(" ")
}

impl Progress {
    pub fn from_text(text: &str) -> Self {
        Self(
            form_urlencoded::parse(text.as_bytes())
                .into_owned()
                .collect(),
        )
    }

    pub fn to_text(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.0)
            .finish()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn guess(&self, exercise: &Exercise) -> Option<&str> {
        self.0.get(&question_key(exercise)).map(String::as_str)
    }

    pub fn set_guess(&mut self, exercise: &Exercise, option: &str) {
        self.0.insert(question_key(exercise), option.into());
    }

    /// The figure as it was left.
    pub fn state(&self, figure: &Figure) -> State {
        let left = self
            .0
            .get(&figure_key(figure))
            .and_then(|link| State::from_link(link).ok());
        left.unwrap_or_else(|| figure.opening())
    }

    pub fn set_link(&mut self, figure: &Figure, link: String) {
        match link {
            link if link == figure.opening().to_link() => self.0.remove(&figure_key(figure)),
            link => self.0.insert(figure_key(figure), link),
        };
    }
}
