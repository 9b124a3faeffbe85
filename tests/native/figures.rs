//! Each part of each view as the build draws it, so that a change to a figure shows up as a diff.

use metric_explainer::state::State;
use metric_explainer::ui::still;
use regex_lite::{Captures, Regex};
use sha2::{Digest, Sha256};

use crate::support::assert_as_recorded;

/// A line for each element. A long path stands as its start and a digest.
fn readable(html: &str) -> String {
    let long_path = Regex::new(r#" d="([^"]{40})([^"]{40,})""#).unwrap();
    let shortened = |path: &Captures| {
        let digest = Sha256::digest(&path[2]);
        format!(r#" d="{}… {:02x?}""#, &path[1], &digest[..4])
    };
    let tag = Regex::new(r"<(div|p|svg|g|li|tr|section|figure|button)\b").unwrap();
    tag.replace_all(&long_path.replace_all(html, shortened), "\n$0")
        .into()
}

fn assert_parts(name: &str, link: &str, only: &[&str]) {
    let parts = State::from_link(link)
        .unwrap()
        .view
        .parts()
        .into_iter()
        .map(|part| part.id());
    let drawn = parts
        .filter(|part| only.is_empty() || only.contains(part))
        .map(|part| {
            let html = still::view(&format!("{link}&embed&show={part}"));
            assert!(!html.contains("cannot be shown"), "{link}: {part}");
            let figure = &html[html.find(r#"<div class="board "#).unwrap()..];
            format!("<!-- {part} -->{}\n\n", readable(figure))
        });
    assert_as_recorded(
        &format!("tests/fixtures/figures/{name}.txt"),
        &drawn.collect::<String>(),
    );
}

/// The parts that the experiments have beyond those of any matrix.
const OWN: &[&str] = &[
    "slider", "alarms", "lead", "jumps", "rows", "samples", "dummies",
];

#[test]
fn the_threshold_view_is_drawn_as_recorded() {
    assert_parts("threshold", "threshold?t=0.15&pin=0.5", &[]);
    assert_parts(
        "simulated",
        "threshold?data=simulated",
        &["model", "histogram"],
    );
}

#[test]
fn a_matrix_is_drawn_as_recorded() {
    assert_parts("matrix", "matrix?m=28,60,12;10,12,28;15,4,6", &[]);
}

#[test]
fn the_experiments_are_drawn_as_recorded() {
    for lab in ["rarity", "scale", "break", "luck"] {
        assert_parts(lab, &format!("{lab}?weigh=classes"), OWN);
    }
}

#[test]
fn checks_and_comparisons_are_drawn_as_recorded() {
    assert_parts(
        "check",
        "check?m=7195,115;684,244&reported=0.247",
        &["matrix", "verdict", "definitions"],
    );
    let figures = "check?given=accuracy:0.90,precision:0.68,recall:0.26,cases:8238";
    assert_parts("given", figures, &["input", "balanced", "verdict"]);
    assert_parts(
        "compare",
        "compare?weigh=cases",
        &["ranking", "findings", "gap", "working"],
    );
}
