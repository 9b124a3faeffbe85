//! Which parts a view has, and which of them an embed begins with.

use super::{DataSource, LearnView, Part, State, View};

impl View {
    /// The parts that an author can pick from.
    pub fn parts(&self) -> Vec<Part> {
        use Part::*;
        let own: &[Part] = match self {
            Self::Threshold(view) if matches!(view.source, DataSource::Counted(_)) => {
                &[Histogram, Slider, Curves, Jumps, Goals, Money, Lead]
            }
            Self::Threshold(_) => &[
                Model, Histogram, Slider, Curves, Jumps, Goals, Money, Roc, Lead,
            ],
            Self::Matrix(_) => &[Tools],
            Self::Rarity(_) => &[Slider, Alarms, Lead],
            Self::Scale(_) => &[Slider, Jumps, Lead],
            Self::Break(_) => &[Jumps, Rows, Lead],
            Self::Luck(_) => return vec![Samples, Dummies, Why],
            Self::Check(view) => {
                let rates = if view.results.table().is_some() {
                    &Part::RATES[..]
                } else {
                    &[]
                };
                let rest = &[Matrix, Crowd, Verdict, Definitions, Details, Report];
                return [&[Input, Accuracy, Balanced, Adjusted], rates, rest].concat();
            }
            Self::Compare(_) => {
                return vec![Ranking, Findings, Gap, Working, Matrix, Crowd, Report];
            }
            Self::Learn(view) if view.section.is_some() => return vec![Section, Lesson],
            _ => return Vec::new(),
        };
        [
            own,
            &[Accuracy, Balanced, Adjusted],
            &Part::RATES,
            &[Crowd, Matrix, Findings, Boxes, Working, Details, Why],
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
        let main = self.view.parts().into_iter().filter(|part| {
            !Part::RATES.contains(part)
                && !is_extra(part)
                && !is_folded(part)
                && !doubles.contains(part)
        });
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
            words: self.words.clone(),
            set_aside: self.set_aside,
            weighs_classes: self.weighs_classes,
            ..Self::default()
        }
    }
}
