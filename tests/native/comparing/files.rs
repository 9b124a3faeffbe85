//! From a file to a comparison, as a visit goes.

use std::rc::Rc;

use metric_explainer::check::{Basis, Comparison};
use metric_explainer::import::{Relation, SPLIT, read};
use metric_explainer::metrics::{Disagreement, Metric};
use metric_explainer::state::{
    Action, Attempt, CompareView, Edit, Job, Session, State, Status, View,
};

use super::said;
use crate::support::{assert_near, table};

pub fn run(session: &mut Session, text: &str, job: Job) {
    let attempt = Attempt::start(Job {
        file: Some(Rc::new(())),
        ..job
    });
    let reading = read(
        &mut text.as_bytes(),
        text.len() as u64,
        &attempt.job.answers,
    );
    session.apply(Action::SwitchTo("check"));
    session.apply(Action::Attempt(Some(attempt.clone())));
    session.apply(Attempt::finish(attempt.job, reading));
}

/// Each reply answers the open question, or else is a column to split by.
fn open_in(session: &mut Session, text: &str, replies: &[&str]) {
    run(session, text, Job::default());
    for reply in replies {
        let (job, account) = match (&session.attempt, &session.state.view) {
            (Some(attempt), _) => (&attempt.job, &attempt.account),
            (_, View::Check(view)) => view
                .provenance
                .as_ref()
                .map(|source| (&source.job, &source.account))
                .unwrap(),
            _ => panic!(),
        };
        let mut choices = account.choices.iter().rev();
        let choice = choices
            .find(|choice| choice.chosen.is_none() || choice.key == SPLIT)
            .unwrap();
        let option = choice
            .options
            .iter()
            .position(|option| option.starts_with(reply));
        let mut job = job.answered(&choice.key, option.unwrap_or_else(|| panic!("{choice:?}")));
        if let Some(scores) = session.state.view.scores().filter(|_| choice.key == SPLIT) {
            job = job.cut_at(scores.threshold, scores.source.dataset().is_strict);
        }
        run(session, text, job);
    }
}

/// The comparison as its link gives it.
fn linked(session: &Session) -> CompareView {
    match State::from_link(&session.state.to_link()).unwrap().view {
        View::Compare(view) => view,
        _ => panic!("{:?}", session.attempt),
    }
}

fn open(text: &str, replies: &[&str]) -> CompareView {
    let mut session = Session::default();
    open_in(&mut session, text, replies);
    linked(&session)
}

fn names(view: &CompareView) -> Vec<&str> {
    view.entries
        .iter()
        .map(|entry| entry.name.as_str())
        .collect()
}

fn basis(view: &CompareView, pair: [usize; 2]) -> Basis {
    let view = CompareView {
        pair: Some(pair),
        ..view.clone()
    };
    Comparison::of(&view).gap.unwrap().basis
}

struct Case {
    id: usize,
    actual: usize,
    predicted: [usize; 3],
}

impl Case {
    fn fold(&self) -> usize {
        self.id % 5
    }

    fn weight(&self) -> usize {
        1 + self.id % 3
    }
}

fn cases() -> Vec<Case> {
    let mut random = fastrand::Rng::with_seed(3);
    let case = |id| {
        let actual = usize::from(random.f64() < 0.3);
        let predicted = [0.9, 0.8, 0.7].map(|skill| {
            if random.f64() < skill {
                actual
            } else {
                1 - actual
            }
        });
        Case {
            id,
            actual,
            predicted,
        }
    };
    (0..400).map(case).collect()
}

fn file(heading: &str, row: impl Fn(&Case) -> String) -> String {
    format!(
        "{heading}\n{}\n",
        Vec::from_iter(cases().iter().map(row)).join("\n")
    )
}

fn columns(case: &Case, predictions: [&str; 2]) -> String {
    format!(
        "{},{}",
        case.actual,
        case.predicted.map(|class| predictions[class]).join(",")
    )
}

fn stacked(heading: &str, before: impl Fn(&Case) -> String) -> String {
    let block = |model: usize| {
        file(heading, |case| {
            format!(
                "m{model},{},{},{}",
                before(case),
                case.actual,
                case.predicted[model]
            )
        })
    };
    let blocks = [0, 1, 2].map(block).concat();
    format!("{heading}\n{}", blocks.replace(&format!("{heading}\n"), ""))
}

