//! A verdict in words.

use super::candidate::Candidate;
use super::definitions::{ADJUSTED, Definition};
use super::evidence::Evidence;
use super::verdict::{Inquiry, Match, Outcome, Verdict};
use crate::explain::format::{capitalised, exact, fixed, in_last_place, percent};
use crate::explain::{fill_plain, range_text, why_unmeasurable};
use crate::metrics::{Interval, adjusted_floor, compare};
use crate::state::Lack;
use crate::text::Reported;

/// Causes that leave no trace in one matrix.
const NOT_RECOVERABLE: [&str; 5] = [
    "The number is a mean of scores for each batch or fold.",
    "The last, incomplete batch was dropped.",
    "The rows were shuffled on one side only.",
    "The cases had sample weights.",
    "The number and the matrix come from different data.",
];

/// All that is said of a number, for the screen and the exports alike.
pub struct Answer {
    pub reported: Reported,
    pub named: &'static Definition,
    pub verdict: Verdict,
    pub heading: String,
    /// What the named score is, and why it could never be the number.
    pub lead: String,
    /// How far to trust the verdict.
    pub caveats: Vec<String>,
    /// Clues and advice under their titles. None is empty.
    pub lists: Vec<(&'static str, Vec<String>)>,
}

impl Answer {
    pub fn new(inquiry: &Inquiry, evidence: &Evidence, reported: Reported) -> Self {
        let verdict = inquiry.verdict(evidence, &reported);
        let titled = |matches: &[Match]| -> Vec<String> {
            matches
                .iter()
                .map(|found| found.line(evidence, &reported))
                .collect()
        };
        let has_no_cause = verdict.outcome == Outcome::Unexplained && !reported.is_too_coarse();
        let advice = NOT_RECOVERABLE.into_iter().filter(|_| has_no_cause);
        let mut lists = vec![
            (
                "Clues only: these fit too easily by luck",
                titled(&verdict.clues),
            ),
            ("The nearest candidates", titled(&verdict.nearest)),
            (
                "Causes that one matrix cannot reveal",
                advice.map(String::from).collect(),
            ),
        ];
        lists.retain(|list| !list.1.is_empty());
        let impossible = impossibility(inquiry, evidence, &reported).unwrap_or_default();
        Self {
            heading: heading(&verdict, evidence, &reported),
            lead: impossible + &right_value(inquiry, evidence, &reported),
            caveats: caveats(&verdict, evidence, &reported),
            named: inquiry.named,
            lists,
            verdict,
            reported,
        }
    }

    /// The heading and the sentence under it.
    pub fn summary(&self) -> String {
        format!("{}. {}", self.heading, self.lead)
    }
}

impl Match {
    /// Its title and its value.
    pub fn line(&self, evidence: &Evidence, reported: &Reported) -> String {
        let title = capitalised(&self.best().title(evidence));
        format!("{title}: {}", shown_beside(self.value, reported))
    }

