//! A convex set of matrices, held as its corners. Each corner is four shares that add up to 1.
//!
//! Every cut leaves a margin far wider than rounding can take back, so no matrix that satisfies it
//! is ever lost. That is what makes an empty polytope a proof.

use super::linear::{FourCells, Linear, Ratio};

const MARGIN: f64 = 1e-14;
/// It bounds the time of a cut. Leaving a cut out loses no matrix.
const MOST_CORNERS: usize = 200;

#[derive(Clone, Copy)]
struct Corner {
    at: FourCells,
    /// The three cuts that meet here, oldest first. Corners that share two are joined by an edge.
    faces: [u32; 3],
}

#[derive(Clone)]
pub struct Polytope {
    corners: Vec<Corner>,
    faces: u32,
}

impl Polytope {
    pub fn everything() -> Self {
        let corner = |(cell, faces)| {
            let mut at = [-MARGIN; 4];
            at[cell] = 1.0 + 3.0 * MARGIN;
            Corner { at, faces }
        };
        let faces = [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]];
        Self {
            corners: (0..).zip(faces).map(corner).collect(),
            faces: 4,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.corners.is_empty()
    }

    pub fn corners(&self) -> impl ExactSizeIterator<Item = &FourCells> {
        self.corners.iter().map(|corner| &corner.at)
    }

    pub fn centre(&self) -> FourCells {
        let sum = self
            .corners()
            .fold(Linear([0.0; 4]), |sum, &at| sum + Linear(at));
        (sum * (1.0 / self.corners.len() as f64))
            .0
            .map(|share| share.max(0.0))
    }

    /// The least and the greatest value. A ratio of sums takes both at corners.
    pub fn range(&self, ratio: &Ratio) -> (f64, f64) {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for corner in &self.corners {
            let value = ratio.top.of(&corner.at) / ratio.bottom.of(&corner.at);
            low = if value < low { value } else { low };
            high = if value > high { value } else { high };
        }
        (low, high)
    }

    /// Keeps the part where the sum is not negative.
    pub fn cut(&mut self, sum: Linear) {
        self.cut_if_deep(sum, 0.0);
    }

    /// The same, unless that takes less than `least` of its width. Says whether it cut.
    pub fn cut_if_deep(&mut self, sum: Linear, least: f64) -> bool {
        let least_margin = MARGIN * sum.size().max(1.0);
        let (mut margin, mut low, mut high, mut kept, mut index) = (least_margin, 0.0, 0.0, 0, 0);
        while index < self.corners.len() {
            let height = sum.of(&self.corners[index].at) + margin;
            // Rounding could put a corner this close on either side, so the plane moves clear of it.
            if height.abs() < least_margin / 8.0 {
                (margin, low, kept, index) = (margin + least_margin / 3.0, 0.0, 0, 0);
                continue;
            }
            low = if height < low { height } else { low };
            high = if height > high { height } else { high };
            if height > 0.0 {
                self.corners.swap(kept, index);
                kept += 1;
            }
            index += 1;
        }
        if -low <= least * (high - low) || self.corners.len() > MOST_CORNERS {
            return false;
        }
        let all = self.corners.len();
        for outer in kept..all {
            let Corner {
                at: outside,
                faces: [x, y, z],
            } = self.corners[outer];
            let depth = sum.of(&outside) + margin;
            for inner in 0..kept {
                let Corner {
                    at: inside,
                    faces: [a, b, c],
                } = self.corners[inner];
                let faces = match (
                    a == x || a == y || a == z,
                    b == x || b == y || b == z,
                    c == x || c == y || c == z,
                ) {
                    (true, true, _) => [a, b, self.faces],
                    (true, _, true) => [a, c, self.faces],
                    (_, true, true) => [b, c, self.faces],
                    _ => continue,
                };
                let height = sum.of(&inside) + margin;
                let at = Linear(inside)
                    + (Linear(outside) - Linear(inside)) * (height / (height - depth));
                self.corners.push(Corner { at: at.0, faces });
            }
        }
        self.corners.drain(kept..all);
        self.faces += 1;
        true
    }

    /// Keeps the part where the ratio is from `low` to `high`.
    pub fn keep(&mut self, ratio: &Ratio, low: f64, high: f64) {
        self.cut(ratio.less(low));
        self.cut(ratio.less(high) * -1.0);
    }
}
