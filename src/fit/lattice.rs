//! The matrices of whole counts in a polytope.
//!
//! A polytope may be a needle at any slant, with few such matrices along a great length. So it is
//! sliced across the directions in which it is thinnest, as in Lenstra's algorithm.

use std::ops::ControlFlow;

use super::linear::{FourCells, Linear, Ratio};
use super::polytope::Polytope;

/// One sum of cells that is known as a count, such as the number of cases.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// Each multiple is 0 or 1.
    pub sum: Linear,
    pub count: f64,
}

impl Size {
    /// The whole values that a sum can take in the polytope.
    fn counts(&self, polytope: &Polytope, sum: Linear) -> (f64, f64) {
        let (low, high) = polytope.range(&self.share(sum));
        ((low * self.count).ceil(), (high * self.count).floor())
    }

    pub fn share(&self, sum: Linear) -> Ratio {
        sum.over(self.sum)
    }

    /// Cuts away what lies beyond a sum's first and last whole values.
    pub fn snap(&self, polytope: &mut Polytope, sum: Linear) {
        let (low, high) = self.counts(polytope, sum);
        if high - low < 100.0 && !polytope.is_empty() {
            polytope.keep(&self.share(sum), low / self.count, high / self.count);
        }
    }
}

/// A coordinate: the sum that reads it from a matrix, and the change of cells that adds 1 to it alone.
#[derive(Clone, Copy)]
struct Axis {
    sum: Linear,
    step: [i64; 4],
}

/// Far corners overflow on the way, and wrapping brings them back exactly.
#[inline(always)]
fn moved([a, b, c, d]: [i64; 4], step: &[i64; 4], times: i64) -> [i64; 4] {
    let add = |cell: i64, step: i64| cell.wrapping_add(step.wrapping_mul(times));
    [
        add(a, step[0]),
        add(b, step[1]),
        add(c, step[2]),
        add(d, step[3]),
    ]
}

/// Takes each matrix in turn, and `None` for each slice on the way, so that it can count the work.
type Visitor<'a, B> = dyn FnMut(Option<FourCells>) -> ControlFlow<B> + 'a;

/// Visits every matrix of this size in the polytope, from the middle outwards.
pub fn scan<B>(polytope: &Polytope, size: &Size, visit: &mut Visitor<B>) -> ControlFlow<B> {
    // This cell makes up the count, and the other three are free.
    let filler = size
        .sum
        .0
        .iter()
        .position(|&multiple| multiple == 1.0)
        .unwrap_or(0);
    let mut axes = [1, 2, 3].map(|offset| {
        let (cell, mut sum, mut step) = ((filler + offset) % 4, [0.0; 4], [0; 4]);
        (sum[cell], step[cell], step[filler]) = (1.0, 1, -size.sum.0[cell] as i64);
        Axis {
            sum: Linear(sum),
            step,
        }
    });
    reduce(&mut axes, polytope, size);
    let mut origin = [0; 4];
    origin[filler] = size.count as i64;
    slices(polytope, size, &axes, origin, visit)
}

/// Exchanges the axes for ones along which the polytope is thinner, the thinnest first.
fn reduce(axes: &mut [Axis; 3], polytope: &Polytope, size: &Size) {
    let centre = polytope.centre();
    let mut offsets = axes.map(|axis| {
        let (share, middle) = (size.share(axis.sum), size.share(axis.sum).of(&centre));
        polytope
            .corners()
            .map(|corner| share.of(corner) - middle)
            .collect::<Vec<f64>>()
    });
    let dot = |a: &[f64], b: &[f64]| (0..a.len()).fold(0.0, |sum, at| sum + a[at] * b[at]);
    for _ in 0..40 {
        let mut is_settled = true;
        for (wide, thin) in [(1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2)] {
            let square = dot(&offsets[thin], &offsets[thin]);
            let overlap = dot(&offsets[wide], &offsets[thin]) / square;
            let sum = axes[wide].sum - axes[thin].sum * overlap.round();
            // Past this size a coordinate is no longer exact.
            if overlap.abs() > 0.55 && sum.size() * size.count < 1e14 {
                for at in 0..offsets[wide].len() {
                    offsets[wide][at] -= overlap.round() * offsets[thin][at];
                }
                axes[thin].step = moved(axes[thin].step, &axes[wide].step, overlap.round() as i64);
                (axes[wide].sum, is_settled) = (sum, false);
            }
        }
        if is_settled {
            break;
        }
    }
    for (first, second) in [(0, 1), (1, 2), (0, 1)] {
        if dot(&offsets[first], &offsets[first]) > dot(&offsets[second], &offsets[second]) {
            axes.swap(first, second);
            offsets.swap(first, second);
        }
    }
}

fn slices<B>(
    polytope: &Polytope,
    size: &Size,
    axes: &[Axis],
    origin: [i64; 4],
    visit: &mut Visitor<B>,
) -> ControlFlow<B> {
    let (low, high) = size.counts(polytope, axes[0].sum);
    let middle = ((low + high) / 2.0).floor() as i64;
    for turn in 0..(high - low + 1.0).max(0.0) as i64 {
        let value = middle
            + if turn % 2 == 0 {
                -turn / 2
            } else {
                turn / 2 + 1
            };
        let at = moved(origin, &axes[0].step, value);
        if axes.len() == 1 {
            visit(Some([
                at[0] as f64,
                at[1] as f64,
                at[2] as f64,
                at[3] as f64,
            ]))?;
        } else {
            visit(None)?;
            let (mut slice, share) = (polytope.clone(), value as f64 / size.count);
            slice.keep(&size.share(axes[0].sum), share, share);
            slices(&slice, size, &axes[1..], at, visit)?;
        }
    }
    ControlFlow::Continue(())
}
