//! Fills and strokes, in the forms of SVG 1.1.

use super::geometry::attributes;
use crate::text::decimal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    channels: [u8; 3],
    opacity: f64,
}

impl Colour {
    /// Reads what a browser computes: `rgb()`, `rgba()`, or the `color(srgb …)` of a mixture.
    /// What is invisible has no colour.
    pub fn read(computed: &str) -> Option<Self> {
        let (function, arguments) = computed.split_once('(')?;
        let full = if function == "color" { 255.0 } else { 1.0 };
        let mut numbers = arguments.split([' ', ',', ')']).filter_map(decimal::parse);
        let mut channel = || numbers.next().map(|value| (value * full).round() as u8);
        let channels = [channel()?, channel()?, channel()?];
        Self {
            channels,
            opacity: 1.0,
        }
        .faded(numbers.next().unwrap_or(1.0))
    }

    pub fn faded(self, share: f64) -> Option<Self> {
        let opacity = self.opacity * share;
        (opacity > 0.0).then_some(Self { opacity, ..self })
    }

    /// `role` is `fill` or `stroke`.
    pub(super) fn to_svg(self, role: &str) -> String {
        let [red, green, blue] = self.channels;
        let mut written = format!(" {role}=\"#{red:02x}{green:02x}{blue:02x}\"");
        if self.opacity < 1.0 {
            written += &attributes(&[(&format!("{role}-opacity"), self.opacity)]);
        }
        written
    }
}

pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// Further attributes, each with its value.
    pub details: Vec<(&'static str, String)>,
}

pub struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

impl Paint {
    pub fn filled(fill: Option<Colour>) -> Self {
        Self { fill, stroke: None }
    }

    pub(super) fn to_svg(&self) -> String {
        let mut written = (self.fill).map_or(" fill=\"none\"".into(), |fill| fill.to_svg("fill"));
        if let Some(stroke) = &self.stroke {
            written += &stroke.colour.to_svg("stroke");
            written += &attributes(&[("stroke-width", stroke.width)]);
            for (name, value) in &stroke.details {
                written += &format!(" {name}=\"{value}\"");
            }
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn computed_colours_become_hexadecimal() {
        let written = |computed| Colour::read(computed).map(|colour| colour.to_svg("fill"));
        assert_eq!(written("rgb(37, 71, 192)").unwrap(), " fill=\"#2547c0\"");
        assert_eq!(
            written("color(srgb 1 0.5 0 / 0.25)").unwrap(),
            " fill=\"#ff8000\" fill-opacity=\"0.25\""
        );
        assert_eq!(written("rgba(0, 0, 0, 0)"), None);
        assert_eq!(written("none"), None);
    }
}
