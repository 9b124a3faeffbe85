//! What an author previews is what readers get.

use std::rc::Rc;

use metric_explainer::import::read;
use metric_explainer::state::{
    Action, Attempt, Delivery, Edit, Field, HostedFigure, Job, Published, Session, Site, State,
    Status, View,
};
use proptest::prelude::*;

use crate::import::sample_paths;
use crate::support::seeded;

fn site() -> Site {
    Site("https://example.org/explainer/".into())
}

/// Reads the file as the worker would, and passes its news through `relay`.
fn import(session: &mut Session, file: &[u8], job: Job, relay: impl Fn(Action) -> Action) {
    let attempt = Attempt::start(Job {
        file: Some(Rc::new(())),
        ..job
    });
    let job = Rc::clone(&attempt.job);
    session.apply(Action::Attempt(Some(attempt)));
    let reading = read(&mut &file[..], file.len() as u64, &job.answers);
    session.apply(relay(Attempt::finish(job, reading)));
}

fn author(file: &[u8], answers: &[(&str, usize)]) -> Session {
    let mut session = Session::at("check");
    let answers = answers
        .iter()
        .map(|&(key, option)| (key.into(), option))
        .collect();
    import(
        &mut session,
        file,
        Job {
            answers,
            ..Job::default()
        },
        |news| news,
    );
    session
}

fn reader(state: &str, file: &[u8]) -> Session {
    let (mut session, figure) = (Session::at("source?embed"), HostedFigure::at(state));
    let job = Job {
        answers: figure.answers(),
        ..Job::default()
    };
    import(&mut session, file, job, |news| figure.hear(news));
    session
}

fn figure_of(mut session: Session) -> State {
    session.apply(Action::OpenEmbedPage);
    match &session.state.view {
        View::Embed(figure) => State::clone(figure),
        other => panic!("{other:?}"),
    }
}

fn in_threshold_view(mut session: Session, actions: impl IntoIterator<Item = Action>) -> Session {
    let scores = session.state.view.scores().unwrap().clone();
    session.apply(Action::Open(View::Threshold(scores)));
    actions.into_iter().for_each(|action| session.apply(action));
    session
}

fn publish(figure: &State, delivery: Delivery) -> Published {
    figure.published(delivery, site().room()).unwrap()
}

fn shown(session: &Session) -> String {
    match session.attempt.as_ref().map(|attempt| &attempt.status) {
        Some(Status::Refused(reason)) => reason.to_string(),
        _ => State {
            embed: false,
            ..State::clone(&session.state)
        }
        .to_link(),
    }
}

/// Follows every likely answer to a question, and then changes each settled choice. Counts the figures.
fn check_every_reading(file: &[u8], answers: &[(&str, usize)], may_change: bool) -> usize {
    let session = author(file, answers);
    let owned = answers
        .iter()
        .map(|&(key, option)| (key.into(), option))
        .collect();
    let account = read(&mut &file[..], file.len() as u64, &owned).account;
    let after = |key, option, may_change| {
        check_every_reading(file, &[answers, &[(key, option)]].concat(), may_change)
    };
    match session.attempt.as_ref().map(|attempt| &attempt.status) {
        Some(Status::Refused(_)) => return 0,
        // A wrong column can raise a question for each of its values.
        Some(Status::Asking) if answers.len() >= 3 => return 0,
        Some(Status::Asking) => {
            let question = account.choices.last().unwrap();
            return question
                .likely
                .iter()
                .rev()
                .take(3)
                .map(|&option| after(&question.key, option, false))
                .sum();
        }
        _ => {}
    }
    let figure = figure_of(session);
    let Some(published) = figure
        .view
        .deliveries()
        .contains(&Delivery::File)
        .then(|| publish(&figure, Delivery::File))
    else {
        return 0;
    };
    assert_eq!(
        shown(&reader(&published.state, file)),
        published.figure.to_link()
    );
    let settled = account.choices.iter().filter(|_| may_change);
    1 + settled
        .map(|choice| {
            after(
                &choice.key,
                (choice.chosen.unwrap() + 1) % choice.options.len(),
                false,
            )
        })
        .sum::<usize>()
}

#[test]
fn every_sample_is_published_as_it_was_previewed_whatever_was_chosen() {
    let files = sample_paths()
        .into_iter()
        .map(|path| std::fs::read(path).unwrap());
    let figures: usize = files
        .filter(|file| file.len() < 40_000)
        .map(|file| check_every_reading(&file, &[], true))
        .sum();
    assert!(figures > 200, "{figures}");
}

