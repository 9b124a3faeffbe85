use metric_explainer::metrics::Matrix;

use crate::support::{counts, tally};

/// The share of simulated samples whose interval holds the true balanced accuracy.
fn coverage(classes: &[(u32, f64)]) -> f64 {
    const SAMPLES: usize = 2000;
    let mut random = fastrand::Rng::with_seed(1);
    let size = classes.len();
    let truth = classes.iter().map(|class| class.1).sum::<f64>() / size as f64;
    let mut matrix = Matrix::from_fn(size, |_, _| 0.0);
    let covered = (0..SAMPLES).filter(|_| {
        for (class, &(cases, recall)) in classes.iter().enumerate() {
            let hits = (0..cases).filter(|_| random.f64() < recall).count() as f64;
            matrix.set(class, class, hits);
            matrix.set(class, (class + 1) % size, f64::from(cases) - hits);
        }
        let interval = counts(&matrix).balanced_interval().unwrap();
        (interval.low..=interval.high).contains(&truth)
    });
    covered.count() as f64 / SAMPLES as f64
}

#[test]
fn the_balanced_interval_holds_its_coverage_on_hard_cases() {
    let one_tiny_class = [vec![(500, 0.95); 9], vec![(3, 0.5)]].concat();
    for classes in [
        vec![(1000, 0.99), (5, 0.9)],
        vec![(10, 0.9); 10],
        vec![(5, 0.8); 100],
        one_tiny_class,
    ] {
        assert!(coverage(&classes) >= 0.93, "{classes:?}");
    }
}

#[test]
fn the_balanced_interval_is_no_wider_than_needed_on_large_classes() {
    let found = coverage(&[(7310, 0.98), (928, 0.26)]);
    assert!((0.93..=0.97).contains(&found), "{found}");
}

#[test]
fn weights_have_no_intervals() {
    let weighted = tally("1.5,2;3,4");
    assert_eq!(weighted.accuracy_interval(), None);
    assert_eq!(weighted.balanced_interval(), None);
    assert_eq!(weighted.recall_interval(1), None);
}