fn counted([a, b]: [usize; 2], weight: fn(&Case) -> usize) -> Basis {
    let sum = |keep: &dyn Fn(&Case) -> bool| {
        cases()
            .iter()
            .filter(|case| keep(case))
            .map(weight)
            .sum::<usize>() as f64
    };
    let only = |right: usize, wrong: usize| {
        sum(&|case| case.predicted[right] == case.actual && case.predicted[wrong] != case.actual)
    };
    Basis::Paired(Disagreement {
        cases: sum(&|_| true),
        only_first: only(a, b),
        only_second: only(b, a),
    })
}

const WIDE: &str = "actual,pred_a,pred_b,pred_c";

#[test]
fn models_on_the_same_rows_are_paired_in_any_layout_and_in_their_link() {
    let by_fold = file(&format!("fold,{WIDE}"), |case| {
        format!("{},{}", case.fold(), columns(case, ["0", "1"]))
    });
    let layouts: [(String, &[&str]); 6] = [
        (file(WIDE, |case| columns(case, ["0", "1"])), &["All"]),
        (
            file(WIDE, |case| columns(case, ["n", "p"])),
            &["All", "“n” means “0”"],
        ),
        (
            file("actual,svm_score,tree_score,net_score", |case| {
                columns(case, ["0.2", "0.5"])
            }),
            &["All"],
        ),
        (
            stacked("model,id,actual,predicted", |case| case.id.to_string()),
            &["All"],
        ),
        (by_fold.clone(), &["All", "All"]),
        (by_fold, &["All", "Every"]),
    ];
    for (text, replies) in layouts {
        let view = open(&text, replies);
        for pair in [[0, 1], [2, 0], [1, 2]] {
            assert_eq!(basis(&view, pair), counted(pair, |_| 1), "{}", &text[..60]);
        }
    }
}

#[test]
fn counts_pair_as_the_cases_that_they_stand_for() {
    let text = file(&format!("{WIDE},count"), |case| {
        format!("{},{}", columns(case, ["0", "1"]), case.weight())
    });
    assert_eq!(
        basis(&open(&text, &["All"]), [0, 2]),
        counted([0, 2], Case::weight)
    );
}

#[test]
fn models_on_other_rows_are_not_paired() {
    let text = file(WIDE, |case| columns(case, ["0", "1"])) + "1,,1,1\n1,1,,\n";
    let view = open(&text, &["All"]);
    assert_eq!(basis(&view, [0, 1]), Basis::PerhapsSameCases);
    assert!(matches!(basis(&view, [1, 2]), Basis::Paired(_)));
    let without_ids = stacked("model,note,actual,predicted", |_| "x".into());
    assert_eq!(
        basis(&open(&without_ids, &["All"]), [0, 1]),
        Basis::PerhapsSameCases
    );
}

#[test]
fn models_under_one_heading_stay_apart() {
    let text = file("actual,pred,pred,pred", |case| columns(case, ["0", "1"]));
    assert_eq!(
        basis(&open(&text, &["All"]), [0, 2]),
        counted([0, 2], |_| 1)
    );
}

#[test]
fn removing_a_model_leaves_the_others_paired() {
    let mut session = Session::default();
    open_in(
        &mut session,
        &file(WIDE, |case| columns(case, ["0", "1"])),
        &["All"],
    );
    session.apply(Action::RemoveModel(0));
    assert_eq!(basis(&linked(&session), [0, 1]), counted([1, 2], |_| 1));
}

#[test]
fn models_by_folds_have_a_mean_each() {
    let cases = cases();
    let recall = |model: usize, fold, class| {
        let of_class = || {
            cases
                .iter()
                .filter(|case| (case.fold(), case.actual) == (fold, class))
        };
        of_class()
            .filter(|case| case.predicted[model] == class)
            .count() as f64
            / of_class().count() as f64
    };
    for (text, replies) in [
        (
            stacked("model,Resample,actual,predicted", |case| {
                format!("Fold{}", case.fold())
            }),
            &["All"][..],
        ),
        (
            file(&format!("kfold,{WIDE}"), |case| {
                format!("{},{}", case.fold(), columns(case, ["0", "1"]))
            }),
            &["All", "All"],
        ),
    ] {
        let comparison = Comparison::of(&open(&text, replies));
        assert_eq!(
            (comparison.relation, comparison.standings.len()),
            (Relation::Models, 3)
        );
        for model in 0..3 {
            let mean = (0..10)
                .map(|cell| recall(model, cell / 2, cell % 2))
                .sum::<f64>()
                / 10.0;
            assert_near(
                comparison
                    .score(comparison.entry(model), Metric::Balanced)
                    .unwrap(),
                mean,
                1e-12,
            );
        }
    }
}

