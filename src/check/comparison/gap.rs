//! How far apart two results are, and how sure that is.

use std::collections::HashMap;

use super::{Scored, Standing};
use crate::metrics::{
    ClassChange, Disagreement, Interval, Metric, Table, compare, paired_interval, unpaired_interval,
};
use crate::state::CompareView;

/// The first result's score less the second's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub value: f64,
    pub interval: Option<Interval>,
}

/// What the intervals rest on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Paired(Disagreement),
    /// The classes are equally large in both, so these may be the same cases.
    PerhapsSameCases,
    DifferentCases,
    /// The link pairs them with counts that their matrices rule out.
    ImpossiblePairing,
    /// Weights and shares do not say how many cases there are.
    NoCounts,
}

pub struct Gap {
    pub entries: [usize; 2],
    pub basis: Basis,
    pub balanced: Option<Difference>,
    pub accuracy: Option<Difference>,
    /// Empty if the two results' classes cannot be matched.
    pub(super) classes: Vec<MatchedClass>,
}

/// A class that has cases in either result.
pub(super) struct MatchedClass {
    pub name: String,
    /// Its place in the first result that has it, which gives it its colour.
    pub place: usize,
    pub hits: [f64; 2],
    pub cases: [f64; 2],
    pub change: ClassChange,
}

impl Gap {
    pub(super) fn between(pair: [&Standing; 2], view: &CompareView) -> Self {
        let (entries, sides) = (pair.map(|side| side.entry), pair.map(|side| &side.whole));
        let claimed = both_right(view, entries, sides);
        let paired = claimed.as_ref().and_then(|both| disagreements(sides, both));
        let total = paired.as_deref().map(Disagreement::total);
        let basis = match total {
            _ if !sides.iter().all(|side| side.tally.counts_cases) => Basis::NoCounts,
            Some(total) => Basis::Paired(total),
            None if claimed.is_some() => Basis::ImpossiblePairing,
            None if have_equal_sizes(sides) => Basis::PerhapsSameCases,
            None => Basis::DifferentCases,
        };
        let difference = |metric: Metric, paired: Option<&[Disagreement]>| {
            let [first, second] = [sides[0].score(metric).ok()?, sides[1].score(metric).ok()?];
            let own = sides.map(|side| metric.interval(&side.tested));
            let interval = own[0].zip(own[1]).map(|(a, b)| match paired {
                Some(classes) => paired_interval(classes),
                None => unpaired_interval([(first, a), (second, b)]),
            });
            let value = if compare(first, second).is_eq() {
                0.0
            } else {
                first - second
            };
            Some(Difference { value, interval })
        };
        let has_equal_chance = sides[0].tested.classes.len() == sides[1].tested.classes.len();
        Self {
            entries,
            basis,
            balanced: difference(Metric::Balanced, paired.as_deref()).filter(|_| has_equal_chance),
            accuracy: difference(Metric::Accuracy, total.as_ref().map(std::slice::from_ref)),
            classes: matched_classes(sides),
        }
    }
}

/// For each class, the cases that both got right, if that is known.
fn both_right(view: &CompareView, [a, b]: [usize; 2], sides: [&Scored; 2]) -> Option<Vec<f64>> {
    let (earlier, later) = (&view.entries[a.min(b)], &view.entries[a.max(b)]);
    if a == b || (later.scores.is_some() && later.scores == earlier.scores) {
        // Of two thresholds on the same scores, one gets right all of a class that the other does.
        let classes = sides[0].tally.classes.iter().zip(&sides[1].tally.classes);
        return Some(classes.map(|(a, b)| a.hits.min(b.hits)).collect());
    }
    later
        .both_right
        .get(a.min(b))
        .filter(|counts| !counts.is_empty())
        .cloned()
}

/// One for each class that has cases.
fn disagreements([first, second]: [&Scored; 2], both_right: &[f64]) -> Option<Vec<Disagreement>> {
    if first.table.names != second.table.names || both_right.len() != first.table.size() {
        return None;
    }
    let classes = first
        .tally
        .classes
        .iter()
        .zip(&second.tally.classes)
        .zip(both_right);
    let counted = classes.map(|((a, b), &both)| {
        Disagreement::new(a.actual(), [a.hits, b.hits], both).filter(|_| a.actual() == b.actual())
    });
    let mut classes: Vec<Disagreement> = counted.collect::<Option<_>>()?;
    classes.retain(|class| class.cases > 0.0);
    Some(classes)
}

pub(super) fn have_equal_sizes(sides: [&Scored; 2]) -> bool {
    let [first, second] = sides.map(|side| {
        let mut sizes: Vec<f64> = side
            .tested
            .classes
            .iter()
            .map(|class| class.actual())
            .collect();
        sizes.sort_unstable_by(f64::total_cmp);
        sizes
    });
    let is_equal = |(a, b): (&f64, &f64)| a == b || compare(a / b, 1.0).is_eq();
    first.len() == second.len() && first.iter().zip(&second).all(is_equal)
}

/// Each class's place in the two results. Names decide, unless one result has given none.
fn places([first, second]: [&[String]; 2]) -> Vec<[Option<usize>; 2]> {
    let is_unnamed = |names: &[String]| {
        (0..)
            .zip(names)
            .all(|(class, name)| *name == Table::default_name(class))
    };
    let mut unmatched: HashMap<&String, usize> = second.iter().zip(0..).collect();
    let shares_a_name = first.iter().any(|name| unmatched.contains_key(name));
    let is_one_unnamed = first.len() == second.len() && (is_unnamed(first) || is_unnamed(second));
    if first == second || (is_one_unnamed && !shares_a_name) {
        return (0..first.len()).map(|class| [Some(class); 2]).collect();
    } else if !shares_a_name || unmatched.len() < second.len() {
        return Vec::new();
    }
    let mut places: Vec<_> = (0..)
        .zip(first)
        .map(|(class, name)| [Some(class), unmatched.remove(name)])
        .collect();
    let left_over = (0..second.len()).filter(|&class| unmatched.contains_key(&second[class]));
    places.extend(left_over.map(|class| [None, Some(class)]));
    places
}

fn matched_classes(sides: [&Scored; 2]) -> Vec<MatchedClass> {
    let totals = sides.map(|side| side.tally.total());
    let matched = |places: [Option<usize>; 2]| {
        let counts = [0, 1].map(|side| {
            places[side]
                .map(|class| sides[side].tally.classes[class])
                .unwrap_or_default()
        });
        let [first, second] = [0, 1].map(|side| sides[side].tally.recall(places[side]?).ok());
        let side = usize::from(places[0].is_none());
        Some(MatchedClass {
            name: sides[side].table.names[places[side]?].clone(),
            place: places[side]?,
            hits: counts.map(|class| class.hits),
            cases: counts.map(|class| class.actual()),
            change: ClassChange {
                // A class that one result lacks has no change in recall, so all of its part is mix.
                recalls: [first.or(second)?, second.or(first)?],
                shares: [0, 1].map(|side| counts[side].actual() / totals[side]),
            },
        })
    };
    let places = places(sides.map(|side| &side.table.names[..]));
    places.into_iter().filter_map(matched).collect()
}
