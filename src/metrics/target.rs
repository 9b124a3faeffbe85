//! The threshold that meets a wanted recall or precision.

use super::measure::success_rate;
use super::{ClassScores, Peak, ScoredCases, compare};

fn reaches(right: f64, wrong: f64, wanted: f64) -> bool {
    success_rate(right, wrong).is_some_and(|rate| match wanted < 1.0 {
        true => compare(rate, wanted).is_ge(),
        false => wrong == 0.0,
    })
}

impl ScoredCases {
    /// The strictest rule that finds this share of the positive cases.
    pub fn with_recall(&self, wanted: f64) -> Option<Peak> {
        let scores = &self.positive.ascending;
        let enough = scores.partition_point(|&score| {
            let rule = self.at(score);
            reaches(rule.true_positives, rule.false_negatives, wanted)
        });
        Some(self.down_to(*scores[..enough].last()?))
    }

    /// Of the rules with this precision, the one that finds the most. Precision does not rise
    /// steadily, so each step skips to where the false alarms are few enough for the hits so far.
    pub fn with_precision(&self, wanted: f64) -> Option<Peak> {
        let mut scores = &self.positive.ascending[..];
        loop {
            let hits = self.at(*scores.first()?).true_positives;
            let falls_short = |&score: &f64| !reaches(hits, self.at(score).false_positives, wanted);
            match scores.partition_point(falls_short) {
                0 => return Some(self.down_to(scores[0])),
                skipped => scores = &scores[skipped..],
            }
        }
    }

    /// The rule that accepts this score and none below it.
    fn down_to(&self, lowest: f64) -> Peak {
        let next_below = |class: &ClassScores| {
            let below = class.ascending.partition_point(|&score| score < lowest);
            (class.ascending[..below].last().copied()).unwrap_or(f64::NEG_INFINITY)
        };
        Peak {
            outcomes: self.at(lowest),
            above: next_below(&self.negative).max(next_below(&self.positive)),
            up_to: lowest,
        }
    }
}
