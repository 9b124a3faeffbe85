//! Figures from matrices too large to list. The matrix that gave them must never be lost.

use fastrand::Rng;
use metric_explainer::fit::Fit;

use super::{figures, holds, reported, rounds, scores, some_scores};

fn planted(random: &mut Rng) -> [f64; 4] {
    let cases = 10_f64.powf(2.0 + 7.0 * random.f64()).round();
    let positives = (cases * 0.9 * 10_f64.powf(-3.0 * random.f64().powi(2))).ceil();
    let rate = |random: &mut Rng| match random.u8(..20) {
        0 => 0.0,
        1 => 1.0,
        _ => 1.0 - random.f64().powi(2),
    };
    let (tp, tn) = (
        (positives * rate(random)).round(),
        ((cases - positives) * rate(random)).round(),
    );
    [tn, cases - positives - tn, positives - tp, tp]
}

#[test]
fn the_true_matrix_always_fits() {
    let (mut cut_short, mut ordinary) = (Vec::new(), 0);
    for seed in 0..rounds(1000) {
        let random = &mut Rng::with_seed(seed);
        let cells = planted(random);
        let (values, places) = (scores(cells), some_scores(random, 6));
        let (cases, positives) = (cells.iter().sum::<f64>(), cells[2] + cells[3]);
        let sizes = match random.u8(..8) {
            0 | 1 => String::new(),
            2 => format!(",positives:{positives}"),
            3 => format!(",cases:{cases},positives:{positives}"),
            _ => format!(",cases:{cases}"),
        };
        let decimals = [2, 2, 3, 3, 4, 4, 6, 16][random.usize(..8)];
        let text = reported(&places, &values, decimals) + &sizes;
        let is_ordinary = decimals <= 4 && sizes.contains("cases");
        ordinary += usize::from(is_ordinary);
        match Fit::of(&figures(&text)) {
            Fit::One(table) => assert_eq!(
                [table.matrix.row(0), table.matrix.row(1)].concat(),
                cells,
                "{text}"
            ),
            Fit::Several(several) => {
                assert!(
                    holds(several.accuracy, values[0])
                        && holds(several.balanced, values[6])
                        && holds(several.prevalence, values[11]),
                    "{text}"
                );
                cut_short.extend(several.is_cut_short.then_some((is_ordinary, text)));
            }
            Fit::Undecided => cut_short.push((is_ordinary, text)),
            other => panic!("{text}: {other:?}"),
        }
    }
    let hard = cut_short.iter().filter(|case| case.0).count();
    println!(
        "cut short: {} of {}, and {hard} of the {ordinary} ordinary ones",
        cut_short.len(),
        rounds(1000)
    );
    assert!(
        100 * hard <= ordinary && 15 * cut_short.len() as u64 <= rounds(1000),
        "{cut_short:#?}"
    );
}
