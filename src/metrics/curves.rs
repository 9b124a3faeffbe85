//! The ROC and precision-recall curves.

use super::{ClassScores, Outcomes, ScoredCases};

/// Curves keep a point only after moving this far, which is finer than a pixel.
const CURVE_RESOLUTION: f64 = 1.0 / 500.0;

/// A curve in the unit square. The area is exact; the points are thinned for drawing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    pub points: Vec<(f64, f64)>,
    pub area: f64,
}

impl Curve {
    fn trace(&mut self, (x, y): (f64, f64)) {
        let moved = |&(last_x, last_y): &(f64, f64)| {
            (x - last_x).abs().max((y - last_y).abs()) >= CURVE_RESOLUTION
        };
        if self.points.last().is_none_or(moved) {
            self.points.push((x, y));
        }
    }
}

impl Outcomes {
    /// False-positive rate and recall. Both classes must have cases.
    pub fn roc_point(&self) -> (f64, f64) {
        (
            self.false_positives / self.negatives(),
            self.true_positives / self.positives(),
        )
    }

    /// Recall and precision, unless nothing is predicted positive.
    pub fn precision_recall_point(&self) -> Option<(f64, f64)> {
        let flagged = self.true_positives + self.false_positives;
        (flagged > 0.0).then(|| (self.roc_point().1, self.true_positives / flagged))
    }
}

impl ScoredCases {
    /// Visits every distinct rule, from predicting no positives to predicting all.
    fn sweep(&self, mut visit: impl FnMut(Outcomes)) {
        let top = |class: &ClassScores, left: usize| match left {
            0 => f64::NEG_INFINITY,
            _ => class.ascending[left - 1],
        };
        let mut negatives = self.negative.ascending.len();
        let mut positives = self.positive.ascending.len();
        loop {
            let above = top(&self.negative, negatives).max(top(&self.positive, positives));
            visit(self.cut([negatives, positives]));
            if above == f64::NEG_INFINITY {
                return;
            }
            while top(&self.negative, negatives) == above {
                negatives -= 1;
            }
            while top(&self.positive, positives) == above {
                positives -= 1;
            }
        }
    }

    fn has_both_classes(&self) -> bool {
        self.negative.total() > 0.0 && self.positive.total() > 0.0
    }

    /// Recall against false-positive rate. The area is by trapezoids, so ties count half.
    pub fn roc(&self) -> Option<Curve> {
        self.has_both_classes().then(|| {
            let mut curve = Curve::default();
            let mut last = (0.0, 0.0);
            self.sweep(|rule| {
                let point = rule.roc_point();
                curve.area += (point.0 - last.0) * (point.1 + last.1) / 2.0;
                curve.trace(point);
                last = point;
            });
            curve
        })
    }

    /// Precision against recall. The area is average precision: steps, with no interpolation.
    pub fn precision_recall(&self) -> Option<Curve> {
        self.has_both_classes().then(|| {
            let mut curve = Curve::default();
            let mut last_recall = 0.0;
            self.sweep(|rule| {
                if let Some((recall, precision)) = rule.precision_recall_point() {
                    curve.area += (recall - last_recall) * precision;
                    curve.trace((last_recall, precision));
                    curve.trace((recall, precision));
                    last_recall = recall;
                }
            });
            curve
        })
    }
}
