//! How easily a number fits by luck.

use crate::metrics::Interval;
use crate::text::Reported;

/// Of all the numbers with as many decimals from 0 to 1, or to −1 if this one is negative, the
/// share that would fit one of the candidates.
pub fn luck(candidates: impl Iterator<Item = Interval>, reported: &Reported) -> f64 {
    let scale = 10_f64.powi(reported.decimals as i32);
    let signed_scale = if reported.value < 0.0 { -scale } else { scale };
    // In units of the last decimal place.
    let fitting = |range: Interval| {
        let units = range
            .widened(reported.tolerance())
            .map(|end| end * signed_scale);
        Interval::between(units.low.ceil(), units.high.floor())
    };
    let mut runs: Vec<Interval> = candidates.map(fitting).collect();
    runs.sort_by(|a, b| a.low.total_cmp(&b.low));
    let count_within = |low: f64, high: f64| {
        let (mut count, mut next) = (0.0, low);
        for run in &runs {
            let new = run.within(Interval::between(next, high));
            if new.width() >= 0.0 {
                (count, next) = (count + new.width() + 1.0, new.high + 1.0);
            }
        }
        count
    };
    // Numbers with one significant digit are given no cause, so they are not lucky.
    let too_coarse = if reported.is_too_coarse() {
        0.0
    } else {
        count_within(1.0, 9.0)
    };
    (count_within(0.0, scale) - too_coarse) / (scale + 1.0)
}
