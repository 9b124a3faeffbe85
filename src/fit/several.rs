//! What is known when more than one matrix fits, and what would tell more.

use super::fits::{Effort, Fits};
use super::formula::Constraint;
use super::given::{Given, find};
use super::linear::FourCells;
use super::search::End;
use super::statistic::Statistic::{self, *};
use crate::explain::format::in_last_place;
use crate::metrics::{Interval, adjust};

/// Doubled in the adjusted score, this is still under 0.0001.
pub(super) const TOLERANCE: f64 = 4e-5;
const MOST_EXAMPLES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Exactly(usize),
    /// There are too many to count.
    Over(usize),
    /// The count was cut short.
    AtLeast(usize),
    /// No count was given, so the matrices are of shares.
    Shares,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Several {
    pub count: Count,
    pub accuracy: Interval,
    pub balanced: Interval,
    pub prevalence: Interval,
    /// Whether the ranges may be wider than the true ones by more than 0.0001.
    pub is_cut_short: bool,
    /// The range of each cell, if the matrices were counted.
    pub cells: Option<[Interval; 4]>,
    pub advice: Option<Advice>,
}

/// The further figure that would narrow a score most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub figure: Statistic,
    pub score: Statistic,
    /// About how wide the score's range would then be.
    pub width: f64,
}

impl Several {
    pub(super) fn of(fits: &Fits, figures: &[Given], effort: &mut Effort) -> Self {
        let bounds = [Balanced, Accuracy, Prevalence]
            .map(|statistic| fits.bounds(statistic.formula(), TOLERANCE, effort));
        let [balanced, accuracy, prevalence] = bounds.map(|bounds| bounds.range);
        let cell = |cell: usize| {
            let values = || fits.listed.iter().map(|cells| cells[cell]);
            Interval {
                low: values().fold(f64::MAX, f64::min),
                high: values().fold(0.0, f64::max),
            }
        };
        let is_given = |score| {
            figures.iter().any(|given| {
                given.statistic.canonical() == score
                    || (score, given.statistic) == (Balanced, Adjusted)
            })
        };
        let scores = [
            (Balanced, balanced),
            (Accuracy, accuracy),
            (Prevalence, prevalence),
        ];
        let open = scores.into_iter().find(|score| !is_given(score.0));
        Self {
            count: match fits.end {
                _ if figures
                    .iter()
                    .all(|given| given.statistic.counted().is_none()) =>
                {
                    Count::Shares
                }
                End::Exhausted => Count::Exactly(fits.listed.len()),
                End::Stopped => Count::Over(fits.listed.len() - 1),
                End::CutShort => Count::AtLeast(fits.listed.len()),
            },
            accuracy,
            balanced,
            prevalence,
            is_cut_short: bounds.iter().any(|bounds| !bounds.is_tight),
            cells: fits.is_whole().then(|| [0, 1, 2, 3].map(cell)),
            advice: open.and_then(|(score, range)| {
                advice(fits, figures, score, range.high - range.low, effort)
            }),
        }
    }

    pub fn adjusted(&self) -> Interval {
        self.balanced.map(|end| adjust(end, 2))
    }

    /// The accuracy of always predicting the larger class.
    pub fn baseline(&self) -> Interval {
        let Interval { low, high } = self.prevalence;
        Interval {
            low: low.max(1.0 - high).max(0.5),
            high: high.max(1.0 - low),
        }
    }
}

/// Tries each figure as some of the fits would report it, with as many digits as the others have.
fn advice(
    fits: &Fits,
    figures: &[Given],
    score: Statistic,
    width: f64,
    effort: &mut Effort,
) -> Option<Advice> {
    let decimals = figures
        .iter()
        .map(|given| given.decimals)
        .max()?
        .clamp(2, 6);
    let unit = 10_f64.powi(-(decimals as i32));
    // The first that a search finds lies in the middle, and can stand for too many to count.
    let spacing = if fits.is_whole() {
        fits.listed.len().div_ceil(MOST_EXAMPLES)
    } else {
        usize::MAX
    };
    let examples: Vec<FourCells> = fits.listed.iter().step_by(spacing).copied().collect();
    let size = if find(figures, Cases).is_some() {
        Positives
    } else {
        Prevalence
    };
    let mut best = Advice {
        figure: score,
        score,
        width: 0.7 * width,
    };
    for figure in [size, Specificity, Recall, Precision, Npv, F1, Mcc] {
        if figure == score || find(figures, figure).is_some() || best.width < 2.0 * TOLERANCE {
            continue;
        }
        let formula = figure.formula();
        let narrowed = |example: &FourCells| {
            let (value, slack) = match formula.of(example) {
                value if figure.is_count() => (value, 0.0),
                value => (in_last_place(value, decimals) * unit, unit / 2.0),
            };
            let band = Constraint {
                formula,
                low: value - slack,
                high: value + slack,
            };
            let range = fits
                .within(band, *example)
                .bounds(score.formula(), (best.width / 16.0).max(TOLERANCE), effort)
                .range;
            range.high - range.low
        };
        let width = examples.iter().map(narrowed).sum::<f64>() / examples.len() as f64;
        // The easier figures come first, and keep their place against a small gain.
        if width < 0.85 * best.width {
            best = Advice {
                figure,
                score,
                width,
            };
        }
    }
    (best.figure != score).then_some(best)
}
