//! Printouts of real tools, and files with the quirks of real ones.

use std::fs;

use metric_explainer::metrics::Tally;
use serde::Deserialize;

use super::{objection, reachable, read_replying, tally_of};

#[derive(Deserialize)]
struct Case {
    file: String,
    outcome: String,
    accuracy: Option<f64>,
    balanced_accuracy: Option<f64>,
    tolerance: Option<f64>,
}

/// Words of the question or refusal that each declined sample must get.
const OBJECTIONS: [(&str, &str); 16] = [
    ("typed-unlabelled-totals", "sums of the others"),
    ("predictions-several-models-wide", "Which model"),
    ("predictions-several-models-stacked", "differ in “model”"),
    ("predictions-two-tasks", "holds the actual classes?"),
    ("predictions-multi-label", "several labels"),
    ("refuse-regression", "looks like a regression"),
    ("refuse-no-actual-labels", "No column holds the actual"),
    ("scores-unnamed-positive", "Which class does a high"),
    ("report-two-models", "several results"),
    ("report-multilabel", "one prediction for each case"),
    ("late-key", "“weight” first appears on line 701"),
    ("counts-case", "each recur in both columns"),
    ("total-and-recall", "No row is labelled"),
    ("report-frame-cut", "abbreviated"),
    ("three-score-columns", "Which model"),
    ("cut-in-last-label", "What is “ca”?"),
];

fn failures(folder: &str) -> Vec<String> {
    let list = fs::read_to_string(format!("tests/fixtures/inputs/{folder}.json")).unwrap();
    let cases: Vec<Case> = serde_json::from_str(&list).unwrap();
    assert!(cases.len() >= 30);
    let failure = |case: Case| {
        let input = fs::read(format!("tests/fixtures/inputs/{folder}/{}", case.file)).unwrap();
        let agrees = |found: Option<f64>, expected: Option<f64>| match (found, expected) {
            (Some(found), Some(expected)) => {
                (found - expected).abs() <= case.tolerance.unwrap_or(1e-12)
            }
            _ => found == expected,
        };
        let is_right = |tally: &Tally| {
            agrees(tally.accuracy().ok(), case.accuracy)
                && agrees(tally.balanced().ok(), case.balanced_accuracy)
        };
        let is_right_within =
            |answers| reachable(&input, &Vec::new(), answers).iter().any(is_right);
        let objection = objection(&read_replying(&input, &[]));
        let passes = match (&case.outcome[..], &objection) {
            ("decline", objection) => {
                let expected = OBJECTIONS
                    .iter()
                    .find(|known| case.file.starts_with(known.0));
                (objection.as_ref().zip(expected))
                    .is_some_and(|(found, known)| found.contains(known.1))
            }
            ("read-after-questions", _) => is_right_within(3),
            ("read-or-decline", Some(_)) => true,
            _ => is_right_within(0),
        };
        (!passes).then(|| format!("{}: {objection:?}", case.file))
    };
    cases.into_iter().filter_map(failure).collect()
}

#[test]
fn awkward_inputs() {
    assert_eq!(failures("faults"), [""; 0]);
}

#[test]
fn pastes() {
    assert_eq!(failures("pastes"), [""; 0]);
}

#[test]
fn files() {
    assert_eq!(failures("files"), [""; 0]);
}

#[test]
fn a_workbook() {
    let reading = read_replying(include_bytes!("../../fixtures/inputs/scores.xlsx"), &[]);
    assert_eq!(
        tally_of(&reading.outcome.unwrap()),
        crate::support::tally("2,1;1,1")
    );
    let lines: Vec<_> = reading
        .account
        .set_aside
        .iter()
        .map(|group| group.lines.clone())
        .collect();
    assert_eq!(lines, [[9], [10]]);
}

/// Printed by R and pandas. Each name ends with the balanced accuracy that R or scikit-learn gave.
#[test]
fn real_printouts_give_their_tools_score() {
    let files: Vec<_> = std::fs::read_dir("tests/fixtures/inputs/printed")
        .unwrap()
        .collect();
    assert!(!files.is_empty());
    for path in files.into_iter().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let expected: f64 = name.rsplit_once('_').unwrap().1.parse().unwrap();
        let outcome = super::read_replying(std::fs::read(&path).unwrap(), &[]).outcome;
        let found = super::tally_of(&outcome.expect(name)).balanced().unwrap();
        assert!((found - expected).abs() < 1e-6, "{name}: {found}");
    }
}
