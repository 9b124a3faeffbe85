//! `<view>?<parameters>`: the text after `#/` in an address. See `docs/links.md`.

use super::params::{Choices, LinkError, Params, Query, choose};
use super::{MatrixView, Parts, State, Theme, ThresholdView, View};

type ReadView = fn(&Params) -> Result<View, LinkError>;

const VIEWS: &Choices<ReadView> = &[
    ("threshold", |p| ThresholdView::read(p).map(View::Threshold)),
    ("matrix", |p| MatrixView::read(p).map(View::Matrix)),
];

const THEMES: &Choices<Theme> = &[("light", Theme::Light), ("dark", Theme::Dark)];

impl View {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Threshold(_) => "threshold",
            Self::Matrix(_) => "matrix",
        }
    }

    fn write(&self, query: &mut Query) {
        match self {
            Self::Threshold(view) => view.write(query),
            Self::Matrix(view) => view.write(query),
        }
    }
}

impl State {
    /// Reads a fragment, with or without its leading `#/`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let link = link.trim().trim_start_matches(['#', '/']);
        let (path, query) = link.split_once(['?']).unwrap_or((link, ""));
        let params = Params::parse(query);
        let name = match path.trim_end_matches(['/']) {
            "" => "threshold",
            name => name,
        };
        Ok(Self {
            view: choose("view", name, VIEWS)?(&params)?,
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
        format!("{}{}", self.view.name(), query.0)
    }
}
