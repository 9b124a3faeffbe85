//! The matrices that fit some figures: how many, and how far a score varies among them.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashSet;

use super::formula::{Constraint, Expression};
use super::linear::FourCells;
use super::search::{End, Search};
use crate::metrics::Interval;

/// The work left, in the time that testing a matrix takes. Counting it, and not the clock, makes
/// a link give the same answer on every machine.
pub struct Effort(pub i64);

impl Effort {
    /// Lends at most this much of it to one piece of work.
    pub fn spend<T>(&mut self, most: i64, work: impl FnOnce(&mut i64) -> T) -> T {
        let lent = most.min(self.0);
        let mut left = lent;
        let outcome = work(&mut left);
        self.0 -= lent - left;
        outcome
    }
}

/// What one end of a range may cost, and one step towards it.
const END_EFFORT: i64 = 90_000;
const STEP_EFFORT: i64 = 20_000;
/// How far from the value met to aim. A target very near the true end cannot be decided, so each
/// failure moves on to the next. None is a half, where true ends often lie.
const AIMS: [f64; 4] = [0.53, 0.87, 0.19, 0.71];

/// At least one matrix.
pub struct Fits {
    /// What is left of the search, which holds every fit that is not listed.
    search: Search,
    pub listed: Vec<FourCells>,
    pub end: End,
}

/// The true range is within this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extremes {
    pub range: Interval,
    /// Whether each end is within a few tolerances of a value that some matrix has.
    pub is_tight: bool,
}

impl Fits {
    /// Lists up to one more than `most`, or one matrix of shares. With none, it says how the search ended.
    pub fn of(mut search: Search, most: usize, effort: &mut i64) -> Result<Self, End> {
        let most = if search.size.is_some() { most } else { 0 };
        let (mut listed, mut seen) = (Vec::new(), FxHashSet::default());
        let end = search.run(effort, &mut |cells| {
            let is_new = seen.insert(cells.map(|cell| cell as u64));
            listed.extend(is_new.then_some(cells));
            if listed.len() > most {
                Break(())
            } else {
                Continue(is_new)
            }
        });
        if listed.is_empty() {
            Err(end)
        } else {
            Ok(Self {
                search,
                listed,
                end,
            })
        }
    }

    pub fn is_whole(&self) -> bool {
        self.end == End::Exhausted
    }

    /// Those that are also in this band, of which `example` is one.
    pub fn within(&self, band: Constraint, example: FourCells) -> Self {
        let listed = self.listed.iter().filter(|cells| band.holds(cells));
        Self {
            search: self.search.with(band),
            listed: listed.copied().chain([example]).collect(),
            end: self.end,
        }
    }

    /// Exact if every fit is listed.
    pub fn bounds(&self, formula: Expression, tolerance: f64, effort: &mut Effort) -> Extremes {
        let [(low, is_low_tight), (high, is_high_tight)] = [-1.0, 1.0].map(|side| {
            effort.spend(END_EFFORT, |left| {
                self.furthest(formula, side, tolerance, left)
            })
        });
        Extremes {
            range: Interval {
                low: -low + 0.0,
                high,
            },
            is_tight: is_low_tight && is_high_tight,
        }
    }

    /// A bound on `side × formula`, by bisection between a value that is met and one that is ruled out.
    fn furthest(
        &self,
        formula: Expression,
        side: f64,
        tolerance: f64,
        left: &mut i64,
    ) -> (f64, bool) {
        let mut met = self
            .listed
            .iter()
            .fold(f64::MIN, |best, cells| best.max(side * formula.of(cells)));
        let own = self
            .search
            .bands
            .iter()
            .filter(|band| band.formula == formula);
        let limit = if side < 0.0 && !formula.can_be_negative() {
            0.0
        } else {
            1.0
        };
        let mut beyond = own.fold(limit, |limit, band| {
            f64::min(limit, if side > 0.0 { band.high } else { -band.low })
        });
        if self.is_whole() {
            return (met, true);
        }
        let (mut search, mut failures, mut effort) = (self.search.clone(), 0, Effort(*left));
        while beyond - met > tolerance && effort.0 > 0 {
            let target = met + (beyond - met) * AIMS[failures % AIMS.len()];
            let (low, high) = if side > 0.0 {
                (target, f64::INFINITY)
            } else {
                (f64::NEG_INFINITY, -target)
            };
            let mut narrower = search.with(Constraint { formula, low, high });
            match effort.spend(STEP_EFFORT, |effort| narrower.find(effort)) {
                Ok(cells) => {
                    met = side * formula.of(&cells);
                    // Later targets are higher, so what this search has ruled out stays out.
                    narrower.bands.pop();
                    search = narrower;
                }
                Err(End::Exhausted) => beyond = target,
                Err(_) => failures += 1,
            }
        }
        *left = effort.0;
        (beyond.max(met), beyond - met <= 2.5 * tolerance)
    }
}
