use metric_explainer::metrics::{Kind, Matrix, Table, Tally};
use metric_explainer::state::{State, View};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A table from the text after `m=` in a link.
pub fn table(m: &str) -> Table {
    match State::from_link(&format!("matrix?m={m}")).unwrap().view {
        View::Matrix(view) => Table::clone(&view.table),
        other => panic!("not a matrix: {other:?}"),
    }
}

pub fn tally(m: &str) -> Tally {
    table(m).tally()
}

pub fn counts(matrix: &Matrix) -> Tally {
    Tally::new(matrix, Kind::Counts)
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "found {found}, expected {expected}"
    );
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Small counts, so that zeros and ties are common, mixed with huge counts and weights.
pub fn matrices() -> impl Strategy<Value = Matrix> {
    let cell = prop_oneof![
        12 => (0..4_u32).prop_map(f64::from),
        3 => (0..1000_u32).prop_map(f64::from),
        1 => (0..10_u64.pow(12)).prop_map(|count| count as f64),
        1 => 0.001..10.0,
    ];
    (2..6_usize).prop_flat_map(move |size| {
        let rows = prop::collection::vec(prop::collection::vec(cell.clone(), size), size);
        rows.prop_map(|rows| Matrix::from_rows(&rows))
    })
}

/// To accept a change, run with `UPDATE_SNAPSHOTS=1`.
#[track_caller]
pub fn assert_as_recorded(path: &str, found: &str) {
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(path, found).unwrap();
    }
    let recorded = std::fs::read_to_string(path).unwrap();
    let difference = found.lines().zip(recorded.lines()).find(|(a, b)| a != b);
    assert!(found == recorded, "{path}: {difference:#?}");
}
