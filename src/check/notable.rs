use super::evidence::Evidence;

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
