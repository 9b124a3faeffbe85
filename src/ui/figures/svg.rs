//! SVG marks placed by position: 0 to 1 from the left, and from the top.
//!
//! Every length is a percentage, so a picture fits any width with no script, and its text keeps its size.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use crate::chart::{VIEW_BOX, percent};

pub type Point = (f64, f64);

/// An element with computed attributes. `html!` would build and hash a set for each `class`, and a
/// step of a drag draws dozens of these.
fn element(tag: &'static str, keys: &'static [&'static str], values: &[AttrValue]) -> VTag {
    let values = values
        .iter()
        .cloned()
        .map(AttributeOrProperty::Attribute)
        .map(Some)
        .collect();
    let mut element = VTag::new(tag);
    element.set_attributes(Attributes::Dynamic { keys, values });
    element
}

fn mark(
    tag: &'static str,
    keys: &'static [&'static str],
    values: &[AttrValue],
    child: Option<Html>,
) -> Html {
    let mut element = element(tag, keys, values);
    if let (Some(child), Some(slot)) = (child, element.children_mut()) {
        *slot = child;
    }
    element.into()
}

fn length(position: f64) -> AttrValue {
    percent(position).into()
}

pub fn picture(class: &'static str, description: impl Into<AttrValue>, marks: Html) -> Html {
    let values = [class.into(), "img".into(), description.into()];
    mark(
        "svg",
        &["class", "role", "aria-label"],
        &values,
        Some(marks),
    )
}

pub fn group(class: &'static str, marks: Html) -> Html {
    mark("g", &["class"], &[class.into()], Some(marks))
}

pub fn segment(class: &'static str, (x1, y1): Point, (x2, y2): Point) -> Html {
    let values = [class.into(), length(x1), length(y1), length(x2), length(y2)];
    mark("line", &["class", "x1", "y1", "x2", "y2"], &values, None)
}

pub fn vertical(class: &'static str, x: f64) -> Html {
    segment(class, (x, 0.0), (x, 1.0))
}

pub fn horizontal(class: &'static str, y: f64) -> Html {
    segment(class, (0.0, y), (1.0, y))
}

pub fn rectangle(class: &'static str, (x, y): Point, (width, height): Point) -> Html {
    let values = [
        class.into(),
        length(x),
        length(y),
        length(width),
        length(height),
    ];
    mark(
        "rect",
        &["class", "x", "y", "width", "height"],
        &values,
        None,
    )
}

pub fn dot(class: &'static str, (x, y): Point) -> Html {
    let values = [class.into(), length(x), length(y), "6".into()];
    mark("circle", &["class", "cx", "cy", "r"], &values, None)
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// Centred, unless that would hang the label over an end of the picture.
    pub fn inside(x: f64, margin: f64) -> Self {
        match x {
            _ if x < margin => Self::Start,
            _ if x > 1.0 - margin => Self::End,
            _ => Self::Middle,
        }
    }
}

/// Text whose baseline is `drop` below the point, as in `"1.2em"`.
pub fn label(
    text: impl Into<AttrValue>,
    (x, y): Point,
    anchor: Anchor,
    drop: &'static str,
) -> Html {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let values = [length(x), length(y), drop.into(), anchor.into()];
    mark(
        "text",
        &["x", "y", "dy", "text-anchor"],
        &values,
        Some(text.into().into()),
    )
}

pub const ABOVE: &str = "-0.5em";
pub const BELOW: &str = "1.3em";

/// Labels under the bottom edge, each given with its position.
pub fn ticks(ticks: impl Iterator<Item = (f64, String)>) -> Html {
    let tick = |(x, text)| label(text, (x, 1.0), Anchor::inside(x, 0.03), BELOW);
    ticks.map(tick).collect()
}

/// A path from `chart`, stretched over the whole picture.
pub fn path(class: &'static str, outline: &AttrValue) -> Html {
    html! {
        <svg viewBox={VIEW_BOX} preserveAspectRatio="none"><path {class} d={outline} /></svg>
    }
}

/// The part of a stretched path that lies right of `x`.
pub fn path_right_of(x: f64, class: &'static str, outline: &AttrValue) -> Html {
    html! {
        <svg class="clipped" x={percent(x)} width={percent(1.0 - x)} preserveAspectRatio="none"
            viewBox={crate::chart::view_box_right_of(x)}>
            <path {class} d={outline} />
        </svg>
    }
}
