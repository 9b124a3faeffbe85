//! `<view>?<parameters>`: the text after `#/` in an address. See `docs/links.md`.

use super::params::{Choices, LinkError, Params, Query, choose};
use super::{LearnView, MatrixView, Parts, State, Theme, ThresholdView, View};
use crate::labs::{AdjustedScale, Breakage, Luck, Rarity};

type ReadView = fn(&Params) -> Result<View, LinkError>;

const VIEWS: &Choices<ReadView> = &[
    ("threshold", |p| ThresholdView::read(p).map(View::Threshold)),
    ("matrix", |p| MatrixView::read(p).map(View::Matrix)),
    ("rarity", |p| Rarity::read(p).map(View::Rarity)),
    ("scale", |p| AdjustedScale::read(p).map(View::Scale)),
    ("luck", |p| Luck::read(p).map(View::Luck)),
    ("break", |p| Breakage::read(p).map(View::Break)),
    ("learn", |p| Ok(View::Learn(LearnView::read("", p)))),
];

const THEMES: &Choices<Theme> = &[("light", Theme::Light), ("dark", Theme::Dark)];

impl View {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Threshold(_) => "threshold",
            Self::Matrix(_) => "matrix",
            Self::Rarity(_) => "rarity",
            Self::Scale(_) => "scale",
            Self::Luck(_) => "luck",
            Self::Break(_) => "break",
            Self::Learn(_) => "learn",
        }
    }

    fn write(&self, query: &mut Query) {
        match self {
            Self::Threshold(view) => view.write(query),
            Self::Matrix(view) => view.write(query),
            Self::Rarity(view) => view.write(query),
            Self::Scale(view) => view.write(query),
            Self::Luck(view) => view.write(query),
            Self::Break(view) => view.write(query),
            Self::Learn(view) => view.write(query),
        }
    }
}

impl State {
    /// Reads a fragment, with or without its leading `#/`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let link = link.trim().trim_start_matches(['#', '/']);
        let (path, query) = link.split_once(['?']).unwrap_or((link, ""));
        let params = Params::parse(query);
        let path = path.trim_end_matches(['/']);
        let view = match path.strip_prefix("learn/") {
            Some(lesson) => View::Learn(LearnView::read(lesson, &params)),
            None if path.is_empty() => View::Threshold(ThresholdView::read(&params)?),
            None => choose("view", path, VIEWS)?(&params)?,
        };
        Ok(Self {
            view,
            show: Parts::read(&params, "show")?,
            open: Parts::read(&params, "open")?,
            embed: params.flag("embed"),
            theme: params.choice("theme", THEMES)?,
        })
    }

    pub fn to_link(&self) -> String {
        let mut query = Query::default();
        self.view.write(&mut query);
        self.show.write(&mut query, "show");
        self.open.write(&mut query, "open");
        if let Some(theme) = self.theme {
            query.choice("theme", theme, THEMES);
        }
        query.flag("embed", self.embed);
        match &self.view {
            View::Learn(view) if !view.lesson.is_empty() => {
                format!("learn/{}{}", view.lesson, query.0)
            }
            view => format!("{}{}", view.name(), query.0),
        }
    }
}
