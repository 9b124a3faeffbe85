//! The numbers that a lesson can quote from a figure, or set as an exercise's goal.

use crate::explain::format::{count, exact, index, money, percent, reference_percent, trimmed};
use crate::metrics::{Tally, adjusted_floor, chance_level};
use crate::state::{ThresholdView, View};

enum Getter {
    Matrix(fn(&Tally) -> Option<f64>),
    Threshold(fn(&ThresholdView) -> f64),
}

pub struct Quantity {
    pub id: &'static str,
    pub format: fn(f64) -> String,
    getter: Getter,
}

impl Quantity {
    pub fn of(&self, view: &View) -> Option<f64> {
        match (&self.getter, view) {
            (Getter::Matrix(read), _) => read(&view.table()?.tally()),
            (Getter::Threshold(read), View::Threshold(view)) => Some(read(view)),
            _ => None,
        }
    }
}

pub fn quantity(id: &str) -> Option<&'static Quantity> {
    QUANTITIES.iter().find(|quantity| quantity.id == id)
}

const fn of_matrix(
    id: &'static str,
    format: fn(f64) -> String,
    read: fn(&Tally) -> Option<f64>,
) -> Quantity {
    let getter = Getter::Matrix(read);
    Quantity { id, format, getter }
}

const fn of_threshold(
    id: &'static str,
    format: fn(f64) -> String,
    read: fn(&ThresholdView) -> f64,
) -> Quantity {
    let getter = Getter::Threshold(read);
    Quantity { id, format, getter }
}

fn round_percent(value: f64) -> String {
    reference_percent(value, value)
}

fn fine_percent(value: f64) -> String {
    trimmed(100.0 * value, 2) + "%"
}

fn short(value: f64) -> String {
    trimmed(value, 3)
}

// With two classes, the second is the positive one.
static QUANTITIES: &[Quantity] = &[
    of_matrix("accuracy", percent, |t| t.accuracy().ok()),
    of_matrix("accuracy-fine", fine_percent, |t| t.accuracy().ok()),
    of_matrix("balanced", percent, |t| t.balanced().ok()),
    of_matrix("balanced-present", percent, |t| {
        t.balanced_over_present().ok()
    }),
    of_matrix("adjusted", short, |t| t.adjusted().ok()),
    of_matrix("macro-f1", index, |t| t.macro_f1().ok()),
    of_matrix("baseline", percent, |t| t.baseline().ok()),
    of_matrix("chance", round_percent, |t| {
        Some(chance_level(t.classes.len()))
    }),
    of_matrix("floor", short, |t| Some(adjusted_floor(t.classes.len()))),
    of_matrix("classes", count, |t| Some(t.classes.len() as f64)),
    of_matrix("cases", count, |t| Some(t.total())),
    of_matrix("correct", count, |t| Some(t.hits())),
    of_matrix("errors", count, |t| Some(t.errors())),
    of_matrix("negatives", count, |t| Some(t.classes[0].actual())),
    of_matrix("positives", count, |t| Some(t.classes[1].actual())),
    of_matrix("rarity", percent, |t| t.prevalence(1).ok()),
    of_matrix("rarity-fine", fine_percent, |t| t.prevalence(1).ok()),
    of_matrix("found", count, |t| Some(t.classes[1].hits)),
    of_matrix("missed", count, |t| Some(t.classes[1].misses)),
    of_matrix("alarms", count, |t| Some(t.classes[1].false_alarms)),
    of_matrix("cleared", count, |t| Some(t.classes[0].hits)),
    of_matrix("flagged", count, |t| Some(t.classes[1].predicted())),
    of_matrix("precision", percent, |t| t.precision(1).ok()),
    of_matrix("negative-recall", percent, |t| t.recall(0).ok()),
    of_matrix("positive-recall", percent, |t| t.recall(1).ok()),
    of_matrix(
        "imbalance",
        |ratio| trimmed(ratio, 1),
        |t| Some(t.classes[0].actual() / t.classes[1].actual()),
    ),
    of_matrix("worst-recall", percent, |t| {
        (0..t.classes.len()).try_fold(1.0, |worst, class| Some(t.recall(class).ok()?.min(worst)))
    }),
    of_threshold("threshold", exact, |view| view.threshold),
    of_threshold("profit", money, |view| {
        view.payoffs
            .profit(&view.source.dataset().at(view.threshold))
    }),
    of_threshold("best-for-accuracy", exact, |view| {
        view.source.dataset().best_thresholds()[0]
    }),
    of_threshold("best-for-balanced", exact, |view| {
        view.source.dataset().best_thresholds()[1]
    }),
];
