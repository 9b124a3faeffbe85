//! What to look at, in order, when a model scores below chance.

use super::evidence::Evidence;
use super::slips::{Slip, shift_phrase};
use crate::explain::format::{clipped, count, index};
use crate::explain::score_range;
use crate::metrics::{Interval, Metric, Rate, luck_as_low_as};

/// A change in the adjusted score that luck is unlikely to give on all but the smallest tests.
const FAR_BETTER: f64 = 0.3;
const LISTED: usize = 3;

pub struct Clue {
    pub question: &'static str,
    pub finding: String,
}

/// Empty unless the results are below chance. Nothing here is ever applied to them.
pub fn below_chance(evidence: &Evidence) -> Vec<Clue> {
    let adjusted = match evidence.metric(Metric::AdjustedOverPresent) {
        Ok(range) if range.high < 0.0 => range.high,
        _ => return Vec::new(),
    };
    let clue = |question, finding| Clue { question, finding };
    vec![
        clue("Do the rows line up?", alignment(evidence, adjusted)),
        clue("Do the class names match their codes?", relabelling(evidence)),
        clue("Which classes are weakest?", weakest(evidence)),
        clue("Could it be luck?", luck(evidence)),
        clue("Why not flip the predictions?", "A change picked because it raises the test score spoils that test, and past two classes there is no single flip. Find the cause on validation data, mend the procedure, and test afresh.".into()),
    ]
}

fn quoted(evidence: &Evidence, class: usize) -> String {
    format!("“{}”", clipped(&evidence.names[class], 30))
}

fn alignment(evidence: &Evidence, adjusted: f64) -> String {
    let scored = evidence
        .shifts
        .iter()
        .filter_map(|shift| Some((shift.tally.adjusted_over_present().ok()?, shift.offset)));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        None => "These results cannot show that. Open the actual and predicted classes, a case to a row, to test it.".into(),
        Some((best, offset)) if best > FAR_BETTER && best > adjusted + FAR_BETTER => {
            format!("Perhaps not. With the predictions moved {}, the adjusted score would be {}. Look for a header read as data, or a dropped row.", shift_phrase(offset), index(best))
        }
        Some((best, _)) => format!("Moving the predictions one or two rows either way gives at most {}. That does not rule out a shuffle.", index(best)),
    }
}

fn relabelling(evidence: &Evidence) -> String {
    let Some(labels) = evidence.best_relabelling() else {
        return "That takes the whole matrix, which these results do not hold.".into();
    };
    let renamed = Slip::Relabelled(labels.into())
        .tally(evidence, &evidence.tally)
        .and_then(|tally| tally.adjusted_over_present().ok());
    let moves: Vec<String> = labels
        .iter()
        .enumerate()
        .filter(|(class, label)| class != *label)
        .map(|(class, &label)| {
            format!("{} as {}", quoted(evidence, label), quoted(evidence, class))
        })
        .collect();
    let more = moves
        .len()
        .checked_sub(LISTED)
        .filter(|&more| more > 0)
        .map(|more| format!(", and {more} more"));
    format!(
        "The best renaming reads a predicted {}{}, and would give an adjusted score of {}. Some renaming always reaches chance, so this is a clue and no repair: confirm it in your label encoder.",
        moves[..moves.len().min(LISTED)].join(", "),
        more.unwrap_or_default(),
        renamed.map_or_else(|| "no value".into(), index)
    )
}

fn weakest(evidence: &Evidence) -> String {
    let tally = &evidence.tally;
    let mut recalls: Vec<(Interval, usize)> = (0..evidence.size())
        .filter_map(|class| Some((evidence.rate(Rate::Recall, class).ok()?, class)))
        .collect();
    recalls.sort_unstable_by(|a, b| a.0.low.total_cmp(&b.0.low).then(a.1.cmp(&b.1)));
    let describe = |&(recall, class): &(Interval, usize)| {
        let cases = if tally.counts_cases {
            format!(" of {}", count(tally.classes[class].actual()))
        } else {
            String::new()
        };
        format!(
            "{} ({}{cases})",
            quoted(evidence, class),
            score_range(Metric::Balanced, recall)
        )
    };
    let listed: Vec<String> = recalls.iter().take(LISTED).map(describe).collect();
    format!(
        "The lowest recalls: {}. Read some of those cases, to tell wrong labels from a poor model.",
        listed.join(", ")
    )
}

fn luck(evidence: &Evidence) -> String {
    let frequency = match luck_as_low_as(&evidence.tally) {
        None => return "That depends on the number of cases, which these results do not give as whole counts.".into(),
        Some(chance) if chance < 0.001 => "less than once in 1,000 tries".into(),
        Some(chance) if chance < 0.01 => "less than once in 100 tries".into(),
        Some(chance) => format!("in about {} of 100 tries", count((100.0 * chance).round())),
    };
    format!("With these class sizes, blind guessing scores this low or lower {frequency}.")
}
