mod coverage;
mod files;
mod gaps;
mod onward;

use metric_explainer::check::{Comparison, FoldMean};
use metric_explainer::metrics::Metric;
use metric_explainer::state::{State, View};

use crate::support::{assert_near, table};

/// Every sentence on the screen.
fn said(comparison: &Comparison) -> String {
    let mut sentences = comparison.remarks();
    if let Some(gap) = &comparison.gap {
        for breakdown in gap.breakdowns() {
            sentences.push(comparison.verdict(gap, &breakdown).text());
            sentences.push(comparison.cause(gap, &breakdown).text());
        }
        sentences.extend(comparison.caveats(gap));
    }
    sentences.join(" ")
}

fn compare(query: &str) -> (Comparison, String) {
    let View::Compare(view) = State::from_link(&format!("compare?{query}")).unwrap().view else {
        panic!()
    };
    let comparison = Comparison::of(&view);
    let remarks = said(&comparison);
    (comparison, remarks)
}

#[test]
fn models_rank_by_balanced_accuracy_and_accuracy_may_disagree() {
    let (comparison, remarks) = compare("");
    let names: Vec<&str> = comparison
        .standings
        .iter()
        .map(|standing| standing.whole.name.as_str())
        .collect();
    assert_eq!(names, ["Bank at 0.15", "Bank at 0.05", "Bank at 0.5"]);
    assert!(
        remarks.contains(
            "Accuracy would pick another winner: “Bank at 0.5”, with 90.3% against 87.0%."
        )
    );
    assert!(!remarks.contains("Macro F1") && !remarks.contains("different"));
}

#[test]
fn unlike_tests_and_close_results_are_flagged() {
    assert!(
        compare("m=5,1;1,5&m=5,1;2,9")
            .1
            .contains("different class counts")
    );
    assert!(
        compare("m=5,1;1,5&m=1,0,0;0,1,0;0,0,1")
            .1
            .contains("different numbers of classes")
    );
    assert!(compare("m=5,1;1,5&m=4,2;1,5").1.contains("may be luck"));
    assert!(compare("m=5,1;2,4&m=4,2;1,5").1.contains("tie"));
}

#[test]
fn a_fold_that_lacks_a_class_is_never_averaged_in() {
    let (comparison, remarks) = compare("m=3,1,0;0,2,0;1,0,1&m=1,1;0,2&class=C&class=A&folds");
    assert_eq!(
        comparison.mean(Metric::Balanced),
        Some(FoldMean {
            value: 0.75,
            is_complete: false
        })
    );
    assert!(
        remarks.contains("mean is not measurable") && remarks.contains("“B” has no actual cases")
    );
    let pooled = comparison.pooled.unwrap();
    assert_eq!(pooled.table.matrix, table("5,1,0;0,2,0;2,0,2").matrix);
    assert_near(
        pooled.tally.balanced().unwrap(),
        (5.0 / 6.0 + 1.5) / 3.0,
        1e-12,
    );
}
