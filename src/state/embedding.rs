//! What embeds need of a state: which parts a view has, and an author's data in place of ours.

use std::rc::Rc;

use super::params::{LinkError, Params};
use super::{
    Action, CheckView, LearnView, MAX_EDITABLE_CLASSES, MatrixView, Part, Results, State,
    ThresholdView, View,
};

/// Marks a figure that will be given its data, so that its link need not hold any.
pub(super) const AWAITS_DATA: &str = "awaited";

/// The figure inside an `embed` link.
pub(super) fn read_figure(params: &Params) -> Result<Rc<State>, LinkError> {
    read_nested(params.get("of").unwrap_or_default())
}

/// The figure inside a `source` link.
pub(super) fn read_awaited_figure(params: &Params) -> Result<Rc<State>, LinkError> {
    if !params.flag("embed") {
        return Err(LinkError(
            "This link works only inside the element whose data it shows.".into(),
        ));
    }
    let link = params.get("of").unwrap_or_default();
    let joint = if link.contains('?') { '&' } else { '?' };
    read_nested(&format!("{link}{joint}{AWAITS_DATA}"))
}

fn read_nested(link: &str) -> Result<Rc<State>, LinkError> {
    if ["embed", "source"]
        .iter()
        .any(|view| link.trim().trim_start_matches(['#', '/']).starts_with(view))
    {
        return Err(LinkError::expected("of", link, "a figure"));
    }
    State::from_link(link).map(Rc::new)
}

impl View {
    /// The parts that an author can pick from.
    pub fn parts(&self) -> Vec<Part> {
        use Part::*;
        let own: &[Part] = match self {
            Self::Threshold(_) => &[
                Model, Histogram, Slider, Curves, Jumps, Goals, Money, Roc, Lead,
            ],
            Self::Matrix(_) => &[Tools],
            Self::Rarity(_) => &[Slider, Alarms, Lead],
            Self::Scale(_) => &[Slider, Jumps, Lead],
            Self::Break(_) => &[Jumps, Rows, Lead],
            Self::Luck(_) => return vec![Samples, Dummies, Why],
            Self::Check(_) => {
                return vec![
                    Input,
                    Accuracy,
                    Balanced,
                    Adjusted,
                    Matrix,
                    Crowd,
                    Verdict,
                    Definitions,
                    Details,
                    Report,
                ];
            }
            Self::Compare(_) => return vec![Ranking, Findings, Gap, Working, Matrix, Report],
            Self::Learn(view) if view.section.is_some() => return vec![Section, Lesson],
            _ => return Vec::new(),
        };
        [
            own,
            &[
                Accuracy, Balanced, Adjusted, Crowd, Matrix, Findings, Boxes, Working, Details, Why,
            ],
        ]
        .concat()
    }
}

impl State {
    /// Whether `show` picks only parts that this view does not have.
    pub(super) fn shows_nothing(&self) -> bool {
        let parts = self.view.parts();
        !parts.is_empty()
            && self.view.name() != "learn"
            && !parts
                .into_iter()
                .chain([Part::Tools, Part::Source, Part::Profit])
                .any(|part| self.shows(part))
    }

    /// This figure as a first draft for the embed page: its main parts only.
    pub(super) fn as_figure(&self) -> Self {
        use Part::*;
        let is_extra = |part: &Part| {
            matches!(
                part,
                Jumps | Goals | Tools | Findings | Working | Why | Input | Report | Boxes | Lesson
            )
        };
        // The threshold view shows its cases as a crowd, and the others as a matrix.
        let doubles: &[Part] = if self.view.name() == "threshold" {
            &[Matrix, Curves]
        } else {
            &[Crowd]
        };
        let is_folded = |part: &Part| part.is_panel() && !self.open.contains(*part);
        let main = self
            .view
            .parts()
            .into_iter()
            .filter(|part| !is_extra(part) && !is_folded(part) && !doubles.contains(part));
        Self {
            view: match &self.view {
                View::Learn(view) => View::Learn(LearnView {
                    presenting: false,
                    slide: 0,
                    ..view.clone()
                }),
                other => other.clone(),
            },
            show: if self.show.is_empty() {
                main.collect()
            } else {
                self.show
            },
            weighs_classes: self.weighs_classes,
            ..Self::default()
        }
    }

    /// The same figure on imported data, or the nearest view that can show that data.
    pub fn with_imported(&self, import: Action) -> Self {
        let view = match (import, &self.view) {
            (Action::ImportSeveral { view, .. }, _) => View::Compare(view),
            (Action::Import(Results::Scores(scores), _), View::Threshold(asked)) => {
                let is_set = asked.threshold != ThresholdView::default().threshold;
                let threshold = if is_set {
                    asked.threshold
                } else {
                    scores.threshold
                };
                View::Threshold(ThresholdView {
                    source: scores.source,
                    threshold,
                    ..asked.clone()
                })
            }
            (Action::Import(results, provenance), asked) => match (results.table(), asked) {
                (Some(table), View::Threshold(_) | View::Matrix(_))
                    if table.size() <= MAX_EDITABLE_CLASSES =>
                {
                    View::Matrix(MatrixView {
                        table,
                        shows_shares: false,
                    })
                }
                _ => {
                    let mut check = if let View::Check(asked) = asked {
                        asked.clone()
                    } else {
                        CheckView::default()
                    };
                    check.receive(results, provenance);
                    View::Check(check)
                }
            },
            _ => self.view.clone(),
        };
        let mut figure = Self {
            view,
            ..self.clone()
        };
        if figure.shows_nothing() {
            figure.show = figure.unfolded().as_figure().show;
        }
        figure
    }
}
