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

/// Bars of equal width that grow from the height `base`, each `scale` times its bin long. A negative
/// scale points down. A bin with anything in it is never too short to see.
fn bars(bins: &[f64], base: f64, scale: f64) -> String {
    let slot = 1.0 / bins.len() as f64;
    let mut path = String::new();
    for (index, &bin) in bins.iter().enumerate().filter(|&(_, &bin)| bin > 0.0) {
        let left = units((index as f64 + 0.08) * slot);
        let rise = units((scale * bin).abs().max(0.007).copysign(scale));
        let (y, width) = (units(1.0 - base), units(slot * 0.84));
        let _ = write!(path, "M{left} {y}v{}h{width}v{rise}z", -rise);
    }
    path
}

/// The first histogram hangs under a line and the second stands on it. In one pair of outlines they
/// share a scale of cases, and in the other a scale of shares of each class.
pub fn mirrored(histograms: [&[f64]; 2]) -> [[String; 2]; 2] {
    let totals = histograms.map(|bins| bins.iter().sum::<f64>().max(f64::MIN_POSITIVE));
    let peaks = histograms.map(|bins| bins.iter().copied().fold(f64::MIN_POSITIVE, f64::max));
    let [under, over] = [peaks[0] / totals[0], peaks[1] / totals[1]];
    let line = (under / (under + over)).clamp(0.3, 0.7);
    [[1.0; 2], totals].map(|units| {
        let scale = f64::min(
            (line - 0.03) * units[0] / peaks[0],
            (0.97 - line) * units[1] / peaks[1],
        );
        [
            bars(histograms[0], line - 0.005, -scale / units[0]),
            bars(histograms[1], line + 0.005, scale / units[1]),
        ]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_flip_the_vertical_axis() {
        assert_eq!(line(&[(0.0, 0.0), (0.5, 1.0)]), "M0 2000L1000 0");
    }

    #[test]
    fn bars_skip_empty_bins() {
        assert_eq!(bars(&[0.0, 5.0], 0.5, 0.1), "M1080 1000v-1000h840v1000z");
    }
}
