//! Which counts a rounded report can have come from.
//!
//! A region gives each class a range of hits and of false alarms. Narrowing removes only what the
//! report rules out, and splitting loses nothing, so the true counts are always in some region.

use super::{Interval, Rate, Report};

/// Classes in all the regions that are narrowed, which keeps the search to milliseconds.
const MOST_WORK: usize = 30_000;
const MOST_ROUNDS: usize = 20;
const FLOAT32_NOISE: f64 = 2e-7;
const FLOAT64_NOISE: f64 = 1e-14;
/// Stands in for no limit, and unlike infinity can be multiplied by zero.
const UNLIMITED: f64 = 1e100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Counts {
    pub hits: Interval,
    pub false_alarms: Interval,
}

pub(super) type Region = Vec<Counts>;

/// A report, and what is assumed of it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Premises {
    pub report: Report,
    /// How far a printed rate may be from the true one.
    slack: f64,
    pub is_whole: bool,
    /// Whether every case was predicted as one of the classes listed.
    pub adds_up: bool,
    pub total: f64,
}

impl Premises {
    /// The figures were rounded to the nearest, and agree with each other.
    pub fn strict(report: &Report) -> Self {
        let supports = || report.rows.iter().map(|row| row.support);
        let is_whole = report.knows_sizes && supports().all(|support| support.fract() == 0.0);
        let total = supports().sum::<f64>();
        // Among so few cases, the noise of single precision cannot blur two counts.
        let allows_float32 = is_whole && report.decimals >= 7 && total * FLOAT32_NOISE < 0.25;
        let noise = if allows_float32 {
            FLOAT32_NOISE
        } else {
            FLOAT64_NOISE
        };
        Self {
            report: report.clone(),
            slack: report.last_place() / 2.0 + noise,
            is_whole,
            adds_up: report.knows_sizes,
            total,
        }
    }

    /// For figures that contradict each other. Each class stands alone, and its digits may be cut.
    pub fn loose(report: &Report) -> Self {
        let report = Report {
            f1: Vec::new(),
            macro_average: Vec::new(),
            weighted_average: Vec::new(),
            ..report.clone()
        };
        Self {
            slack: report.last_place().max(FLOAT32_NOISE),
            is_whole: false,
            adds_up: false,
            ..Self::strict(&report)
        }
    }

    /// The values that are printed as this figure. With no figure, any rate.
    pub fn printed_as(&self, figure: Option<f64>) -> Interval {
        let any = Interval::between(0.0, 1.0);
        figure.map_or(any, |figure| {
            Interval::exactly(figure).widened(self.slack).within(any)
        })
    }

    pub fn weight(&self, class: usize, is_weighted: bool) -> f64 {
        if is_weighted {
            self.report.rows[class].support / self.total.max(f64::MIN_POSITIVE)
        } else {
            1.0 / self.report.rows.len() as f64
        }
    }

    /// A range of counts this narrow is one count.
    pub fn resolution(&self) -> f64 {
        if self.is_whole {
            0.5
        } else {
            1e-11 * self.total
        }
    }

    /// Regions that hold every possibility, with similar ones side by side. Empty if there is none.
    pub fn regions(&self) -> Vec<Region> {
        let whole = self.report.rows.iter().map(|row| {
            // A tool prints 0 or 1 for an undefined rate, so any other precision takes a hit.
            let has_hit = self.is_whole && row.precision.fract() > 0.0;
            Counts {
                hits: Interval::between(f64::from(has_hit), row.support),
                false_alarms: Interval::between(
                    0.0,
                    UNLIMITED * f64::from(self.report.knows_sizes),
                ),
            }
        });
        let mut regions = Vec::from_iter(self.narrowed(whole.collect()));
        let mut work = 0;
        let is_open = |region: &Region| self.adds_up && self.halves(region).is_some();
        while regions.iter().any(is_open) {
            work += 2 * regions.len() * self.report.rows.len();
            if work > MOST_WORK {
                break;
            }
            let split = |region: Region| match self.halves(&region) {
                Some(halves) => halves.map(|half| self.narrowed(half)),
                None => [Some(region), None],
            };
            regions = regions.into_iter().flat_map(split).flatten().collect();
        }
        regions
    }

