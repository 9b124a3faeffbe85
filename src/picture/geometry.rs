//! Areas, and lengths as SVG writes them.

use crate::text::decimal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> (f64, f64) {
        (
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn grown(self, across: f64, down: f64) -> Self {
        Self {
            left: self.left - across,
            top: self.top - down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }
}

pub fn number(value: f64) -> String {
    decimal::text((value * 100.0).round() / 100.0)
}

pub fn attributes(lengths: &[(&str, f64)]) -> String {
    let written = |&(name, value): &(&str, f64)| format!(" {name}=\"{}\"", number(value));
    lengths.iter().map(written).collect()
}