#[test]
fn any_column_splits_the_rows_into_groups() {
    let rows = [
        "10,north,a,a",
        "9,,a,b",
        "10,North,b,b",
        "9,south,b,b",
        "9,south,a,a",
        "10,south,b,a",
        "9,south,a,a",
    ];
    let text = |rows: &[&str]| format!("week,region,actual,predicted\n{}", rows.join("\n"));
    let by_week = open(&text(&rows), &["week"]);
    assert_eq!(
        (names(&by_week), by_week.relation),
        (vec!["week 9", "week 10"], Relation::Groups)
    );
    assert_eq!(by_week.entries[0].table.matrix, table("2,1;0,1").matrix);
    assert_eq!(by_week.entries[1].table.matrix, table("1,0;1,1").matrix);
    assert_eq!(
        open(&text(&Vec::from_iter(rows.into_iter().rev())), &["week"]),
        by_week
    );
    assert_eq!(
        names(&open(&text(&rows), &["week", "region"])),
        ["north", "no region", "south"]
    );
}

#[test]
fn a_split_keeps_the_chosen_model_and_may_be_by_its_folds() {
    let text = stacked("model,cv,region,actual,predicted", |case| {
        format!("{},{}", case.fold(), ["east", "west"][case.id % 2])
    });
    let total = |view: &CompareView| {
        view.entries
            .iter()
            .map(|entry| entry.table.matrix.total())
            .sum::<f64>()
    };
    let regions = open(&text, &["m1, 3", "region"]);
    assert_eq!(
        (names(&regions), total(&regions)),
        (vec!["west", "east"], 80.0)
    );
    let folds = open(&text, &["Every", "cv", "m1"]);
    assert_eq!(
        (folds.relation, folds.entries.len(), total(&folds)),
        (Relation::Folds, 5, 400.0)
    );
}

#[test]
fn a_split_takes_up_to_100_values() {
    let text = |values: usize| {
        file("shop,actual,predicted", |case| {
            format!(
                "s{},{},{}",
                case.id % values,
                case.actual,
                case.predicted[0]
            )
        })
    };
    assert_eq!(open(&text(100), &["shop"]).entries.len(), 100);
    let mut session = Session::default();
    open_in(&mut session, &text(101), &["shop"]);
    assert!(
        matches!(&session.attempt.unwrap().status, Status::Refused(why) if why.contains("“shop” has more"))
    );
}

#[test]
fn scores_are_split_at_the_threshold_that_was_set() {
    let text = "region,actual,score\nn,0,0.1\nn,0,0.2\nn,1,0.3\ns,0,0.25\ns,1,0.2\ns,1,0.9";
    let mut session = Session::default();
    run(&mut session, text, Job::default());
    session.apply(Action::JumpToThreshold(0.2));
    session.apply(Action::SetStrict(true));
    let job = Job::default().answered(SPLIT, 1).cut_at(0.2, true);
    run(&mut session, text, job);
    let matrices = linked(&session)
        .entries
        .iter()
        .map(|entry| entry.table.matrix.clone())
        .collect::<Vec<_>>();
    assert_eq!(matrices, [table("2,0;0,1").matrix, table("0,1;1,1").matrix]);
}

#[test]
fn one_stray_prediction_leaves_every_model_ranked() {
    let text = "actual,pred_a,pred_b,pred_c\n".to_owned()
        + &"cat,cat,cat,dog\ndog,dog,cat,cat\n".repeat(4)
        + "dog,bird,dog,dog";
    let comparison = Comparison::of(&open(&text, &["All"]));
    assert_eq!(
        Vec::from_iter(comparison.standings.iter().map(|standing| standing.rank)),
        [Some(1), Some(2), Some(3)]
    );
    assert_near(
        comparison.gap.as_ref().unwrap().balanced.unwrap().value,
        0.9 - 0.6,
        1e-12,
    );
    assert!(said(&comparison).contains("Paired"));
}

#[test]
fn a_second_file_replaces_the_first_until_it_is_undone() {
    let mut session = Session::default();
    open_in(
        &mut session,
        "actual,pred_a,pred_b\n0,0,1\n0,1,1\n1,1,0\n1,1,1",
        &["All"],
    );
    open_in(
        &mut session,
        "actual,pred_b,pred_c\n0,0,1\n0,0,1\n1,1,0\n1,0,1",
        &["All"],
    );
    assert_eq!(names(&linked(&session)), ["pred_b", "pred_c"]);
    session.apply(Action::Edit(Edit::Undo));
    assert_eq!(names(&linked(&session)), ["pred_a", "pred_b"]);
}
