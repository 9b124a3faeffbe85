use super::Dataset;
use crate::chart::Scale;
use crate::metrics::Payoffs;

const PARTS: usize = 500;

/// The profit at every threshold, on a scale that holds all of it and zero.
pub struct ProfitCurve {
    /// Positions on the data's axis and on `scale`, from left to right.
    pub points: Vec<(f64, f64)>,
    pub scale: Scale,
    /// The threshold that earns most.
    pub best: f64,
}

impl ProfitCurve {
    pub fn of(data: &Dataset, payoffs: Payoffs) -> Self {
        let profit = |threshold| payoffs.profit(&data.at(threshold));
        let losses = Payoffs(payoffs.0.map(|value| -value));
        let [best, worst] = [payoffs, losses].map(|aim| data.threshold_of(&aim.peak(&data.cases)));
        let (low, high) = (profit(worst).min(0.0), profit(best).max(0.0));
        let scale = Scale::between(low, if high > low { high } else { 1.0 });
        let mut thresholds = data.reach().divide(PARTS);
        for extreme in [best, worst] {
            thresholds.insert(thresholds.partition_point(|&t| t < extreme), extreme);
        }
        let point = |t| (data.axis.position(t), scale.position(profit(t)));
        Self {
            points: thresholds.into_iter().map(point).collect(),
            scale,
            best,
        }
    }
}
