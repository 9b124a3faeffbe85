//! Scores of two classes in the form that a search can bound. The tests hold them to `metrics`.

use super::linear::{
    CLEARED, FLAGGED, FP, FourCells, Linear, NEGATIVES, POSITIVES, Ratio, TOTAL, TP,
};
use super::polytope::Polytope;

/// A shallower cut adds more corners than it is worth.
const LEAST_DEPTH: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    Ratio(Ratio),
    /// Of the positive and the negative class's rates, whose bottoms add up to the total.
    Mean([Ratio; 2]),
    /// The same, with each class weighted by its size.
    WeightedMean([Ratio; 2]),
    Kappa,
    Mcc,
}

/// The matrices on which a formula is from `low` to `high`.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    pub formula: Expression,
    pub low: f64,
    pub high: f64,
}

/// `own × (total − pivot) + other × pivot ≥ 0`. Every curved bound comes to this, loosened if need be.
struct Bilinear {
    own: Linear,
    other: Linear,
    pivot: Linear,
}

impl Expression {
    pub fn of(&self, cells: &FourCells) -> f64 {
        let [tn, fp, fn_, tp] = *cells;
        let (agreement, positives, negatives) = (tp * tn - fp * fn_, tp + fn_, tn + fp);
        match self {
            Self::Ratio(ratio) => ratio.of(cells),
            Self::Mean([positive, negative]) => (positive.of(cells) + negative.of(cells)) / 2.0,
            Self::WeightedMean([positive, negative]) => {
                (positives * positive.of(cells) + negatives * negative.of(cells))
                    / (positives + negatives)
            }
            _ if agreement == 0.0 => 0.0,
            Self::Kappa => 2.0 * agreement / (positives * (tn + fn_) + negatives * (tp + fp)),
            Self::Mcc => agreement / (positives * negatives * (tn + fn_) * (tp + fp)).sqrt(),
        }
    }

    pub fn can_be_negative(&self) -> bool {
        self.of(&[0.0, 1.0, 1.0, 0.0]) < 0.0
    }

    /// Holds wherever in the polytope `side × (formula − bound) ≥ 0` does.
    fn bilinear(&self, within: &Polytope, side: f64, bound: f64) -> Bilinear {
        let mean = |[positive, negative]: &[Ratio; 2], weight: f64, bound: f64| Bilinear {
            own: positive.less(bound) * (side * weight),
            other: negative.less(bound) * (side * (1.0 - weight)),
            pivot: positive.bottom,
        };
        // The agreement, less the bound times a weighted sum of the two products of margins.
        let kappa = |first: f64, second: f64| {
            let scale = side / first.max(second).max(1.0);
            Bilinear {
                own: (TP - FLAGGED * (bound * second)) * scale,
                other: (FP + CLEARED * (bound * first)) * -scale,
                pivot: POSITIVES,
            }
        };
        match self {
            Self::Ratio(ratio) => Bilinear {
                own: ratio.less(bound) * side,
                other: ratio.less(bound) * side,
                pivot: POSITIVES,
            },
            Self::Mean(rates) => mean(rates, 0.5, bound),
            Self::WeightedMean(rates) => {
                let (low, high) = within.range(&POSITIVES.over(TOTAL));
                let [positive, negative] = rates.each_ref().map(|rate| within.range(rate));
                // How much each unit of weight on the positive class can add to this side.
                let gains =
                    [positive.0 - negative.1, positive.1 - negative.0].map(|gap| side * gap);
                let (least, most) = (gains[0].min(gains[1]), gains[0].max(gains[1]));
                let (weight, slack) = if least + most > 0.0 {
                    (high, -least)
                } else {
                    (low, most)
                };
                mean(rates, weight, bound - side * slack.max(0.0) * (high - low))
            }
            Self::Kappa => kappa(0.5, 0.5),
            Self::Mcc => {
                // Its bottom is the geometric mean of those products: over a chord, and under a tangent.
                let [first, second] = self.loosened_by().map(|ratio| within.range(&ratio));
                let (low, high) = ((first.0 * second.0).sqrt(), (first.1 * second.1).sqrt());
                let middle = (low * high).sqrt();
                match side * bound > 0.0 {
                    true => kappa(1.0 / (low + high), low * high / (low + high)),
                    false => kappa(0.5 / middle, 0.5 * middle),
                }
            }
        }
    }

    /// The ratios whose spread makes its bilinear form loose.
    fn loosened_by(&self) -> [Ratio; 2] {
        match self {
            Self::Mcc => [POSITIVES.over(FLAGGED), CLEARED.over(NEGATIVES)],
            _ => [POSITIVES.over(NEGATIVES); 2],
        }
    }
}

impl Constraint {
    pub fn holds(&self, cells: &FourCells) -> bool {
        (self.low..=self.high).contains(&self.formula.of(cells))
    }

    /// Cuts away some of what is outside the band, and says whether another try could cut more.
    pub fn trim(&self, polytope: &mut Polytope) -> bool {
        let mut has_cut = false;
        for (side, bound) in [(1.0, self.low), (-1.0, self.high)] {
            if !bound.is_finite() || polytope.is_empty() {
                continue;
            } else if let Expression::Ratio(ratio) = &self.formula {
                polytope.cut(ratio.less(bound) * side);
                continue;
            }
            // McCormick's two planes, which lie over a product of two bounded factors.
            let Bilinear { own, other, pivot } = self.formula.bilinear(polytope, side, bound);
            let gap = other - own;
            let (gaps, pivots) = (
                polytope.range(&gap.over(TOTAL)),
                polytope.range(&pivot.over(TOTAL)),
            );
            for (gap_end, pivot_end) in [(gaps.1, pivots.0), (gaps.0, pivots.1)] {
                let plane = own + pivot * gap_end + (gap - TOTAL * gap_end) * pivot_end;
                has_cut |= polytope.cut_if_deep(plane, LEAST_DEPTH);
            }
        }
        has_cut
    }

    /// Ratios of positive sums, by which to split a polytope that `trim` has left this matrix in.
    pub fn culprits(&self, polytope: &Polytope, miss: &FourCells) -> [Ratio; 2] {
        let (side, bound) = if self.formula.of(miss) < self.low {
            (1.0, self.low)
        } else {
            (-1.0, self.high)
        };
        let Bilinear { own, other, pivot } = self.formula.bilinear(polytope, side, bound);
        match own.of(miss) * (TOTAL - pivot).of(miss) + other.of(miss) * pivot.of(miss) < 0.0 {
            true => [pivot.over(TOTAL - pivot); 2],
            false => self.formula.loosened_by(),
        }
    }
}
