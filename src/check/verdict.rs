//! Matching a reported number against every candidate.

use super::candidate::Candidate;
use super::definitions::{ADJUSTED, BALANCED, Definition, Suspicion, definition};
use super::evidence::Evidence;
use super::luck::luck;
use super::slips::{Slip, slips};
use super::thresholds::fitting_ranges;
use crate::metrics::{Interval, TIE};
use crate::text::Reported;

/// Past this many classes, candidates that come one to a class fit by luck too often to count.
const MOST_CLASSES_FOR_PER_CLASS: usize = 10;
/// When this share of all numbers would fit, a fit is little evidence of its cause.
const MUCH_LUCK: f64 = 0.1;
const MOST_MATCHES: usize = 12;
const MOST_CLUES: usize = 3;
const NEAREST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Confirmed,
    Explained,
    Unexplained,
}

impl Outcome {
    pub fn id(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Explained => "explained",
            Self::Unexplained => "unexplained",
        }
    }
}

/// Candidates that are one calculation, the most plausible first.
#[derive(Clone)]
pub struct Match {
    pub candidates: Vec<Candidate>,
    pub value: Interval,
}

impl Match {
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    pub fn ids(&self) -> Vec<String> {
        let mut ids: Vec<String> = Vec::new();
        for id in self.candidates.iter().map(Candidate::id) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }
}

pub struct Verdict {
    pub outcome: Outcome,
    pub matches: Vec<Match>,
    /// Fits that are too easy to get by luck to make a verdict.
    pub clues: Vec<Match>,
    /// When nothing fits, the candidates that come closest.
    pub nearest: Vec<Match>,
    /// Other thresholds at which the named score would read as reported.
    pub threshold_ranges: Vec<(Candidate, Vec<Interval>)>,
    /// The share of arbitrary numbers this precise that would fit some candidate.
    pub luck: f64,
}

impl Verdict {
    pub fn may_be_luck(&self) -> bool {
        self.luck >= MUCH_LUCK
    }

    /// Whether the number is a chance-adjusted score, as far as its best fit tells.
    pub fn is_adjusted(&self) -> &'static str {
        match self.matches.first() {
            _ if self.outcome == Outcome::Explained && self.may_be_luck() => "unknown",
            Some(best) if best.best().definition.id == ADJUSTED => "yes, by its best fit",
            Some(_) => "no, by its best fit",
            None => "unknown",
        }
    }
}

/// Every candidate for one set of results and one name. Typing the number only filters them.
pub struct Inquiry {
    pub named: &'static Definition,
    /// The most plausible first.
    candidates: Vec<Valued>,
}

type Valued = (Candidate, Interval);

/// The order of suspicion, within which definitions and slips keep their own.
fn rank(candidate: &Candidate, named: &Definition) -> u8 {
    let definition = candidate.definition;
    match &candidate.slip {
        None if definition == named => 0,
        Some(_) if definition != named => 7,
        Some(Slip::UndefinedAsZero | Slip::HardLabels | Slip::ClippedAtZero) => 1,
        None if definition.is_akin_to(named) => 2,
        None if definition.suspicion == Suspicion::Usual => 3,
        Some(Slip::Transposed | Slip::FoldMean) => 4,
        None => 5,
        Some(_) => 6,
    }
}

impl Inquiry {
    pub fn new(evidence: &Evidence, named: &'static Definition) -> Self {
        let size = evidence.size();
        let valued = |candidate: Candidate| {
            let value = candidate.value(evidence).ok()?;
            Some((candidate, value))
        };
        let others = Candidate::applicable(evidence).filter(|other| *other != named);
        let plain = [named].into_iter().chain(others);
        let plain = plain.flat_map(|definition| Candidate::all(definition, size));
        let mut candidates: Vec<Valued> = plain.filter_map(valued).collect();
        let adjusted = definition(ADJUSTED).filter(|_| named.id == BALANCED);
        // With many classes, a slip on each one's own score could only ever be a clue.
        let is_worthwhile =
            |score: &&Definition| !score.is_per_class() || size <= MOST_CLASSES_FOR_PER_CLASS;
        for score in [named].into_iter().chain(adjusted).filter(is_worthwhile) {
            let plain = Candidate::all(score, size);
            let plain: Vec<_> = plain.map(|plain| (plain.value(evidence), plain)).collect();
            for slip in slips(evidence, score) {
                for (right, plain) in &plain {
                    let slip = Some(slip.clone());
                    // A slip that changes nothing explains nothing.
                    let differs = |(_, value): &Valued| {
                        !right.as_ref().is_ok_and(|right| are_equal(*right, *value))
                    };
                    candidates.extend(valued(Candidate { slip, ..*plain }).filter(differs));
                }
            }
        }
        candidates.sort_by_key(|(candidate, _)| rank(candidate, named));
        Self { named, candidates }
    }

