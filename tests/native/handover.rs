//! What has been pasted passes whole from the check edition to the full one.

use std::rc::Rc;

use metric_explainer::import::{Reach, read_within};
use metric_explainer::state::{Action, Attempt, Edit, Job, Session, Status, View};

fn paste(session: &mut Session, text: &str) {
    let attempt = Attempt::start(Job {
        text: text.into(),
        ..Job::default()
    });
    let job = Rc::clone(&attempt.job);
    session.apply(Action::Attempt(Some(attempt)));
    let reading = read_within::<{ Reach::Printouts as u8 }>(
        &mut text.as_bytes(),
        text.len() as u64,
        &job.answers,
    );
    session.apply(Attempt::finish(job, reading));
}

fn handed_over(session: &Session) -> Session {
    Session::from_handover(&session.to_handover_with_pastes(), &session.state.to_link())
}

fn everything(session: &Session) -> String {
    format!("{:?} {:?}", session.state, session.attempt)
}

#[test]
fn results_their_text_and_their_undo_steps_are_kept() {
    let rows = (0..90).map(|row| {
        (0..90)
            .map(|column| format!("{} ", row * column + 1))
            .collect::<String>()
            + "\n"
    });
    let too_long_for_a_link: String = rows.collect();
    for last in [
        ",a&b=%20,ü+\na&b=%20,5,6\nü+,7,8",
        "accuracy 0.91, recall 0.26",
        "1 2 3\n4 5",
        "7.195 1.115\n2.684 3.244",
        "model,TP,FP,FN,TN\nours,5,6,7,8\ntheirs,1,2,3,4",
        &too_long_for_a_link,
    ] {
        let mut before = Session::at("check");
        paste(&mut before, "[[1 2]\n [3 4]]");
        paste(&mut before, last);
        let mut after = handed_over(&before);
        for step in [Edit::Leave, Edit::Undo, Edit::Undo, Edit::Redo] {
            before.apply(Action::Edit(step.clone()));
            after.apply(Action::Edit(step));
            assert_eq!(everything(&before), everything(&after), "{last}");
        }
    }
}

#[test]
fn a_list_of_cases_is_started_again_for_a_larger_reader() {
    let mut session = Session::at("check?m=1,2;3,4");
    paste(&mut session, "actual,predicted\na,a\nb,a");
    let session = handed_over(&session);
    let Attempt { job, status, .. } = session.attempt.as_ref().unwrap();
    assert_eq!((job.reach, status), (Reach::Text, &Status::Running(0.0)));
    assert!(job.text.starts_with("actual"));
    assert!(matches!(&session.state.view, View::Check(view) if view.results.table().is_some()));
}
