mod below_chance;
mod definitions;
mod exports;
mod luck;
mod reports;
mod thresholds;

use std::rc::Rc;

use fastrand::Rng;
use metric_explainer::check::*;
use metric_explainer::import::{Data, read};
use metric_explainer::metrics::{Matrix, Table};
use metric_explainer::state::{CheckView, Provenance, Results, State, View};
use metric_explainer::text::Reported;
use serde::Deserialize;

/// A report of 100 cases that only one set of counts rounds to, and one of 6,600 that many do.
const SMALL_REPORT: &str = include_str!("../../fixtures/inputs/pastes/sklearn-report-3class.txt");
const LARGE_REPORT: &str = include_str!("../../fixtures/inputs/files/report-text-with-title.txt");

fn opened(link: &str) -> CheckView {
    match State::from_link(link).unwrap().view {
        View::Check(view) => view,
        other => panic!("{other:?}"),
    }
}

fn link_of(view: &CheckView) -> String {
    State::of(View::Check(view.clone())).to_link()
}

fn pasted(text: &str) -> CheckView {
    let (results, shifts) = match read(&mut text.as_bytes(), text.len() as u64, &Vec::new()).outcome
    {
        Ok(Data::Matrix(table, shifts)) => (Results::Matrix(Rc::new(table)), shifts),
        Ok(Data::Report(report)) => (Results::Report(Rc::new(report)), Vec::new()),
        other => panic!("{other:?}\n{text}"),
    };
    let mut view = CheckView::default();
    view.receive(
        results,
        Provenance {
            shifts,
            ..Provenance::default()
        },
    );
    view
}

fn evidence(m: &str) -> Evidence {
    Evidence::of(&opened(&format!("check?m={m}")))
}

fn evidence_of(rows: &[Vec<f64>]) -> Evidence {
    Evidence::of_table(Rc::new(Table::lettered(Matrix::from_rows(rows))))
}

fn answer(evidence: &Evidence, reported: &str, named: &str) -> Answer {
    let inquiry = Inquiry::new(evidence, definition(named).unwrap());
    Answer::new(&inquiry, evidence, Reported::read(reported).unwrap())
}

fn judge(evidence: &Evidence, reported: &str, named: &str) -> Verdict {
    answer(evidence, reported, named).verdict
}

/// A definition's one value. A score of one class is the second class's.
fn value(evidence: &Evidence, id: &str) -> Option<f64> {
    let candidate = Candidate::all(definition(id).unwrap(), 2).last().unwrap();
    candidate
        .value(evidence)
        .ok()
        .map(|range| range.value().unwrap())
}

/// Each case's prediction is the next case's class.
fn rows_out_of_step() -> CheckView {
    let row = |row: usize| format!("{},{}\n", row % 3, (row + 1) % 3);
    pasted(&format!(
        "actual,predicted\n{}",
        (0..60).map(row).collect::<String>()
    ))
}

fn best_ids(evidence: &Evidence, reported: &str) -> Vec<String> {
    judge(evidence, reported, "balanced-accuracy")
        .matches
        .first()
        .map(Match::ids)
        .unwrap_or_default()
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
    let lists = [
        include_str!("../../fixtures/inputs/numbers.json"),
        include_str!("../../fixtures/inputs/more-numbers.json"),
    ];
    for case in lists
        .into_iter()
        .flat_map(|list| serde_json::from_str::<Vec<Case>>(list).unwrap())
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
    let reason = |text, named| answer(&evidence, text, named).lead;
    assert!(reason("-0.12", "balanced-accuracy").contains("cannot be negative"));
    assert!(reason("-0.7", "adjusted-balanced-accuracy").contains("under −0.500"));
    assert!(reason("120%", "accuracy").contains("over 100%"));
    assert!(!reason("-0.50", "adjusted-balanced-accuracy").contains("impossible"));
}

#[test]
fn the_separating_digit_is_named() {
    let evidence = evidence("28,60,12;10,12,28;15,4,6");
    let verdict = judge(&evidence, "-0.12", "balanced-accuracy");
    assert!(verdict.matches.iter().any(|found| found.ids() == ["mcc"]));
    let said = answer(&evidence, "-0.12", "balanced-accuracy")
        .caveats
        .join(" ");
    assert!(
        said.contains("not a proof") && said.contains("more digit"),
        "{said}"
    );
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
fn a_number_is_read_from_inside_a_tensor() {
    for text in [
        "tensor(0.7500)",
        "tensor(0.7500, device='cuda:0')",
        "np.float64(0.7500)",
        "array([0.7500], dtype=float32)",
    ] {
        assert_eq!(Reported::read(text), Reported::read("0.7500"), "{text}");
    }
    for text in [
        "tensor([0.75, 0.5])",
        "tensor([0.75, 0.5], device='cpu')",
        "0.75 (0.02)",
        "(0.75)",
    ] {
        assert_eq!(Reported::read(text), None, "{text}");
    }
}

#[test]
fn carets_balanced_accuracies_are_each_of_one_class() {
    let printout = pasted(include_str!(
        "../../fixtures/inputs/pastes/caret-3class.txt"
    ));
    let evidence = Evidence::of(&printout);
    for (printed, class) in [("0.7667", "cat"), ("0.7549", "dog"), ("0.6368", "fox")] {
        assert_eq!(
            answer(&evidence, printed, "balanced-accuracy").heading,
            format!("This fits one-class balanced accuracy of “{class}”")
        );
    }
}

#[test]
fn a_zero_may_stand_for_an_undefined_or_a_negative_score() {
    for (m, named, cause) in [
        ("90,0;10,0", "mcc", "mcc+undefined-as-zero"),
        ("90,0;10,0", "precision", "precision+undefined-as-zero"),
        (
            "3,7;8,2",
            "adjusted-balanced-accuracy",
            "adjusted-balanced-accuracy+clipped",
        ),
    ] {
        assert_eq!(
            judge(&evidence(m), "0.0000", named).matches[0].ids()[0],
            cause
        );
    }
}

#[test]
fn a_short_number_names_every_exact_fit_with_the_likeliest_first() {
    let said = answer(&evidence("1,0,1;0,2,0;0,0,0"), "0.5", "balanced-accuracy")
        .caveats
        .join(" ");
    assert!(
        said.contains("exactly macro recall, with an absent class as 0; and also adjusted"),
        "{said}"
    );
}

#[test]
fn a_link_says_that_it_lacks_the_rows() {
    let view = rows_out_of_step();
    let here = judge(&Evidence::of(&view), "1.0000", "accuracy");
    assert!(
        here.matches
            .iter()
            .any(|found| found.ids() == ["accuracy+rows-shifted"])
    );
    let link = link_of(&view);
    assert_eq!(link_of(&opened(&link)), link);
    let there = answer(&Evidence::of(&opened(&link)), "1.0000", "accuracy");
    assert!(there.caveats[0].contains("not the rows"), "{link}");
}
