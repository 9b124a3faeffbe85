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
        let value = metric.of(tally)?;
        let classes = tally.classes.len();
        let in_percent = |reference, reference_label| Self {
            value,
            floor: 0.0,
            reference,
            reference_label,
            end_labels: ["0%".into(), "100%".into()],
        };
        Ok(match metric {
            Metric::Accuracy => {
                let baseline = tally.baseline()?;
                let name = clipped(&names[tally.largest()], 20);
                let score = percent_beside(baseline, value);
                // The isolates keep a right-to-left name from reordering the label.
                let label = fill_plain("always “\u{2068}_\u{2069}” _", &[&name, &score]);
                in_percent(baseline, label)
            }
            Metric::Balanced => {
                let chance = chance_level(classes);
                in_percent(
                    chance,
                    format!("chance {}", reference_percent(chance, value)),
                )
            }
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
        })
    }
}
