//! What the threshold chart draws of a data set. A position runs from 0 to 1 along its axis.

use super::Dataset;
use crate::chart::{Scale, line, mirrored};
use crate::metrics::Metric;

const BINS: usize = 100;
const CURVE_POINTS: usize = 500;

impl Dataset {
    pub fn score_at(&self, metric: Metric, position: f64) -> Option<f64> {
        metric.of(&self.at(self.axis.value(position)).tally()).ok()
    }

    /// The path of a score at every threshold.
    pub fn score_curve(&self, metric: Metric) -> String {
        let positions = Scale::UNIT.divide(CURVE_POINTS).into_iter();
        let points = positions.filter_map(|x| Some((x, self.score_at(metric, x)?)));
        line(&points.collect::<Vec<_>>())
    }

    /// Each class's outline, on one scale and then with equal areas.
    pub fn histograms(&self) -> [[String; 2]; 2] {
        let (edges, cases) = (self.axis.divide(BINS), &self.cases);
        mirrored([
            &cases.negative.histogram(&edges),
            &cases.positive.histogram(&edges),
        ])
    }
}
