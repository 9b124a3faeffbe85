//! What can be learnt by trying every threshold.

use std::ops::RangeInclusive;

use super::{ClassScores, Outcomes, ScoredCases, TIE};

/// Curves keep a point only after moving this far, which is finer than a pixel.
const CURVE_RESOLUTION: f64 = 1.0 / 500.0;

/// The best that a threshold can do. Every threshold in `above < t ≤ up_to` does it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peak {
    pub outcomes: Outcomes,
    pub above: f64,
    pub up_to: f64,
}

impl Peak {
    /// The threshold with the fewest decimals that reaches the peak.
    pub fn threshold(&self, axis: &RangeInclusive<f64>) -> f64 {
        if self.above == f64::NEG_INFINITY {
            return axis.start().min(self.up_to);
        }
        if self.up_to == f64::INFINITY {
            return axis.end().max(self.above.next_up());
        }
        (0..16)
            .map(|decimals| 10_f64.powi(decimals))
            .map(|scale| ((self.above + self.up_to) / 2.0 * scale).round() / scale + 0.0)
            .find(|&round| self.above < round && round <= self.up_to)
            .unwrap_or(self.up_to)
    }
}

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
    fn sweep(&self, mut visit: impl FnMut(Peak)) {
        let top = |class: &ClassScores, left: usize| match left {
            0 => f64::NEG_INFINITY,
            _ => class.ascending[left - 1],
        };
        let mut negatives = self.negative.ascending.len();
        let mut positives = self.positive.ascending.len();
        let mut up_to = f64::INFINITY;
        loop {
            let above = top(&self.negative, negatives).max(top(&self.positive, positives));
            let outcomes = self.rejecting(
                self.negative.weight_of_lowest(negatives),
                self.positive.weight_of_lowest(positives),
            );
            visit(Peak {
                outcomes,
                above,
                up_to,
            });
            if above == f64::NEG_INFINITY {
                return;
            }
            while top(&self.negative, negatives) == above {
                negatives -= 1;
            }
            while top(&self.positive, positives) == above {
                positives -= 1;
            }
            up_to = above;
        }
    }

    /// The rule with the greatest `gain × true positives − cost × false positives`, which is the
    /// form of every score that is linear in the cells. Of tied rules, the highest threshold wins.
    pub fn peak(&self, gain: f64, cost: f64) -> Peak {
        let tie = TIE * gain.abs().min(cost.abs());
        let mut best = Peak {
            outcomes: self.at(f64::INFINITY),
            above: f64::INFINITY,
            up_to: f64::INFINITY,
        };
        let mut best_worth = f64::NEG_INFINITY;
        self.sweep(|rule| {
            let worth = gain * rule.outcomes.true_positives - cost * rule.outcomes.false_positives;
            if worth > best_worth + tie {
                (best, best_worth) = (rule, worth);
            }
        });
        best
    }

    pub fn best_accuracy(&self) -> Peak {
        self.peak(1.0, 1.0)
    }

    /// Each class's cases count in inverse proportion to its size.
    pub fn best_balanced(&self) -> Peak {
        self.peak(self.negative.total(), self.positive.total())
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
                let point = rule.outcomes.roc_point();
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
                if let Some((recall, precision)) = rule.outcomes.precision_recall_point() {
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
