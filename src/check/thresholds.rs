//! Other thresholds, for results that came with scores.

use super::definitions::Definition;
use super::evidence::Evidence;
use crate::text::Reported;

/// Almost any number fits some threshold, so only these can explain one.
pub fn notable_thresholds(evidence: &Evidence) -> Vec<(f64, &'static str)> {
    let Some((data, present)) = &evidence.scores else {
        return Vec::new();
    };
    let [for_accuracy, for_balanced] = data.best_thresholds();
    let mut notable = vec![
        (data.start, ", the default"),
        (for_balanced, ", the best for balanced accuracy"),
        (
            data.threshold_of(&data.cases.best_f1()),
            ", the best for F1",
        ),
        (for_accuracy, ", the best for accuracy"),
    ];
    notable.extend(
        [10, 20]
            .into_iter()
            .flat_map(|most| data.axis.ticks(most))
            .map(|round| (round, "")),
    );
    let mut seen = vec![data.at(*present)];
    notable.retain(|(threshold, _)| {
        let outcomes = data.at(*threshold);
        let is_new = !seen.contains(&outcomes);
        seen.push(outcomes);
        is_new
    });
    notable
}

/// The stretches of the axis on which the score reads as reported. A stretch narrower than a step
/// is found where the score crosses the number.
pub fn fitting_ranges(
    evidence: &Evidence,
    score: &Definition,
    reported: &Reported,
) -> Vec<(f64, f64)> {
    let Some((data, _)) = &evidence.scores else {
        return Vec::new();
    };
    let gap = |threshold: f64| {
        score
            .value(&data.at(threshold).tally(), 1)
            .map_or(f64::NAN, |value| value - reported.value)
    };
    let fits = |gap: f64| gap.abs() <= reported.tolerance();
    let crossing = |mut low: f64, mut high: f64| {
        (0..30).find_map(|_| {
            let middle = (low + high) / 2.0;
            *if gap(middle) * gap(low) > 0.0 {
                &mut low
            } else {
                &mut high
            } = middle;
            fits(gap(middle)).then_some(middle)
        })
    };
    let steps: Vec<(f64, f64)> = data
        .axis
        .divide(500)
        .into_iter()
        .map(|t| data.axis.snap(t))
        .map(|t| (t, gap(t)))
        .collect();
    let mut ranges: Vec<(f64, f64)> = Vec::new();
    let mut previous = (f64::NAN, f64::NAN);
    for &(threshold, gap) in &steps {
        match (fits(previous.1), fits(gap), ranges.last_mut()) {
            (true, true, Some(range)) => range.1 = threshold,
            (_, true, _) => ranges.push((threshold, threshold)),
            (false, false, _)
                if previous.1 * gap < 0.0 && crossing(previous.0, threshold).is_some() =>
            {
                ranges.push((previous.0, threshold))
            }
            _ => {}
        }
        previous = (threshold, gap);
    }
    ranges
}
