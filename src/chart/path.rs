//! SVG paths from points in the unit square, with y pointing up.

use std::fmt::Write;

/// Paths are drawn in this box, which is then stretched to the chart.
pub const VIEW_BOX: &str = "0 0 2000 2000";
const SIDE: f64 = 2000.0;

fn units(fraction: f64) -> i32 {
    (fraction * SIDE).round() as i32
}

/// The part of [`VIEW_BOX`] from `x` to its right edge.
pub fn view_box_right_of(x: f64) -> String {
    format!("{} 0 {} 2000", units(x), units(1.0 - x))
}

pub fn line(points: &[(f64, f64)]) -> String {
    let mut path = String::new();
    for &(x, y) in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        let _ = write!(path, "{command}{} {}", units(x), units(1.0 - y));
    }
    path
}

/// Bars of equal width that grow from the height `base`; the tallest is `reach` long, and a
/// negative reach points down. A bin with anything in it is never too short to see.
pub fn bars(bins: &[f64], base: f64, reach: f64) -> String {
    let tallest = bins.iter().copied().fold(0.0, f64::max);
    let slot = 1.0 / bins.len() as f64;
    let mut path = String::new();
    for (index, &bin) in bins.iter().enumerate().filter(|&(_, &bin)| bin > 0.0) {
        let left = units((index as f64 + 0.08) * slot);
        let rise = units(reach * (bin / tallest).max(0.015));
        let (y, width) = (units(1.0 - base), units(slot * 0.84));
        let _ = write!(path, "M{left} {y}v{}h{width}v{rise}z", -rise);
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_flip_the_vertical_axis() {
        assert_eq!(line(&[(0.0, 0.0), (0.5, 1.0)]), "M0 2000L1000 0");
    }

    #[test]
    fn bars_skip_empty_bins_and_scale_to_the_tallest() {
        assert_eq!(bars(&[0.0, 7.0], 0.5, 0.5), "M1080 1000v-1000h840v1000z");
    }
}
