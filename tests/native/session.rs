use std::rc::Rc;

use metric_explainer::chart::Scale;
use metric_explainer::datasets::Dataset;
use metric_explainer::metrics::{ClassScores, Matrix, ScoredCases, Table};
use metric_explainer::state::{
    Action, CheckView, LinkLoss, Provenance, Results, Session, State, ThresholdView, View,
};

use crate::support::table;

fn scores() -> Dataset {
    let cases = ScoredCases {
        negative: ClassScores::from_sorted(vec![0.0, 0.5]),
        positive: ClassScores::from_sorted(vec![0.5, 1.0]),
    };
    Dataset::new(cases, ["A".into(), "B".into()], Scale::UNIT, 0.5)
}

#[test]
fn a_reading_that_ends_in_another_view_waits_in_its_own() {
    let mut session = Session::default();
    session.apply(Action::Import(
        Results::Matrix(Rc::new(table("1,2;3,4"))),
        Provenance::default(),
    ));
    assert_eq!(session.state.to_link(), "threshold");
    session.apply(Action::SwitchTo("check"));
    assert_eq!(session.state.to_link(), "check?m=1,2;3,4");
}

#[test]
fn imported_scores_link_to_their_matrix_and_survive_back() {
    let mut session = Session::default();
    session.apply(Action::Open(View::Threshold(ThresholdView::imported(
        scores(),
    ))));
    let link = session.state.to_link();
    assert_eq!(
        State::from_link(&link).unwrap().to_link(),
        "matrix?m=1,1;0,2"
    );
    session.apply(Action::SwitchTo("learn"));
    session.navigate(&link);
    assert_eq!(
        (session.state.view.name(), session.state.view.link_loss()),
        ("threshold", Some(LinkLoss::Rows))
    );
}

#[test]
fn a_matrix_too_long_for_a_link_is_left_out_of_it() {
    let mut session = Session::default();
    session.apply(Action::SwitchTo("check"));
    let large = Table::lettered(Matrix::from_fn(51, |_, _| 1.0));
    session.apply(Action::Import(
        Results::Matrix(Rc::new(large)),
        Provenance::default(),
    ));
    assert_eq!(session.state.view.link_loss(), Some(LinkLoss::Everything));
    assert_eq!(session.state.to_link(), "check?data=omitted");
}

#[test]
fn both_comparisons_reach_every_rule() {
    for (is_strict, at_half) in [(false, "1,1;0,2"), (true, "2,0;1,1")] {
        let data = scores().with_rule(is_strict);
        assert_eq!(data.table_at(0.5).matrix, table(at_half).matrix);
        assert_eq!(
            data.table_at(data.reach().high).matrix,
            table("2,0;2,0").matrix
        );
        assert_eq!(
            data.table_at(data.reach().low).matrix,
            table("0,2;0,2").matrix
        );
        assert_eq!(
            data.table_at(data.best_thresholds()[0]).matrix,
            table("2,0;1,1").matrix
        );
    }
}

#[test]
fn back_finds_imported_scores_after_other_data_took_their_tab() {
    let mut session = Session::default();
    session.apply(Action::Open(View::Threshold(ThresholdView::imported(
        scores(),
    ))));
    let link = session.state.to_link();
    session.apply(Action::Open(View::default()));
    session.navigate(&link);
    assert_eq!(session.state.to_link(), link);
}

#[test]
fn an_embed_on_its_own_data_keeps_its_threshold_and_is_never_blank() {
    let awaited = |of: &str| match State::from_link(&format!("source?embed&of={of}"))
        .unwrap()
        .view
    {
        View::Hosted(figure) => figure,
        other => panic!("{other:?}"),
    };
    let import = |results| Action::Import(results, Provenance::default());
    let figure = awaited("threshold%3Fdata=imported%26m=1,1;1,1%26t=0.7%26show=chart");
    let shown = figure.with_imported(import(Results::Scores(ThresholdView::imported(scores()))));
    assert_eq!(
        shown.to_link(),
        "threshold?data=imported&m=2,0;1,1&t=0.7&show=chart"
    );
    let shown = figure.with_imported(import(Results::Matrix(Rc::new(table("1,2;3,4")))));
    assert_eq!(
        shown.to_link(),
        "matrix?m=1,2;3,4&show=matrix,accuracy,balanced,adjusted"
    );
}

#[test]
fn back_finds_imported_scores_at_each_step_of_a_round_trip() {
    let mut session = Session::at("check");
    let imported = Results::Scores(ThresholdView::imported(scores()));
    session.apply(Action::Import(imported, Provenance::default()));
    session.apply(Action::SetStrict(true));
    let scores = |session: &Session| session.state.view.scores().unwrap().clone();
    let mut trail = vec![(session.state.to_link(), scores(&session))];
    session.apply(Action::Open(View::Threshold(scores(&session))));
    session.apply(Action::DragThreshold(0.0));
    trail.push((session.state.to_link(), scores(&session)));
    let check = CheckView::of(Results::Scores(scores(&session)));
    session.apply(Action::Open(View::Check(check)));
    assert_eq!(session.state.view.link_loss(), Some(LinkLoss::Rows));
    for (link, left) in trail.iter().rev() {
        session.navigate(link);
        assert_eq!(scores(&session), *left);
    }
}

#[test]
fn a_link_that_only_begins_like_held_data_is_read_in_full() {
    let mut session = Session::at("check");
    let imported = Results::Matrix(Rc::new(table("1,2;3,4")));
    session.apply(Action::Import(imported, Provenance::default()));
    session.navigate("check?m=1,2;3,4&reported=0.45");
    assert_eq!(session.state.to_link(), "check?m=1,2;3,4&reported=0.45");
}

#[test]
fn news_of_a_replaced_or_cancelled_reading_is_dropped() {
    use metric_explainer::import::read;
    use metric_explainer::state::{Attempt, Job, Status};
    let start = || Attempt::new(Rc::new(Job::default()), Status::Running(0.0));
    let finish = |attempt: &Attempt, text: &str| {
        let reading = read(&mut text.as_bytes(), text.len() as u64, &Vec::new());
        Attempt::finish(Rc::clone(&attempt.job), reading)
    };
    let (mut session, [slow, later, cancelled]) = (Session::at("check"), [0; 3].map(|_| start()));
    for action in [
        Action::Attempt(Some(slow.clone())),
        Action::Attempt(Some(later.clone())),
        finish(&later, "3 1\n1 3"),
        finish(&slow, "9 1\n1 9"),
        Action::Attempt(Some(cancelled.clone())),
        Action::Attempt(None),
        finish(&cancelled, "8 1\n1 8"),
    ] {
        session.apply(action);
    }
    assert_eq!(session.state.to_link(), "check?m=3,1;1,3&class=0&class=1");
    assert_eq!(session.attempt, None);
}
