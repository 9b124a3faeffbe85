use std::rc::Rc;

use metric_explainer::check::{Comparison, Dossier, Evidence, Exhibit, python};
use metric_explainer::state::{CheckView, Results, State, ThresholdView, View};
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::Value;

use super::{LARGE_REPORT, answer, link_of, opened, pasted};
use crate::support::{assert_near, table};

fn dossier(view: &CheckView) -> Dossier {
    let evidence = Evidence::of(view);
    let answer =
        (!view.reported.is_empty()).then(|| answer(&evidence, &view.reported, &view.named));
    Dossier::of_check(view, &evidence, answer.as_ref())
}

fn json(dossier: &Dossier) -> Value {
    serde_json::from_str(&dossier.json()).unwrap()
}

#[test]
fn every_format_holds_the_threshold_and_the_whole_verdict() {
    let scores = ThresholdView {
        threshold: 0.15,
        ..ThresholdView::default()
    };
    let dossier = dossier(&CheckView {
        reported: "0.6236".into(),
        ..CheckView::of(Results::Scores(scores))
    });
    for text in [dossier.markdown(), dossier.csv(), dossier.json()] {
        for expected in [
            "when the score is at least 0.15",
            "at the threshold 0.5, the default",
            "A fit is not a proof",
            "ROC area",
        ] {
            assert!(text.contains(expected), "{expected}: {text}");
        }
    }
    assert!(python(&dossier).unwrap().contains("at least 0.15"));
}

#[test]
fn folds_keep_their_names_and_their_mean() {
    let view = opened("check?m=10,2;8,4&fold=1,1;0,2&fold=9,1;8,2&fold-name=0&fold-name=1");
    let View::Compare(compared) =
        State::from_link("compare?model=0&m=1,1;0,2&model=1&m=9,1;8,2&folds")
            .unwrap()
            .view
    else {
        panic!()
    };
    for dossier in [
        dossier(&opened(&link_of(&view))),
        Dossier::of_comparison(&compared, &Comparison::of(&compared)),
    ] {
        let json = json(&dossier);
        let balanced = |name: &str| {
            let mut results = json["results"].as_array().unwrap().iter();
            let result = results.find(|result| result["name"] == name).unwrap();
            result["scores"]["balanced_accuracy_plain"]
                .as_f64()
                .unwrap()
        };
        for (name, expected) in [
            ("0", 0.75),
            ("1", 0.55),
            ("Mean of the folds", 0.65),
            ("All folds pooled", 7.0 / 12.0),
        ] {
            assert_near(balanced(name), expected, 1e-12);
        }
    }
}

#[test]
fn a_fold_that_lacks_a_class_leaves_no_mean() {
    let json = json(&dossier(&opened(
        "check?m=4,2;0,2&fold=1,1;0,2&fold=3,1;0,0",
    )));
    let mean = &json["results"][3]["scores"];
    assert!(mean["balanced_accuracy_plain"].is_null());
    assert_eq!(mean["balanced_accuracy_plain_measurable_folds_only"], 0.75);
}

#[test]
fn a_range_is_exported_as_a_range_and_with_no_matrix() {
    let dossier = dossier(&pasted(LARGE_REPORT));
    let results = &json(&dossier)["results"][0];
    let end = |end: &str| results["scores"]["accuracy"][end].as_f64().unwrap();
    // The report was printed from 4,208 right of 6,600.
    assert!((end("low")..end("high")).contains(&(4208.0 / 6600.0)));
    assert!(results["matrix"].is_null() && python(&dossier).is_none());
    let csv = dossier.csv();
    assert!(
        csv.contains("\"accuracy_at_least\"")
            && !csv.contains("\"accuracy\",")
            && !csv.contains("\"cell\"")
    );
    let markdown = dossier.markdown();
    let row = markdown
        .lines()
        .find(|line| line.starts_with("| `accuracy`"));
    assert!(row.unwrap().contains(" to "));
}

#[test]
fn a_class_that_is_a_negative_number_is_written_as_it_is() {
    let csv = dossier(&opened("check?m=3,1;2,4&class=-1&class=-1%2B1")).csv();
    assert!(csv.contains("\"cell\",\"-1\",\"'-1+1\",1\r\n"), "{csv}");
}

const NAMES: [&str; 3] = ["=1+1", "a|b *c* <i>`d`", "[x](y) \"q\",\\"];

fn report(format: fn(&Dossier) -> String) -> String {
    let mut table = table("3,1,0;0,2,0;0,0,0");
    table.names = NAMES.map(String::from).into();
    format(&Dossier {
        exhibits: vec![Exhibit::of_table("# @model", &Rc::new(table))],
        package: "-pkg 1.0".into(),
        ..Dossier::default()
    })
}

#[test]
fn names_stay_text_in_markdown() {
    let markdown = report(|dossier| dossier.markdown());
    let mut text = String::new();
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        assert!(
            !matches!(
                event,
                Event::InlineHtml(_) | Event::Start(Tag::Emphasis | Tag::Link { .. })
            ),
            "{event:?}"
        );
        match event {
            Event::Text(piece) => text += &piece,
            _ => text.push('\n'),
        }
    }
    assert!(
        NAMES
            .iter()
            .all(|name| text.lines().any(|line| line == *name)),
        "{text}"
    );
    assert!(markdown.contains("`balanced_accuracy_plain`") && markdown.contains("not measurable"));
}

#[test]
fn names_stay_text_in_csv_and_json() {
    let csv = report(|dossier| dossier.csv());
    assert!(
        csv.contains("\"# @model\",\"cell\",\"'=1+1\",\"'=1+1\",3\r\n")
            && csv.contains("\"'-pkg 1.0\"")
    );
    assert!(csv.contains("\"missing_class\",\"[x](y) \"\"q\"\",\\\""));
    let json: serde_json::Value = serde_json::from_str(&report(|dossier| dossier.json())).unwrap();
    let results = &json["results"][0];
    assert_eq!(results["classes"][1]["name"], NAMES[1]);
    assert!(results["scores"]["balanced_accuracy_plain"].is_null());
    assert_eq!(
        results["scores"]["balanced_accuracy_adjusted_present_classes"],
        0.75
    );
}
