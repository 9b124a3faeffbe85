//! What an element paints besides text: its shape in SVG, or its background and borders in HTML.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::place::{Surroundings, area_of};
use super::style::Style;
use crate::picture::{Area, Paint, Picture, Shape, Stretch, Stroke};

#[wasm_bindgen]
extern "C" {
    type Graphic;
    /// A matrix, a box, a point or a length.
    type Numbers;

    #[wasm_bindgen(method, js_name = getScreenCTM)]
    fn matrix(this: &Graphic) -> Numbers;

    #[wasm_bindgen(method, js_name = getBBox)]
    fn bounds(this: &Graphic) -> Numbers;

    #[wasm_bindgen(method, js_name = getPointAtLength)]
    fn point_at(this: &Graphic, length: f64) -> Numbers;

    #[wasm_bindgen(method, js_name = getTotalLength)]
    fn length(this: &Graphic) -> f64;
}

impl Numbers {
    fn get(&self, name: &str) -> f64 {
        let value = js_sys::Reflect::get(self, &name.into());
        value.ok().and_then(|value| value.as_f64()).unwrap_or(0.0)
    }

    fn area(&self) -> Area {
        let [left, top, width, height] = ["x", "y", "width", "height"].map(|name| self.get(name));
        Area {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }
}

fn stretch_of(element: &Element) -> Stretch {
    let matrix = element.unchecked_ref::<Graphic>().matrix();
    Stretch {
        scale: ["a", "d"].map(|name| matrix.get(name)),
        offset: ["e", "f"].map(|name| matrix.get(name)),
    }
}

/// Where an element's content shows. The bounds of a drawing inside another are its content's.
pub fn window_of(element: &Element) -> Area {
    let member = |owner: &JsValue, name: &str| js_sys::Reflect::get(owner, &name.into()).ok();
    let view_box = member(element, "viewBox").and_then(|animated| member(&animated, "baseVal"));
    match view_box.filter(|_| element.matches("svg svg[viewBox]") == Ok(true)) {
        Some(view_box) => stretch_of(element).area(view_box.unchecked_into::<Numbers>().area()),
        None => area_of(element),
    }
}

pub fn add(picture: &mut Picture, element: &Element, style: &Style, around: Surroundings) {
    if element.matches("svg *") != Ok(true) {
        return add_box(picture, element, style, around);
    }
    let graphic: &Graphic = element.unchecked_ref();
    let bounds = || stretch_of(element).area(graphic.bounds().area());
    let end = |length| {
        let point = graphic.point_at(length);
        stretch_of(element).point(point.get("x"), point.get("y"))
    };
    let shape = match element.local_name().as_str() {
        "rect" => Shape::Rectangle(bounds(), style.number("rx")),
        "circle" => Shape::Ellipse(bounds()),
        "line" => Shape::Line(end(0.0), end(graphic.length())),
        "path" => Shape::Path(
            element.get_attribute("d").unwrap_or_default(),
            stretch_of(element),
        ),
        _ => return,
    };
    let colour = |role: &str| {
        let opacity = around.opacity * style.number(&format!("{role}-opacity"));
        style.colour(role)?.faded(opacity)
    };
    let scale = match style.get("vector-effect").as_str() {
        "none" => stretch_of(element).scale[0],
        _ => 1.0,
    };
    let details = ["stroke-dasharray", "stroke-linecap", "stroke-linejoin"];
    let stroke = colour("stroke").map(|colour| Stroke {
        colour,
        width: scale * style.number("stroke-width"),
        details: details
            .map(|name| (name, style.get(name).replace("px", "")))
            .into(),
    });
    picture.add_shape(
        &shape,
        &Paint {
            fill: colour("fill"),
            stroke,
        },
        around.clip,
    );
}

fn add_box(picture: &mut Picture, element: &Element, style: &Style, around: Surroundings) {
    let whole = area_of(element);
    let colour = |property: &str| style.colour(property)?.faded(around.opacity);
    let border = |side: &str| {
        let width = style.number(&format!("border-{side}-width"));
        let colour = colour(&format!("border-{side}-color")).filter(|_| width > 0.0)?;
        Some(Stroke {
            colour,
            width,
            details: Vec::new(),
        })
    };
    let mut sides = ["top", "right", "bottom", "left"].map(border);
    let is_framed = sides.iter().all(Option::is_some);
    let stroke = sides[0].take_if(|_| is_framed);
    let shape = Shape::Rectangle(whole, style.number("border-top-left-radius"));
    picture.add_shape(
        &shape,
        &Paint {
            fill: colour("background-color"),
            stroke,
        },
        None,
    );

    let mut rule = |from, to, stroke| {
        picture.add_shape(&Shape::Line(from, to), &Paint { fill: None, stroke }, None)
    };
    let Area {
        left,
        top,
        right,
        bottom,
    } = whole;
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    for (side, stroke) in sides.into_iter().enumerate().filter(|_| !is_framed) {
        rule(corners[side], corners[(side + 1) % 4], stroke);
    }
    if let Some(numerator) = element
        .first_element_child()
        .filter(|_| element.local_name() == "mfrac")
    {
        let y = area_of(&numerator).bottom + 1.5;
        let bar = colour("color").map(|colour| Stroke {
            colour,
            width: 1.0,
            details: Vec::new(),
        });
        rule((left, y), (right, y), bar);
    }
}
