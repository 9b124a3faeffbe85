use std::collections::{HashMap, HashSet};

use metric_explainer::check::{Inquiry, definitions, menu};
use metric_explainer::explain::Term;
use metric_explainer::text::Reported;
use serde::Deserialize;

use super::{evidence, evidence_of, value};
use crate::support::assert_near;

#[test]
fn definitions_give_what_their_tools_print() {
    let (a, b) = (
        evidence("50,3,7;10,20,5;2,1,2"),
        evidence("50,3,7;10,20,5;0,0,0"),
    );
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
        let value = |evidence| value(evidence, id);
        assert_near(value(&a).unwrap(), on_a, 5e-7);
        assert_eq!(value(&b).is_some(), on_b.is_some(), "{id}");
        assert_near(
            value(&b).unwrap_or_default(),
            on_b.unwrap_or_default(),
            5e-7,
        );
    }
    for (id, on_a) in [
        ("weighted-precision", 0.7827),
        ("macro-specificity", 0.8374),
        ("macro-iou", 0.4416),
        ("quadratic-kappa", 0.3764),
    ] {
        assert_near(value(&a, id).unwrap(), on_a, 5e-5);
    }
}

#[test]
fn definitions_agree_with_scikit_learn() {
    #[derive(Deserialize)]
    struct Record {
        rows: Vec<Vec<f64>>,
        values: HashMap<String, Option<f64>>,
    }
    let lines = include_str!("../../fixtures/definitions.jsonl").lines();
    assert_eq!(lines.clone().count(), 60);
    for line in lines {
        let Record { rows, values } = serde_json::from_str(line).unwrap();
        let evidence = evidence_of(&rows);
        for (id, expected) in values {
            let found = value(&evidence, &id);
            let agrees = match found.zip(expected) {
                Some((found, expected)) => (found - expected).abs() < 1e-12,
                None => found == expected,
            };
            assert!(agrees, "{id} of {rows:?} is {expected:?}, not {found:?}");
        }
    }
}

#[test]
fn ids_are_unique_and_the_menu_takes_in_a_linked_one() {
    let ids: HashSet<&String> = definitions().iter().map(|each| &each.id).collect();
    assert_eq!(ids.len(), definitions().len());
    let offers = |chosen, id| menu(chosen).iter().any(|offered| offered.id == id);
    assert!(offers("accuracy", "roc-auc") && !offers("accuracy", "class-balance-accuracy"));
    assert!(offers("class-balance-accuracy", "class-balance-accuracy"));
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
        for named in definitions() {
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
