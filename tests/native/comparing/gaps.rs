use metric_explainer::check::{Basis, Comparison, Difference, Dossier};
use metric_explainer::metrics::{Matrix, Metric, Table};
use metric_explainer::state::{MatrixView, State, View};
use proptest::prelude::*;

use super::{compare, said};
use crate::support::{assert_near, matrices, seeded};

#[track_caller]
fn assert_interval(difference: Option<Difference>, [low, high]: [f64; 2], tolerance: f64) {
    let interval = difference.unwrap().interval.unwrap();
    assert_near(interval.low, low, tolerance);
    assert_near(interval.high, high, tolerance);
}

#[track_caller]
fn assert_says(query: &str, phrases: &[&str]) {
    let text = compare(query).1;
    for phrase in phrases {
        assert!(text.contains(phrase), "no “{phrase}” in: {text}");
    }
}

/// The example of `ci.prop.ps` in R's statpsych: 12 both wrong, 4 and 26 apart, 6 both right.
#[test]
fn paired_accuracy_is_bonett_and_price() {
    let gap = compare("m=16,8;8,16&m=5,19;19,5&both=3,3").0.gap.unwrap();
    assert_interval(gap.accuracy, [0.254_806_7, 0.625_193_3], 1e-7);
}

/// 56 of 70 against 48 of 80, from SciPy's Wilson limits.
#[test]
fn unpaired_accuracy_is_newcombe() {
    let gap = compare("m=28,7;7,28&m=24,16;16,24").0.gap.unwrap();
    assert_interval(gap.accuracy, [0.0524, 0.3339], 5e-5);
}

#[test]
fn a_gap_can_be_real_while_the_scores_own_intervals_overlap() {
    let (comparison, text) = compare("m=600,150;150,600&m=570,180;180,570&groups");
    let [one, other] = [0, 1].map(|entry| {
        comparison
            .entry(entry)
            .whole
            .tally
            .balanced_interval()
            .unwrap()
    });
    assert!(one.low < other.high);
    assert!(
        text.contains("4.0 points higher in “Model 1” than in “Model 2”"),
        "{text}"
    );
    assert!(text.contains("more than sampling noise") && !text.contains("luck"));
    assert!(!text.contains("best") && !text.contains("winner") && !text.contains("after looking"));
}

#[test]
fn pairing_decides_whether_a_small_lead_is_real() {
    let matrices = "m=82,18;18,82&m=78,22;22,78";
    assert_says(
        matrices,
        &["may be luck", "Unpaired", "a column for each model"],
    );
    assert_says(
        &format!("{matrices}&both=78,78"),
        &["more than sampling noise", "Only “Model 1” gets 8"],
    );
    for impossible in ["79,78", "50,78", "78", "78,78,78"] {
        assert_says(
            &format!("{matrices}&both={impossible}"),
            &["may be luck", "do not fit"],
        );
    }
}

#[test]
fn thresholds_on_the_same_scores_are_paired_and_a_leader_of_three_was_picked() {
    let (comparison, text) = compare("");
    assert!(matches!(comparison.gap.unwrap().basis, Basis::Paired(cases) if cases.cases == 8238.0));
    assert!(text.contains("picked from 3 models after looking"));
}

#[test]
fn accuracy_can_rise_only_because_a_class_got_rarer() {
    let weeks = |june: &str| {
        format!(
            "model=May&m=810,90;50,50&class=no&class=yes&model=June&m={june}&class=no&class=yes&groups&explain=2&against=1"
        )
    };
    assert_says(
        &weeks("882,98;10,10"),
        &[
            "Accuracy is 3.2 points higher in “June” than in “May”",
            "It is higher only because the mix of classes differs: “yes” is rarer in “June”, at 2.0% against 10.0% of cases. With the same mix in both, it would be the same.",
            "Every class has the same recall in both.",
        ],
    );
    assert_says(
        &weeks("882,98;14,6"),
        &[
            "higher only because",
            "it would be 1.2 points lower",
            "It comes from “yes” alone, which accounts for 10.0 points, with a recall of 30.0% against 50.0%.",
        ],
    );
    assert_says(&weeks("855,45;50,50"), &["The mix of classes is the same"]);
    assert_says(
        &weeks("931,49;10,10"),
        &["The recalls account for 4.7 points, and the mix of classes for 3.4"],
    );
    assert_says(
        &weeks("833,147;10,10"),
        &["hides a gap in the recalls", "4.7 points lower"],
    );
}

