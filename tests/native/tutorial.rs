//! The examples that the app teaches from, against figures worked out elsewhere.

use metric_explainer::datasets::{PRESETS, bank};
use metric_explainer::explain::{Term, format, working};
use metric_explainer::metrics::{Kind, Unmeasurable};

use crate::support::{assert_near, table, tally};

#[test]
fn the_bank_model_gives_the_published_counts_and_scores() {
    for (threshold, m, expected) in [
        (
            0.5,
            "7195,115;684,244",
            [0.903010, 0.623600, 0.247199, 0.663286],
        ),
        (
            0.15,
            "6585,725;349,579",
            [0.869629, 0.762372, 0.524743, 0.721709],
        ),
        (
            0.05,
            "3201,4109;120,808",
            [0.486647, 0.654291, 0.308583, 0.439338],
        ),
    ] {
        let found = bank().table_at(threshold);
        assert_eq!(found.matrix, table(m).matrix);
        let t = found.tally();
        let scores = [t.accuracy(), t.balanced(), t.adjusted(), t.macro_f1()];
        for (score, expected) in scores.into_iter().zip(expected) {
            assert_near(score.unwrap(), expected, 5e-7);
        }
    }
    assert_eq!(bank().table_at(1.0).matrix, table("7310,0;928,0").matrix);
}

#[test]
fn the_bank_model_peaks_where_published() {
    let [for_accuracy, for_balanced] = bank().best_thresholds();
    assert_near(for_accuracy, 0.556, 0.001);
    assert_near(for_balanced, 0.117, 0.001);
    assert_near(
        bank().table_at(for_accuracy).tally().accuracy().unwrap(),
        0.904,
        5e-4,
    );
    assert_near(
        bank().table_at(for_balanced).tally().balanced().unwrap(),
        0.766,
        5e-4,
    );
}

#[test]
fn presets_score_as_their_sources_say() {
    for (title, expected, tolerance) in [
        ("Two classes, reversed", [0.0, 0.0, -1.0], 0.0),
        ("Two classes, constant", [0.75, 0.5, 0.0], 0.0),
        ("Three classes, rotated", [0.0, 0.0, -0.5], 0.0),
        ("Three classes, perfect", [1.0, 1.0, 1.0], 0.0),
        ("Card fraud, 0.18% of cases", [0.9993, 0.860, 0.720], 5e-4),
    ] {
        let preset = PRESETS.iter().find(|preset| preset.title == title).unwrap();
        let t = preset.table().tally();
        for (score, expected) in [t.accuracy(), t.balanced(), t.adjusted()]
            .into_iter()
            .zip(expected)
        {
            assert_near(score.unwrap(), expected, tolerance);
        }
    }
}

#[test]
fn one_error_in_the_largest_matrix_still_shows() {
    let t = tally("999999999999996,1,0;0,1,0;0,0,2");
    assert_eq!(format::percent(t.accuracy().unwrap()), ">99.9999%");
    assert_eq!(format::percent(t.balanced().unwrap()), ">99.9999%");
    assert_eq!(format::index(t.adjusted().unwrap()), ">0.999999");
}

#[test]
fn agreement_keeps_its_digits_beside_a_huge_class() {
    // As the first cell grows, both tend to 2 × 2 / (3 + 3).
    let t = tally("999999999999990,1;1,2");
    assert_near(t.kappa().unwrap(), 2.0 / 3.0, 1e-12);
    assert_near(t.mcc().unwrap(), 2.0 / 3.0, 1e-12);
}

#[test]
fn shares_support_only_the_scores_that_they_determine() {
    let rows = tally(".9,.1;.4,.6&kind=row-shares");
    assert_eq!(rows.accuracy(), Err(Unmeasurable::SizesUnknown));
    assert_eq!(rows.balanced(), Ok(0.75));
    let columns = tally(".91,.32;.09,.68&kind=column-shares");
    assert_eq!(columns.accuracy(), Err(Unmeasurable::SizesUnknown));
    assert_eq!(columns.balanced(), Err(Unmeasurable::SizesUnknown));
    let whole = tally("60,10;10,20&kind=shares");
    assert_eq!(
        (whole.accuracy(), whole.accuracy_interval()),
        (Ok(0.8), None)
    );
    assert_eq!(
        table(".91,.32;.09,.68").shares_by_sums(),
        Some(Kind::ColumnShares)
    );
    assert_eq!(table("9.5,1;4,6").shares_by_sums(), None);
}

#[test]
fn the_working_shows_the_cells_and_marks_rounding() {
    let lines = working(&tally("3,1;1,2"));
    let results: Vec<_> = lines
        .iter()
        .map(|l| (l.relation, l.result.as_str()))
        .collect();
    assert_eq!(results, [("≈", "0.714"), ("≈", "0.7083"), ("≈", "0.417")]);
    let Term::Counted(_, accuracy) = &lines[0].terms[0] else {
        panic!("accuracy is one fraction of counts");
    };
    let number = |digits: &str| Term::Number(digits.into());
    let hits = vec![number("3"), Term::Operator("+"), number("2")];
    assert_eq!(**accuracy, Term::Fraction(hits, vec![number("7")]));
    assert_eq!(working(&tally("3,0;1,0"))[0].relation, "=");
}
