use metric_explainer::explain::{findings, format, sentence, working};
use metric_explainer::metrics::{Matrix, Metric, Table, Tally, adjusted_floor};
use metric_explainer::state::KINDS;
use proptest::prelude::*;

use crate::support::{assert_near, counts, matrices, seeded};

const METRICS: [Metric; 8] = [
    Metric::Accuracy,
    Metric::Balanced,
    Metric::Adjusted,
    Metric::BalancedOverPresent,
    Metric::AdjustedOverPresent,
    Metric::MacroF1,
    Metric::Kappa,
    Metric::Mcc,
];

#[track_caller]
fn assert_same_scores(metrics: &[Metric], a: &Matrix, b: &Matrix) {
    for metric in metrics {
        match (metric.of(&counts(a)), metric.of(&counts(b))) {
            (Ok(a), Ok(b)) => assert_near(a, b, 1e-11),
            (a, b) => assert_eq!(a.is_ok(), b.is_ok(), "{metric:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn class_order_changes_no_score(matrix in matrices(), seed: u64) {
        let mut order: Vec<usize> = (0..matrix.size()).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        let shuffled = Matrix::from_fn(matrix.size(), |r, c| matrix.get(order[r], order[c]));
        assert_same_scores(&METRICS, &matrix, &shuffled);
    }

    #[test]
    fn scaling_every_cell_changes_no_score(matrix in matrices(), factor in 0.001..30.0) {
        let scaled = Matrix::from_fn(matrix.size(), |r, c| matrix.get(r, c) * factor);
        assert_same_scores(&METRICS, &matrix, &scaled);
    }

    #[test]
    fn class_sizes_do_not_move_balanced_accuracy(matrix in matrices()) {
        let resized = Matrix::from_fn(matrix.size(), |r, c| matrix.get(r, c) * (1 + 7 * r) as f64);
        assert_same_scores(&[Metric::Balanced, Metric::Adjusted], &matrix, &resized);
    }

    #[test]
    fn swapping_axes_keeps_the_symmetric_scores(matrix in matrices()) {
        let symmetric = [Metric::Accuracy, Metric::MacroF1, Metric::Kappa, Metric::Mcc];
        assert_same_scores(&symmetric, &matrix, &matrix.transposed());
    }

    #[test]
    fn scores_stay_in_range_and_inside_their_intervals(matrix in matrices()) {
        let tally = counts(&matrix);
        for metric in METRICS {
            let Ok(value) = metric.of(&tally) else { continue };
            let floor = match metric {
                Metric::Adjusted => adjusted_floor(matrix.size()),
                Metric::AdjustedOverPresent | Metric::Kappa | Metric::Mcc => -1.0,
                _ => 0.0,
            };
            prop_assert!((floor..=1.0).contains(&value), "{metric:?} is {value}");
            let shown = format::score(metric, value);
            let looks_perfect = shown.starts_with("100.") || shown.starts_with("1.000");
            prop_assert_eq!(looks_perfect, tally.errors() == 0.0, "{}", shown);
            if let Some(interval) = metric.interval(&tally) {
                prop_assert!((interval.low..=interval.high).contains(&value));
            }
        }
    }

    #[test]
    fn every_matrix_of_every_kind_has_a_reading(matrix in matrices(), kind in 0..KINDS.len()) {
        let names: Vec<String> = (0..matrix.size()).map(Table::default_name).collect();
        let tally = Tally::new(&matrix, KINDS[kind].1);
        let sentences = findings(&tally).into_iter().map(|f| sentence(&f, &tally, &names).text());
        let text = format!("{:?}{:?}", sentences.collect::<Vec<_>>(), working(&tally));
        prop_assert!(text.contains('.') && !text.contains("NaN") && !text.contains("inf"));
    }
}
