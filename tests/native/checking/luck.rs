use fastrand::Rng;
use metric_explainer::check::{Evidence, Inquiry, Outcome, definition};
use metric_explainer::text::Reported;

use super::{LARGE_REPORT, SMALL_REPORT, answer, evidence, evidence_of, pasted};
use crate::support::assert_near;

#[test]
fn the_stated_luck_is_the_share_of_numbers_that_get_a_cause() {
    for evidence in [
        evidence("28,60,12;10,12,28;15,4,6"),
        evidence("999,1;2,998"),
        evidence(".9,.1;.37,.63&kind=row-shares"),
        evidence(".81,.83,6000;.83,.57,3500;.14,.4,500&kind=report"),
        Evidence::of(&pasted(SMALL_REPORT)),
        Evidence::of(&pasted(LARGE_REPORT)),
    ] {
        let inquiry = Inquiry::new(&evidence, definition("balanced-accuracy").unwrap());
        for (sign, decimals) in [("", 2), ("", 3), ("", 4), ("-", 2)] {
            let steps = 10_u32.pow(decimals as u32);
            let verdict = |step: u32| {
                let number = format!("{sign}{:.decimals$}", f64::from(step) / f64::from(steps));
                inquiry.verdict(&evidence, &Reported::read(&number).unwrap())
            };
            let fits = (0..=steps).filter(|&step| verdict(step).outcome != Outcome::Unexplained);
            assert_near(
                verdict(steps / 3).luck,
                fits.count() as f64 / f64::from(steps + 1),
                1e-12,
            );
        }
    }
}

#[test]
fn the_headline_owns_up_to_luck() {
    let evidence = evidence("50,3,7;10,20,5;2,1,2");
    let heading = |number| answer(&evidence, number, "balanced-accuracy").heading;
    assert_eq!(heading("0.72"), "This may be luck, but it fits accuracy");
    assert_eq!(heading("0.7200"), "This fits accuracy");
}

/// A cause and its number, worked out from the rows with none of the app's formulas.
fn generated_cause(rows: &[Vec<f64>], random: &mut Rng) -> (&'static str, f64) {
    let k = rows.len();
    let recalls = |rows: &[Vec<f64>]| -> Vec<f64> {
        rows.iter()
            .enumerate()
            .map(|(i, row)| row[i] / row.iter().sum::<f64>())
            .collect()
    };
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let balanced = |rows: &[Vec<f64>]| mean(&recalls(rows));
    let adjust = |score: f64, k: usize| (score - 1.0 / k as f64) / (1.0 - 1.0 / k as f64);
    let turned: Vec<Vec<f64>> = (0..k)
        .map(|j| rows.iter().map(|row| row[j]).collect())
        .collect();
    let (a, mut changed) = (random.usize(..k), rows.to_vec());
    let f1s: Vec<f64> = recalls(rows)
        .iter()
        .zip(recalls(&turned))
        .map(|(r, p)| 2.0 * r * p / (r + p))
        .collect();
    let sizes: Vec<f64> = rows.iter().map(|row| row.iter().sum()).collect();
    let total: f64 = sizes.iter().sum();
    let others = |i: usize| (0..k).filter(move |&j| j != i);
    let rejected = |i| {
        others(i)
            .flat_map(|r| others(i).map(move |c| rows[r][c]))
            .sum::<f64>()
    };
    let specificities: Vec<f64> = (0..k).map(|i| rejected(i) / (total - sizes[i])).collect();
    let ious: Vec<f64> = f1s.iter().map(|f1| f1 / (2.0 - f1)).collect();
    match random.usize(..17) {
        11 => (
            "one-class-balanced-accuracy",
            recalls(rows)[a].midpoint(specificities[a]),
        ),
        12 => ("macro-specificity", mean(&specificities)),
        13 => ("macro-iou", mean(&ious)),
        14 => ("iou", ious[a]),
        15 => ("npv", rejected(a) / (total - turned[a].iter().sum::<f64>())),
        16 => (
            "weighted-precision",
            recalls(&turned)
                .iter()
                .zip(&sizes)
                .map(|(p, n)| p * n)
                .sum::<f64>()
                / total,
        ),
        0 => (
            "accuracy",
            (0..k).map(|i| rows[i][i]).sum::<f64>() / rows.iter().flatten().sum::<f64>(),
        ),
        1 => ("adjusted-balanced-accuracy", adjust(balanced(rows), k)),
        2 => ("macro-f1", mean(&f1s)),
        3 => ("recall", recalls(rows)[a]),
        4 => ("balanced-accuracy+transposed", balanced(&turned)),
        5 => (
            "adjusted-balanced-accuracy+transposed",
            adjust(balanced(&turned), k),
        ),
        6 => ("balanced-accuracy+complement", 1.0 - balanced(rows)),
        7 => (
            "adjusted-balanced-accuracy+wrong-class-count",
            adjust(balanced(rows), k + 1),
        ),
        8 => (
            "balanced-accuracy+class-dropped",
            (recalls(rows).iter().sum::<f64>() - recalls(rows)[a]) / (k - random.usize(..2)) as f64,
        ),
        9 if k > 2 => {
            changed.remove(a);
            changed.iter_mut().for_each(|row| _ = row.remove(a));
            ("balanced-accuracy+class-dropped", balanced(&changed))
        }
        _ => {
            let b = (a + random.usize(1..k)) % k;
            changed.iter_mut().for_each(|row| row.swap(a, b));
            ("balanced-accuracy+labels-swapped", balanced(&changed))
        }
    }
}

/// Run with `--nocapture` to see the rates.
#[test]
fn true_causes_rank_high_and_unrelated_numbers_seldom_fit() {
    const CASES: usize = 400;
    let mut random = Rng::with_seed(2027);
    for k in 2..=10 {
        let (mut found, mut false_fits) = (0, 0);
        for _ in 0..CASES {
            let skill = random.u32(20..600);
            let rows: Vec<Vec<f64>> = (0..k)
                .map(|i| {
                    (0..k)
                        .map(|j| f64::from(random.u32(1..if i == j { skill } else { 60 })))
                        .collect()
                })
                .collect();
            let evidence = evidence_of(&rows);
            let inquiry = Inquiry::new(&evidence, definition("balanced-accuracy").unwrap());
            let verdict = |value: f64| {
                inquiry.verdict(&evidence, &Reported::read(&format!("{value:.4}")).unwrap())
            };
            let (cause, value) = generated_cause(&rows, &mut random);
            found += usize::from(
                verdict(value)
                    .matches
                    .iter()
                    .take(3)
                    .any(|found| found.ids().contains(&cause.into())),
            );
            false_fits += (0..5)
                .filter(|_| verdict(random.f64()).outcome != Outcome::Unexplained)
                .count();
        }
        let (found, false_fits) = (
            found as f64 / CASES as f64,
            false_fits as f64 / (5 * CASES) as f64,
        );
        println!(
            "{k} classes: cause in the first three {found:.3}, unrelated numbers explained {false_fits:.3}"
        );
        assert!(found >= 0.95 && false_fits <= 0.05);
    }
}
