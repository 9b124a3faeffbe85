//! Figures whose answers were worked out in other ways.

use metric_explainer::fit::{Count, Fit};
use serde_json::Value;

use super::figures;
use crate::support::{assert_near, table};

#[test]
fn answers_from_a_plain_search() {
    for line in include_str!("../../fixtures/figures.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let pairs = case["given"].as_object().unwrap().iter();
        let text: Vec<String> = pairs
            .map(|(id, value)| format!("{id}:{}", value.as_str().unwrap()))
            .collect();
        let fit = Fit::of(&figures(&text.join(",")));
        assert_eq!(fit.id(), case["fit"], "{line}");
        match fit {
            Fit::One(found) => assert_eq!(found.matrix, table(case["m"].as_str().unwrap()).matrix),
            Fit::Several(several) => {
                assert!(
                    case["count"]
                        .as_u64()
                        .is_none_or(|count| several.count == Count::Exactly(count as usize)),
                    "{line}"
                );
                for (found, expected) in [several.balanced.low, several.balanced.high]
                    .into_iter()
                    .zip(case["balanced_accuracy"].as_array().unwrap())
                {
                    assert_near(
                        found,
                        expected.as_f64().unwrap(),
                        case["tolerance"].as_f64().unwrap_or(1e-12),
                    );
                }
            }
            Fit::None(conflict) => {
                let suspects: Vec<&str> = conflict
                    .suspects
                    .iter()
                    .map(|suspect| suspect.given.statistic.id())
                    .collect();
                assert_eq!(Value::from(suspects), case["suspects"], "{line}");
            }
            other => panic!("{line}: {other:?}"),
        }
    }
}
