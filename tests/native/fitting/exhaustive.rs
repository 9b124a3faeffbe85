//! The search against a list of every matrix.

use fastrand::Rng;
use metric_explainer::fit::{Count, Fit};

use super::{SCORES, figures, holds, reported, rounds, scores, some_scores};

const BALANCED: usize = 6;

fn every_matrix(cases: u32) -> Vec<([f64; 4], [f64; 17])> {
    let mut all = Vec::new();
    for positives in 1..cases {
        for tp in 0..=positives {
            for fp in 0..=cases - positives {
                let cells = [cases - positives - fp, fp, positives - tp, tp].map(f64::from);
                all.push((cells, scores(cells)));
            }
        }
    }
    all
}

#[test]
fn counts_ranges_and_suspects_agree() {
    let mut outcomes = std::collections::BTreeSet::new();
    for cases in [2, 3, 7, 20, 53, 130] {
        let all = every_matrix(cases);
        for seed in 0..rounds(120) {
            let random = &mut Rng::with_seed(seed * 1000 + u64::from(cases));
            let (places, decimals) = (some_scores(random, 4), random.usize(1..=4));
            let mut values = all[random.usize(..all.len())].1;
            if random.u8(..3) == 0 {
                values[places[0]] = (values[places[0]] + 0.1 * random.f64()).min(1.0);
            }
            let text = format!("{},cases:{cases}", reported(&places, &values, decimals));
            let given = figures(&text);
            let fitting = |without: usize| {
                let (places, given) = (&places, &given);
                let fits = move |scores: &[f64; 17]| {
                    (0..places.len()).all(|at| {
                        at == without
                            || (scores[places[at]] - given[at].value()).abs()
                                <= 0.5 / 10_f64.powi(decimals as i32) + 1e-12
                    })
                };
                all.iter().filter(move |matrix| fits(&matrix.1))
            };
            let expected: Vec<_> = fitting(usize::MAX).collect();
            match Fit::of(&given) {
                Fit::One(table) => {
                    outcomes.insert("one");
                    let cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
                        .map(|(row, column)| table.matrix.get(row, column));
                    assert_eq!(
                        expected.iter().map(|fit| fit.0).collect::<Vec<_>>(),
                        [cells],
                        "{text}"
                    );
                }
                Fit::Several(several) => {
                    let is_counted = expected.len() <= 10_000;
                    outcomes.insert(if is_counted { "counted" } else { "too many" });
                    assert_eq!(
                        several.count,
                        if is_counted {
                            Count::Exactly(expected.len())
                        } else {
                            Count::Over(10_000)
                        },
                        "{text}"
                    );
                    assert!(!several.is_cut_short, "{text}");
                    for (range, at) in [
                        (several.accuracy, 0),
                        (several.balanced, BALANCED),
                        (several.adjusted(), 7),
                        (several.prevalence, 11),
                    ] {
                        let values = || expected.iter().map(|fit| fit.1[at]);
                        let excess = [
                            values().fold(1.0, f64::min) - range.low,
                            range.high - values().fold(-1.0, f64::max),
                        ];
                        let allowed = -1e-12..if is_counted { 1e-12 } else { 1e-4 };
                        assert!(
                            excess.iter().all(|excess| allowed.contains(excess)),
                            "{text}: {} {excess:?}",
                            SCORES[at]
                        );
                    }
                }
                Fit::None(conflict) => {
                    outcomes.insert("none");
                    assert!(expected.is_empty() && !conflict.is_cut_short, "{text}");
                    for (at, &place) in places.iter().enumerate() {
                        let suspect = conflict
                            .suspects
                            .iter()
                            .find(|suspect| suspect.given == given[at]);
                        assert_eq!(
                            suspect.is_some(),
                            fitting(at).next().is_some(),
                            "{text}: {}",
                            SCORES[place]
                        );
                        assert!(
                            suspect.is_none_or(|suspect| fitting(at)
                                .all(|fit| holds(suspect.allowed.unwrap(), fit.1[place]))),
                            "{text}"
                        );
                    }
                }
                Fit::ManyClasses(_) => {
                    assert!(expected.is_empty() && places.contains(&BALANCED), "{text}")
                }
                Fit::Undecided => panic!("{text}"),
            }
        }
    }
    assert_eq!(outcomes.len(), 4);
}