    /// Split at the hits that are least sure, and once those are known, at the false alarms.
    fn halves(&self, region: &Region) -> Option<[Region; 2]> {
        type Part = fn(&mut Counts) -> &mut Interval;
        let parts: [Part; 2] = [|counts| &mut counts.hits, |counts| &mut counts.false_alarms];
        parts.into_iter().find_map(|part| {
            let range = |class: usize| *part(&mut region[class].clone());
            let doubt = |class| range(class).width() / self.report.rows[class].support.max(1.0);
            let class = (0..region.len())
                .filter(|&class| range(class).width() > self.resolution())
                .max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))?;
            let middle = range(class).low.midpoint(range(class).high);
            let [mut lower, mut upper] = [region.clone(), region.clone()];
            (part(&mut lower[class]).high, part(&mut upper[class]).low) = match self.is_whole {
                true => (middle.floor(), middle.floor() + 1.0),
                false => (middle, middle),
            };
            Some([lower, upper])
        })
    }

    fn narrowed(&self, mut region: Region) -> Option<Region> {
        for _ in 0..MOST_ROUNDS {
            let before = region.clone();
            for rate in Report::RATES {
                for (class, counts) in region.iter_mut().enumerate() {
                    let limits = self.printed_as(self.report.figure(rate, class));
                    self.hold_rate(counts, class, rate, limits)?;
                }
                self.hold_average(&mut region, rate, false)?;
                self.hold_average(&mut region, rate, true)?;
            }
            if self.adds_up {
                self.hold_totals(&mut region)?;
            }
            if region == before {
                break;
            }
        }
        Some(region)
    }

    /// `None` if no count is left.
    fn keep(&self, range: &mut Interval, low: f64, high: f64) -> Option<()> {
        let limits = match self.is_whole {
            true => Interval::between(low.ceil(), high.floor()),
            false => Interval::between(low, high).widened(FLOAT64_NOISE * self.total),
        };
        *range = range.within(limits);
        (range.low <= range.high).then_some(())
    }

    /// Each printed rate is `hits / (share × predictions + (1 − share) × support)`.
    fn denominator(&self, rate: Rate, class: usize) -> (f64, f64) {
        let share = match rate {
            Rate::Recall => 0.0,
            Rate::Precision => 1.0,
            _ => 0.5,
        };
        (share, (1.0 - share) * self.report.rows[class].support)
    }

    fn hold_rate(
        &self,
        counts: &mut Counts,
        class: usize,
        rate: Rate,
        Interval { low, high }: Interval,
    ) -> Option<()> {
        let (share, fixed) = self.denominator(rate, class);
        let hits_at = |rate: f64, alarms: f64| {
            (share * rate < 1.0).then(|| rate * (share * alarms + fixed) / (1.0 - share * rate))
        };
        let alarms_at = |rate: f64, hits: f64| {
            (share * rate > 0.0).then(|| (hits * (1.0 - share * rate) / rate - fixed) / share)
        };
        let Counts { hits, false_alarms } = counts;
        let least = hits_at(low, false_alarms.low).unwrap_or(0.0);
        let most = hits_at(high, false_alarms.high).unwrap_or(UNLIMITED);
        self.keep(hits, least, most)?;
        let least = alarms_at(high, hits.low).unwrap_or(0.0);
        let most = alarms_at(low, hits.high).unwrap_or(UNLIMITED);
        self.keep(false_alarms, least, most)
    }

    /// The average, less what the other classes can give to it, limits each class's rate.
    fn hold_average(&self, region: &mut Region, rate: Rate, is_weighted: bool) -> Option<()> {
        let Some(average) = self.report.average(rate, is_weighted) else {
            return Some(());
        };
        let part = |(class, &Counts { hits, false_alarms }): (usize, &Counts)| {
            let (share, fixed) = self.denominator(rate, class);
            let whole = |hits: f64, alarms: f64| share * (hits + alarms) + fixed;
            let mut range = self.printed_as(self.report.figure(rate, class));
            // An undefined rate enters the average as it was printed.
            if whole(hits.low, false_alarms.low) > 0.0 {
                range = range.within(Interval::between(
                    hits.low / whole(hits.low, false_alarms.high),
                    hits.high / whole(hits.high, false_alarms.low),
                ));
            }
            range.map(|rate| rate * self.weight(class, is_weighted))
        };
        let parts: Vec<Interval> = region.iter().enumerate().map(part).collect();
        let all = Interval::sum(parts.iter().copied());
        let average = self.printed_as(Some(average)).widened(1e-12);
        for (class, (counts, own)) in region.iter_mut().zip(parts).enumerate() {
            let weight = self.weight(class, is_weighted);
            if weight > 0.0 {
                let low = (average.low - (all.high - own.high)) / weight;
                let high = (average.high - (all.low - own.low)) / weight;
                (low <= 1.0 && high >= 0.0).then_some(())?;
                let limits = Interval::between(low.max(0.0), high.min(1.0));
                self.hold_rate(counts, class, rate, limits)?;
            }
        }
        Some(())
    }

    /// The predictions add up to the cases, and a class's false alarms are other classes' misses.
    fn hold_totals(&self, region: &mut Region) -> Option<()> {
        let all_hits = Interval::sum(region.iter().map(|counts| counts.hits));
        let is_pair = region.len() == 2;
        for (counts, row) in region.iter_mut().zip(&self.report.rows) {
            let Counts { hits, false_alarms } = counts;
            let others = self.total - row.support;
            let most_misses = others - (all_hits.low - hits.low);
            let least_misses = others - (all_hits.high - hits.high);
            let least = if is_pair { least_misses } else { 0.0 };
            self.keep(false_alarms, least, most_misses)?;
        }
        let all_alarms = Interval::sum(region.iter().map(|counts| counts.false_alarms));
        for (counts, row) in region.iter_mut().zip(&self.report.rows) {
            let Counts { hits, false_alarms } = counts;
            let least_others = all_alarms.low - false_alarms.low;
            let most_others = all_alarms.high - false_alarms.high;
            let least = self.total - (all_hits.high - hits.high) - most_others;
            let most = self.total - (all_hits.low - hits.low) - least_others;
            let most_hits = match is_pair {
                true => row.support - least_others,
                false => most - false_alarms.low,
            };
            let least_hits = (least - false_alarms.high).max(row.support - most_others);
            self.keep(hits, least_hits, most_hits)?;
            self.keep(false_alarms, least - hits.high, most - hits.low)?;
        }
        Some(())
    }
}
