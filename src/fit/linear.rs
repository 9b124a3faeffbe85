//! Sums of the four cells of a two-class matrix, and ratios of them.

use std::ops::{Add, Mul, Sub};

/// True negatives, false positives, false negatives and true positives, as counts or as shares.
pub type FourCells = [f64; 4];

/// A multiple of each cell, added up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Linear(pub [f64; 4]);

pub const TN: Linear = Linear([1.0, 0.0, 0.0, 0.0]);
pub const FP: Linear = Linear([0.0, 1.0, 0.0, 0.0]);
pub const FN: Linear = Linear([0.0, 0.0, 1.0, 0.0]);
pub const TP: Linear = Linear([0.0, 0.0, 0.0, 1.0]);
pub const TOTAL: Linear = Linear([1.0; 4]);
pub const NEGATIVES: Linear = Linear([1.0, 1.0, 0.0, 0.0]);
pub const POSITIVES: Linear = Linear([0.0, 0.0, 1.0, 1.0]);
/// The cases predicted negative, and those predicted positive.
pub const CLEARED: Linear = Linear([1.0, 0.0, 1.0, 0.0]);
pub const FLAGGED: Linear = Linear([0.0, 1.0, 0.0, 1.0]);

impl Linear {
    #[inline(always)]
    pub fn of(self, cells: &FourCells) -> f64 {
        let [a, b, c, d] = self.0;
        a * cells[0] + b * cells[1] + c * cells[2] + d * cells[3]
    }

    /// Its largest multiple, whatever the sign.
    pub fn size(self) -> f64 {
        let [a, b, c, d] = self.0;
        a.abs().max(b.abs()).max(c.abs()).max(d.abs())
    }

    pub fn over(self, bottom: Self) -> Ratio {
        Ratio { top: self, bottom }
    }
}

impl Add for Linear {
    type Output = Self;

    #[inline(always)]
    fn add(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] + a, self.0[1] + b, self.0[2] + c, self.0[3] + d])
    }
}

impl Sub for Linear {
    type Output = Self;

    #[inline(always)]
    fn sub(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] - a, self.0[1] - b, self.0[2] - c, self.0[3] - d])
    }
}

impl Mul<f64> for Linear {
    type Output = Self;

    #[inline(always)]
    fn mul(self, by: f64) -> Self {
        let [a, b, c, d] = self.0;
        Self([a * by, b * by, c * by, d * by])
    }
}

/// Its bottom is never negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    pub top: Linear,
    pub bottom: Linear,
}

impl Ratio {
    /// With nothing to divide by it is 0, which is what scikit-learn reports.
    pub fn of(&self, cells: &FourCells) -> f64 {
        let bottom = self.bottom.of(cells);
        if bottom > 0.0 {
            self.top.of(cells) / bottom
        } else {
            0.0
        }
    }

    /// A sum that is positive where the ratio is over `bound`.
    #[inline(always)]
    pub fn less(&self, bound: f64) -> Linear {
        self.top - self.bottom * bound
    }
}
