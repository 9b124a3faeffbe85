//! Finding the matrices that lie in some bands, or proving that there are none.
//!
//! A region is trimmed by each band and then searched. If that turns up too many matrices which do
//! not fit, it is split, and the trimming of its halves is tighter.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use super::formula::Constraint;
use super::lattice::{self, Size};
use super::linear::{
    CLEARED, FLAGGED, FN, FP, FourCells, NEGATIVES, POSITIVES, Ratio, TN, TOTAL, TP,
};
use super::polytope::Polytope;

/// Where the number of cases is not known, it is taken to be no more than this.
pub const MOST_CASES: f64 = 1e9;

/// What each kind of work costs, in the time that testing a matrix takes.
const REGION_COST: i64 = 150;
const SLICE_COST: i64 = 8;
const MISSES_BEFORE_SPLITTING: i64 = 24;

#[derive(Clone)]
enum Region {
    /// Matrices in which both classes are predicted.
    Solid(Polytope),
    /// Those between two in which only one is. Every formula is monotone along such a line.
    Line(FourCells, FourCells),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// Every matrix that fits has been seen.
    Exhausted,
    Stopped,
    CutShort,
}

#[derive(Clone)]
pub struct Search {
    pub bands: Vec<Constraint>,
    /// Without one, the cells are shares.
    pub size: Option<Size>,
    open: VecDeque<Region>,
}

/// Says whether a matrix that fits is new, or stops the search.
pub type OnFit<'a> = dyn FnMut(FourCells) -> ControlFlow<(), bool> + 'a;

/// Why a region's scan was given up.
enum Pause {
    End(End),
    Miss(FourCells),
}

impl Search {
    /// Of the matrices that have cases of both classes.
    pub fn new(bands: Vec<Constraint>, size: Option<Size>) -> Self {
        let known = size.unwrap_or(Size {
            sum: TOTAL,
            count: MOST_CASES,
        });
        let most = if known.sum == TOTAL {
            known.count
        } else {
            MOST_CASES.max(2.0 * known.count)
        };
        let mut solid = Polytope::everything();
        for margin in [POSITIVES, NEGATIVES, FLAGGED, CLEARED] {
            solid.cut(margin - TOTAL * (1.0 / most));
        }
        // The negatives and the positives at each end.
        let (count, rest) = (known.count, most - known.count);
        let ends = match known.sum {
            POSITIVES => [[1.0, count], [rest, count]],
            NEGATIVES => [[count, 1.0], [count, rest]],
            _ => [[1.0, count - 1.0], [count - 1.0, 1.0]],
        };
        let [from, to] = ends.map(|[negatives, positives]| [negatives, 0.0, positives, 0.0]);
        let flagged = |[negatives, _, positives, _]: FourCells| [0.0, negatives, 0.0, positives];
        let regions = [
            Region::Line(flagged(from), flagged(to)),
            Region::Line(from, to),
            Region::Solid(solid),
        ];
        let open = regions.into_iter().filter(|_| most >= 2.0).collect();
        Self { bands, size, open }
    }

    /// The same search from where it stands, within one more band.
    pub fn with(&self, band: Constraint) -> Self {
        let mut search = self.clone();
        search.bands.push(band);
        search
    }

    /// The first matrix that fits, or else how the search ended.
    pub fn find(&mut self, effort: &mut i64) -> Result<FourCells, End> {
        let mut first = None;
        let end = self.run(effort, &mut |cells| {
            first = Some(cells);
            Break(())
        });
        first.ok_or(end)
    }

    /// It can be run again after any end. A matrix may be offered more than once.
    pub fn run(&mut self, effort: &mut i64, on_fit: &mut OnFit) -> End {
        for turn in 1_u32.. {
            // Deep first, but starting afresh now and then, lest one hard corner take all the effort.
            let next = if turn % 64 == 0 {
                self.open.pop_front()
            } else {
                self.open.pop_back()
            };
            let outcome = match next {
                None => break,
                Some(Region::Solid(polytope)) => self.search_solid(polytope, effort, on_fit),
                Some(Region::Line(from, to)) => self.search_line(from, to, effort, on_fit),
            };
            match outcome {
                Break(end) => return end,
                _ if *effort <= 0 && !self.open.is_empty() => return End::CutShort,
                _ => {}
            }
        }
        End::Exhausted
    }

    fn missed_band(&self, cells: &FourCells) -> Option<&Constraint> {
        self.bands.iter().find(|band| !band.holds(cells))
    }

