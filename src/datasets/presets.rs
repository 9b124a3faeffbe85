//! Ready-made matrices for the matrix view.

use super::bank;
use crate::metrics::{Matrix, Table};

enum Counts {
    BankAt(f64),
    Rows(&'static [&'static [f64]], &'static [&'static str]),
}

pub struct Preset {
    pub title: &'static str,
    /// Where the numbers come from.
    pub note: &'static str,
    counts: Counts,
}

impl Preset {
    pub fn table(&self) -> Table {
        match self.counts {
            Counts::BankAt(threshold) => bank().table_at(threshold),
            Counts::Rows(rows, names) => Table::of_counts(Matrix::from_rows(rows), names),
        }
    }
}

const fn bank_rule(title: &'static str, threshold: f64) -> Preset {
    Preset {
        title,
        note: "Measured on 8,238 held-out calls from the UCI Bank Marketing data.",
        counts: Counts::BankAt(threshold),
    }
}

const fn constructed(
    title: &'static str,
    rows: &'static [&'static [f64]],
    names: &'static [&'static str],
) -> Preset {
    Preset {
        title,
        note: "Constructed numbers, not a trained model.",
        counts: Counts::Rows(rows, names),
    }
}

const ANIMALS: &[&str] = &["cat", "dog", "fox"];

/// The first is what the matrix view opens on.
pub static PRESETS: [Preset; 12] = [
    constructed(
        "Three uneven classes",
        &[&[50., 3., 7.], &[10., 20., 5.], &[2., 1., 2.]],
        ANIMALS,
    ),
    constructed(
        "A missing class",
        &[&[50., 3., 7.], &[10., 20., 5.], &[0., 0., 0.]],
        ANIMALS,
    ),
    Preset {
        note: "Constructed to fit a reported fraud model (accuracy 99.93%, balanced accuracy 86.0%) whose matrix is not published.",
        ..constructed(
            "Card fraud, 0.18% of cases",
            &[&[56850., 12.], &[28., 72.]],
            &["genuine", "fraud"],
        )
    },
    constructed(
        "A screening test, 1% ill",
        &[&[9009., 891.], &[10., 90.]],
        &["healthy", "ill"],
    ),
    constructed(
        "Two classes, reversed",
        &[&[0., 2.], &[2., 0.]],
        &["0", "1"],
    ),
    constructed(
        "Two classes, constant",
        &[&[3., 0.], &[1., 0.]],
        &["0", "1"],
    ),
    constructed(
        "Three classes, rotated",
        &[&[0., 1., 0.], &[0., 0., 1.], &[1., 0., 0.]],
        &["0", "1", "2"],
    ),
    constructed(
        "Three classes, perfect",
        &[&[1., 0., 0.], &[0., 1., 0.], &[0., 0., 1.]],
        &["0", "1", "2"],
    ),
    bank_rule("Bank calls, always “no”", f64::INFINITY),
    bank_rule("Bank calls, threshold 0.5", 0.5),
    bank_rule("Bank calls, threshold 0.15", 0.15),
    bank_rule("Bank calls, threshold 0.05", 0.05),
];

pub fn preset_of(table: &Table) -> Option<usize> {
    PRESETS.iter().position(|preset| preset.table() == *table)
}
