//! Each class's cases as a pile of dots, which a line parts in two.
//!
//! A pile has one arrangement and two sizes. At one, its area is in proportion to its cases. At the
//! other, all piles have the same area. So one change of scale turns accuracy into balanced accuracy.

use std::fmt::Write;
use std::ops::Range;

/// The room on each side of the line.
pub const HALF_WIDTH: f64 = 300.0;
/// In a pile's own units, where dots are `PITCH` apart.
pub const DOT_RADIUS: f64 = 7.0;
const PITCH: i32 = 20;
/// A class with fewer dots than this gets dots of its own size, so that its recall can be seen.
const FEWEST_DOTS: f64 = 10.0;
/// No dot is drawn closer to the next than this, however little it stands for.
const LEAST_PITCH: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pile {
    pub dots: usize,
    /// What one dot stands for.
    pub unit: f64,
    rows: usize,
    /// When each case counts the same, and when each class does.
    pub scales: [f64; 2],
    /// Whether the first scale is more than its share, to keep it in sight.
    pub is_enlarged: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crowd {
    pub piles: Vec<Pile>,
    /// Of each class's band.
    pub height: f64,
    /// What a dot of the largest class stands for.
    pub unit: f64,
}

/// The least of 1, 2, 5, 10, 20… that gives at most this many dots.
fn unit_for(size: f64, most_dots: f64, is_whole: bool) -> f64 {
    let mut power = 1.0;
    while !is_whole && size / power < most_dots {
        power /= 10.0;
    }
    loop {
        if let Some(step) = [1.0, 2.0, 5.0]
            .into_iter()
            .find(|step| size / (step * power) <= most_dots)
        {
            return step * power;
        }
        power *= 10.0;
    }
}

impl Crowd {
    /// `are_whole` says that the sizes count cases, which cannot be split.
    pub fn of(sizes: &[f64], are_whole: bool) -> Self {
        let (height, most_dots) = match sizes.len() {
            ..=2 => (110.0, 400.0),
            3..=5 => (56.0, 160.0),
            _ => (24.0, 70.0),
        };
        let largest = sizes.iter().copied().fold(0.0, f64::max);
        let unit = unit_for(largest.max(1e-300), most_dots, are_whole);
        // The widest spacing that lets the whole pile stand on one side, and the rows that give it.
        let arranged = |dots: usize| {
            let pitch = |rows: usize| {
                (height / rows as f64).min(HALF_WIDTH / (dots.div_ceil(rows) + 1) as f64)
            };
            (1..=dots.min(30)).fold((0.0, 1), |best, rows| {
                if pitch(rows) > best.0 {
                    (pitch(rows), rows)
                } else {
                    best
                }
            })
        };
        let counted = |&size: &f64| {
            let is_small = size > 0.0 && size / unit < FEWEST_DOTS;
            let unit = if is_small {
                unit_for(size, 2.5 * FEWEST_DOTS, are_whole).min(unit)
            } else {
                unit
            };
            ((size / unit).round() as usize, unit)
        };
        let counts: Vec<(usize, f64)> = sizes.iter().map(counted).collect();
        let room = |dots: usize| arranged(dots).0.min(0.6 * height + 10.0).powi(2) * dots as f64;
        let area = counts
            .iter()
            .filter(|count| count.0 > 0)
            .fold(f64::MAX, |area, count| area.min(room(count.0)));
        let pile = |(&(dots, unit), &size): (&(usize, f64), &f64)| {
            let even = (area / dots.max(1) as f64).sqrt().min(HALF_WIDTH);
            let by_cases = even * (size / largest.max(1e-300)).sqrt();
            Pile {
                dots,
                unit,
                rows: arranged(dots).1,
                scales: [by_cases.max(LEAST_PITCH.min(even)), even]
                    .map(|pitch| pitch / f64::from(PITCH)),
                is_enlarged: dots > 0 && by_cases < LEAST_PITCH.min(even),
            }
        };
        Self {
            piles: counts.iter().zip(sizes).map(pile).collect(),
            height,
            unit,
        }
    }
}

impl Pile {
    /// How many dots stand left of the line. A side with any cases has a dot.
    pub fn left_of_line(&self, left: f64, right: f64) -> usize {
        let dots = (self.dots as f64 * left / (left + right)).round() as usize;
        dots.min(self.dots.saturating_sub(usize::from(right > 0.0)))
            .max(usize::from(left > 0.0))
    }

    /// From the foot of the line. Each side fills outwards, so only a dot that crosses ever moves.
    pub fn place(&self, dot: usize, is_left: bool) -> (i32, i32) {
        let slot = if is_left { dot } else { self.dots - 1 - dot };
        let (column, row) = ((slot / self.rows) as i32, (slot % self.rows) as i32);
        let x = column * PITCH + PITCH * 3 / 4;
        (if is_left { -x } else { x }, -row * PITCH - PITCH / 2)
    }

    /// A path of these dots, all on one side.
    pub fn outline(&self, dots: Range<usize>, is_left: bool) -> String {
        let mut path = String::new();
        for (x, y) in dots.map(|dot| self.place(dot, is_left)) {
            let _ = write!(
                path,
                "M{} {y}a7 7 0 0 0 14 0a7 7 0 0 0 -14 0z",
                x - DOT_RADIUS as i32
            );
        }
        path
    }
}
