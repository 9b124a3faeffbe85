use std::rc::Rc;

use fastrand::Rng;
use metric_explainer::check::*;
use metric_explainer::datasets::{Dataset, bank};
use metric_explainer::explain::Term;
use metric_explainer::import::{Data, read};
use metric_explainer::metrics::{Matrix, Table, luck_as_low_as};
use metric_explainer::state::{CheckView, Provenance, Results, State, ThresholdView, View};
use metric_explainer::text::Reported;
use serde::Deserialize;

use crate::support::{assert_near, tally};

fn evidence(m: &str) -> Evidence {
    let View::Check(view) = State::from_link(&format!("check?m={m}")).unwrap().view else {
        panic!()
    };
    Evidence::of(&view)
}

fn judge(evidence: &Evidence, reported: &str, named: &str) -> Verdict {
    Inquiry::new(evidence, definition(named).unwrap())
        .verdict(evidence, &Reported::read(reported).unwrap())
}

fn best_ids(evidence: &Evidence, reported: &str) -> Vec<String> {
    judge(evidence, reported, "balanced-accuracy")
        .matches
        .first()
        .map(Match::ids)
        .unwrap_or_default()
}

#[test]
fn definitions_give_what_their_tools_print() {
    let (a, b) = (tally("50,3,7;10,20,5;2,1,2"), tally("50,3,7;10,20,5;0,0,0"));
    for (id, on_a, on_b) in [
        ("accuracy", 0.720000, Some(0.736842)),
        ("balanced-accuracy", 0.601587, None),
        ("balanced-accuracy-present", 0.601587, Some(0.702381)),
        ("adjusted-balanced-accuracy", 0.402381, Some(0.404762)),
        ("macro-recall-absent-zero", 0.601587, Some(0.468254)),
        ("macro-recall-absent-one", 0.601587, Some(0.801587)),
        ("one-vs-rest-balanced-accuracy", 0.719485, None),
        ("one-vs-rest-accuracy", 0.813333, Some(0.824561)),
        ("class-balance-accuracy", 0.506912, Some(0.468254)),
        ("geometric-mean", 0.575370, Some(0.0)),
        ("macro-precision", 0.594214, Some(0.567633)),
        ("macro-f1", 0.569388, Some(0.507663)),
        ("weighted-f1", 0.739618, Some(0.780399)),
        ("size-weighted-accuracy", 0.764948, Some(3700.0 / 4825.0)),
    ] {
        let value = |tally| definition(id).unwrap().value(tally, 0);
        assert_near(value(&a).unwrap(), on_a, 5e-7);
        assert_eq!(value(&b).is_some(), on_b.is_some(), "{id}");
        assert_near(
            value(&b).unwrap_or_default(),
            on_b.unwrap_or_default(),
            5e-7,
        );
    }
}

#[derive(Deserialize)]
struct Case {
    m: String,
    reported: String,
    #[serde(rename = "as")]
    named: String,
    verdict: String,
    #[serde(rename = "match")]
    cause: Option<String>,
}

#[test]
fn numbers_from_bug_reports_get_their_cause_first() {
    for case in
        serde_json::from_str::<Vec<Case>>(include_str!("../fixtures/inputs/numbers.json")).unwrap()
    {
        let verdict = judge(&evidence(&case.m), &case.reported, &case.named);
        let ids = verdict.matches.first().map(Match::ids).unwrap_or_default();
        assert_eq!(verdict.outcome.id(), case.verdict, "{}", case.reported);
        assert!(
            case.cause.is_none_or(|cause| ids.contains(&cause)),
            "{}: {ids:?}",
            case.reported
        );
    }
}

#[test]
fn a_number_is_read_at_the_precision_typed() {
    for (text, value, decimals) in [
        ("0.762", 0.762, 3),
        ("76.2%", 0.762, 3),
        ("76,2 %", 0.762, 3),
        ("76.2", 0.762, 3),
        (".76", 0.76, 2),
        ("−0.12", -0.12, 2),
        ("0.7600", 0.76, 4),
        ("7.62e-1", 0.762, 3),
        ("0.8%", 0.008, 3),
        ("1.00", 1.0, 2),
        ("-12", -0.12, 2),
    ] {
        let reported = Reported::read(text).unwrap();
        assert_eq!(
            (reported.value, reported.decimals),
            (value, decimals),
            "{text}"
        );
    }
    assert!(
        ["", "abc", "1.2.3", "%", "1e999"]
            .iter()
            .all(|text| Reported::read(text).is_none())
    );
}