    /// Where it comes from, and what else it is called.
    pub fn background(&self, evidence: &Evidence) -> String {
        let is_worth_naming = |other: &&Candidate| {
            !other.definition.is_absence_rule() || !evidence.tally.absent().is_empty()
        };
        let others = self.candidates[1..].iter().filter(is_worth_naming);
        let same: Vec<String> = others.take(3).map(|other| other.title(evidence)).collect();
        let background = self.best().background();
        match same.is_empty() {
            true => background,
            false => format!(
                "{background} Here it is the same calculation as: {}.",
                same.join("; ")
            ),
        }
    }
}

/// A value in the reported number's form, with two more digits.
fn shown_beside(range: Interval, reported: &Reported) -> String {
    let Some(value) = range.value() else {
        return range_text(range, reported.decimals.clamp(3, 6), reported.is_percent);
    };
    let decimals = (reported.decimals + 2).clamp(3, 15);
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

fn heading(verdict: &Verdict, evidence: &Evidence, reported: &Reported) -> String {
    let Some(found) = verdict.matches.first() else {
        return match evidence.lacks {
            _ if reported.is_too_coarse() => "Too few digits to check",
            Some(Lack::Rows) => "Nothing in this link gives this number, but it lacks the rows",
            Some(Lack::Scores) => "Nothing in this link gives this number, but it lacks the scores",
            None => "Nothing that was tried gives this number",
        }
        .into();
    };
    let is_vague = found.value.width() + 2.0 * evidence.rounding > 2.0 * reported.tolerance();
    let template = match verdict.outcome {
        Outcome::Confirmed if is_vague => "This agrees with _, as far as rounded results can tell",
        Outcome::Confirmed => "Confirmed: this is _",
        _ if verdict.may_be_luck() => "This may be luck, but it fits _",
        _ => "This fits _",
    };
    fill_plain(template, &[&found.best().title(evidence)])
}

fn right_value(inquiry: &Inquiry, evidence: &Evidence, reported: &Reported) -> String {
    let clause = |(candidate, value): &(Candidate, Interval)| {
        format!(
            "{} is {}",
            candidate.title(evidence),
            shown_beside(*value, reported)
        )
    };
    let clauses: Vec<String> = inquiry.right_values().take(4).map(clause).collect();
    let first = Candidate::all(inquiry.named, 1).next();
    match first.and_then(|first| first.value(evidence).err()) {
        Some(reason) if clauses.is_empty() => fill_plain(
            "Here _ is not measurable, because _.",
            &[
                &inquiry.named.name,
                &why_unmeasurable(&reason, &evidence.names).text(),
            ],
        ),
        _ => format!("Here {}.", clauses.join("; ")),
    }
}

/// Why the named score could never be this number, whatever the predictions.
fn impossibility(inquiry: &Inquiry, evidence: &Evidence, reported: &Reported) -> Option<String> {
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
    Some(format!("As named, the number is impossible: {reason}. "))
}

fn caveats(verdict: &Verdict, evidence: &Evidence, reported: &Reported) -> Vec<String> {
    let mut caveats = Vec::new();
    if let Some(lack) = evidence
        .lacks
        .filter(|_| verdict.outcome != Outcome::Confirmed)
    {
        let (lacking, untried) = match lack {
            Lack::Rows => ("rows", "Rows out of step"),
            Lack::Scores => ("scores", "Other thresholds and the areas under curves"),
        };
        caveats.push(format!("This link holds the matrix, but not the {lacking} behind it. {untried} were not tried, so its sender may have seen another verdict. Open the file to try them."));
    }
    if reported.is_too_coarse() {
        caveats.push("With one significant digit, nearly any score would pass. Get at least two, and better four.".into());
        caveats.extend(exact_fits(verdict, evidence, reported));
    } else if !verdict.matches.is_empty() {
        if verdict.outcome == Outcome::Explained || verdict.may_be_luck() {
            caveats.push(format!(
                "A fit is not a proof: {} of all numbers this precise would match something here.",
                percent(verdict.luck)
            ));
        }
        let is_open = |found: &Match| found.value.value().is_none();
        if verdict.matches.iter().any(is_open) {
            caveats.push("The report’s rounding limits this check, so more digits in the number would not help. Give the matrix, or a report with more digits (digits=4 in scikit-learn).".into());
        } else if evidence.rounding == 0.0 {
            caveats.extend(separation(&verdict.matches, reported));
        }
    }
    if evidence.rounding > reported.tolerance() / 10.0 {
        caveats.push(format!(
            "The results are themselves rounded, so a fit allows for {} either way.",
            exact(evidence.rounding)
        ));
    }
    for (score, ranges) in &verdict.threshold_ranges {
        let stretch =
            |range: &Interval| format!("between {} and {}", exact(range.low), exact(range.high));
        let stretches: Vec<String> = ranges.iter().take(3).map(stretch).collect();
        caveats.push(fill_plain(
            "A clue only: _ reads this at a threshold _. Almost any number fits some threshold.",
            &[&score.title(evidence), &stretches.join(", or ")],
        ));
    }
    caveats
}

/// A short number may be an exact one whose zeros were dropped.
fn exact_fits(verdict: &Verdict, evidence: &Evidence, reported: &Reported) -> Option<String> {
    let is_exact = |clue: &&Match| {
        clue.value
            .value()
            .is_some_and(|value| compare(value, reported.value).is_eq())
    };
    let exact = verdict.clues.iter().filter(is_exact);
    let titles: Vec<String> = exact.map(|clue| clue.best().title(evidence)).collect();
    (!titles.is_empty()).then(|| {
        fill_plain(
            "It is exactly _. If your tool prints every digit and drops trailing zeros, as Python does, type _.",
            &[&titles.join("; and also "), &fixed(reported.value, reported.decimals + 3)],
        )
    })
}

fn separation(matches: &[Match], reported: &Reported) -> Option<String> {
    let (best, others) = matches
        .split_first()
        .filter(|(_, others)| !others.is_empty())?;
    let different: Vec<&Match> = others
        .iter()
        .filter(|other| compare(other.value.low, best.value.low).is_ne())
        .collect();
    if different.is_empty() {
        return Some(
            "The fits are exactly equal on this data, so no further digit can separate them."
                .into(),
        );
    }
    let separates = |decimals: &usize| {
        different.iter().all(|other| {
            in_last_place(other.value.low, *decimals) != in_last_place(best.value.low, *decimals)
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
