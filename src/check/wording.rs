//! A verdict in words.

use super::definitions::ADJUSTED;
use super::evidence::Evidence;
use super::verdict::{Inquiry, Match, Outcome, Verdict};
use crate::explain::format::{exact, fixed, in_last_place, percent};
use crate::explain::{fill_plain, why_unmeasurable};
use crate::metrics::{Unmeasurable, adjusted_floor, compare};
use crate::text::Reported;

/// Causes that leave no trace in one matrix.
pub const NOT_RECOVERABLE: [&str; 5] = [
    "The number is a mean of scores for each batch or fold.",
    "The last, incomplete batch was dropped.",
    "The rows were shuffled on one side only.",
    "The cases had sample weights.",
    "The number and the matrix come from different data.",
];

/// A value in the reported number's form, with `extra` more digits.
pub fn shown_beside(value: f64, reported: &Reported, extra: usize) -> String {
    let decimals = (reported.decimals + extra).clamp(3, 15);
    // More digits keep an imperfect score from reading as perfect.
    let is_clear = |decimals: &usize| {
        value >= 1.0 || in_last_place(value, *decimals) < in_last_place(1.0, *decimals)
    };
    let decimals = (decimals..16).find(is_clear).unwrap_or(16);
    if reported.is_percent {
        fixed(100.0 * value, decimals - 2) + "%"
    } else {
        fixed(value, decimals)
    }
}

/// The verdict's heading, and the sentence under it.
pub fn headline(
    verdict: &Verdict,
    inquiry: &Inquiry,
    evidence: &Evidence,
    reported: &Reported,
) -> (String, String) {
    let name = inquiry.named.name;
    let values: Vec<String> = inquiry
        .right_values()
        .take(4)
        .map(|(candidate, value)| {
            format!(
                "{} is {}",
                candidate.title(evidence),
                shown_beside(*value, reported, 2)
            )
        })
        .collect();
    let right = match (&values[..], evidence.tally.balanced()) {
        ([], Err(reason @ (Unmeasurable::Absent(_) | Unmeasurable::NoCases))) => fill_plain(
            "Here _ is not measurable, because _.",
            &[name, &why_unmeasurable(&reason, &evidence.names).text()],
        ),
        ([], _) => fill_plain(
            "Here _ is not measurable: these results do not determine it.",
            &[name],
        ),
        _ => format!("Here {}.", values.join("; ")),
    };
    let heading = match (verdict.outcome, verdict.matches.first()) {
        (Outcome::Confirmed, Some(found)) => {
            format!("Confirmed: this is {}", found.best().title(evidence))
        }
        (_, Some(found)) => format!("This fits {}", found.best().title(evidence)),
        _ if reported.is_too_coarse() => "Too few digits to check".into(),
        _ => "Nothing that was tried gives this number".into(),
    };
    (heading, right)
}

/// Why the named score could never be this number, whatever the predictions.
pub fn impossibility(
    inquiry: &Inquiry,
    evidence: &Evidence,
    reported: &Reported,
) -> Option<String> {
    let named = inquiry.named;
    let classes = evidence.tally.present().len().max(2);
    let floor = if named.id == ADJUSTED || !named.can_be_negative() {
        adjusted_floor(classes)
    } else {
        -1.0
    };
    let is_under_floor = reported.value + reported.tolerance() < floor;
    let under_floor = || {
        format!(
            "with {classes} classes the adjusted score cannot be under {}",
            fixed(floor, 3)
        )
    };
    let reason = if reported.value - reported.tolerance() > 1.0 {
        "no score here can be over 100%".into()
    } else if reported.value < 0.0 && !named.can_be_negative() {
        let also = if is_under_floor {
            format!(", and {}", under_floor())
        } else {
            String::new()
        };
        format!("plain {} cannot be negative{also}", named.name)
    } else if is_under_floor {
        if named.id == ADJUSTED {
            under_floor()
        } else {
            "it cannot be under −1".into()
        }
    } else {
        return None;
    };
    Some(format!("As named, the number is impossible: {reason}."))
}

/// How far to trust the verdict.
pub fn caveats(verdict: &Verdict, evidence: &Evidence, reported: &Reported) -> Vec<String> {
    let mut caveats = Vec::new();
    if reported.is_too_coarse() {
        caveats.push("With one significant digit, nearly any score would pass. Get at least two, and better four.".into());
        if let Some(equal) = verdict
            .clues
            .iter()
            .find(|clue| compare(clue.value, reported.value).is_eq())
        {
            let template = "It does equal _ exactly. If your tool prints every digit and drops trailing zeros, as Python does, type _.";
            caveats.push(fill_plain(
                template,
                &[
                    &equal.best().title(evidence),
                    &fixed(reported.value, reported.decimals + 3),
                ],
            ));
        }
    } else if !verdict.matches.is_empty() {
        let luck = if verdict.coincidence >= 0.1 {
            "With so few digits nearly anything fits"
        } else {
            "A fit is not a proof"
        };
        if verdict.outcome == Outcome::Explained || verdict.coincidence >= 0.1 {
            caveats.push(format!(
                "{luck}: {} of all numbers this precise would match something here.",
                percent(verdict.coincidence)
            ));
        }
        caveats.extend(separation(&verdict.matches, reported));
    }
    if evidence.rounding > reported.tolerance() / 10.0 {
        caveats.push(format!(
            "The results are themselves rounded, so a fit allows for {} either way.",
            exact(evidence.rounding)
        ));
    }
    let ranges: Vec<String> = verdict
        .threshold_ranges
        .iter()
        .take(3)
        .map(|&(low, high)| {
            if low == high {
                format!("at {}", exact(low))
            } else {
                format!("between {} and {}", exact(low), exact(high))
            }
        })
        .collect();
    if !ranges.is_empty() {
        caveats.push(format!("A clue only: the named score reads this at a threshold {}. Almost any number fits some threshold.", ranges.join(", or ")));
    }
    caveats
}

fn separation(matches: &[Match], reported: &Reported) -> Option<String> {
    let (best, others) = matches
        .split_first()
        .filter(|(_, others)| !others.is_empty())?;
    let different: Vec<&Match> = others
        .iter()
        .filter(|other| compare(other.value, best.value).is_ne())
        .collect();
    if different.is_empty() {
        return Some(
            "The fits are exactly equal on this data, so no further digit can separate them."
                .into(),
        );
    }
    let separates = |decimals: &usize| {
        different.iter().all(|other| {
            in_last_place(other.value, *decimals) != in_last_place(best.value, *decimals)
        })
    };
    let digits = match (reported.decimals + 1..14).find(separates)? - reported.decimals {
        1 => "One more digit".into(),
        more => format!("{more} more digits"),
    };
    let rivals = if different.len() == others.len() {
        "the others"
    } else {
        "those that are not exactly equal to it"
    };
    Some(format!("{digits} would tell the first fit from {rivals}."))
}
