//! What scores are called, and the words for why one is missing.

use super::{Prose, Tone, fill, quoted_list};
use crate::metrics::{Kind, Metric, Unmeasurable};

pub fn metric_name(metric: Metric) -> &'static str {
    match metric {
        Metric::Accuracy => "Accuracy",
        Metric::Balanced => "Balanced accuracy",
        Metric::Adjusted => "Adjusted for chance",
        Metric::BalancedOverPresent => "Balanced accuracy over the classes present",
        Metric::AdjustedOverPresent => "Adjusted score over the classes present",
        Metric::MacroF1 => "Macro F1",
        Metric::Kappa => "Cohen’s kappa",
        Metric::Mcc => "Matthews correlation (MCC)",
    }
}

/// A score's name at the start of a sentence, in its colour.
pub fn opening(metric: Metric) -> Prose {
    Prose::toned(metric_name(metric), Tone::Score(metric))
}

/// A score's name inside a sentence, in its colour.
pub fn mention(metric: Metric) -> Prose {
    let name = match metric {
        Metric::Accuracy => "accuracy",
        Metric::Balanced => "balanced accuracy",
        Metric::Adjusted => "adjusted score",
        other => metric_name(other),
    };
    Prose::toned(name, Tone::Score(metric))
}

/// A clause that can follow "Not measurable:" or "because".
pub fn why_unmeasurable(reason: &Unmeasurable, names: &[String]) -> Prose {
    match reason {
        Unmeasurable::NoCases => "the matrix holds no cases".into(),
        Unmeasurable::Absent(classes) => {
            let verb = if classes.len() == 1 { "has" } else { "have" };
            fill(
                "_ _ no actual cases",
                &[quoted_list(names, classes), verb.into()],
            )
        }
        Unmeasurable::NeverPredicted => "the class is never predicted".into(),
        Unmeasurable::NoVariety => "all cases, or all predictions, are of one class".into(),
        Unmeasurable::NoMatrix => "a report does not hold the whole matrix".into(),
        Unmeasurable::NoScores => "it takes a score for each case".into(),
        Unmeasurable::SizesUnknown => "these shares hide how large each class is".into(),
    }
}

pub fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Counts => "counts or weights",
        Kind::Shares => "shares of all cases",
        Kind::RowShares => "shares of each actual class",
        Kind::ColumnShares => "shares of each predicted class",
        Kind::Report => "a per-class report",
    }
}
