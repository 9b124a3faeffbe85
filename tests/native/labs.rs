use metric_explainer::datasets::{Simulation, bank};
use metric_explainer::labs::{AdjustedScale, Breakage, Fault, Luck, Rarity};
use metric_explainer::metrics::{Dummy, Payoffs};

use crate::support::{assert_near, table, tally};

#[test]
fn rarity_moves_accuracy_and_not_balanced_accuracy() {
    for (share, accuracy) in [(0.5, 0.675), (0.1, 0.895), (0.001, 0.94945)] {
        let tally = Rarity {
            share,
            recalls: [0.95, 0.4],
        }
        .table()
        .tally();
        assert_near(tally.accuracy().unwrap(), accuracy, 1e-12);
        assert_near(tally.balanced().unwrap(), 0.675, 1e-12);
        assert!(tally.counts_cases);
    }
}

#[test]
fn the_scale_reaches_chance_and_the_floor_exactly() {
    for classes in 2..=20 {
        let adjusted = |balanced| {
            AdjustedScale { classes, balanced }
                .table()
                .tally()
                .adjusted()
        };
        assert_eq!(adjusted(1.0 / classes as f64), Ok(0.0));
        assert_eq!(adjusted(0.0), Ok(-1.0 / (classes - 1) as f64));
    }
}

#[test]
fn luck_scatters_around_zero_as_the_binomial_says() {
    for per_class in [5, 500] {
        let scores = Luck {
            per_class,
            ..Luck::default()
        }
        .scatter()
        .scores;
        let mean_of = |power| {
            scores
                .iter()
                .map(|&(score, n)| score.powi(power) * n as f64)
                .sum::<f64>()
                / Luck::SAMPLES as f64
        };
        // For K even classes of n cases, the variance is 1 / (n K (K − 1)).
        let spread = (1.0 / (per_class * 6) as f64).sqrt();
        assert_near(mean_of(1), 0.0, 0.25 * spread);
        assert_near(mean_of(2).sqrt(), spread, 0.15 * spread);
    }
}

#[test]
fn dummy_rules_differ_in_accuracy_and_are_all_at_chance() {
    let cases = tally("50,3,7;10,20,5;2,1,2");
    for (dummy, accuracy) in Dummy::ALL
        .into_iter()
        .zip([0.6, 1.0 / 3.0, 0.36 + 0.1225 + 0.0025])
    {
        assert_near(dummy.expected(&cases).accuracy().unwrap(), accuracy, 1e-12);
        assert_eq!(dummy.expected(&cases).adjusted(), Ok(0.0));
    }
}

#[test]
fn each_fault_leaves_the_mark_that_its_sentence_describes() {
    let adjusted = |fault| Breakage { fault }.table().tally().adjusted();
    assert!(adjusted(Fault::None).unwrap() > 0.8);
    assert_near(adjusted(Fault::Shifted).unwrap(), 0.0, 0.06);
    assert!(adjusted(Fault::Codes).unwrap() < -0.4);
    assert_eq!(
        Breakage {
            fault: Fault::Dropped
        }
        .table()
        .tally()
        .absent(),
        [2]
    );
}

#[test]
fn no_threshold_earns_more_than_the_best_one() {
    let data = bank();
    for values in [
        [0.0, -5.0, 0.0, 95.0],
        [1.0, -40.0, -7.0, 60.0],
        [0.0, 3.0, 0.0, -1.0],
    ] {
        let profit = |threshold| Payoffs(values).profit(&data.cases.at(threshold));
        let by_search = (0..=10_000)
            .map(|t| profit(f64::from(t) / 1e4))
            .fold(f64::MIN, f64::max);
        assert_eq!(
            profit(data.threshold_of(&Payoffs(values).peak(&data.cases))),
            by_search
        );
    }
}

#[test]
fn a_simulated_link_keeps_its_cases() {
    // Counted by a separate implementation of the generator, in Python.
    assert_eq!(
        Simulation::default().dataset().table_at(0.2).matrix,
        table("1736,64;53,147").matrix
    );
}

#[test]
fn a_model_with_no_separation_knows_nothing() {
    let blind = Simulation {
        separation: 0.0,
        size: 20_000.0,
        ..Simulation::default()
    };
    assert_near(blind.dataset().cases.roc().unwrap().area, 0.5, 0.02);
}
