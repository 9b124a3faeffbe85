//! The words in and under the picture of cases.

use super::format::{clipped, count, percent, trimmed};
use super::names::opening;
use super::{Noun, Prose, fill, fill_plain, quoted_list, shown};
use crate::chart::Crowd;
use crate::metrics::{ClassTally, Kind, Metric, Table, Tally};

/// One side of one class's band.
pub struct Half {
    pub cases: f64,
    pub is_right_answer: bool,
    pub amount: String,
    pub outcome: &'static str,
    /// The textbook's name for it, or what its cases were taken for.
    pub detail: String,
}

pub struct Band {
    pub class: usize,
    pub size: String,
    pub rate: String,
    pub sides: [Half; 2],
}

const OUTCOMES: [[(&str, &str); 2]; 2] = [
    [
        ("cleared", "true negatives"),
        ("false alarms", "false positives"),
    ],
    [("missed", "false negatives"), ("found", "true positives")],
];

/// With two classes the sides are the predictions, and the positive class is on top. With more,
/// mistakes stand on the left.
pub fn bands(table: &Table, tally: &Tally) -> Vec<Band> {
    let is_pair = table.size() == 2;
    let band = |class: usize| {
        let own = tally.classes[class];
        let amount = |cases: f64| match tally.kind {
            Kind::RowShares => percent(cases / own.actual().max(f64::MIN_POSITIVE)),
            Kind::Shares => percent(cases / tally.total()),
            _ => count(cases),
        };
        let side = |side: usize| {
            let is_right_answer = side == if is_pair { class } else { 1 };
            let cases = if is_right_answer {
                own.hits
            } else {
                own.misses
            };
            let (outcome, detail) = match (is_pair, is_right_answer) {
                (true, _) => (OUTCOMES[class][side].0, OUTCOMES[class][side].1.into()),
                (_, true) => ("found", String::new()),
                _ => ("missed", taken_for(table, class)),
            };
            let outcome = if cases == 1.0 {
                outcome.trim_end_matches(['s'])
            } else {
                outcome
            };
            Half {
                cases,
                is_right_answer,
                amount: amount(cases),
                outcome,
                detail,
            }
        };
        let rate = if is_pair {
            ["specificity", "sensitivity"][class]
        } else {
            "recall"
        };
        Band {
            class,
            size: if tally.kind == Kind::RowShares {
                String::new()
            } else {
                amount(own.actual())
            },
            rate: tally.recall(class).map_or("no cases".into(), |recall| {
                fill_plain("_ _", &[rate, &percent(recall)])
            }),
            sides: [side(0), side(1)],
        }
    };
    (0..table.size())
        .map(|place| band(if is_pair { 1 - place } else { place }))
        .collect()
}

fn taken_for(table: &Table, class: usize) -> String {
    let row = table.matrix.row(class);
    let others = || (0..row.len()).filter(|&other| other != class && row[other] > 0.0);
    let Some(most) =
        others().reduce(|most, other| if row[other] > row[most] { other } else { most })
    else {
        return String::new();
    };
    let share = match others().filter(|&other| row[other] == row[most]).count() {
        _ if others().count() == 1 => "all",
        1 => "most often",
        _ => "some",
    };
    fill_plain("_ as “_”", &[share, &clipped(&table.names[most], 20)])
}

/// What a dot stands for.
pub fn key(crowd: &Crowd, table: &Table, noun: &Noun, weighs_classes: bool) -> Prose {
    let dot = match table.kind {
        Kind::RowShares => "an equal part of its class".into(),
        Kind::Shares => {
            trimmed(100.0 * crowd.unit / table.matrix.total(), 2) + "% of all " + &noun.many
        }
        _ => noun.counted(crowd.unit, ""),
    };
    let classes = |test: &dyn Fn(usize) -> bool| {
        (0..table.size())
            .filter(|&class| test(class))
            .collect::<Vec<_>>()
    };
    let finer = classes(&|class| crowd.piles[class].unit < crowd.unit);
    let enlarged = classes(&|class| crowd.piles[class].is_enlarged && !weighs_classes);
    let exception = match finer[..] {
        [] => Prose::default(),
        [only] if table.kind == Kind::Counts => fill(
            ", but _ in _",
            &[
                count(crowd.piles[only].unit).into(),
                quoted_list(&table.names, &finer),
            ],
        ),
        _ => fill(", but fewer in _", &[quoted_list(&table.names, &finer)]),
    };
    let caveat = match enlarged[..] {
        [] => Prose::default(),
        _ => fill(
            " The dots of _ are drawn larger than their share.",
            &[quoted_list(&table.names, &enlarged)],
        ),
    };
    fill(
        "A dot is __. Solid is a right answer, and a ring is a mistake._",
        &[dot.into(), exception, caveat],
    )
}

/// Which score the solid share is.
pub fn moral(tally: &Tally, weighs_classes: bool) -> Prose {
    let (metric, template) = match weighs_classes {
        false => (Metric::Accuracy, "_, _, is the solid share of the picture."),
        true if tally.absent().is_empty() => (
            Metric::Balanced,
            "_, _, is the solid share once every class covers the same area.",
        ),
        true => (
            Metric::BalancedOverPresent,
            "_, _, is the solid share once those classes cover the same area.",
        ),
    };
    shown(metric, tally).map_or_else(
        |_| Prose::default(),
        |score| fill(template, &[opening(metric), score.into()]),
    )
}

/// A pile of dots for each class.
pub fn layout(table: &Table) -> Crowd {
    let tally = table.tally();
    let size = |class: &ClassTally| match table.kind {
        Kind::RowShares => f64::from(class.actual() > 0.0),
        _ => class.actual(),
    };
    Crowd::of(
        &tally.classes.iter().map(size).collect::<Vec<_>>(),
        tally.counts_cases,
    )
}
