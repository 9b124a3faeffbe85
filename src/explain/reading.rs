//! The words for each finding.

use std::cmp::Ordering;

use super::finding::mostly_false_alarms;
use super::format::{percent, percent_beside, reference_percent};
use super::names::{mention, opening};
use super::{Finding, Prose, fill, metric_name, quoted, quoted_list, shown, why_unmeasurable};
use crate::metrics::Metric::{self, Accuracy, Adjusted, Balanced};
use crate::metrics::{Tally, Unmeasurable, chance_level};

/// One finding of this tally, in words.
pub fn sentence(finding: &Finding, tally: &Tally, names: &[String]) -> Prose {
    worded(finding, tally, names).expect("a finding mentions only scores that it measured")
}

fn worded(finding: &Finding, tally: &Tally, names: &[String]) -> Result<Prose, Unmeasurable> {
    let both = |template| fill(template, &[opening(Accuracy), mention(Balanced)]);
    Ok(match finding {
        Finding::NothingMeasurable(reason) => fill(
            "Neither _ nor _ is measurable, because _.",
            &[
                mention(Accuracy),
                mention(Balanced),
                why_unmeasurable(reason, names),
            ],
        ),
        Finding::AccuracyUnmeasurable(reason) => fill(
            "_ is not measurable, because _.",
            &[opening(Accuracy), why_unmeasurable(reason, names)],
        ),
        Finding::BalancedUnmeasurable(reason) => balanced_unmeasurable(reason, tally, names),
        Finding::Perfect => both("Every prediction is right. _ and _ are both 100%."),
        Finding::Flattered(Some(class)) => blame("_ is raised by", *class, tally, names)?,
        Finding::HeldDown(Some(class)) => blame("_ is held down by", *class, tally, names)?,
        Finding::Flattered(None) => {
            both("_ is higher than _ because, on the whole, larger classes are found more often.")
        }
        Finding::HeldDown(None) => {
            both("_ is lower than _ because, on the whole, larger classes are found less often.")
        }
        Finding::Close => both("_ and _ are less than one point apart."),
        Finding::AgreeAsClassesAreEven => {
            both("_ and _ agree because the classes are the same size.")
        }
        Finding::AgreeAsRecallsAreEqual => both(
            "_ and _ agree although the classes are uneven, because every class has the same recall.",
        ),
        Finding::AgreeByCoincidence => both(
            "_ and _ happen to agree: the classes differ in size and in recall, and the differences cancel.",
        ),
        Finding::Baseline(side) => against_baseline(*side, tally, names)?,
        Finding::Constant(class) => fill(
            "Every prediction is _, so no other class is ever found.",
            &[quoted(names, *class)],
        ),
        Finding::NeverFound(classes) => {
            let template = match classes.len() {
                1 => "_ is never found: not one of its cases is predicted correctly.",
                _ => "_ are never found: not one of their cases is predicted correctly.",
            };
            fill(template, &[quoted_list(names, classes)])
        }
        Finding::MostAlarmsFalse(_) => false_alarm_warning(tally, names).unwrap_or_default(),
        Finding::Chance(side) => against_chance(*side, tally)?,
        Finding::AtFloor => fill(
            "Every prediction is wrong. _ is below chance, and the _ is _, the lowest possible with _ classes.",
            &[
                opening(Balanced),
                mention(Adjusted),
                shown(Adjusted, tally)?.into(),
                tally.classes.len().to_string().into(),
            ],
        ),
    })
}

pub fn false_alarm_warning(tally: &Tally, names: &[String]) -> Option<Prose> {
    let class = mostly_false_alarms(tally)?;
    let precision = percent_beside(tally.precision(class).ok()?, 0.5);
    Some(fill(
        "Most alarms are false: the precision of _ is _.",
        &[quoted(names, class), precision.into()],
    ))
}

fn balanced_unmeasurable(reason: &Unmeasurable, tally: &Tally, names: &[String]) -> Prose {
    let fallback = shown(Metric::BalancedOverPresent, tally).map(|value| {
        fill(
            " Over the _ classes that have cases it is _, which is what scikit-learn returns.",
            &[tally.present().len().to_string().into(), value.into()],
        )
    });
    fill(
        "_ is not measurable, because _._",
        &[
            opening(Balanced),
            why_unmeasurable(reason, names),
            fallback.unwrap_or_default(),
        ],
    )
}

fn blame(lead: &str, class: usize, tally: &Tally, names: &[String]) -> Result<Prose, Unmeasurable> {
    Ok(fill(
        "_ the commonest class: _ makes up _ of the cases and is found _ of the time. _ counts every class equally, and gives _.",
        &[
            fill(lead, &[opening(Accuracy)]),
            quoted(names, class),
            percent_beside(tally.prevalence(class)?, tally.accuracy()?).into(),
            percent(tally.recall(class)?).into(),
            opening(Balanced),
            shown(Balanced, tally)?.into(),
        ],
    ))
}

fn against_baseline(
    side: Ordering,
    tally: &Tally,
    names: &[String],
) -> Result<Prose, Unmeasurable> {
    let (accuracy, baseline) = (tally.accuracy()?, tally.baseline()?);
    let template = match side {
        Ordering::Greater => "At _, _ beats doing nothing: always answering _ scores _.",
        Ordering::Equal => {
            "At _, _ is no better than doing nothing: always answering _ also scores _."
        }
        Ordering::Less => "At _, _ loses to doing nothing: always answering _ scores _.",
    };
    Ok(fill(
        template,
        &[
            shown(Accuracy, tally)?.into(),
            mention(Accuracy),
            quoted(names, tally.largest()),
            percent_beside(baseline, accuracy).into(),
        ],
    ))
}

fn against_chance(side: Ordering, tally: &Tally) -> Result<Prose, Unmeasurable> {
    let template = match side {
        Ordering::Greater => "_ is above the _ that blind guessing gets, so the _ is positive.",
        Ordering::Equal => "_ is exactly at chance, the _ that blind guessing gets, so the _ is 0.",
        Ordering::Less => {
            "_ is below chance, under the _ that blind guessing gets, so the _ is negative."
        }
    };
    let chance = reference_percent(chance_level(tally.classes.len()), tally.balanced()?);
    Ok(fill(
        template,
        &[opening(Balanced), chance.into(), mention(Adjusted)],
    ))
}

/// The three leading scores in one line, for a screen reader to announce.
pub fn summary(tally: &Tally) -> String {
    let lines = Metric::HEADLINE.map(|metric| {
        let value = shown(metric, tally);
        let value = value.as_deref().unwrap_or("not measurable");
        format!("{} {value}.", metric_name(metric))
    });
    lines.join(" ")
}