const LOGITS: &[u8] = b"actual,score\n0,-2\n0,0.2\n0,0.5\n1,0.5\n1,3\n1,\n";

#[test]
fn the_threshold_the_rule_the_names_and_the_rows_set_aside_reach_readers() {
    let actions = [Action::JumpToThreshold(0.5), Action::SetStrict(true)];
    let figure = figure_of(in_threshold_view(author(LOGITS, &[("scale", 1)]), actions));
    let figure = figure.with_class_name(1, "ill & old").unwrap();
    for delivery in [Delivery::Totals, Delivery::File] {
        let link = shown(&reader(&publish(&figure, delivery).state, LOGITS));
        assert!(
            link.starts_with(
                "threshold?data=imported&m=3,0;1,1&class=0&class=ill+%26+old&aside=1&show="
            ),
            "{link}"
        );
    }
    let totals = publish(&figure, Delivery::Totals);
    assert_eq!(totals.figure.view.name(), "matrix");
    assert!(!totals.link.unwrap().contains("counts"));
}

#[test]
fn axes_that_were_swapped_after_the_reading_are_swapped_for_readers() {
    let file = b"5 1\n2 7";
    let mut session = author(file, &[]);
    session.apply(Action::SwapAxes);
    let state = publish(&figure_of(session), Delivery::File).state;
    assert!(shown(&reader(&state, file)).starts_with("check?m=5,2;1,7&"));
}

#[test]
fn a_hand_written_state_sets_any_threshold_and_names_classes_by_place() {
    let state = "threshold?t=2&class=well&class=ill&ask=scale&answer=1&show=chart";
    assert_eq!(
        shown(&reader(state, LOGITS)),
        "threshold?data=imported&m=3,0;1,1&class=well&class=ill&t=2&aside=1&show=chart"
    );
    assert_eq!(
        shown(&reader(
            "threshold?m=1,1;1,1&class=x&class=y&show=chart",
            b"actual,predicted\na,a\na,b\nb,b"
        )),
        "matrix?m=1,1;0,1&class=a&class=b&show=matrix,accuracy,balanced,adjusted"
    );
}

#[test]
fn a_reader_gets_a_reason_in_place_of_a_question_or_of_another_column() {
    assert!(shown(&reader("threshold", LOGITS)).contains("a choice that has not been made"));
    let file = b"actual,pred_a,pred_b\nx,x,y\ny,y,y\nx,x,y";
    let state = publish(
        &figure_of(author(file, &[("predicted for 0", 2)])),
        Delivery::File,
    )
    .state;
    assert!(shown(&reader(&state, file)).starts_with("check?m=0,2;0,1"));
    for moved in [
        &b"actual,pred_b,pred_a\nx,y,x\ny,y,y\nx,y,x"[..],
        b"pred_a,pred_b,actual\nx,y,x\ny,y,y\nx,y,x",
    ] {
        assert!(shown(&reader(&state, moved)).contains("“pred_b” is no longer in its place"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..seeded() })]

    #[test]
    fn a_link_with_the_slider_is_short_and_exact_at_every_stop(
        rows in prop::collection::vec((any::<bool>(), 0..=400_u32, 1..10_u64.pow(9)), 2..300),
        (scale, shift) in prop::sample::select(vec![(400.0, 0.0), (30.0, 7.0), (4.0, 0.0), (0.001, 0.0)]),
        is_strict: bool,
        is_weighted: bool,
        place in 0.0..1.0,
    ) {
        let ends = [(false, 0, 1), (true, 400, 1), (true, 133, 1)];
        let weight = |count: u64| count as f64 / if is_weighted { 7.0 } else { 1.0 };
        let cases: Vec<_> = ends.iter().chain(&rows).map(|&(class, level, count)| (class, f64::from(level) / scale - shift, weight(count))).collect();
        let lines = cases.iter().map(|(class, score, weight)| format!("{},{score},{weight}\n", u8::from(*class)));
        let file = format!("actual,score,weight\n{}", lines.collect::<String>());
        let session = author(file.as_bytes(), &[("scale", 2), ("late scores", 0), ("predicted for 0", 1)]);
        let threshold = session.state.view.scores().unwrap().source.reach().value(place);
        let figure = figure_of(in_threshold_view(session, [Action::SetStrict(is_strict), Action::JumpToThreshold(threshold)]));
        let link = publish(&figure, Delivery::Slider).link.unwrap();
        prop_assert!(site().address_of(&link).len() < 2000);

        let mut student = Session::at(&link);
        prop_assert_eq!(student.state.to_link(), link);
        let opened = student.state.view.scores().unwrap().clone();
        prop_assert_eq!(opened.threshold, threshold);
        let (data, reach) = (opened.source.dataset(), opened.source.reach());
        prop_assert!(is_weighted || data.stops.len() > 25);
        for aim in reach.divide(211).into_iter().chain(data.best_thresholds()).chain([threshold]) {
            student.apply(Action::DragThreshold(aim));
            let view = student.state.view.scores().unwrap();
            let mut counted = [[0.0; 2]; 2];
            for &(class, score, weight) in &cases {
                let is_flagged = score > view.threshold || (score == view.threshold && !is_strict);
                counted[usize::from(class)][usize::from(is_flagged)] += weight;
            }
            for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let error = (view.table().matrix.get(row, column) - counted[row][column]).abs();
                prop_assert!(error <= if is_weighted { 1e-3 } else { 0.0 }, "{error} at {}", view.threshold);
            }
        }
    }
}

