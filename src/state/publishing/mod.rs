//! From an author's figure to what readers get. The first edition links none of this.

mod answers;
mod hosted;
mod naming;
mod published;
mod slider_link;
mod snippets;

pub use hosted::HostedFigure;
pub use published::Published;
pub use snippets::{Site, Snippets};

use std::rc::Rc;

use super::params::{Params, Query};
use super::{LinkLoss, Part, Provenance, State, View};
use crate::text::decimal;
use published::rows_set_aside;

/// How imported data reaches readers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// The link holds its matrices.
    Totals,
    /// The link holds each class's counts by score.
    Slider,
    /// The author hosts the file, and each reader's browser imports it.
    File,
}

impl View {
    /// The import that gave the view its data.
    fn provenance(&self) -> Option<&Rc<Provenance>> {
        match (self.scores(), self) {
            (Some(scores), _) => scores.provenance.as_ref(),
            (_, Self::Check(view)) => view.provenance.as_ref().or(view.swapped.as_ref()),
            (_, Self::Compare(view)) => view.provenance.as_ref(),
            _ => None,
        }
    }

    /// A comparison's entries can be removed or renamed, and its file would then give another.
    fn is_as_read(&self) -> bool {
        self.provenance().is_some_and(|import| match self {
            Self::Compare(view) => {
                (view.entries.iter().map(|entry| &entry.name)).eq(&import.account.entries)
            }
            _ => true,
        })
    }

    /// The ways that are open. The first reveals least.
    pub fn deliveries(&self) -> Vec<Delivery> {
        let ways = [
            (
                Delivery::Totals,
                self.link_loss() != Some(LinkLoss::Everything),
            ),
            (Delivery::Slider, self.has_imported_scores()),
            (Delivery::File, self.is_as_read()),
        ];
        ways.into_iter()
            .filter(|way| way.1)
            .map(|way| way.0)
            .collect()
    }

    /// A long paste has a name too, but no ending.
    pub fn file_name(&self) -> Option<&str> {
        self.provenance()?
            .job
            .name
            .as_deref()
            .filter(|name| name.contains('.'))
    }

    /// Takes everything but the data from the other view.
    fn take_settings(&mut self, other: &Self) {
        if let (Some(own), Some(other)) = (self.scores_mut(), other.scores()) {
            (own.threshold, own.pin, own.payoffs) = (other.threshold, other.pin, other.payoffs);
            own.targets = other.targets;
        }
        match (self, other) {
            (Self::Check(own), Self::Check(other)) => {
                own.reported.clone_from(&other.reported);
                own.named.clone_from(&other.named);
            }
            (Self::Compare(own), Self::Compare(other)) => {
                (own.pair, own.relation) = (other.pair, other.relation)
            }
            _ => {}
        }
    }
}

impl State {
    /// `room` is the length left for a link with the slider.
    pub fn published(&self, delivery: Delivery, room: usize) -> Option<Published> {
        let mut figure = self.clone();
        if let Some(provenance) = self.view.provenance() {
            figure.set_aside = rows_set_aside(&provenance.account);
        }
        if delivery == Delivery::Slider {
            let link = figure.slider_link(room)?;
            return Some(Published {
                figure: Self::from_link(&link).ok()?,
                state: link.clone(),
                link: Some(link),
            });
        }
        let linked = figure.readable_without_scores().to_link();
        let link = (self.view.link_loss() != Some(LinkLoss::Everything)).then(|| linked.clone());
        if delivery == Delivery::File {
            let state = figure.with_import_settings(figure.to_link());
            return Some(Published {
                figure,
                link,
                state,
            });
        }
        Some(Published {
            state: figure.with_import_settings(linked),
            figure: match self.view.link_loss() {
                Some(_) => Self::from_link(link.as_ref()?).ok()?,
                None => figure,
            },
            link,
        })
    }

    /// Imported scores open as their matrix, which has few of the threshold view's parts.
    fn readable_without_scores(&self) -> Self {
        let mut figure = self.clone();
        if self.view.has_imported_scores() && Self::from_link(&self.to_link()).is_err() {
            figure.show.toggle(Part::Matrix);
        }
        figure
    }

    fn with_import_settings(&self, link: String) -> String {
        let Some(provenance) = self.view.provenance() else {
            return link;
        };
        let has_threshold = Params::parse(&link).get("t").is_some();
        let mut query = Query(link);
        if let Some(scores) = self.view.scores() {
            if !has_threshold {
                query.literal("t", &decimal::text(scores.threshold));
            }
            if scores.source.dataset().is_strict {
                query.literal("rule", "above");
            }
        }
        query.flag(
            "swap",
            matches!(&self.view, View::Check(view) if view.swapped.is_some()),
        );
        answers::write(provenance, &mut query);
        for (was, now) in provenance.account.names.iter().zip(self.class_names()) {
            if *was != now {
                query.text("was", was);
                query.text("now", &now);
            }
        }
        query.0
    }

    /// Takes in a change to the preview, which was `shown` and may lack the imported data.
    pub fn with_preview(&self, shown: &Self, preview: Self) -> Self {
        let (mut view, mut settled) = (self.view.clone(), shown.view.clone());
        view.take_settings(&preview.view);
        settled.take_settings(&preview.view);
        if settled != preview.view {
            return preview;
        }
        Self {
            view,
            show: self.show,
            ..preview
        }
    }

    /// At least one of the parts that readers see stays, since a link with none means all of them.
    pub fn with_part_toggled(&self, shown: &Self, part: Part) -> Self {
        let (own, published) = (self.view.parts(), shown.view.parts());
        let unseen = own
            .into_iter()
            .filter(|own| !published.contains(own) && self.shows(*own));
        let kept: Vec<Part> = (published.iter().copied())
            .filter(|&other| shown.shows(other) != (other == part))
            .collect();
        Self {
            show: if kept.is_empty() {
                self.show
            } else {
                unseen.chain(kept).collect()
            },
            ..self.clone()
        }
    }
}
