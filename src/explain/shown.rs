//! The digits that a score is shown to. The headline and every sentence take them from here.

use super::format::{fixed, score_among};
use crate::metrics::{Metric, Tally, Unmeasurable, chance_level};

/// A score with enough digits to tell on which side of doing nothing, or of chance, it lies.
pub fn shown(metric: Metric, tally: &Tally) -> Result<String, Unmeasurable> {
    shown_against(metric, tally, metric.of(tally)?)
}

/// The same, with more digits if it takes them to tell it from `other`.
pub fn shown_against(metric: Metric, tally: &Tally, other: f64) -> Result<String, Unmeasurable> {
    let value = metric.of(tally)?;
    let reference = match metric {
        Metric::Accuracy => tally.baseline()?,
        _ => chance_level(tally.present().len()),
    };
    // A score from a rounded report shows no more digits than the report did.
    Ok(match metric {
        _ if tally.rounding < 1e-3 => score_among(metric, value, reference, other),
        Metric::Accuracy | Metric::Balanced | Metric::BalancedOverPresent => {
            format!("≈{}%", fixed(100.0 * value, 0))
        }
        _ => format!("≈{}", fixed(value, 2)),
    })
}
