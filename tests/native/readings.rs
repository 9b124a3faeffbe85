//! Each sentence appears when its condition holds, and not when it only nearly does.

use std::cmp::Ordering::{Equal, Greater, Less};

use metric_explainer::datasets::bank;
use metric_explainer::explain::Finding::{self, *};
use metric_explainer::explain::{describe_move, findings, sentence};
use metric_explainer::metrics::Unmeasurable::{Absent, NoCases, SizesUnknown};

use crate::support::{table, tally};

#[track_caller]
fn assert_finds(m: &str, expected: &[Finding]) {
    let mut found = findings(&tally(m));
    found.retain(|finding| !matches!(finding, MostAlarmsFalse(_)));
    assert_eq!(found, expected, "{m}");
}

#[test]
fn false_alarms_are_mentioned_exactly_when_they_are_most_of_the_alarms() {
    for (m, class) in [
        ("9009,891;10,90", Some(1)),
        ("90,10;891,9009", Some(0)),
        ("9009,90;10,90", None),
        ("9009,91;10,90", Some(1)),
        ("95,0;5,0", None),
        ("0.4,0.6;0.5,0.5&kind=row-shares", None),
        ("9,9,9;1,1,1;1,1,1", None),
    ] {
        let said = findings(&tally(m))
            .into_iter()
            .find(|finding| matches!(finding, MostAlarmsFalse(_)));
        assert_eq!(said, class.map(MostAlarmsFalse), "{m}");
    }
}

fn reading(m: &str) -> Vec<String> {
    let (table, tally) = (table(m), tally(m));
    let words = |finding: Finding| sentence(&finding, &tally, &table.names).text();
    findings(&tally).into_iter().map(words).collect()
}

#[test]
fn the_common_class_is_blamed_only_when_it_is_the_cause() {
    assert_finds("7195,115;684,244", &[Flattered(Some(0)), Baseline(Greater)]);
    assert_finds(
        "3201,4109;120,808",
        &[HeldDown(Some(0)), Baseline(Less), Chance(Greater)],
    );
    // The largest class is found less often than average; the second lifts accuracy.
    assert_finds(
        "60,40,0;0,99,0;9,0,1",
        &[Flattered(None), Baseline(Greater)],
    );
    // Two classes tie for largest.
    assert_finds(
        "90,10,0;10,90,0;9,0,1",
        &[Flattered(None), Baseline(Greater)],
    );
    assert_finds("90,11;20,80", &[Close, Baseline(Greater)]);
}

#[test]
fn agreement_names_its_true_cause() {
    assert_finds("9,1;4,6", &[AgreeAsClassesAreEven, Baseline(Greater)]);
    assert_finds(
        "90,10;1,9",
        &[AgreeAsRecallsAreEqual, Baseline(Less), Chance(Greater)],
    );
    // Sizes 10, 20 and 30 with recalls 0.5, 1 and 0.5.
    assert_finds(
        "5,5,0;0,20,0;15,0,15",
        &[AgreeByCoincidence, Baseline(Greater)],
    );
}

#[test]
fn doing_nothing() {
    assert_finds(
        "7310,0;928,0",
        &[
            Flattered(Some(0)),
            Baseline(Equal),
            Chance(Equal),
            Constant(0),
        ],
    );
    assert_finds(
        "8,1,1;1,8,1;5,5,0",
        &[
            AgreeAsClassesAreEven,
            Baseline(Greater),
            NeverFound(vec![2]),
        ],
    );
}

#[test]
fn an_exact_tie_is_at_chance_not_below_it() {
    // Recalls 0, 0.2, 0.7 and 0.1 add up to just under 1 in floating point.
    let m = "0,10,0,0;8,2,0,0;3,0,7,0;9,0,0,1";
    assert!(findings(&tally(m)).contains(&Chance(Equal)));
    assert_eq!(tally(m).adjusted().unwrap().to_string(), "0");
    assert!(findings(&tally("499999,500001;1,1")).contains(&Chance(Less)));
}

#[test]
fn the_extremes() {
    assert_finds("3,0;0,1", &[Perfect]);
    assert_finds("0,2;2,0", &[AgreeAsClassesAreEven, Baseline(Less), AtFloor]);
    assert_finds("0,0;0,0", &[NothingMeasurable(NoCases)]);
    assert_finds(
        "5,0;0,0",
        &[BalancedUnmeasurable(Absent(vec![1])), Baseline(Equal)],
    );
    assert_finds(
        ".9,.1;.4,.6&kind=row-shares",
        &[AccuracyUnmeasurable(SizesUnknown), Chance(Greater)],
    );
}

#[test]
fn losing_to_the_baseline_is_said_of_accuracy_alone() {
    assert_eq!(
        reading("6585,725;349,579&class=no&class=yes")[1..],
        [
            "At 87.0%, accuracy loses to doing nothing: always answering “no” scores 88.7%.",
            "Most alarms are false: the precision of “yes” is 44.4%.",
            "Balanced accuracy is above the 50% that blind guessing gets, so the adjusted score is positive.",
        ]
    );
}

#[test]
fn a_missing_class_is_named() {
    assert_eq!(
        reading("50,3,7;10,20,5;0,0,0&class=cat&class=dog&class=fox")[0],
        "Balanced accuracy is not measurable, because “fox” has no actual cases. \
         Over the 2 classes that have cases it is 70.2%, which is what scikit-learn returns."
    );
}

#[test]
fn a_move_of_the_threshold_states_its_trade() {
    let data = bank();
    let words = |from, to| describe_move("X", &data.at(from), &data.at(to), &data.wording).text();
    assert_eq!(
        words(0.5, 0.15),
        "Compared with X, this threshold finds 335 more subscribers, with 610 more wasted calls. \
         Accuracy falls from 90.3% to 87.0%, and balanced accuracy rises from 62.4% to 76.2%."
    );
    assert!(words(0.15, 0.5).contains("335 fewer subscribers, with 610 fewer wasted calls"));
    assert!(words(0.99, 1.0).contains("the same predictions"));
}
