//! 95% intervals for the difference between two scores. `docs/comparing.md` cites the methods.

use super::Interval;
use super::interval::Z;

/// Cases that two models both scored, and how many of them only one got right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disagreement {
    pub cases: f64,
    pub only_first: f64,
    pub only_second: f64,
}

impl Disagreement {
    /// `None` if no cases could give these counts.
    pub fn new(cases: f64, [first, second]: [f64; 2], both_right: f64) -> Option<Self> {
        let is_possible = both_right <= first.min(second) && first + second - both_right <= cases;
        is_possible.then_some(Self {
            cases,
            only_first: first - both_right,
            only_second: second - both_right,
        })
    }

    pub fn total(classes: &[Self]) -> Self {
        let sum = |count: fn(&Self) -> f64| classes.iter().map(count).sum();
        Self {
            cases: sum(|class| class.cases),
            only_first: sum(|class| class.only_first),
            only_second: sum(|class| class.only_second),
        }
    }
}

/// For scores from separate cases, each with its own interval: Newcombe's square-and-add.
pub fn unpaired_interval([(first, a), (second, b)]: [(f64, Interval); 2]) -> Interval {
    let added = |one: f64, other: f64| (one * one + other * other).sqrt();
    Interval::between(
        first - second - added(first - a.low, b.high - second),
        first - second + added(a.high - first, second - b.low),
    )
}

/// For the mean of the classes' differences in recall. With one class this is Bonett and Price's
/// interval, which adds a case for each model. Several classes share those two cases, and the
/// smallest take the most, since they hold most of the doubt.
pub fn paired_interval(classes: &[Disagreement]) -> Interval {
    let doubt: f64 = classes.iter().map(|class| 1.0 / class.cases).sum();
    let (mut observed, mut centre, mut variance) = (0.0, 0.0, 0.0);
    for class in classes {
        let added = 1.0 / class.cases / doubt;
        let cases = class.cases + 2.0 * added;
        let [first, second] = [class.only_first, class.only_second].map(|n| (n + added) / cases);
        observed += (class.only_first - class.only_second) / class.cases;
        centre += first - second;
        // Many small classes need the divisor n − 1, which this tends to.
        variance += (first + second - (first - second).powi(2)) / (cases - 1.0 + added);
    }
    Interval::exactly(centre)
        .widened(Z * variance.sqrt())
        .enclosing(Interval::exactly(observed))
        .map(|sum| sum / classes.len() as f64)
        .clamped(Interval::between(-1.0, 1.0))
}
