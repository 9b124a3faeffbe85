//! What is said of a fit, and what a link or an export keeps of it.

use metric_explainer::check::Dossier;
use metric_explainer::fit::{Explanation, Fit, Statistic, read_all};
use metric_explainer::state::{Action, Edit, Field, Session, State, View};

use super::figures;
use crate::support::assert_near;

fn explained(text: &str) -> Explanation {
    let given = figures(text);
    Explanation::of(&Fit::of(&given), &given)
}

// The figures here are scikit-learn's for the matrix 7195,115;684,244.
#[test]
fn the_usual_causes_are_clues() {
    for (text, clue) in [
        (
            "accuracy:0.903,precision:0.887,recall:0.903,f1:0.883,cases:8238",
            "precision, recall and F1 are averages weighted",
        ),
        (
            "accuracy:0.903,precision:0.796,recall:0.624,f1:0.663,cases:8238",
            "precision, recall and F1 are macro averages",
        ),
        (
            "accuracy:0.903,precision:0.913,recall:0.984,cases:8238,positives:928",
            "number of positives takes the other class",
        ),
        (
            "accuracy:0.9030,precision:0.6796,recall:0.2629,f1:0.3791,mcc:0.3828,cases:8238",
            "cut off",
        ),
    ] {
        let said = explained(text);
        assert!(
            said.clues.iter().any(|found| found.contains(clue)),
            "{text}: {:?}",
            said.clues
        );
    }
    let hopeless = explained("accuracy:0.20,recall:0.95,specificity:0.90");
    assert!(
        hopeless
            .clues
            .iter()
            .all(|clue| !clue.contains("cut off") && !clue.contains("folds"))
    );
}

#[test]
fn a_figure_between_two_counts_names_its_neighbours() {
    let said = explained("recall:0.66,positives:17,cases:40");
    let recall = said
        .suspects
        .iter()
        .find(|suspect| suspect.0 == Statistic::Recall)
        .unwrap();
    // 11 and 12 of 17.
    assert!(
        recall.1.contains("nothing between 0.647 and 0.706"),
        "{}",
        recall.1
    );
}

#[test]
fn a_model_that_never_says_yes_fits_the_zeros_that_tools_print() {
    let fit = Fit::of(&figures(
        "accuracy:0.950,precision:0.000,recall:0.000,specificity:1.000,mcc:0.000,cases:200",
    ));
    let matrix = &fit.table().unwrap().matrix;
    assert_eq!([matrix.row(0), matrix.row(1)], [[190.0, 0.0], [10.0, 0.0]]);
}

#[test]
fn the_number_of_positives_alone_can_settle_it() {
    let fit = Fit::of(&figures(
        "accuracy:0.90301,precision:0.680,recall:0.263,positives:928",
    ));
    assert_eq!(fit.table().unwrap().matrix.total(), 8238.0);
}

#[test]
fn the_advice_is_a_figure_that_would_help() {
    let vague = "accuracy:0.90,f1:0.38,cases:8238";
    let (figure, _) = explained(vague).advice.unwrap();
    let true_value = [
        ("positives", "928"),
        ("specificity", "0.98"),
        ("recall", "0.26"),
        ("precision", "0.68"),
        ("npv", "0.91"),
    ];
    let value = true_value
        .iter()
        .find(|known| known.0 == figure.id())
        .unwrap()
        .1;
    let width = |text: &str| explained(text).scores[1].1.width();
    assert!(width(&format!("{vague},{}:{value}", figure.id())) < width(vague) / 5.0);
}

#[test]
fn more_classes_give_only_what_follows() {
    let said = explained(
        "balanced-accuracy:0.602,adjusted-balanced-accuracy:0.402,weighted-recall:0.72,precision:0.5",
    );
    assert!(said.summary().contains("only if there are 3 classes"));
    assert_near(said.scores[0].1.low, 0.715, 1e-9);
    assert!(said.caveats[0].contains("precision cannot be checked"));
    assert_eq!(explained("accuracy:0.72,classes:5").scores.len(), 1);
    assert_eq!(
        Fit::of(&figures("accuracy:0.72,micro-f1:0.65,classes:5")).id(),
        "none"
    );
    assert_eq!(
        Fit::of(&figures("accuracy:0.725,cases:10,classes:5")).id(),
        "none"
    );
}

#[test]
fn the_order_and_the_notation_change_nothing() {
    let plain = Fit::of(&figures(
        "accuracy:0.87,precision:0.80,recall:0.77,cases:5230",
    ));
    assert_eq!(
        plain.count(),
        Fit::of(&figures("cases:5.230,recall:77%,precision:80,accuracy:.87")).count()
    );
    let mirrored = Fit::of(&figures(
        "accuracy:0.87,precision:0.80,recall:0.77,cases:523",
    ));
    assert_eq!(
        mirrored.count(),
        Fit::of(&figures(
            "accuracy:0.87,npv:0.80,specificity:0.77,cases:523"
        ))
        .count()
    );
}

#[test]
fn an_export_holds_ranges_and_no_matrix() {
    let given =
        figures("accuracy:0.90,precision:0.68,recall:0.26,f1:0.38,positives:928,cases:8238");
    let dossier =
        Dossier::default().with_figures(&given, &Explanation::of(&Fit::of(&given), &given));
    let csv = dossier.csv();
    assert!(
        csv.contains("29 matrices fit") && csv.contains("balanced_accuracy_plain_at_least"),
        "{csv}"
    );
    assert!(!csv.contains("\"cell\""));
}

fn given(session: &Session) -> Vec<String> {
    let View::Check(view) = &session.state.view else {
        panic!("not check")
    };
    read_all(view.figures().unwrap())
        .into_iter()
        .map(|given| given.text)
        .collect()
}

#[test]
fn rows_are_edited_like_any_field_and_survive_a_link() {
    let mut session = Session::at("check?given=accuracy:90,3%25,cases:8,238");
    assert_eq!(given(&session), ["90,3%", "8,238"]);
    session.apply(Action::ToggleFigure(Statistic::Recall));
    for typed in ["0", "0.", "0.2", "0.26", "0.26x"] {
        session.apply(Action::Edit(Edit::Type(
            Field::Figure(Statistic::Recall),
            typed.into(),
        )));
    }
    assert_eq!(given(&session), ["90,3%", "8,238"]);
    session.apply(Action::Edit(Edit::Type(
        Field::Figure(Statistic::Recall),
        "0.260".into(),
    )));
    assert_eq!(
        given(&Session::at(&session.state.to_link())),
        ["90,3%", "8,238", "0.260"]
    );
    session.apply(Action::ToggleFigure(Statistic::Cases));
    session.apply(Action::Edit(Edit::Undo));
    assert_eq!(given(&session).len(), 3);
    for damaged in [
        "recall:260",
        "speed:3",
        "recall:0.2,recall:0.3",
        "0.9",
        "cases:10.5",
    ] {
        assert!(
            State::from_link(&format!("check?given={damaged}")).is_err(),
            "{damaged}"
        );
    }
}

#[test]
fn only_a_bare_link_opens_on_the_empty_box() {
    assert_eq!(Session::at("check").state.to_link(), "check");
    assert!(given(&Session::at("check?given=&reported=0.7")).is_empty());
    for link in ["check?reported=0.5", "check?embed", "check?show=verdict"] {
        assert_eq!(
            State::from_link(link)
                .unwrap()
                .view
                .tally()
                .unwrap()
                .total(),
            175.0,
            "{link}"
        );
    }
}
