use metric_explainer::check::{Evidence, Outcome};
use metric_explainer::datasets::{Dataset, bank};
use metric_explainer::metrics::{Measure, Tally};
use metric_explainer::state::{CheckView, Results, ThresholdView};

use super::{answer, best_ids, evidence, judge, link_of, opened, value};
use crate::support::assert_near;

fn imported() -> CheckView {
    CheckView::of(Results::Scores(ThresholdView::imported(Dataset::clone(
        &bank(),
    ))))
}

#[test]
fn only_a_notable_threshold_explains_a_number() {
    let evidence = Evidence::of(&imported());
    assert_eq!(
        best_ids(&evidence, "0.762372"),
        ["balanced-accuracy+other-threshold"]
    );
    let odd = format!("{:.6}", bank().table_at(0.3371).tally().balanced().unwrap());
    let verdict = judge(&evidence, &odd, "balanced-accuracy");
    assert_eq!(verdict.outcome, Outcome::Unexplained);
    assert!(
        verdict.threshold_ranges[0]
            .1
            .iter()
            .any(|range| range.low <= 0.3371 && 0.3371 <= range.high)
    );
}

#[test]
fn the_best_f1_threshold_beats_every_other() {
    let data = bank();
    let f1 = |threshold| data.at(threshold).tally().f1(1).unwrap();
    let by_search = (0..=10_000)
        .map(|t| f1(f64::from(t) / 1e4))
        .fold(0.0, f64::max);
    assert_eq!(f1(data.threshold_of(&data.cases.best_f1())), by_search);
}

#[test]
fn a_score_that_is_exact_at_an_odd_threshold_gets_a_clue() {
    let evidence = Evidence::of(&imported());
    type Score = fn(&Tally) -> Measure;
    let scores: [(&str, Score); 5] = [
        ("f1", |tally| tally.f1(1)),
        ("f1", |tally| tally.f1(0)),
        ("precision", |tally| tally.precision(1)),
        ("mcc", Tally::mcc),
        ("kappa", Tally::kappa),
    ];
    for (named, score) in scores {
        for step in 0..40 {
            let threshold = 0.0313 + 0.0179 * f64::from(step);
            let number = format!("{:.10}", score(&bank().at(threshold).tally()).unwrap());
            let clues = judge(&evidence, &number, named).threshold_ranges;
            let mut ranges = clues.iter().flat_map(|clue| &clue.1);
            assert!(
                ranges.any(|range| (range.low..=range.high).contains(&threshold)),
                "{named} at {threshold}"
            );
        }
    }
    assert!(
        judge(&evidence, "0.9123", "mcc")
            .threshold_ranges
            .is_empty()
    );
}

#[test]
fn areas_are_checked_when_there_are_scores() {
    let scored = Evidence::of(&imported());
    // scikit-learn's roc_auc_score and average_precision_score for the bank's predictions.
    for (id, expected) in [
        ("roc-auc", 0.812304),
        ("average-precision", 0.492163),
        ("gini", 0.624608),
    ] {
        assert_near(value(&scored, id).unwrap(), expected, 5e-7);
        assert_eq!(
            judge(&scored, &format!("{expected:.4}"), id).outcome,
            Outcome::Confirmed
        );
    }
    assert_eq!(best_ids(&scored, "0.812"), ["roc-auc"]);
    for evidence in [&scored, &evidence("7195,115;684,244")] {
        assert_eq!(
            judge(evidence, "0.6236", "roc-auc").matches[0].ids()[0],
            "roc-auc+hard-labels"
        );
        assert_eq!(
            judge(evidence, "0.2472", "gini").matches[0].ids()[0],
            "gini+hard-labels"
        );
    }
    let lead = answer(&evidence("7195,115;684,244"), "0.803", "roc-auc").lead;
    assert!(lead.contains("takes a score for each case"), "{lead}");
}

#[test]
fn a_link_owns_up_to_the_scores_that_it_lacks() {
    let linked = Evidence::of(&opened(&link_of(&imported())));
    let heading = answer(&linked, "0.762372", "balanced-accuracy").heading;
    assert!(heading.contains("lacks the scores"), "{heading}");
}
