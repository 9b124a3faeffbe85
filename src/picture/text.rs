//! Text, a line to an element, so that its words cannot overprint each other in another font.

use super::geometry::{Area, attributes, number};
use super::{Colour, Paint, Shape};
use crate::text::escaped;

/// From the middle of Arial's line to its baseline, as a share of its size.
const BASELINE: f64 = 0.35;
/// LibreOffice measures text at a whole size, so text is set this much larger, and scaled back.
const ENLARGEMENT: f64 = 10.0;

/// The point of a line that stays in place when its width changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub colour: Colour,
    pub size: f64,
    pub is_bold: bool,
    pub anchor: Anchor,
    /// The colour that keeps the text clear of what is under it.
    pub halo: Option<Colour>,
}

/// Text in one style on one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub area: Area,
    pub style: Type,
}

impl Run {
    /// Hebrew and Arabic would reorder the words around them.
    fn runs_leftwards(&self) -> bool {
        self.text.contains(|letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}'))
    }

    fn leads_to(&self, next: &Self) -> bool {
        (next.area.left - self.area.right).abs() < 1.0
            && (next.area.centre().1 - self.area.centre().1).abs() < 1.0
            && !self.runs_leftwards()
            && !next.runs_leftwards()
    }

    fn to_svg(&self) -> String {
        let Type {
            colour,
            size,
            is_bold,
            ..
        } = self.style;
        format!(
            "<tspan{}{}{}>{}</tspan>",
            colour.to_svg("fill"),
            attributes(&[("font-size", ENLARGEMENT * size)]),
            if is_bold { " font-weight=\"bold\"" } else { "" },
            escaped::markup(&self.text)
        )
    }
}

pub(super) fn to_svg(runs: &[Run]) -> String {
    let lines = runs.chunk_by(Run::leads_to);
    let has_words = |line: &&[Run]| line.iter().any(|run| !run.text.trim().is_empty());
    lines.filter(has_words).map(line).collect()
}

fn line(runs: &[Run]) -> String {
    let area = runs
        .iter()
        .fold(runs[0].area, |area, run| area.joined(run.area));
    let Type {
        size, anchor, halo, ..
    } = runs[0].style;
    let (x, anchor) = match anchor {
        // LibreOffice would align only the first run.
        _ if runs.len() > 1 => (area.left, "start"),
        Anchor::Start => (area.left, "start"),
        Anchor::Middle => (area.centre().0, "middle"),
        Anchor::End => (area.right, "end"),
    };
    let backing = halo.map(|halo| {
        Shape::Rectangle(area.grown(2.0, 0.0), 3.0).to_svg(&Paint::filled(halo.faded(0.7)).to_svg())
    });
    let lengths = [
        ("x", x),
        ("y", area.centre().1 + BASELINE * size),
        ("font-size", size),
    ];
    format!(
        "{}<text{} transform=\"scale({})\" text-anchor=\"{anchor}\" xml:space=\"preserve\">{}</text>\n",
        backing.unwrap_or_default(),
        attributes(&lengths.map(|(name, length)| (name, ENLARGEMENT * length))),
        number(1.0 / ENLARGEMENT),
        runs.iter().map(Run::to_svg).collect::<String>()
    )
}
