//! Arithmetic on a number that is known only to lie between two others.

use super::Interval;

/// A range this narrow is one number with floating-point noise around it.
const NOISE: f64 = 1e-11;

impl Interval {
    pub fn between(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub fn exactly(value: f64) -> Self {
        Self::between(value, value)
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    /// The number, if the range leaves only one.
    pub fn value(self) -> Option<f64> {
        (self.width() <= NOISE).then_some(if self.low == 0.0 { 0.0 } else { self.high })
    }

    /// For a function that only rises, or only falls.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Self {
        Self::exactly(function(self.low)).enclosing(Self::exactly(function(self.high)))
    }

    pub fn widened(self, margin: f64) -> Self {
        Self::between(self.low - margin, self.high + margin)
    }

    pub fn enclosing(self, other: Self) -> Self {
        Self::between(self.low.min(other.low), self.high.max(other.high))
    }

    /// What the two share. If that is nothing, its width is negative.
    pub fn within(self, other: Self) -> Self {
        Self::between(self.low.max(other.low), self.high.min(other.high))
    }

    /// Each end moved into `limits`.
    pub fn clamped(self, limits: Self) -> Self {
        self.map(|end| end.max(limits.low).min(limits.high))
    }

    /// The gap between the two, which is 0 if they meet.
    pub fn distance(self, other: Self) -> f64 {
        (-self.within(other).width()).max(0.0)
    }

    pub fn sum(ranges: impl Iterator<Item = Self>) -> Self {
        ranges.fold(Self::exactly(0.0), |sum, range| {
            Self::between(sum.low + range.low, sum.high + range.high)
        })
    }
}
