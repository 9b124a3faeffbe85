//! The range in which a rounded report leaves each score.

use super::narrowing::{Counts, Premises, Region};
use super::{ClassTally, Interval, Measure, Metric, Rate, Report, Tally, Unmeasurable, adjust};

/// Classes in all the regions that are kept. Every score is worked out twice for each region.
const MOST_KEPT: usize = 200;

/// A score's range, or the reason why it has none.
pub type Bounded = Result<Interval, Unmeasurable>;

#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    /// The worst and the best that each region's classes can be. The two need not add up.
    extremes: Vec<[Tally; 2]>,
    premises: Premises,
    /// Whether no counts round to all the figures, so that each class was taken alone.
    pub is_contradictory: bool,
}

impl Bounds {
    pub fn of(report: &Report) -> Self {
        let mut premises = Premises::strict(report);
        let mut regions = premises.regions();
        let is_contradictory = regions.is_empty();
        if is_contradictory {
            premises = Premises::loose(report);
            regions = premises.regions();
        }
        let extremes = |region: Region| {
            let tally = |pick: fn(&Counts) -> (f64, f64)| {
                let classes = region.iter().map(pick).zip(&report.rows);
                let class = |((hits, false_alarms), row): (_, &super::ReportRow)| ClassTally {
                    hits,
                    misses: row.support - hits,
                    false_alarms,
                };
                Tally {
                    classes: classes.map(class).collect(),
                    kind: report.kind(),
                    counts_cases: premises.is_whole,
                }
            };
            [
                tally(|counts| (counts.hits.low, counts.false_alarms.high)),
                tally(|counts| (counts.hits.high, counts.false_alarms.low)),
            ]
        };
        let kept = (MOST_KEPT / report.rows.len()).max(1);
        let groups = regions.chunks(regions.len().div_ceil(kept).max(1));
        Self {
            extremes: groups.map(enclosing).map(extremes).collect(),
            premises,
            is_contradictory,
        }
    }

    /// The counts, if the report leaves only one possibility.
    pub fn only_tally(&self) -> Option<Tally> {
        let [[worst, best]] = &self.extremes[..] else {
            return None;
        };
        let is_known = |(worst, best): (&ClassTally, &ClassTally)| {
            let doubt = (best.hits - worst.hits).max(worst.false_alarms - best.false_alarms);
            doubt <= self.premises.resolution()
        };
        let mut only = best.clone();
        if !self.premises.is_whole {
            // The printed recalls are free of the noise that was allowed around them.
            for (class, printed) in only
                .classes
                .iter_mut()
                .zip(self.premises.report.tally().classes)
            {
                (class.hits, class.misses) = (printed.hits, printed.misses);
            }
        }
        let mut classes = worst.classes.iter().zip(&best.classes);
        (!self.is_contradictory && classes.all(is_known)).then_some(only)
    }

    /// Whether the classes' predictions are known to cover the cases.
    pub fn adds_up(&self) -> bool {
        self.premises.adds_up
    }

    /// For a score that never falls when a class gains a hit or loses a false alarm.
    pub fn range(&self, score: &dyn Fn(&Tally) -> Measure) -> Bounded {
        let tallies = self.extremes.iter().flatten();
        enclose(tallies.map(|tally| score(tally).map(Interval::exactly)))
    }

    /// The rate of one class.
    pub fn rate(&self, rate: Rate, class: usize) -> Bounded {
        let premises = &self.premises;
        let range = self.range(&|tally| rate.of(tally, class, premises.total))?;
        Ok(range.clamped(premises.printed_as(premises.report.figure(rate, class))))
    }

    /// Cuts the range of a mean over all classes down to what the printed figures allow.
    pub fn as_average(&self, range: Interval, rate: Rate, is_weighted: bool) -> Interval {
        let (premises, report) = (&self.premises, &self.premises.report);
        // The report's average counts an undefined rate as it printed it, and ours may not.
        let may_differ = |row: &super::ReportRow| {
            row.support == 0.0
                || (rate == Rate::Precision && row.recall == 0.0 && row.precision == 1.0)
        };
        if report.rows.iter().any(may_differ) {
            return range;
        }
        let part = |class| {
            let printed = premises.printed_as(report.figure(rate, class));
            printed.map(|rate| rate * premises.weight(class, is_weighted))
        };
        let mut printed = premises.printed_as(report.average(rate, is_weighted));
        if premises.is_whole && is_weighted && rate == Rate::Recall {
            let hits = printed.map(|accuracy| accuracy * premises.total);
            let whole = Interval::between(hits.low.ceil(), hits.high.floor());
            printed = whole.map(|hits| hits / premises.total);
        }
        let of_classes = Interval::sum((0..report.rows.len()).map(part));
        range.clamped(of_classes.widened(1e-13)).clamped(printed)
    }

