//! The views, and the state around one.

use std::rc::Rc;

use super::{
    CheckView, CompareView, DataSource, LearnView, MatrixView, Part, Parts, Results, ThresholdView,
};
use crate::explain::Words;
use crate::labs::{AdjustedScale, Breakage, Luck, Rarity};
use crate::metrics::{Table, Tally};

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Threshold(ThresholdView),
    Matrix(MatrixView),
    Check(CheckView),
    Compare(CompareView),
    Rarity(Rarity),
    Scale(AdjustedScale),
    Luck(Luck),
    Break(Breakage),
    Learn(LearnView),
    /// The page that makes snippets and pictures of a figure.
    Embed(Rc<State>),
    /// The link of a figure that is waiting for its host page's data.
    Hosted(String),
}

impl View {
    pub fn link_loss(&self) -> Option<LinkLoss> {
        match self {
            Self::Check(view) if !view.fits_a_link() => Some(LinkLoss::Everything),
            Self::Compare(view) if !view.fits_a_link() => Some(LinkLoss::Everything),
            Self::Check(view) if view.provenance.is_some() && view.figures().is_none() => {
                Some(LinkLoss::Rows)
            }
            Self::Compare(view) if view.provenance.is_some() => Some(LinkLoss::Rows),
            _ => self.has_imported_scores().then_some(LinkLoss::Rows),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Threshold(_) => "threshold",
            Self::Matrix(_) => "matrix",
            Self::Check(_) => "check",
            Self::Compare(_) => "compare",
            Self::Rarity(_) => "rarity",
            Self::Scale(_) => "scale",
            Self::Luck(_) => "luck",
            Self::Break(_) => "break",
            Self::Learn(_) => "learn",
            Self::Embed(_) => "embed",
            Self::Hosted(_) => "source",
        }
    }

    /// The matrix that the view is about, if it is about one.
    pub fn table(&self) -> Option<Rc<Table>> {
        Some(match self {
            Self::Threshold(view) => Rc::new(view.table()),
            Self::Matrix(view) => Rc::clone(&view.table),
            Self::Rarity(lab) => Rc::new(lab.table()),
            Self::Scale(lab) => Rc::new(lab.table()),
            Self::Luck(lab) => Rc::clone(&lab.model),
            Self::Break(lab) => Rc::new(lab.table()),
            Self::Check(view) => return view.results.table(),
            _ => return None,
        })
    }

    /// The scored cases that the view cuts at a threshold, if it has any.
    pub fn scores(&self) -> Option<&ThresholdView> {
        match self {
            Self::Threshold(view)
            | Self::Check(CheckView {
                results: Results::Scores(view),
                ..
            }) => Some(view),
            _ => None,
        }
    }

    pub(super) fn scores_mut(&mut self) -> Option<&mut ThresholdView> {
        match self {
            Self::Threshold(view)
            | Self::Check(CheckView {
                results: Results::Scores(view),
                ..
            }) => Some(view),
            _ => None,
        }
    }

    /// Whether the view has text fields, and so undo.
    pub(super) fn has_fields(&self) -> bool {
        matches!(
            self,
            Self::Threshold(_) | Self::Matrix(_) | Self::Check(_) | Self::Compare(_)
        )
    }

    pub(super) fn has_imported_scores(&self) -> bool {
        (self.scores()).is_some_and(|scores| matches!(scores.source, DataSource::Imported(_)))
    }

    /// Whether it holds imported data that may be large.
    pub(super) fn is_heavy(&self) -> bool {
        self.has_imported_scores() || self.link_loss() == Some(LinkLoss::Everything)
    }

    /// A report has none, since it may leave its counts open.
    pub fn tally(&self) -> Option<Tally> {
        self.table().map(|table| table.tally())
    }
}

impl Default for View {
    fn default() -> Self {
        Self::Threshold(ThresholdView::default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Light,
    Dark,
}

/// Everything on the screen that is not derived. `to_link` and `from_link` are its text form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub view: View,
    pub words: Rc<Words>,
    /// How many rows of the author's file are in none of the counts.
    pub set_aside: f64,
    /// The parts to draw. Empty means all of them.
    pub show: Parts,
    /// The panels that are unfolded.
    pub open: Parts,
    pub embed: bool,
    /// Whether each class counts the same in the pictures, and not each case.
    pub weighs_classes: bool,
    /// `None` follows the system.
    pub theme: Option<Theme>,
}

impl State {
    pub fn of(view: View) -> Self {
        Self {
            view,
            ..Self::default()
        }
    }

    pub fn shows(&self, part: Part) -> bool {
        (self.show.is_empty() && !Part::RATES.contains(&part)) || self.show.covers(part)
    }

    /// The whole view, with the panels that were picked or open left open.
    pub fn unfolded(&self) -> Self {
        Self {
            view: self.view.clone(),
            words: self.words.clone(),
            set_aside: self.set_aside,
            open: self.open.with_panels_of(self.show),
            weighs_classes: self.weighs_classes,
            ..Self::default()
        }
    }

    /// Where a link in a lesson or a passage leads. From a slide, another lesson opens as slides too.
    pub fn following(&self, link: &str) -> Option<Self> {
        let mut target = Self::from_link(link).ok()?;
        if let (View::Learn(here), View::Learn(there)) = (&self.view, &mut target.view) {
            there.presenting |= here.presenting && !there.lesson.is_empty();
        }
        Some(target)
    }

    /// Another view, whole, in the same surroundings.
    pub fn moved_to(&self, view: View) -> Self {
        Self {
            view,
            embed: self.embed,
            theme: self.theme,
            ..Self::default()
        }
    }
}

/// What a view's link leaves out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkLoss {
    Rows,
    /// Even the matrix is too long for a link.
    Everything,
}
