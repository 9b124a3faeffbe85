//! A real model's scores for 8,238 held-out sales calls. See `docs/bank-data.md`.

use std::rc::Rc;

use super::Dataset;
use crate::chart::Scale;
use crate::explain::{Noun, Wording};
use crate::metrics::{ClassScores, ScoredCases};

const PREDICTIONS: &[u8] = include_bytes!("../../static/bank-predictions.csv");
/// Scores have four decimals.
const LEVELS: usize = 10_000;

/// For each class, its calls at each score. The compiler reads the file, because these mostly
/// empty lists compress to half its size.
static CALLS: [[u8; LEVELS]; 2] = {
    let mut calls = [[0; LEVELS]; 2];
    let (mut fields, mut field, mut at) = ([0; 3], 0, 0);
    let mut is_data = false;
    while at < PREDICTIONS.len() {
        match PREDICTIONS[at] {
            b'\n' => {
                if is_data {
                    assert!(fields[1] < 256 && fields[2] < 256);
                    (calls[0][fields[0]], calls[1][fields[0]]) = (fields[1] as u8, fields[2] as u8);
                }
                // The credit and the header do not start with a score.
                is_data = at + 1 < PREDICTIONS.len() && PREDICTIONS[at + 1] == b'0';
                (fields, field) = ([0; 3], 0);
            }
            b',' if is_data => field += 1,
            digit @ b'0'..=b'9' if is_data => {
                fields[field] = 10 * fields[field] + (digit - b'0') as usize
            }
            _ => {}
        }
        at += 1;
    }
    calls
};

pub fn bank() -> Rc<Dataset> {
    thread_local!(static BANK: Rc<Dataset> = Rc::new(read()));
    BANK.with(Rc::clone)
}

fn read() -> Dataset {
    let [negative, positive] = CALLS
        .each_ref()
        .map(|calls| ClassScores::from_levels(calls.iter().map(|&n| f64::from(n))));
    let cases = ScoredCases { negative, positive };
    let mut data = Dataset::new(cases, ["no".into(), "yes".into()], Scale::UNIT, 0.5);
    data.wording = Wording {
        positive: Noun::regular("subscriber"),
        false_alarm: Noun::regular("wasted call"),
        groups: ["Said no".into(), "Subscribed".into()],
    };
    data
}