    pub fn metric(&self, metric: Metric) -> Bounded {
        let own = || self.range(&|tally| metric.of(tally));
        let adjusted = |balanced: Metric| {
            let rows = self.premises.report.rows.iter();
            let classes = rows.filter(|row| row.support > 0.0).count();
            Ok(self.metric(balanced)?.map(|score| adjust(score, classes)))
        };
        match metric {
            Metric::Accuracy => Ok(self.as_average(own()?, Rate::Recall, true)),
            Metric::Balanced | Metric::BalancedOverPresent => {
                Ok(self.as_average(own()?, Rate::Recall, false))
            }
            Metric::Adjusted => adjusted(Metric::Balanced),
            Metric::AdjustedOverPresent => adjusted(Metric::BalancedOverPresent),
            Metric::MacroF1 => Ok(self.as_average(own()?, Rate::F1, false)),
            _ if self.is_contradictory => Err(Unmeasurable::NoMatrix),
            Metric::Kappa | Metric::Mcc => enclose(self.extremes.iter().map(|[worst, best]| {
                if worst == best || !self.adds_up() {
                    metric.of(best).map(Interval::exactly)
                } else {
                    agreement_between(worst, best, metric)
                }
            })),
        }
    }
}

fn enclosing(regions: &[Region]) -> Region {
    let mut all = regions[0].clone();
    for region in regions {
        for (all, counts) in all.iter_mut().zip(region) {
            all.hits = all.hits.enclosing(counts.hits);
            all.false_alarms = all.false_alarms.enclosing(counts.false_alarms);
        }
    }
    all
}

/// A score that is undefined for some of the possibilities has the range of the others.
fn enclose(ranges: impl Iterator<Item = Bounded>) -> Bounded {
    let join = |all: Bounded, next: Bounded| match (all, next) {
        (Ok(all), Ok(next)) => Ok(all.enclosing(next)),
        (all, next) => all.or(next),
    };
    ranges.fold(Err(Unmeasurable::NoCases), join)
}

/// Kappa and the Matthews correlation are a covariance over a scale. The first rises from the worst
/// tally to the best, and the second follows the number of predictions.
fn agreement_between(worst: &Tally, best: &Tally, metric: Metric) -> Bounded {
    let total = best.total();
    let covariance = |tally: &Tally| -> f64 {
        let part = |class: &ClassTally| {
            class.hits * (total - class.actual()) - class.actual() * class.false_alarms
        };
        tally.classes.iter().map(part).sum()
    };
    let spread = |cases: f64| cases * (total - cases).max(0.0);
    let part = |(worst, best): (&ClassTally, &ClassTally)| {
        let predicted = Interval::between(
            worst.hits + best.false_alarms,
            best.hits + worst.false_alarms,
        );
        match metric {
            Metric::Kappa => predicted.map(|cases| cases * (total - best.actual())),
            _ => {
                let peak = spread((total / 2.0).clamp(predicted.low, predicted.high));
                predicted.map(spread).enclosing(Interval::exactly(peak))
            }
        }
    };
    let mut scale = Interval::sum(worst.classes.iter().zip(&best.classes).map(part));
    if metric == Metric::Mcc {
        let actual: f64 = best
            .classes
            .iter()
            .map(|class| spread(class.actual()))
            .sum();
        scale = scale.map(|predicted| (actual * predicted).sqrt());
    }
    if scale.high == 0.0 {
        return Err(Unmeasurable::NoVariety);
    }
    let over_scale = |tally| scale.map(|scale| covariance(tally) / scale.max(f64::MIN_POSITIVE));
    let range = over_scale(worst).enclosing(over_scale(best));
    Ok(range.clamped(Interval::between(-1.0, 1.0)))
}
