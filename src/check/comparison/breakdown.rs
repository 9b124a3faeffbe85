//! A gap as parts that add up to it, each with its arithmetic.

use super::gap::{Difference, Gap, MatchedClass};
use crate::chart::Scale;
use crate::explain::format::{clipped, trimmed};
use crate::explain::{Prose, Term, Tone, amount, fraction, one_over};
use crate::metrics::{ClassChange, Metric};

/// Past this many, the classes with the smallest parts are shown added up.
const MOST_CLASSES: usize = 6;
const TIMES: Term = Term::Operator("×");

pub type Addend = Vec<Term>;

pub struct Contribution {
    pub label: Prose,
    pub value: f64,
    /// The sum of the parts before it, and that sum with this one.
    pub span: [f64; 2],
    /// Its arithmetic: these, added up.
    pub addends: Vec<Addend>,
}

pub struct Breakdown {
    pub metric: Metric,
    pub difference: Difference,
    /// Empty if the two results do not have the same classes.
    pub parts: Vec<Contribution>,
}

impl Breakdown {
    fn new(metric: Metric, difference: Difference, parts: Vec<(Prose, f64, Vec<Addend>)>) -> Self {
        let mut so_far = 0.0;
        let stacked = |(label, value, addends)| {
            let span = [so_far, so_far + value];
            so_far = span[1];
            Contribution {
                label,
                value,
                span,
                addends,
            }
        };
        Self {
            metric,
            difference,
            parts: parts.into_iter().map(stacked).collect(),
        }
    }

    /// The sum of the parts.
    pub fn addends(&self) -> Vec<Addend> {
        Vec::from_iter(self.parts.iter().map(|part| vec![number(part.value)]))
    }

    /// An axis that holds every part and interval.
    pub fn scale(breakdowns: &[Self]) -> Scale {
        let ends = breakdowns.iter().flat_map(|breakdown| {
            let Difference { value, interval } = breakdown.difference;
            let limits = interval
                .into_iter()
                .flat_map(|limits| [limits.low, limits.high]);
            breakdown
                .parts
                .iter()
                .map(|part| part.span[1])
                .chain(limits)
                .chain([value])
        });
        let (low, high) = ends.fold((0.0, 0.0), |(low, high), end| (end.min(low), end.max(high)));
        match high - low {
            0.0 => Scale::between(-0.01, 0.01),
            span => Scale::between(low - 0.05 * span, high + 0.05 * span),
        }
    }

    /// Positions on that axis, labelled in points.
    pub fn ticks(scale: Scale) -> impl Iterator<Item = (f64, String)> {
        let label = move |tick: f64| (scale.position(tick), trimmed(100.0 * tick, 10));
        scale.ticks(4).into_iter().map(label)
    }
}

impl Gap {
    /// Balanced accuracy's, then accuracy's, where each is measurable in both results.
    pub fn breakdowns(&self) -> Vec<Breakdown> {
        let balanced =
            (self.balanced).map(|gap| Breakdown::new(Metric::Balanced, gap, self.by_class()));
        let accuracy =
            (self.accuracy).map(|gap| Breakdown::new(Metric::Accuracy, gap, self.by_cause()));
        balanced.into_iter().chain(accuracy).collect()
    }

    /// The classes, if each has cases in both results.
    pub(super) fn shared_classes(&self) -> &[MatchedClass] {
        let is_shared = self.classes.iter().all(|class| !class.cases.contains(&0.0));
        if is_shared { &self.classes } else { &[] }
    }

    pub(super) fn total(&self, part: fn(&ClassChange) -> f64) -> f64 {
        self.classes.iter().map(|class| part(&class.change)).sum()
    }

    fn by_class(&self) -> Vec<(Prose, f64, Vec<Addend>)> {
        let count = self.shared_classes().len();
        let (shown, rest) = largest(self.shared_classes(), &|change| change.balanced_part(count));
        let part = |class: &MatchedClass| {
            let recalls =
                [0, 1].map(|side| fraction(amount(class.hits[side]), amount(class.cases[side])));
            let label = Prose::toned(clipped(&class.name, 40), Tone::Class(class.place));
            (
                label,
                class.change.balanced_part(count),
                vec![times_change(one_over(count), recalls)],
            )
        };
        let others = format!("{} other classes", count - shown.len());
        let rest = rest.map(|value| (others.into(), value, Vec::new()));
        shown.into_iter().map(part).chain(rest).collect()
    }

    fn by_cause(&self) -> Vec<(Prose, f64, Vec<Addend>)> {
        let cause =
            |label: &str, part: fn(&ClassChange) -> f64, terms: fn(&ClassChange) -> Vec<Term>| {
                let (shown, rest) = largest(&self.classes, &part);
                let addends = shown.iter().map(|class| terms(&class.change));
                let addends = addends.chain(rest.map(|value| vec![number(value)]));
                (label.into(), self.total(part), addends.collect())
            };
        if self.classes.is_empty() {
            return Vec::new();
        }
        vec![
            cause("Recalls", ClassChange::recall_part, |class| {
                times_change(number(class.mean_share()), class.recalls.map(number))
            }),
            cause("Mix of classes", ClassChange::mix_part, |class| {
                times_change(number(class.mean_recall()), class.shares.map(number))
            }),
        ]
    }
}

/// The classes to show, and the sum of the parts of any others.
fn largest<'a>(
    classes: &'a [MatchedClass],
    part: &dyn Fn(&ClassChange) -> f64,
) -> (Vec<&'a MatchedClass>, Option<f64>) {
    let mut shown: Vec<&MatchedClass> = classes.iter().collect();
    if shown.len() <= MOST_CLASSES {
        return (shown, None);
    }
    shown.sort_by(|a, b| part(&b.change).abs().total_cmp(&part(&a.change).abs()));
    let rest = shown
        .drain(MOST_CLASSES - 1..)
        .map(|class| part(&class.change))
        .sum();
    (shown, Some(rest))
}

fn times_change(weight: Term, [first, second]: [Term; 2]) -> Vec<Term> {
    let [open, minus, close] = ["(", "−", ")"].map(Term::Operator);
    vec![weight, TIMES, open, first, minus, second, close]
}

/// Two more decimals than a result has, so that a calculator gives that result.
fn number(value: f64) -> Term {
    match trimmed(value, 6) {
        negative if negative.starts_with('−') => Term::Number(format!("({negative})")),
        digits => Term::Number(digits),
    }
}
