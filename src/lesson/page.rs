//! A compiled lesson. Fields named `html` come from our own Markdown, never from a user.

use serde::{Deserialize, Serialize};

use super::quantity;
use crate::metrics::compare;
use crate::state::{State, View};

/// A line in the list of lessons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub title: String,
    pub summary_html: String,
    /// The link of the state that its card draws.
    pub picture: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub entry: Entry,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub id: String,
    pub title: String,
    pub beats: Vec<Beat>,
}

impl Section {
    /// The beats as they are presented: each figure or exercise with the prose that follows it.
    pub fn slides(&self) -> impl Iterator<Item = &[Beat]> {
        let slides = self.beats.chunk_by(|_, next| next.aside.is_none());
        slides.chain(self.beats.is_empty().then_some(&[][..]))
    }
}

/// Some prose, and what stands beside it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub html: String,
    /// The little that is projected. The rest of the prose is then the notes.
    pub slide_html: String,
    pub aside: Option<Aside>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aside {
    Figure(Figure),
    Exercise(Exercise),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub link: String,
    pub is_measured: bool,
    pub caption_html: String,
}

impl Figure {
    pub fn opening(&self) -> State {
        State::from_link(&self.link).expect("the build checks every figure's link")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub question_html: String,
    pub hint_html: String,
    pub explanation_html: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Pick one option. The figure, if any, is revealed with the answer.
    Guess {
        options: Vec<String>,
        answer: usize,
        reveal: Option<Figure>,
    },
    /// Change the figure until every condition holds.
    Reach {
        figure: Figure,
        goal: Vec<Condition>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Operator {
    Above,
    Below,
    Equal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub quantity: String,
    pub comparison: Operator,
    pub target: f64,
    /// The condition in words. It leaves out a target that the reader is meant to find.
    pub wording: String,
}

impl Condition {
    pub fn holds(&self, view: &View) -> bool {
        let value = quantity(&self.quantity).and_then(|quantity| quantity.of(view));
        value.is_some_and(|value| match self.comparison {
            Operator::Above => compare(value, self.target).is_gt(),
            Operator::Below => compare(value, self.target).is_lt(),
            Operator::Equal => compare(value, self.target).is_eq(),
        })
    }
}