    /// The named score's value, or each class's.
    pub fn right_values(&self) -> impl Iterator<Item = &Valued> {
        self.candidates.iter().take_while(|(candidate, _)| {
            candidate.definition == self.named && !candidate.has_slip()
        })
    }

    pub fn verdict(&self, evidence: &Evidence, reported: &Reported) -> Verdict {
        let possible = |(candidate, value): &Valued| {
            let spread = if candidate.definition.can_be_negative() {
                2.0
            } else {
                1.0
            };
            value.widened(spread * evidence.rounding)
        };
        let number = Interval::exactly(reported.value);
        let fits = |valued: &&Valued| possible(valued).distance(number) <= reported.tolerance();
        let counts = |(candidate, _): &&Valued| {
            !candidate.is_per_class() || evidence.size() <= MOST_CLASSES_FOR_PER_CLASS
        };
        let (mut sound, mut lucky): (Vec<_>, Vec<_>) =
            self.candidates.iter().filter(fits).partition(counts);
        if reported.is_too_coarse() {
            (sound, lucky) = (Vec::new(), [sound, lucky].concat());
            // So many fit that only the exact ones are worth the space.
            lucky.sort_by_key(|(_, value)| !are_equal(*value, number));
        }
        let matches = merge(&sound, evidence, MOST_MATCHES);
        let outcome = match matches.first().map(Match::best) {
            None => Outcome::Unexplained,
            Some(best) if best.definition == self.named && !best.has_slip() => Outcome::Confirmed,
            Some(_) => Outcome::Explained,
        };
        let has_no_cause = sound.is_empty() && !reported.is_too_coarse();
        let counted = || self.candidates.iter().filter(counts);
        let mut by_distance: Vec<_> = counted().filter(|_| has_no_cause).collect();
        by_distance.sort_by(|a, b| a.1.distance(number).total_cmp(&b.1.distance(number)));
        by_distance.truncate(4 * NEAREST);
        let moves = outcome != Outcome::Confirmed
            && evidence.scores.is_some()
            && self.named.formula.needs_only_a_tally();
        let at_other_thresholds = |score: Candidate| {
            let ranges = fitting_ranges(evidence, &score, number.widened(reported.tolerance()));
            (!ranges.is_empty()).then_some((score, ranges))
        };
        Verdict {
            outcome,
            matches,
            clues: merge(&lucky, evidence, MOST_CLUES),
            nearest: merge(&by_distance, evidence, NEAREST),
            threshold_ranges: Candidate::all(self.named, 2)
                .filter(|_| moves)
                .filter_map(at_other_thresholds)
                .collect(),
            luck: luck(counted().map(possible), reported),
        }
    }
}

fn are_equal(one: Interval, other: Interval) -> bool {
    (one.low - other.low)
        .abs()
        .max((one.high - other.high).abs())
        <= TIE
}

fn merge(candidates: &[&Valued], evidence: &Evidence, most: usize) -> Vec<Match> {
    let mut matches: Vec<Match> = Vec::new();
    for (candidate, value) in candidates.iter().take(20 * most).copied() {
        let is_same = |known: &Match| {
            known.value.distance(*value) <= TIE
                && known.best().is_same_calculation(candidate, evidence)
        };
        match matches.iter().position(is_same) {
            Some(index) => matches[index].candidates.push(candidate.clone()),
            None if matches.len() < most => matches.push(Match {
                candidates: vec![candidate.clone()],
                value: *value,
            }),
            None => {}
        }
    }
    matches
}
