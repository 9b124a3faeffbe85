//! Printouts of real tools, and files with the quirks of real ones.

use std::fs;

use serde::Deserialize;

use super::{read_replying, tally_of};

#[derive(Deserialize)]
struct Case {
    file: String,
    outcome: String,
    accuracy: Option<f64>,
    balanced_accuracy: Option<f64>,
    tolerance: Option<f64>,
}

fn failures(folder: &str) -> Vec<String> {
    let list = fs::read_to_string(format!("tests/fixtures/inputs/{folder}.json")).unwrap();
    let cases: Vec<Case> = serde_json::from_str(&list).unwrap();
    assert!(cases.len() >= 30);
    let failure = |case: Case| {
        let reading = read_replying(
            fs::read(format!("tests/fixtures/inputs/{folder}/{}", case.file)).unwrap(),
            &[],
        );
        let agrees = |found: Option<f64>, expected: Option<f64>| match (found, expected) {
            (Some(found), Some(expected)) => {
                (found - expected).abs() <= case.tolerance.unwrap_or(1e-12)
            }
            _ => found == expected,
        };
        let is_right = match reading.outcome.as_ref().map(tally_of) {
            Ok(tally) => {
                case.outcome != "decline"
                    && agrees(tally.accuracy().ok(), case.accuracy)
                    && agrees(tally.balanced().ok(), case.balanced_accuracy)
            }
            Err(_) => case.outcome != "read",
        };
        (!is_right).then(|| {
            format!(
                "{}: {:?} {:?}",
                case.file,
                reading.outcome,
                reading.account.choices.last()
            )
        })
    };
    cases.into_iter().filter_map(failure).collect()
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
