//! How often a gap's interval holds the true gap, in simulated tests.

use metric_explainer::check::{Basis, Comparison};
use metric_explainer::import::{NamedTable, Relation};
use metric_explainer::metrics::{Matrix, Table};
use metric_explainer::state::CompareView;

const SAMPLES: usize = 2000;

/// Its cases, then the chances that both models get one right, only the first, and only the second.
type Class = (u32, [f64; 3]);

fn sample(classes: &[Class], is_paired: bool, random: &mut fastrand::Rng) -> CompareView {
    let mut draw = |&(cases, [both, first, second]): &Class| {
        let mut counts = [0.0; 3];
        for _ in 0..cases {
            let (luck, ends) = (random.f64(), [both, both + first, both + first + second]);
            (ends.iter().position(|&end| luck < end)).inspect(|&outcome| counts[outcome] += 1.0);
        }
        counts
    };
    let one: Vec<[f64; 3]> = classes.iter().map(&mut draw).collect();
    let other = if is_paired {
        one.clone()
    } else {
        classes.iter().map(draw).collect()
    };
    let entry = |drawn: &[[f64; 3]], only: usize| {
        let size = classes.len();
        let cells = (0..size).flat_map(|class| {
            let hits = drawn[class][0] + drawn[class][only];
            [
                (class, class, hits),
                (
                    class,
                    (class + 1) % size,
                    f64::from(classes[class].0) - hits,
                ),
            ]
        });
        NamedTable::new(
            only.to_string(),
            Table::lettered(Matrix::from_entries(size, cells)).into(),
        )
    };
    let mut second = entry(&other, 2);
    (second.both_right).extend(is_paired.then(|| one.iter().map(|counts| counts[0]).collect()));
    CompareView {
        entries: vec![entry(&one, 1).into(), second.into()],
        relation: Relation::Models,
        pair: Some([0, 1]),
        provenance: None,
    }
}

/// For balanced accuracy, then accuracy.
fn coverage(classes: &[Class], is_paired: bool) -> [f64; 2] {
    let truths = [|_| 1.0, f64::from].map(|weight: fn(u32) -> f64| {
        let gaps = classes
            .iter()
            .map(|class| weight(class.0) * (class.1[1] - class.1[2]));
        gaps.sum::<f64>() / classes.iter().map(|class| weight(class.0)).sum::<f64>()
    });
    let (mut random, mut covered) = (fastrand::Rng::with_seed(1), [0.0; 2]);
    for _ in 0..SAMPLES {
        let gap = Comparison::of(&sample(classes, is_paired, &mut random))
            .gap
            .unwrap();
        assert_eq!(matches!(gap.basis, Basis::Paired(_)), is_paired);
        for (score, difference) in [gap.balanced, gap.accuracy].into_iter().enumerate() {
            let interval = difference.unwrap().interval.unwrap();
            covered[score] += f64::from((interval.low..=interval.high).contains(&truths[score]));
        }
    }
    covered.map(|times| times / SAMPLES as f64)
}

fn report(name: &str, classes: &[Class]) -> [f64; 4] {
    let [[a, b], [c, d]] = [true, false].map(|is_paired| coverage(classes, is_paired));
    println!("{name}: paired {a:.3} and {b:.3}, unpaired {c:.3} and {d:.3}");
    [a, b, c, d]
}

#[test]
fn intervals_hold_their_coverage_with_small_classes() {
    let (close, apart) = ([0.9, 0.03, 0.02], [0.4, 0.35, 0.05]);
    for (name, classes) in [
        ("1,000 and 5", vec![(1000, close), (5, apart)]),
        ("1,000 and 20", vec![(1000, close), (20, [0.7, 0.15, 0.0])]),
        ("10 and 10", vec![(10, apart), (10, close)]),
        ("10 classes of 10", vec![(10, [0.8, 0.1, 0.05]); 10]),
        ("100 classes of 5", vec![(5, apart); 100]),
        ("50 classes of 1", vec![(1, apart); 50]),
        (
            "9 of 200 and one of 3",
            [vec![(200, close); 9], vec![(3, apart)]].concat(),
        ),
        ("Rare disagreement", vec![(100, [0.95, 0.02, 0.0]); 3]),
    ] {
        let found = report(name, &classes);
        assert!(
            found.iter().all(|&share| share >= 0.93),
            "{name}: {found:?}"
        );
    }
}

#[test]
fn intervals_are_no_wider_than_needed_with_large_classes() {
    let found = report(
        "2,000 and 400",
        &[(2000, [0.8, 0.05, 0.08]), (400, [0.55, 0.15, 0.1])],
    );
    assert!(
        found.iter().all(|share| (0.935..=0.97).contains(share)),
        "{found:?}"
    );
}