#[test]
fn a_stray_label_is_an_error_and_no_class() {
    let (comparison, text) = compare("m=3,1,0;1,3,0;0,0,0&m=4,0,0;0,3,1;0,0,0&m=2,2;2,2");
    let score = |entry| {
        comparison
            .score(comparison.entry(entry), Metric::Balanced)
            .unwrap()
    };
    assert_eq!([0, 1, 2].map(score), [0.75, 0.875, 0.5]);
    assert_eq!(comparison.leaders(), Some([1, 0]));
    assert!(
        text.contains("no actual cases of “C”")
            && !text.contains("not measurable")
            && !text.contains("different")
    );
}

#[test]
fn what_cannot_be_known_is_left_out() {
    let gap = |query| compare(query).0.gap.unwrap();
    let lacks_a_class = gap("m=3,1;1,3&m=2,2;0,0");
    assert!(lacks_a_class.balanced.is_none() && lacks_a_class.accuracy.is_some());
    assert!(gap("m=5,1;1,5&m=1,0,0;0,1,0;0,0,1").balanced.is_none());
    let shares = gap("m=0.9,0.1;0.4,0.6&kind=row-shares&m=3,1;1,3.5");
    assert!(shares.accuracy.is_none() && shares.balanced.unwrap().interval.is_none());
    assert_says(
        "m=5,1;1,5&class=a&class=b&m=4,2;1,5&class=c&class=d",
        &["cannot be split"],
    );
    assert!(State::from_link("compare?m=5,1;1,5&explain=2&against=1").is_err());
}

#[test]
fn an_export_holds_every_sentence_and_the_gap() {
    let View::Compare(view) = State::from_link("compare").unwrap().view else {
        panic!()
    };
    let comparison = Comparison::of(&view);
    let json = Dossier::of_comparison(&view, &comparison).json();
    for sentence in said(&comparison).split(". ") {
        assert!(json.contains(sentence), "{sentence}");
    }
    assert!(
        json.contains("balanced_accuracy_gap_95") && json.contains("1/2 × (579/928 − 808/928)"),
        "{json}"
    );
}

fn link_of(table: Table) -> String {
    State::of(View::Matrix(MatrixView::of(table)))
        .to_link()
        .replace("matrix?", "")
}

fn named(matrix: &Matrix, is_reversed: bool) -> String {
    let size = matrix.size();
    let place = |class| if is_reversed { size - 1 - class } else { class };
    let names: Vec<String> = (0..size)
        .map(|class| format!("c{}", place(class)))
        .collect();
    link_of(Table::of_counts(
        Matrix::from_fn(size, |row, column| matrix.get(place(row), place(column))),
        &names,
    ))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn parts_add_up_whatever_the_order(one in matrices(), other in matrices()) {
        let explain = |is_reversed, pair| {
            let (comparison, text) = compare(&format!("{}&{}&{pair}", named(&one, false), named(&other, is_reversed)));
            assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
            comparison.gap.unwrap().breakdowns()
        };
        let (forward, backward) = (explain(false, "explain=1&against=2"), explain(true, "explain=2&against=1"));
        prop_assert_eq!(forward.len(), backward.len());
        for (forward, backward) in forward.iter().zip(&backward) {
            let Difference { value, interval } = forward.difference;
            assert_near(value, -backward.difference.value, 1e-11);
            if let Some((interval, mirrored)) = interval.zip(backward.difference.interval) {
                prop_assert!(-1.0 <= interval.low && interval.low <= value + 1e-11 && value - 1e-11 <= interval.high);
                assert_near(interval.low, -mirrored.high, 1e-11);
            }
            for breakdown in [forward, backward].into_iter().filter(|breakdown| !breakdown.parts.is_empty()) {
                assert_near(breakdown.parts.iter().map(|part| part.value).sum(), breakdown.difference.value, 1e-11);
            }
        }
    }
}
