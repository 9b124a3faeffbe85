//! Matching a reported number against every candidate.

use super::candidate::Candidate;
use super::definitions::{ADJUSTED, BALANCED, DEFINITIONS, Definition, definition};
use super::evidence::Evidence;
use super::slips::{Slip, slips};
use super::thresholds::fitting_ranges;
use crate::explain::format::in_last_place;
use crate::metrics::compare;
use crate::text::Reported;

/// Past this many classes, candidates that come one to a class fit by luck too often to count.
const MOST_CLASSES_FOR_PER_CLASS: usize = 10;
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
    pub value: f64,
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
    pub threshold_ranges: Vec<(f64, f64)>,
    /// The share of all numbers this precise, from 0 to 1, that would fit some candidate.
    pub coincidence: f64,
}

impl Verdict {
    /// Whether the number is a chance-adjusted score, as far as its best fit tells.
    pub fn is_adjusted(&self) -> &'static str {
        match self.matches.first() {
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
    candidates: Vec<(Candidate, f64)>,
}

impl Inquiry {
    pub fn new(evidence: &Evidence, named: &'static Definition) -> Self {
        let size = evidence.size();
        let slipped = |score: &'static Definition| {
            let with_slip = move |slip: Slip| {
                Candidate::all(score, size).map(move |plain| Candidate {
                    slip: Some(slip.clone()),
                    ..plain
                })
            };
            // With many classes, a slip on each one's own score could only ever be a clue.
            let is_worthwhile = !score.is_per_class() || size <= MOST_CLASSES_FOR_PER_CLASS;
            if is_worthwhile {
                slips(evidence, score)
            } else {
                Vec::new()
            }
            .into_iter()
            .flat_map(with_slip)
        };
        let adjusted = definition(ADJUSTED).filter(|_| named.id == BALANCED);
        let (common_slips, rare_slips): (Vec<_>, Vec<_>) = slipped(named).partition(|candidate| {
            matches!(candidate.slip, Some(Slip::Transposed | Slip::FoldMean))
        });
        let others = DEFINITIONS
            .iter()
            .filter(|other| *other != named)
            .flat_map(|other| Candidate::all(other, size));
        // Another tool's meaning of the name, or its nearest relatives, come before any slip.
        let (close, distant): (Vec<_>, Vec<_>) =
            others.partition(|candidate| DEFINITIONS[..7].contains(candidate.definition));
        let ranked = Candidate::all(named, size)
            .chain(close)
            .chain(common_slips)
            .chain(distant)
            .chain(rare_slips)
            .chain(adjusted.into_iter().flat_map(slipped));
        let mut candidates: Vec<(Candidate, f64)> = ranked
            .filter_map(|candidate| candidate.value(evidence).map(|value| (candidate, value)))
            .collect();
        // A slip that changes nothing explains nothing.
        let plain: Vec<(Candidate, f64)> = candidates
            .iter()
            .filter(|(candidate, _)| {
                !candidate.has_slip()
                    && [Some(named), adjusted].contains(&Some(candidate.definition))
            })
            .cloned()
            .collect();
        candidates.retain(|(candidate, value)| {
            let is_unslipped = |(other, other_value): &(Candidate, f64)| {
                other.definition == candidate.definition
                    && other.class == candidate.class
                    && compare(*value, *other_value).is_eq()
            };
            !candidate.has_slip() || !plain.iter().any(is_unslipped)
        });
        Self { named, candidates }
    }

    /// The named score's value, or each class's.
    pub fn right_values(&self) -> impl Iterator<Item = &(Candidate, f64)> {
        self.candidates.iter().take_while(|(candidate, _)| {
            candidate.definition == self.named && !candidate.has_slip()
        })
    }

    pub fn verdict(&self, evidence: &Evidence, reported: &Reported) -> Verdict {
        let slack = |candidate: &Candidate| {
            evidence.rounding
                * if candidate.definition.can_be_negative() {
                    2.0
                } else {
                    1.0
                }
        };
        let fits = |(candidate, value): &&(Candidate, f64)| {
            (value - reported.value).abs() <= reported.tolerance() + slack(candidate)
        };
        let counts = |(candidate, _): &&(Candidate, f64)| {
            !candidate.is_per_class() || evidence.size() <= MOST_CLASSES_FOR_PER_CLASS
        };
        let (mut sound, mut lucky): (Vec<_>, Vec<_>) =
            self.candidates.iter().filter(fits).partition(counts);
        if reported.is_too_coarse() {
            (sound, lucky) = (Vec::new(), [sound, lucky].concat());
        }
        let matches = merge(&sound, evidence, MOST_MATCHES);
        let outcome = match matches.first().map(Match::best) {
            None => Outcome::Unexplained,
            Some(best) if best.definition == self.named && !best.has_slip() => Outcome::Confirmed,
            Some(_) => Outcome::Explained,
        };
        let mut by_distance: Vec<_> = self
            .candidates
            .iter()
            .filter(counts)
            .filter(|_| sound.is_empty() && !reported.is_too_coarse())
            .collect();
        by_distance.sort_by(|a, b| {
            (a.1 - reported.value)
                .abs()
                .total_cmp(&(b.1 - reported.value).abs())
        });
        by_distance.truncate(4 * NEAREST);
        Verdict {
            outcome,
            matches,
            clues: merge(&lucky, evidence, MOST_CLUES),
            nearest: merge(&by_distance, evidence, NEAREST),
            threshold_ranges: match outcome {
                Outcome::Confirmed => Vec::new(),
                _ => fitting_ranges(evidence, self.named, reported),
            },
            coincidence: coincidence(
                self.candidates
                    .iter()
                    .filter(counts)
                    .map(|candidate| candidate.1),
                reported.decimals,
            ),
        }
    }
}

fn merge(candidates: &[&(Candidate, f64)], evidence: &Evidence, most: usize) -> Vec<Match> {
    let mut matches: Vec<Match> = Vec::new();
    for (candidate, value) in candidates.iter().take(20 * most).copied() {
        let is_same = |known: &Match| {
            compare(known.value, *value).is_eq()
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

fn coincidence(values: impl Iterator<Item = f64>, decimals: usize) -> f64 {
    let mut shown: Vec<f64> = Vec::new();
    for place in values
        .filter(|value| (0.0..=1.0).contains(value))
        .map(|value| in_last_place(value, decimals))
    {
        if !shown.contains(&place) {
            shown.push(place);
        }
    }
    shown.len() as f64 / (10_f64.powi(decimals as i32) + 1.0)
}
