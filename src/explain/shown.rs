//! The digits that a score is shown to. The headline and every sentence take them from here.

use super::format::score_among;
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
    Ok(score_among(metric, value, reference, other))
}
