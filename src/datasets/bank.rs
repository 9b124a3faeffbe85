//! A real model's scores for 8,238 held-out sales calls. See `docs/bank-data.md`.

use std::rc::Rc;

use super::Dataset;
use crate::chart::Scale;
use crate::decimal;
use crate::explain::{Noun, Wording};
use crate::metrics::{ClassScores, ScoredCases};

const PREDICTIONS: &str = include_str!("../../static/bank-predictions.csv");

pub fn bank() -> Rc<Dataset> {
    thread_local!(static BANK: Rc<Dataset> = Rc::new(read()));
    BANK.with(Rc::clone)
}

fn read() -> Dataset {
    // The credit and the header are the lines that are not three numbers.
    let rows: Vec<[f64; 3]> = (PREDICTIONS.lines())
        .filter_map(|line| {
            let mut numbers = line.split([',']).map(decimal::parse);
            Some([numbers.next()??, numbers.next()??, numbers.next()??])
        })
        .collect();
    let class = |column: usize| {
        ClassScores::from_sorted_groups(rows.iter().map(|row| (row[0], row[column])))
    };
    let cases = ScoredCases {
        negative: class(1),
        positive: class(2),
    };
    let mut data = Dataset::new(cases, ["no".into(), "yes".into()], Scale::UNIT, 0.5);
    data.wording = Wording {
        positive: Noun::regular("subscriber"),
        false_alarm: Noun::regular("wasted call"),
        groups: ["Said no".into(), "Subscribed".into()],
    };
    data
}