    fn search_line(
        &mut self,
        from: FourCells,
        to: FourCells,
        effort: &mut i64,
        on_fit: &mut OnFit,
    ) -> ControlFlow<End> {
        *effort -= 4;
        let is_passed_by = |band: &Constraint| {
            let (first, last) = (band.formula.of(&from), band.formula.of(&to));
            first.max(last) < band.low || first.min(last) > band.high
        };
        if self.bands.iter().any(is_passed_by) {
            return Continue(());
        }
        let steps = (0..4)
            .map(|cell| (to[cell] - from[cell]).abs())
            .fold(0.0, f64::max);
        let along = |distance: f64| {
            std::array::from_fn(|cell| {
                from[cell] + (to[cell] - from[cell]) / steps.max(f64::MIN_POSITIVE) * distance
            })
        };
        // Shares go on to far less than a case, so that even a figure of many digits is met.
        let (half, gap) = if self.size.is_some() {
            ((steps / 2.0).floor(), 1.0)
        } else {
            (steps / 2.0, 1e-6)
        };
        let middle = along(half);
        if self.missed_band(&middle).is_none() && on_fit(middle).is_break() {
            self.open.push_back(Region::Line(from, to));
            return Break(End::Stopped);
        }
        self.open
            .extend((half >= gap).then(|| Region::Line(from, along(half - gap))));
        self.open
            .extend((half + gap <= steps).then(|| Region::Line(along(half + gap), to)));
        Continue(())
    }

    fn search_solid(
        &mut self,
        mut polytope: Polytope,
        effort: &mut i64,
        on_fit: &mut OnFit,
    ) -> ControlFlow<End> {
        *effort -= REGION_COST;
        self.trim(&mut polytope);
        let outcome = match (&self.size, polytope.is_empty()) {
            (_, true) => Continue(()),
            (Some(size), _) => self.scan(&polytope, size, effort, on_fit),
            (None, _) => match polytope.centre() {
                centre if self.missed_band(&centre).is_none() && on_fit(centre).is_break() => {
                    Break(Pause::End(End::Stopped))
                }
                centre => Break(Pause::Miss(centre)),
            },
        };
        match outcome {
            Continue(()) => {}
            Break(Pause::Miss(miss)) => self.split(polytope, &miss),
            Break(Pause::End(end)) => {
                self.open.push_back(Region::Solid(polytope));
                return Break(end);
            }
        }
        Continue(())
    }

    fn trim(&self, polytope: &mut Polytope) {
        for _ in 0..3 {
            if let Some(size) = &self.size {
                size.snap(polytope, POSITIVES);
                size.snap(polytope, FLAGGED);
            }
            if !self
                .bands
                .iter()
                .fold(false, |has_cut, band| band.trim(polytope) | has_cut)
            {
                break;
            }
        }
    }

    fn scan(
        &self,
        polytope: &Polytope,
        size: &Size,
        effort: &mut i64,
        on_fit: &mut OnFit,
    ) -> ControlFlow<Pause> {
        let mut patience = MISSES_BEFORE_SPLITTING;
        lattice::scan(polytope, size, &mut |cells| {
            *effort -= if cells.is_some() { 1 } else { SLICE_COST };
            let Some(cells) = cells.filter(|_| *effort > 0) else {
                return if *effort > 0 {
                    Continue(())
                } else {
                    Break(Pause::End(End::CutShort))
                };
            };
            let is_matrix = cells.iter().all(|&cell| cell >= 0.0)
                && POSITIVES.of(&cells) * NEGATIVES.of(&cells) > 0.0;
            if is_matrix && self.missed_band(&cells).is_none() {
                patience += 2 * i64::from(on_fit(cells).map_break(|()| Pause::End(End::Stopped))?);
            } else {
                patience -= 1;
            }
            if patience > 0 {
                Continue(())
            } else {
                Break(Pause::Miss(cells))
            }
        })
    }

    fn split(&mut self, polytope: Polytope, miss: &FourCells) {
        let spread = |ratio: &Ratio| {
            let (low, high) = polytope.range(ratio);
            (high / low, *ratio, (low * high).sqrt())
        };
        let width = |ratio: &Ratio| {
            let (low, high) = polytope.range(ratio);
            (high - low, *ratio, (low + high) / 2.0)
        };
        let wider = |a: (f64, Ratio, f64), b: (f64, Ratio, f64)| if b.0 > a.0 { b } else { a };
        let blamed = self
            .missed_band(miss)
            .map(|band| band.culprits(&polytope, miss));
        let blamed = blamed.map(|[first, second]| wider(spread(&first), spread(&second)));
        let (_, ratio, middle) = blamed
            .filter(|blamed| blamed.0 > 1.0 + 1e-11)
            .unwrap_or_else(|| {
                let [first, others @ ..] = [TN, FP, FN, TP].map(|cell| width(&cell.over(TOTAL)));
                others.into_iter().fold(first, wider)
            });
        let (mut under, mut over) = (polytope.clone(), polytope);
        over.cut(ratio.less(middle));
        under.cut(ratio.less(middle) * -1.0);
        // The half in which the classes are nearer in size holds more matrices, so it comes first.
        self.open.extend(
            if middle < 1.0 {
                [under, over]
            } else {
                [over, under]
            }
            .map(Region::Solid),
        );
    }
}
