use serde::{Deserialize, Serialize};

use crate::text::decimal::clamp;

/// A linear axis. Positions run from 0 at `low` to 1 at `high`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
}

impl Scale {
    pub const UNIT: Self = Self {
        low: 0.0,
        high: 1.0,
    };

    pub fn between(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    /// An axis with round ends that holds `low` to `high`.
    pub fn around(low: f64, high: f64) -> Self {
        // A span of nothing, or of the last few digits, could not be divided into steps.
        let span = if high > low { high - low } else { low.abs() };
        let span = span.max(1e-9 * low.abs().max(high.abs())).max(1e-100);
        let exponent = span.log10().round() as i32 - 1;
        let unit = times_power_of_ten(1.0, exponent);
        let first = (low / unit).floor();
        Self {
            low: times_power_of_ten(first, exponent).min(low),
            high: times_power_of_ten((high / unit).ceil().max(first + 1.0), exponent).max(high),
        }
    }

    /// Values off the axis stick to its nearer end.
    pub fn position(&self, value: f64) -> f64 {
        clamp((value - self.low) / (self.high - self.low), 0.0, 1.0)
    }

    pub fn value(&self, position: f64) -> f64 {
        self.low + position * (self.high - self.low)
    }

    /// `parts + 1` evenly spaced values, both ends included.
    pub fn divide(&self, parts: usize) -> Vec<f64> {
        (0..=parts)
            .map(|part| self.value(part as f64 / parts as f64))
            .collect()
    }

    /// The exponent of the power of ten that divides the axis into about a thousand steps.
    fn step_exponent(&self) -> i32 {
        (self.high - self.low).log10().round() as i32 - 3
    }

    /// The finest step of a drag.
    pub fn step(&self) -> f64 {
        times_power_of_ten(1.0, self.step_exponent())
    }

    /// The nearest whole step, as a short decimal.
    pub fn round(&self, value: f64) -> f64 {
        times_power_of_ten((value / self.step()).round(), self.step_exponent())
    }

    /// The nearest whole step on the axis.
    pub fn snap(&self, value: f64) -> f64 {
        clamp(self.round(value), self.low, self.high)
    }

    /// The roundest value under a pointer. A pixel can span several steps, and must not skip 0.15.
    pub fn snap_to_pixel(&self, value: f64, pixels: f64) -> f64 {
        let reach = 0.6 * (self.high - self.low) / pixels;
        let rounded = [10.0, 5.0].map(|steps| {
            let stride = steps * self.step();
            self.snap((value / stride).round() * stride)
        });
        let mut candidates = [self.low, self.high].into_iter().chain(rounded);
        let near = candidates.find(|round| (round - value).abs() <= reach);
        near.unwrap_or_else(|| self.snap(value))
    }

    /// Round values on the axis: at most `most` steps of 1, 2, 2.5 or 5 times a power of ten.
    pub fn ticks(&self, most: usize) -> Vec<f64> {
        let least_step = (self.high - self.low) / most as f64;
        let exponent = least_step.log10().floor() as i32 - 1;
        let digits = [10.0, 20.0, 25.0, 50.0]
            .into_iter()
            .find(|&digits| times_power_of_ten(digits, exponent) >= least_step)
            .unwrap_or(100.0);
        let first = (self.low / times_power_of_ten(digits, exponent)).floor();
        (0..=most + 1)
            .map(|index| times_power_of_ten((first + index as f64) * digits, exponent))
            .filter(|tick| (self.low..=self.high).contains(tick))
            .collect()
    }
}

/// Divides for negative exponents: 3 / 10 is 0.3, but 3 × 0.1 is not. Never gives −0.
fn times_power_of_ten(digits: f64, exponent: i32) -> f64 {
    let power = 10_f64.powi(exponent.abs());
    0.0 + if exponent < 0 {
        digits / power
    } else {
        digits * power
    }
}

/// A position as an SVG length. Charts are laid out in percentages, so they need no resizing.
pub fn percent(position: f64) -> String {
    let hundredths = (position.max(0.0) * 1e4).round() as u32;
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round() {
        assert_eq!(Scale::UNIT.ticks(4), [0.0, 0.25, 0.5, 0.75, 1.0]);
        let logits = Scale {
            low: -7.3,
            high: 4.1,
        };
        assert_eq!(logits.ticks(6), [-6.0, -4.0, -2.0, 0.0, 2.0, 4.0]);
    }

    #[test]
    fn snapping_gives_short_decimals_on_the_axis() {
        assert_eq!(Scale::UNIT.snap(0.1 + 0.2), 0.3);
        assert_eq!(Scale::UNIT.snap(0.14962), 0.15);
        assert_eq!(Scale::UNIT.snap(1.2), 1.0);
        assert_eq!(Scale::UNIT.snap(-0.0001).to_string(), "0");
    }

    #[test]
    fn a_pointer_reaches_every_hundredth_at_any_width() {
        for pixels in 200..1400 {
            let pixels = f64::from(pixels);
            let under =
                |pixel| Scale::UNIT.snap_to_pixel((f64::from(pixel) + 0.3) / pixels, pixels);
            let reached: Vec<f64> = (-1..=pixels as i32).map(under).collect();
            assert!(reached.is_sorted(), "{pixels}");
            for hundredths in 0..=100 {
                assert!(
                    reached.contains(&(f64::from(hundredths) / 100.0)),
                    "{pixels}"
                );
            }
        }
    }

    #[test]
    fn lengths_keep_two_decimals() {
        assert_eq!(percent(0.0305), "3.05%");
    }
}