#[test]
fn one_digit_confirms_nothing() {
    for (m, text) in [("9,1;1,9", "0.9"), ("5,0;0,5", "1")] {
        assert_eq!(
            judge(&evidence(m), text, "accuracy").outcome,
            Outcome::Unexplained
        );
    }
    assert_eq!(
        judge(&evidence("9,1;1,9"), "0.90", "accuracy").outcome,
        Outcome::Confirmed
    );
}

#[test]
fn a_single_precision_number_is_confirmed() {
    let printed = f64::from(0.623_599_580_168_875_8_f64 as f32).to_string();
    assert_eq!(
        judge(&evidence("7195,115;684,244"), &printed, "balanced-accuracy").outcome,
        Outcome::Confirmed
    );
}

#[test]
fn the_same_calculation_merges_and_mere_equality_does_not() {
    assert!(best_ids(&evidence("40,12;18,30"), "0.70197").contains(&"macro-precision".into()));
    // Even classes make accuracy equal balanced accuracy, on this data only.
    let verdict = judge(&evidence("37,13;9,41"), "0.7800", "balanced-accuracy");
    assert!(
        verdict.matches[0]
            .ids()
            .contains(&"one-vs-rest-balanced-accuracy".into())
    );
    assert_eq!(
        verdict.matches[1].ids(),
        ["accuracy", "one-vs-rest-accuracy"]
    );
}

#[test]
fn impossible_numbers_are_named() {
    let evidence = evidence("50,3,7;10,20,5;2,1,2");
    let reason = |text, named| {
        impossibility(
            &Inquiry::new(&evidence, definition(named).unwrap()),
            &evidence,
            &Reported::read(text).unwrap(),
        )
        .unwrap_or_default()
    };
    assert!(reason("-0.12", "balanced-accuracy").contains("cannot be negative"));
    assert!(reason("-0.7", "adjusted-balanced-accuracy").contains("under −0.500"));
    assert!(reason("120%", "accuracy").contains("over 100%"));
    assert_eq!(reason("-0.50", "adjusted-balanced-accuracy"), "");
}

#[test]
fn the_separating_digit_is_named() {
    let evidence = evidence("28,60,12;10,12,28;15,4,6");
    let verdict = judge(&evidence, "-0.12", "balanced-accuracy");
    assert!(verdict.matches.iter().any(|found| found.ids() == ["mcc"]));
    let said = caveats(&verdict, &evidence, &Reported::read("-0.12").unwrap()).join(" ");
    assert!(
        said.contains("nearly anything fits") && said.contains("more digit"),
        "{said}"
    );
}

