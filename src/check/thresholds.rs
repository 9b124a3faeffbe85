//! Other thresholds, for results that came with scores.

use super::candidate::Candidate;
use super::evidence::Evidence;
use crate::metrics::{Interval, Outcomes};

/// Bisections in all, and in a row. They run out only where the score hugs the number for long.
const MOST_SPLITS: usize = 20_000;
const DEEPEST: usize = 48;

/// The stretches of the axis on which the score reads as reported, rounded outwards to its steps.
///
/// Between two thresholds a score can do no better than with the hits of the lower and the false
/// alarms of the higher, so most of the axis is ruled out without looking at each case.
pub fn fitting_ranges(evidence: &Evidence, score: &Candidate, reported: Interval) -> Vec<Interval> {
    let Some((data, _)) = &evidence.scores else {
        return Vec::new();
    };
    let score_with = |positives: Outcomes, negatives: Outcomes| {
        let outcomes = Outcomes {
            true_negatives: negatives.true_negatives,
            false_positives: negatives.false_positives,
            ..positives
        };
        score.on((&outcomes.tally()).into())
    };
    let (axis, reach) = (data.axis, data.reach());
    let mut ranges: Vec<Interval> = Vec::new();
    let mut pending = vec![(Interval::between(reach.low, reach.high), 0)];
    for _ in 0..MOST_SPLITS {
        let Some((stretch, depth)) = pending.pop() else {
            break;
        };
        let (lenient, strict) = (data.at(stretch.low), data.at(stretch.high));
        let (worst, best) = (score_with(strict, lenient), score_with(lenient, strict));
        let possible = match (&worst, &best) {
            (Err(_), Err(_)) if lenient == strict => continue,
            _ => Interval::between(worst.unwrap_or(-1.0), best.unwrap_or(1.0)),
        };
        let middle = stretch.low.midpoint(stretch.high);
        let outwards = Interval::between(
            axis.round((stretch.low / axis.step()).floor() * axis.step()),
            axis.round((stretch.high / axis.step()).ceil() * axis.step()),
        );
        match ranges.last_mut() {
            _ if possible.distance(reported) > 0.0 => {}
            Some(last) if last.high >= outwards.high => {}
            last if possible.within(reported) == possible => match last {
                Some(last) if last.high >= outwards.low => last.high = outwards.high,
                _ => ranges.push(outwards),
            },
            _ if depth < DEEPEST => pending.extend([
                (Interval::between(middle, stretch.high), depth + 1),
                (Interval::between(stretch.low, middle), depth + 1),
            ]),
            _ => {}
        }
    }
    ranges
}
