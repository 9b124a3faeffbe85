//! `<view>?<parameters>`: the text after `#/` in an address. See `docs/links.md`.

use std::rc::Rc;

use super::params::{Choices, LinkError, Params, Query, choose};
use super::words_link::{read_words, write_words};
use super::{
    CheckView, CompareView, LearnView, MatrixView, Part, Parts, State, Theme, ThresholdView, View,
};
use crate::labs::{AdjustedScale, Breakage, Luck, Rarity};
use crate::metrics::MAX_TOTAL;

type ReadView = fn(&Params) -> Result<View, LinkError>;

const VIEWS: &Choices<ReadView> = &[
    ("threshold", read_threshold),
    ("check", |p| CheckView::read(p).map(View::Check)),
    ("compare", |p| CompareView::read(p).map(View::Compare)),
    ("matrix", |p| MatrixView::read(p).map(View::Matrix)),
    ("rarity", |p| Rarity::read(p).map(View::Rarity)),
    ("scale", |p| AdjustedScale::read(p).map(View::Scale)),
    ("luck", |p| Luck::read(p).map(View::Luck)),
    ("break", |p| Breakage::read(p).map(View::Break)),
    ("embed", |p| read_figure(p).map(View::Embed)),
    ("source", |p| read_hosted_figure(p).map(View::Hosted)),
    ("learn", |p| Ok(View::Learn(LearnView::read("", p)))),
];

const THEMES: &Choices<Theme> = &[("light", Theme::Light), ("dark", Theme::Dark)];

const WEIGHINGS: &Choices<bool> = &[("cases", false), ("classes", true)];

/// Imported scores are not in their link, so it opens the matrix that they gave.
fn read_threshold(params: &Params) -> Result<View, LinkError> {
    match params.get("data") {
        Some("imported") if params.get("m").is_some() => MatrixView::read(params).map(View::Matrix),
        Some("imported") => Err(LinkError(
            "Imported data is not in a link. Open its file again, under Check.".into(),
        )),
        _ => ThresholdView::read(params).map(View::Threshold),
    }
}

/// A link's view, and its parameters.
pub(super) fn split(link: &str) -> (&str, Params<'_>) {
    let link = link.trim().trim_start_matches(['#', '/']);
    let (path, query) = link.split_once(['?']).unwrap_or((link, ""));
    (path.trim_end_matches(['/']), Params::parse(query))
}

impl View {
    fn write(&self, query: &mut Query) {
        match self {
            Self::Threshold(view) => view.write(query),
            Self::Matrix(view) => view.write(query),
            Self::Check(view) => view.write(query),
            Self::Compare(view) => view.write(query),
            Self::Rarity(view) => view.write(query),
            Self::Scale(view) => view.write(query),
            Self::Luck(view) => view.write(query),
            Self::Break(view) => view.write(query),
            Self::Learn(view) => view.write(query),
            Self::Embed(figure) => query.text("of", &figure.to_link()),
            Self::Hosted(link) => query.text("of", link),
        }
    }
}

impl State {
    /// Reads a fragment, with or without its leading `#/`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Self::from_link_with(link, None)
    }

    /// Whether a link is for an embed, even if the rest of it is damaged.
    pub(super) fn is_embed_link(link: &str) -> bool {
        link.split_once(['?'])
            .is_some_and(|(_, query)| Params::parse(query).flag("embed"))
    }

    /// `held` is the view that the link was made from, if it is at hand.
    pub(super) fn from_link_with(link: &str, held: Option<&View>) -> Result<Self, LinkError> {
        let (path, params) = split(link);
        let view = match (held, path.strip_prefix("learn/")) {
            (Some(view), _) => view.clone(),
            (_, Some(lesson)) => View::Learn(LearnView::read(lesson, &params)),
            _ if path.is_empty() => read_threshold(&params)?,
            _ => choose("view", path, VIEWS)?(&params)?,
        };
        let state = Self::around(view, &params)?;
        if state.shows_nothing() {
            let parts: Vec<&str> = state.view.parts().into_iter().map(Part::id).collect();
            let wanted = format!("some of this view’s parts: {}", parts.join(", "));
            return Err(LinkError::expected(
                "show",
                params.get("show").unwrap_or_default(),
                &wanted,
            ));
        }
        Ok(state)
    }

    /// A view with the parameters that every view has.
    pub(super) fn around(view: View, params: &Params) -> Result<Self, LinkError> {
        Ok(Self {
            words: read_words(params, &view).into(),
            view,
            set_aside: params.whole("aside", 0.0, 0.0, MAX_TOTAL)?,
            show: Parts::read(params, "show")?,
            open: Parts::read(params, "open")?,
            embed: params.flag("embed"),
            weighs_classes: params.choice("weigh", WEIGHINGS)? == Some(true),
            theme: params.choice("theme", THEMES)?,
        })
    }

    pub fn to_link(&self) -> String {
        let mut query = Query::default();
        self.view.write(&mut query);
        write_words(&self.words, &self.view, &mut query);
        query.number("aside", self.set_aside, 0.0);
        if self.weighs_classes {
            query.choice("weigh", true, WEIGHINGS);
        }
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
            View::Check(_) if query.0 == "?given=" => "check".into(),
            view => format!("{}{}", view.name(), query.0),
        }
    }
}

/// The figure inside an `embed` link.
fn read_figure(params: &Params) -> Result<Rc<State>, LinkError> {
    let link = params.get("of").unwrap_or_default();
    if matches!(split(link).0, "embed" | "source") {
        return Err(LinkError::expected("of", link, "a figure"));
    }
    State::from_link(link).map(Rc::new)
}

/// The link inside a `source` link. It is read once its file has been.
fn read_hosted_figure(params: &Params) -> Result<String, LinkError> {
    if !params.flag("embed") {
        return Err(LinkError(
            "This link works only inside the element whose data it shows.".into(),
        ));
    }
    Ok(params.get("of").unwrap_or_default().into())
}
