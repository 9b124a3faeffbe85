//! Figures that no matrix gives: which of them disagrees, and the usual reasons.

use super::fits::{Effort, Fits};
use super::given::{Given, search};
use super::search::End;
use super::several::TOLERANCE;
use super::statistic::Statistic::{self, *};
use crate::metrics::Interval;

const TRIAL_EFFORT: i64 = 30_000;
/// Enough to tell which values lie nearest, where few matrices fit.
const MOST_LISTED: usize = 2000;
/// About how far a mean over folds strays from the pooled figure.
pub const FOLD_SLACK: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub suspects: Vec<Suspect>,
    pub causes: Vec<Cause>,
    /// Whether some figure could not be ruled in or out as a suspect.
    pub is_cut_short: bool,
}

/// A figure without which the others fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub given: Given,
    /// What the others allow a score. That may include the figure, if it falls between two counts.
    pub allowed: Option<Interval>,
    /// The possible values on either side of such a figure, if they are known.
    pub neighbours: Option<Interval>,
}

/// Another way to read the figures, under which they fit.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The same numbers under other names.
    Renamed(Renaming, Vec<Given>),
    CutDigits,
    OtherCount(Statistic),
    FoldMean,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Renaming {
    Weighted,
    Macro,
    Micro,
    OtherClass,
}

impl Renaming {
    fn of(self, statistic: Statistic) -> Statistic {
        match (self, statistic) {
            (Self::Weighted, Precision) => WeightedPrecision,
            (Self::Weighted, Recall) => WeightedRecall,
            (Self::Weighted, F1) => WeightedF1,
            (Self::Macro, Precision) => MacroPrecision,
            (Self::Macro, Recall) => MacroRecall,
            (Self::Macro, F1) => MacroF1,
            (Self::Micro, Precision | Recall | F1) => MicroF1,
            (Self::OtherClass, Recall) => Specificity,
            (Self::OtherClass, Specificity) => Recall,
            (Self::OtherClass, Precision) => Npv,
            (Self::OtherClass, Npv) => Precision,
            (Self::OtherClass, Positives) => Negatives,
            (Self::OtherClass, Negatives) => Positives,
            _ => statistic,
        }
    }

    /// Of the figures that `is_renamed` picks.
    fn applied(self, figures: &[Given], is_renamed: &dyn Fn(Statistic) -> bool) -> Vec<Given> {
        let rename = |given: &Given| match (self, given.statistic) {
            _ if !is_renamed(given.statistic) => given.clone(),
            (Self::OtherClass, Prevalence) => Given {
                range: Interval {
                    low: 1.0 - given.range.high,
                    high: 1.0 - given.range.low,
                },
                ..given.clone()
            },
            (_, statistic) => Given {
                statistic: self.of(statistic),
                ..given.clone()
            },
        };
        figures.iter().map(rename).collect()
    }
}

impl Conflict {
    pub(super) fn of(figures: &[Given], effort: &mut Effort) -> Self {
        let (mut suspects, mut is_cut_short) = (Vec::new(), false);
        for given in figures.iter().filter(|given| given.statistic != Classes) {
            let others: Vec<Given> = figures
                .iter()
                .filter(|other| !std::ptr::eq(*other, given))
                .cloned()
                .collect();
            let most = if given.statistic.is_count() {
                0
            } else {
                MOST_LISTED
            };
            match effort.spend(2 * TRIAL_EFFORT, |effort| {
                Fits::of(search(&others), most, effort)
            }) {
                Ok(fits) => suspects.push(Suspect::of(given, &fits, effort)),
                Err(end) => is_cut_short |= end == End::CutShort,
            }
        }
        let mut causes = causes(figures, effort);
        // Without a count nearly any scores fit, so a count is blamed only if no score can be.
        if suspects.iter().any(|suspect| suspect.allowed.is_some()) {
            let counts = suspects.extract_if(.., |suspect| suspect.allowed.is_none());
            causes.extend(counts.map(|suspect| Cause::OtherCount(suspect.given.statistic)));
        }
        Self {
            suspects,
            causes,
            is_cut_short,
        }
    }
}

impl Suspect {
    fn of(given: &Given, fits: &Fits, effort: &mut Effort) -> Self {
        let formula = given.statistic.formula();
        let allowed =
            (!given.statistic.is_count()).then(|| fits.bounds(formula, TOLERANCE, effort).range);
        let values = || fits.listed.iter().map(|cells| formula.of(cells));
        let low = values()
            .filter(|&value| value < given.value())
            .reduce(f64::max);
        let high = values()
            .filter(|&value| value > given.value())
            .reduce(f64::min);
        let neighbours = low
            .zip(high)
            .filter(|_| fits.is_whole() && allowed.is_some());
        Self {
            given: given.clone(),
            allowed,
            neighbours: neighbours.map(|(low, high)| Interval { low, high }),
        }
    }
}

fn causes(figures: &[Given], effort: &mut Effort) -> Vec<Cause> {
    let mut fit = |changed: &[Given]| {
        changed != figures
            && effort
                .spend(TRIAL_EFFORT, |effort| search(changed).find(effort))
                .is_ok()
    };
    let is_size = |statistic| matches!(statistic, Positives | Negatives | Prevalence);
    let mut causes = Vec::new();
    for renaming in [
        Renaming::Weighted,
        Renaming::Macro,
        Renaming::Micro,
        Renaming::OtherClass,
    ] {
        // All at once, then each alone. Exchanging the classes in every figure would change nothing.
        let together = match renaming {
            Renaming::OtherClass => vec![
                renaming.applied(figures, &is_size),
                renaming.applied(figures, &|statistic| {
                    matches!(statistic, Recall | Specificity)
                }),
            ],
            _ => vec![renaming.applied(figures, &|_| true)],
        };
        let alone = figures
            .iter()
            .map(|given| renaming.applied(figures, &|statistic| statistic == given.statistic));
        let found = together
            .into_iter()
            .chain(alone)
            .find(|renamed| fit(renamed));
        causes.extend(found.map(|renamed| Cause::Renamed(renaming, renamed)));
    }
    let moved = |range: &dyn Fn(&Given) -> Interval| {
        let score = |given: &Given| Given {
            range: if given.statistic.is_count() {
                given.range
            } else {
                range(given)
            },
            ..given.clone()
        };
        figures.iter().map(score).collect::<Vec<_>>()
    };
    let cut = moved(&|given| {
        let half = (0.5 / 10_f64.powi(given.decimals.max(2) as i32)).copysign(given.value());
        Interval {
            low: given.range.low + half,
            high: given.range.high + half,
        }
    });
    causes.extend(fit(&cut).then_some(Cause::CutDigits));
    let near = moved(&|given| given.range.widened(FOLD_SLACK));
    causes.extend(fit(&near).then_some(Cause::FoldMean));
    causes
}
