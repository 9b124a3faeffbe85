//! Our values against those printed by `scripts/python/reference_values.py`.

use metric_explainer::metrics::{ClassScores, Matrix, Measure, ScoredCases};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::support::{assert_near, counts};

const TOLERANCE: f64 = 1e-12;

fn records<T: DeserializeOwned>(lines: &str) -> Vec<T> {
    let records: Vec<T> = (lines.lines())
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(records.len() >= 200);
    records
}

#[track_caller]
fn assert_same(found: Measure, expected: Option<f64>) {
    assert_eq!(found.is_ok(), expected.is_some(), "{found:?}, {expected:?}");
    if let (Ok(found), Some(expected)) = (found, expected) {
        assert_near(found, expected, TOLERANCE);
    }
}

#[derive(Deserialize)]
struct MatrixRecord {
    rows: Vec<Vec<f64>>,
    accuracy: f64,
    balanced: f64,
    adjusted: Option<f64>,
    macro_f1: f64,
    kappa: Option<f64>,
    mcc: Option<f64>,
    precision: Vec<Option<f64>>,
    recall: Vec<Option<f64>>,
    f1: Vec<Option<f64>>,
    accuracy_interval: Option<[f64; 2]>,
}

#[test]
fn matrix_scores() {
    for record in records::<MatrixRecord>(include_str!("../fixtures/matrices.jsonl")) {
        let tally = counts(&Matrix::from_rows(&record.rows));
        let present = record.recall.iter().flatten().count();
        let is_complete = present == record.rows.len();
        assert_same(tally.accuracy(), Some(record.accuracy));
        assert_same(tally.balanced(), is_complete.then_some(record.balanced));
        assert_same(tally.adjusted(), record.adjusted.filter(|_| is_complete));
        let over_present = (present > 1).then_some(record.balanced);
        assert_same(tally.balanced_over_present(), over_present);
        assert_same(tally.adjusted_over_present(), record.adjusted);
        assert_same(tally.macro_f1(), Some(record.macro_f1));
        assert_same(tally.kappa(), record.kappa);
        assert_same(tally.mcc(), record.mcc);
        for class in 0..record.rows.len() {
            assert_same(tally.precision(class), record.precision[class]);
            assert_same(tally.recall(class), record.recall[class]);
            assert_same(tally.f1(class), record.f1[class]);
        }
        let interval = tally.accuracy_interval();
        assert_eq!(interval.is_some(), record.accuracy_interval.is_some());
        if let (Some(interval), Some([low, high])) = (interval, record.accuracy_interval) {
            assert_near(interval.low, low, TOLERANCE);
            assert_near(interval.high, high, TOLERANCE);
        }
    }
}

#[derive(Deserialize)]
struct ScoreRecord {
    actual: Vec<u8>,
    scores: Vec<f64>,
    weights: Vec<f64>,
    matrices: Vec<(f64, [[f64; 2]; 2])>,
    roc_area: f64,
    average_precision: f64,
    best_accuracy: f64,
    best_balanced: f64,
}

impl ScoreRecord {
    fn class(&self, label: u8) -> ClassScores {
        let mut cases: Vec<(f64, f64)> = (0..self.actual.len())
            .filter(|&case| self.actual[case] == label)
            .map(|case| (self.scores[case], self.weights[case]))
            .collect();
        cases.sort_by(|a, b| a.0.total_cmp(&b.0));
        if self.weights.iter().all(|&weight| weight == 1.0) {
            ClassScores::from_sorted(cases.iter().map(|case| case.0).collect())
        } else {
            ClassScores::from_sorted_groups(cases)
        }
    }
}

#[test]
fn thresholds_and_curves() {
    for record in records::<ScoreRecord>(include_str!("../fixtures/scores.jsonl")) {
        let cases = ScoredCases {
            negative: record.class(0),
            positive: record.class(1),
        };
        for (threshold, rows) in &record.matrices {
            assert_eq!(cases.at(*threshold).matrix(), Matrix::from_rows(rows));
        }
        assert_near(cases.roc().unwrap().area, record.roc_area, TOLERANCE);
        let average_precision = cases.precision_recall().unwrap().area;
        assert_near(average_precision, record.average_precision, TOLERANCE);
        let [for_accuracy, for_balanced] = [cases.best_accuracy(), cases.best_balanced()]
            .map(|peak| cases.at(peak.threshold(&(0.0..=1.0))).tally());
        assert_same(for_accuracy.accuracy(), Some(record.best_accuracy));
        assert_same(for_balanced.balanced(), Some(record.best_balanced));
    }
}
