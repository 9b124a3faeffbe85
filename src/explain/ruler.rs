//! Where a leading score stands on its scale, and what it should be compared with.

use super::fill_plain;
use super::format::{clipped, percent_beside, reference_percent, trimmed};
use crate::metrics::{Metric, Tally, Unmeasurable, adjusted_floor, chance_level};

/// A scale from `floor` to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruler {
    pub value: f64,
    pub floor: f64,
    pub reference: f64,
    pub reference_label: String,
    pub end_labels: [String; 2],
}

impl Ruler {
    pub fn of(metric: Metric, tally: &Tally, names: &[String]) -> Result<Self, Unmeasurable> {
        let ruler = Self::against_chance(metric, metric.of(tally)?, tally.classes.len());
        if metric != Metric::Accuracy {
            return Ok(ruler);
        }
        let reference = tally.baseline()?;
        let name = clipped(&names[tally.largest()], 20);
        let score = percent_beside(reference, ruler.value);
        // The isolates keep a right-to-left name from reordering the label.
        let reference_label = fill_plain("always “\u{2068}_\u{2069}” _", &[&name, &score]);
        Ok(Self {
            reference,
            reference_label,
            ..ruler
        })
    }

    pub fn against_chance(metric: Metric, value: f64, classes: usize) -> Self {
        let chance = chance_level(classes);
        match metric {
            Metric::Accuracy | Metric::Balanced => Self {
                value,
                floor: 0.0,
                reference: chance,
                reference_label: format!("chance {}", reference_percent(chance, value)),
                end_labels: ["0%".into(), "100%".into()],
            },
            _ => Self {
                value,
                floor: adjusted_floor(classes),
                reference: 0.0,
                reference_label: "chance 0".into(),
                end_labels: [
                    format!("floor {}", trimmed(adjusted_floor(classes), 3)),
                    "1".into(),
                ],
            },
        }
    }
}
