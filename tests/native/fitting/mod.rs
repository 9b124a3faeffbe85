mod exhaustive;
mod known;
mod large;
mod wording;

use fastrand::Rng;
use metric_explainer::fit::{Given, Statistic};
use metric_explainer::metrics::{Interval, Matrix};

use crate::support::counts;

/// As in a link: `accuracy:0.9,cases:100`.
fn figures(text: &str) -> Vec<Given> {
    let read = |pair: &str| {
        let (id, value) = pair.split_once(':').unwrap();
        Given::read(Statistic::from_id(id).expect(id), value).expect(pair)
    };
    text.split(',').map(read).collect()
}

const SCORES: [&str; 17] = [
    "accuracy",
    "precision",
    "recall",
    "specificity",
    "npv",
    "f1",
    "balanced-accuracy",
    "adjusted-balanced-accuracy",
    "kappa",
    "mcc",
    "macro-f1",
    "prevalence",
    "macro-precision",
    "weighted-precision",
    "weighted-f1",
    "f2",
    "iou",
];

/// In the order of `SCORES`, by the app's ordinary formulas. An undefined score is 0.
fn scores([tn, fp, fn_, tp]: [f64; 4]) -> [f64; 17] {
    let tally = counts(&Matrix::from_rows(&[[tn, fp], [fn_, tp]]));
    let [npv, precision] = [0, 1].map(|class| tally.precision(class).unwrap_or(0.0));
    let [other_f1, f1] = [0, 1].map(|class| tally.f1(class).unwrap());
    let share = tally.prevalence(1).unwrap();
    [
        tally.accuracy().unwrap(),
        precision,
        tally.recall(1).unwrap(),
        tally.recall(0).unwrap(),
        npv,
        f1,
        tally.balanced().unwrap(),
        tally.adjusted().unwrap(),
        tally.kappa().unwrap_or(0.0),
        tally.mcc().unwrap_or(0.0),
        tally.macro_f1().unwrap(),
        share,
        (npv + precision) / 2.0,
        share * precision + (1.0 - share) * npv,
        share * f1 + (1.0 - share) * other_f1,
        5.0 * tp / (5.0 * tp + 4.0 * fn_ + fp),
        tp / (tp + fp + fn_),
    ]
}

/// Some of the scores' places, mostly the common ones.
fn some_scores(random: &mut Rng, most: usize) -> Vec<usize> {
    let mut places: Vec<usize> = (0..if random.u8(..4) == 0 {
        SCORES.len()
    } else {
        12
    })
        .collect();
    random.shuffle(&mut places);
    places.truncate(random.usize(1..=most));
    places
}

fn reported(places: &[usize], values: &[f64], decimals: usize) -> String {
    let pair = |&at: &usize| format!("{}:{:.decimals$}", SCORES[at], values[at]);
    places.iter().map(pair).collect::<Vec<_>>().join(",")
}

fn holds(range: Interval, value: f64) -> bool {
    (range.low - 1e-12..=range.high + 1e-12).contains(&value)
}

fn rounds(usual: u64) -> u64 {
    std::env::var("FITTING_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}
