//! A range as text. Its ends are rounded outwards, so that the text holds all of it.

use super::format::{fixed, score};
use crate::metrics::{Interval, Metric};

/// With `least` decimals of the fraction, or as many more as the range is narrow.
pub fn range_text(range: Interval, least: usize, is_percent: bool) -> String {
    let scale = |decimals: usize| 10_f64.powi(decimals as i32);
    let is_fine_enough = |&decimals: &usize| range.width() * scale(decimals) >= 1.0;
    let decimals = (least..12).find(is_fine_enough).unwrap_or(12);
    let units = range.map(|end| end * scale(decimals));
    // The nudge keeps an end such as 0.715 from being pushed out by its binary noise.
    let [low, high] = [(units.low + 1e-6).floor(), (units.high - 1e-6).ceil()].map(|units| {
        if is_percent {
            fixed(units / scale(decimals - 2), decimals - 2) + "%"
        } else {
            fixed(units / scale(decimals), decimals)
        }
    });
    format!("{low} to {high}")
}

/// A score in its usual form: one number if that is all the range holds.
pub fn score_range(metric: Metric, range: Interval) -> String {
    let is_percent = matches!(
        metric,
        Metric::Accuracy | Metric::Balanced | Metric::BalancedOverPresent
    );
    match range.value() {
        Some(value) => score(metric, value),
        None => range_text(range, 3, is_percent),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_round_outwards() {
        let text = |low, high| score_range(Metric::Accuracy, Interval::between(low, high));
        assert_eq!(text(0.7159, 0.7241), "71.5% to 72.5%");
        assert_eq!(text(0.715, 0.725), "71.5% to 72.5%");
        assert_eq!(text(0.72004, 0.72016), "72.00% to 72.02%");
        assert_eq!(text(0.72, 0.72), "72.0%");
    }
}
