use std::rc::Rc;

use metric_explainer::metrics::Table;
use metric_explainer::state::{KINDS, MatrixView, State, Theme, ThresholdView, View};
use proptest::prelude::*;

use crate::support::{matrices, seeded};

/// Links as the docs give them. People have stored these, so they must keep opening.
const PUBLISHED: [&str; 27] = [
    "threshold",
    "threshold?t=0.15&pin=0.5&open=details,roc&theme=dark",
    "threshold?show=histogram,slider,scores&embed",
    "matrix",
    "matrix?m=7195,115;684,244&class=no&class=yes&shares",
    "matrix?m=0.9,0.1;0.4,0.6&kind=row-shares",
    "threshold?data=simulated&rarity=0.02&separation=4&size=500&seed=7&money=0,-1,-20,5&open=money",
    "rarity?share=0.01&common=0.9&rare=0.5",
    "scale?k=4&balanced=0.1",
    "luck?m=3,1;1,1&n=50&seed=3",
    "break?fault=codes",
    "check?m=28,60,12;10,12,28;15,4,6&reported=-0.12",
    "check?m=0.8,0.9,60;0.5,0.25,4&kind=report&decimals=3&reported=76%25&as=macro-f1",
    "check?m=3,1;1,3&fold=1,1;0,2&fold=2,0;1,1",
    "check?m=3,1;1,3&fold=1,1;0,2&fold=2,0;1,1&fold-name=May&fold-name=June",
    "check?m=0.71,0.83,6;0.88,0.78,9&kind=report&f1=0.77,0.82&macro=0.79,0.81,0.8&weighted=,0.8,",
    "check?m=3,1;1,3&lacks=scores&reported=0.803",
    "compare",
    "compare?model=svm&m=3,1;1,3&class=no&class=yes&model=tree&m=2,2;0,4&folds",
    "compare?model=svm&m=3,1;1,3&model=tree&m=2,2;0,4&both=2,3&model=other&m=4,0;2,2&both=;2,2",
    "compare?model=May&m=3,1;1,3&model=June&m=2,2;0,4&groups&explain=2&against=1",
    "compare?model=low&m=2,2;0,4&scores=7&model=high&m=3,1;1,3&scores=7&show=working,gap",
    "compare?model=svm&m=3,1;1,3&fold-name=a&fold=1,1;0,2&fold-name=b&fold=2,0;1,1",
    "threshold?find=90&right=33.3&show=goals",
    "embed?of=threshold%3Ft%3D0.2%26show%3Dchart",
    "learn",
    "learn/negative-scores?section=floor&present",
];

#[test]
fn published_links_open_whole() {
    for link in PUBLISHED {
        assert_eq!(State::from_link(link).unwrap().to_link(), link);
    }
}

#[test]
fn defaults_and_unknown_parameters_drop_out() {
    for (link, tidy) in [
        ("", "threshold"),
        ("#/", "threshold"),
        ("#/threshold?data=bank&t=0.50&utm_source=x", "threshold"),
        (
            "#/matrix/?m=1%2C2%3B3%2C4;&class=A&class=B",
            "matrix?m=1,2;3,4",
        ),
    ] {
        assert_eq!(State::from_link(link).unwrap().to_link(), tidy);
    }
}

#[test]
fn a_damaged_link_says_what_is_wrong() {
    let too_many = format!("matrix?m={}", "1;".repeat(5000));
    for (link, expected) in [
        ("nowhere", "“view” is “nowhere”"),
        ("threshold?t=abc", "a number from 0 to 1"),
        ("threshold?t=NaN", "a number from 0 to 1"),
        ("threshold?data=other", "“data” is “other”"),
        ("threshold?show=sores", "“show” is “sores”"),
        ("matrix?m=1,2;3", "row 2 has 1"),
        ("matrix?m=1,2", "and has 1"),
        ("matrix?m=1,-2;3,4", "Row 1 of “m” holds “-2”"),
        ("matrix?m=1,2;inf,4", "Row 2 of “m” holds “inf”"),
        ("matrix?m=1e15,1;1,1", "more than the limit"),
        ("matrix?m=1,2;3,4&class=a", "“class” names 1"),
        ("matrix?m=1,2;3,4&kind=row", "“kind” is “row”"),
        ("matrix?show=roc", "some of this view’s parts"),
        ("check?data=omitted", "too large to go in a link"),
        ("check?m=1,2;3,4&fold=1,2,3;4,5,6;7,8,9", "as many classes"),
        ("compare?model=a&m=1,2;3,4&model=b", "Model 2 has no “m”"),
        (&too_many, "and has 5000"),
    ] {
        let message = State::from_link(link).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

fn views() -> impl Strategy<Value = View> {
    let threshold = (0.0..=1.0, prop::option::of(0.0..=1.0)).prop_map(|(threshold, pin)| {
        View::Threshold(ThresholdView {
            threshold,
            pin,
            ..ThresholdView::default()
        })
    });
    let names = prop::collection::vec("[a-c&=#%+;,?<>\"א😀 ]{0,6}[a-z]", 5);
    let matrix = (matrices(), names, 0..KINDS.len(), any::<bool>()).prop_map(
        |(matrix, mut names, kind, shows_shares)| {
            names.truncate(matrix.size());
            let kind = KINDS[kind].1;
            let table = Rc::new(Table {
                names,
                matrix,
                kind,
            });
            View::Matrix(MatrixView {
                table,
                shows_shares,
            })
        },
    );
    prop_oneof![threshold, matrix]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_state_survives_its_link(view in views(), embed: bool, dark: bool) {
        let theme = dark.then_some(Theme::Dark);
        let state = State { view, embed, theme, ..State::default() };
        prop_assert_eq!(State::from_link(&state.to_link()), Ok(state));
    }
}