const COUNTS: &str = "threshold?data=counts&axis=0,1&steps=4&counts=50,30,15,5;1,2,3,14&start=0.5";

#[test]
fn a_threshold_between_stops_is_refused_and_a_key_moves_one_stop() {
    let mut session = Session::at(COUNTS);
    session.apply(Action::Edit(Edit::Type(Field::Threshold, "0.7".into())));
    assert!(
        session.editor().messages()[0]
            .text
            .ends_with("that it has is 0.75.")
    );
    assert_eq!(
        session.state.view.table().unwrap().matrix.row(0),
        [80.0, 20.0]
    );
    let data = session.state.view.scores().unwrap().source.dataset();
    assert_eq!(
        [1.0, -10.0, 100.0].map(|steps| data.stepped(0.5, steps)),
        [0.75, 0.25, 1.0]
    );
}

#[test]
fn a_link_that_is_cut_inside_its_counts_is_refused() {
    for end in COUNTS.find("axis").unwrap()..=COUNTS.rfind('=').unwrap() + 1 {
        assert!(
            State::from_link(&COUNTS[..end]).is_err(),
            "{}",
            &COUNTS[..end]
        );
    }
}

#[test]
fn the_sentences_use_the_authors_words_and_leave_names_alone() {
    let state = State::from_link("threshold?class=healthy&class=bad+case&case=person&cases=people")
        .unwrap();
    let data = state
        .view
        .scores()
        .unwrap()
        .source
        .dataset()
        .in_words(&state.words);
    assert_eq!(
        state.words.retell(data.describe(0.5, None)).text(),
        "At 0.5 the model finds 244 of 928 “bad case” people, with 115 false alarms."
    );
    assert_eq!(
        state.words.say("one case, in any showcase of cases."),
        "one person, in any showcase of people."
    );
}

#[test]
fn renamed_classes_survive_the_link_of_every_view_that_has_them() {
    let report = "check?m=0.8,0.9,60;0.5,0.25,4&kind=report";
    for link in [
        "threshold",
        "matrix",
        "check?m=3,1;1,3",
        report,
        "compare",
        "rarity",
        "scale",
        "luck",
        "break",
        COUNTS,
    ] {
        let figure = State::from_link(link).unwrap();
        let renamed = figure.with_class_name(1, " a&b=<c> ").unwrap();
        let opened = State::from_link(&renamed.to_link()).unwrap();
        assert_eq!(
            opened.class_names()[..2],
            [figure.class_names()[0].as_str(), "a&b=<c>"],
            "{link}"
        );
        assert_eq!(opened.view.tally(), figure.view.tally());
        assert!(renamed.with_class_name(0, "a&b=<c>").is_err());
    }
}

#[test]
fn a_title_stays_text_in_every_snippet() {
    let figure = State::from_link("matrix?m=3,1;1,3&title=%22%3E%3Cb%3E](x)%0A*hi*").unwrap();
    let snippets = publish(&figure, Delivery::Totals).snippets(&site(), None, 400);
    for html in [snippets.element, snippets.frame.unwrap()] {
        assert!(
            html.contains("=\"&quot;&gt;&lt;b&gt;](x) *hi*\"") && !html.contains("<b>"),
            "{html}"
        );
    }
    let events: Vec<_> = pulldown_cmark::Parser::new(&snippets.markdown).collect();
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    let address = snippets.link.unwrap().replace('&', "&amp;");
    let alt = "&quot;&gt;&lt;b&gt;](x) *hi*. Accuracy 75.0%. Balanced accuracy 75.0%. Adjusted for chance 0.500.";
    assert_eq!(
        html,
        format!("<p><a href=\"{address}\"><img src=\"figure.svg\" alt=\"{alt}\" /></a></p>\n")
    );
}
