//! What a threshold does, alone and against another.

use std::cmp::Ordering;

use super::format::{count, exact, percent_beside};
use super::names::{mention, opening};
use super::{Prose, Tone, fill, fill_plain, shown_against};
use crate::metrics::{Metric, Outcomes, compare};

#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub one: String,
    pub many: String,
}

impl Noun {
    /// A noun whose plural adds an s.
    pub fn regular(one: &str) -> Self {
        Self {
            one: one.into(),
            many: format!("{one}s"),
        }
    }

    /// "1 call", "12 calls" or, with a word between, "12 more calls".
    pub fn counted(&self, amount: f64, between: &str) -> String {
        let noun = if amount == 1.0 { &self.one } else { &self.many };
        format!("{} {between}{noun}", count(amount))
    }
}

/// What a data set calls its cases.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    pub positive: Noun,
    pub false_alarm: Noun,
    /// Labels for the negative and the positive histogram.
    pub groups: [String; 2],
}

const NEGATIVE: Tone = Tone::Class(0);
const POSITIVE: Tone = Tone::Class(1);

/// What the threshold for a goal does on these cases. `goals` are the recall and the precision
/// that are wanted, in percent.
pub fn describe_goal(rule: Option<Outcomes>, goals: [f64; 2], wording: &Wording) -> String {
    let Some((recall, precision)) = rule.and_then(|rule| rule.precision_recall_point()) else {
        return "No threshold does that on these cases.".into();
    };
    let found = percent_beside(recall, goals[0] / 100.0);
    let right = percent_beside(precision, goals[1] / 100.0);
    fill_plain(
        "On these cases it finds _ of the _, and is right _ of the time.",
        &[&found, &wording.positive.many, &right],
    )
}

pub fn describe_rule(threshold: f64, now: &Outcomes, wording: &Wording) -> Prose {
    let of_all = wording.positive.counted(now.positives(), "");
    fill(
        "At _ the model finds _, with _.",
        &[
            exact(threshold).into(),
            Prose::toned(
                format!("{} of {of_all}", count(now.true_positives)),
                POSITIVE,
            ),
            Prose::toned(
                wording.false_alarm.counted(now.false_positives, ""),
                NEGATIVE,
            ),
        ],
    )
}

/// `origin` names the threshold that gave `before`, as in "the default of 0.5".
pub fn describe_move(origin: &str, before: &Outcomes, now: &Outcomes, wording: &Wording) -> Prose {
    if before == now {
        return fill(
            "This threshold makes the same predictions as _.",
            &[origin.into()],
        );
    }
    let difference = |noun: &Noun, change: f64, tone| {
        let text = match change {
            0.0 => format!("just as many {}", noun.many),
            _ => noun.counted(change.abs(), if change > 0.0 { "more " } else { "fewer " }),
        };
        Prose::toned(text, tone)
    };
    let found = now.true_positives - before.true_positives;
    let alarms = now.false_positives - before.false_positives;
    fill(
        "Compared with _, this threshold finds _, with _. _ _, and _ _.",
        &[
            origin.into(),
            difference(&wording.positive, found, POSITIVE),
            difference(&wording.false_alarm, alarms, NEGATIVE),
            opening(Metric::Accuracy),
            movement(Metric::Accuracy, before, now).into(),
            mention(Metric::Balanced),
            movement(Metric::Balanced, before, now).into(),
        ],
    )
}

fn movement(metric: Metric, before: &Outcomes, now: &Outcomes) -> String {
    let (before, now) = (before.tally(), now.tally());
    let (Ok(from), Ok(to)) = (metric.of(&before), metric.of(&now)) else {
        return "is not measurable".into();
    };
    let [old, new] = [(&before, to), (&now, from)]
        .map(|(tally, other)| shown_against(metric, tally, other).unwrap_or_default());
    match compare(to, from) {
        Ordering::Greater => format!("rises from {old} to {new}"),
        Ordering::Less => format!("falls from {old} to {new}"),
        Ordering::Equal => format!("stays at {new}"),
    }
}