#[test]
fn only_a_notable_threshold_explains_a_number() {
    let evidence = Evidence::of(&CheckView::of(Results::Scores(ThresholdView::imported(
        Dataset::clone(&bank()),
    ))));
    assert_eq!(
        best_ids(&evidence, "0.762372"),
        ["balanced-accuracy+other-threshold"]
    );
    let odd = format!("{:.6}", bank().table_at(0.3371).tally().balanced().unwrap());
    let verdict = judge(&evidence, &odd, "balanced-accuracy");
    assert_eq!(verdict.outcome, Outcome::Unexplained);
    assert!(
        verdict
            .threshold_ranges
            .iter()
            .any(|range| range.0 <= 0.3371 && 0.3371 <= range.1)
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
fn the_mean_of_folds_is_tried() {
    // The folds score 0.75 and 0.55; pooled, they score 0.5833.
    assert_eq!(
        best_ids(&evidence("10,2;8,4&fold=1,1;0,2&fold=9,1;8,2"), "0.6500"),
        ["balanced-accuracy+fold-mean"]
    );
}

#[test]
fn past_ten_classes_a_single_recall_is_only_a_clue() {
    let mut random = Rng::with_seed(5);
    let matrix = Matrix::from_fn(12, |row, column| {
        f64::from(random.u32(1..30) * if row == column { 20 } else { 1 })
    });
    let table = Table::lettered(matrix);
    let recall = format!("{:.6}", table.tally().recall(3).unwrap());
    let verdict = judge(
        &Evidence::of(&CheckView::of(Results::Matrix(Rc::new(table)))),
        &recall,
        "balanced-accuracy",
    );
    assert_eq!(
        (verdict.outcome, verdict.clues[0].ids()),
        (Outcome::Unexplained, vec!["recall".into()])
    );
}

#[test]
fn below_chance_the_clues_carry_evidence() {
    let clues = below_chance(&evidence(
        "28,60,12;10,12,28;15,4,6&class=cat&class=dog&class=fox",
    ));
    assert!(
        clues[1]
            .finding
            .contains("“dog” as “cat”, “fox” as “dog”, “cat” as “fox”")
            && clues[1].finding.contains("0.380")
    );
    assert!(
        clues[3].finding.contains("about 3 of 100"),
        "{}",
        clues[3].finding
    );
    assert!(below_chance(&evidence("5,1;1,5")).is_empty());

    let rows: String = (0..60)
        .map(|row| format!("{},{}\n", row % 3, (row + 1) % 3))
        .collect();
    let text = format!("actual,predicted\n{rows}");
    let Ok(Data::Matrix(table, shifts)) = read(&mut text.as_bytes(), 500, &Vec::new()).outcome
    else {
        panic!()
    };
    let mut view = CheckView::default();
    view.receive(
        Results::Matrix(Rc::new(table)),
        Provenance {
            shifts,
            ..Provenance::default()
        },
    );
    assert!(
        below_chance(&Evidence::of(&view))[0]
            .finding
            .contains("would be 1.000")
    );
}

#[test]
fn luck_follows_the_binomial() {
    // At most 3 heads in 10 tosses is 176 of 1,024. At most 9,900 in 20,000 is 0.0797.
    assert_near(
        luck_as_low_as(&tally("1,4;3,2")).unwrap(),
        176.0 / 1024.0,
        0.015,
    );
    assert_near(
        luck_as_low_as(&tally("4950,5050;5050,4950")).unwrap(),
        0.0797,
        0.015,
    );
}

/// Evaluates arithmetic as a reader would, from its text.
fn calculate(terms: &[Term]) -> f64 {
    let (mut total, mut product, mut index) = (0.0, 1.0, 0);
    while let Some(term) = terms.get(index) {
        match term {
            Term::Number(text) => {
                product *= text
                    .replace(',', "")
                    .replace('−', "-")
                    .parse::<f64>()
                    .unwrap()
            }
            Term::Fraction(top, bottom) => product *= calculate(top) / calculate(bottom),
            Term::Root(degree, inner) => product *= calculate(inner).powf(1.0 / *degree as f64),
            Term::Operator("(") => {
                return total + product * calculate(&terms[index + 1..terms.len() - 1]);
            }
            Term::Operator("+") => (total, product) = (total + product, 1.0),
            Term::Operator("−") => (total, product) = (total + product, -1.0),
            _ => {}
        }
        index += 1;
    }
    total + product
}

#[test]
fn the_arithmetic_shown_gives_the_value_shown() {
    let mut checked = 0;
    for m in [
        "50,3,7;10,20,5;2,1,2",
        "50,3,7;10,20,5;0,0,0",
        "10,2;8,4&fold=1,1;0,2&fold=9,1;8,2",
    ] {
        let evidence = evidence(m);
        for named in &DEFINITIONS {
            let inquiry = Inquiry::new(&evidence, named);
            for hundredths in -60..=100 {
                let reported =
                    Reported::read(&format!("{:.2}", f64::from(hundredths) / 100.0)).unwrap();
                for step in inquiry
                    .verdict(&evidence, &reported)
                    .matches
                    .iter()
                    .flat_map(|found| found.best().steps(&evidence))
                {
                    assert_near(calculate(&step.terms), step.value, 1e-6);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000);
}

/// A cause and its number, worked out from the rows with none of the app's formulas.
fn generated_cause(rows: &[Vec<f64>], random: &mut Rng) -> (&'static str, f64) {
    let k = rows.len();
    let recalls = |rows: &[Vec<f64>]| -> Vec<f64> {
        rows.iter()
            .enumerate()
            .map(|(i, row)| row[i] / row.iter().sum::<f64>())
            .collect()
    };
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let balanced = |rows: &[Vec<f64>]| mean(&recalls(rows));
    let adjust = |score: f64, k: usize| (score - 1.0 / k as f64) / (1.0 - 1.0 / k as f64);
    let turned: Vec<Vec<f64>> = (0..k)
        .map(|j| rows.iter().map(|row| row[j]).collect())
        .collect();
    let (a, mut changed) = (random.usize(..k), rows.to_vec());
    let f1s: Vec<f64> = recalls(rows)
        .iter()
        .zip(recalls(&turned))
        .map(|(r, p)| 2.0 * r * p / (r + p))
        .collect();
    match random.usize(..11) {
        0 => (
            "accuracy",
            (0..k).map(|i| rows[i][i]).sum::<f64>() / rows.iter().flatten().sum::<f64>(),
        ),
        1 => ("adjusted-balanced-accuracy", adjust(balanced(rows), k)),
        2 => ("macro-f1", mean(&f1s)),
        3 => ("recall", recalls(rows)[a]),
        4 => ("balanced-accuracy+transposed", balanced(&turned)),
        5 => (
            "adjusted-balanced-accuracy+transposed",
            adjust(balanced(&turned), k),
        ),
        6 => ("balanced-accuracy+complement", 1.0 - balanced(rows)),
        7 => (
            "adjusted-balanced-accuracy+wrong-class-count",
            adjust(balanced(rows), k + 1),
        ),
        8 => (
            "balanced-accuracy+class-dropped",
            (recalls(rows).iter().sum::<f64>() - recalls(rows)[a]) / (k - random.usize(..2)) as f64,
        ),
        9 if k > 2 => {
            changed.remove(a);
            changed.iter_mut().for_each(|row| _ = row.remove(a));
            ("balanced-accuracy+class-dropped", balanced(&changed))
        }
        _ => {
            let b = (a + random.usize(1..k)) % k;
            changed.iter_mut().for_each(|row| row.swap(a, b));
            ("balanced-accuracy+labels-swapped", balanced(&changed))
        }
    }
}

/// Run with `--nocapture` to see the rates.
#[test]
fn true_causes_rank_high_and_unrelated_numbers_seldom_fit() {
    const CASES: usize = 400;
    let mut random = Rng::with_seed(2027);
    for k in 2..=10 {
        let (mut found, mut false_fits) = (0, 0);
        for _ in 0..CASES {
            let skill = random.u32(20..600);
            let rows: Vec<Vec<f64>> = (0..k)
                .map(|i| {
                    (0..k)
                        .map(|j| f64::from(random.u32(1..if i == j { skill } else { 60 })))
                        .collect()
                })
                .collect();
            let evidence = Evidence::of(&CheckView::of(Results::Matrix(Rc::new(Table::lettered(
                Matrix::from_rows(&rows),
            )))));
            let inquiry = Inquiry::new(&evidence, definition("balanced-accuracy").unwrap());
            let verdict = |value: f64| {
                inquiry.verdict(&evidence, &Reported::read(&format!("{value:.4}")).unwrap())
            };
            let (cause, value) = generated_cause(&rows, &mut random);
            found += usize::from(
                verdict(value)
                    .matches
                    .iter()
                    .take(3)
                    .any(|found| found.ids().contains(&cause.into())),
            );
            false_fits += (0..5)
                .filter(|_| verdict(random.f64()).outcome != Outcome::Unexplained)
                .count();
        }
        let (found, false_fits) = (
            found as f64 / CASES as f64,
            false_fits as f64 / (5 * CASES) as f64,
        );
        println!(
            "{k} classes: cause in the first three {found:.3}, unrelated numbers explained {false_fits:.3}"
        );
        assert!(found >= 0.95 && false_fits <= 0.05);
    }
}
