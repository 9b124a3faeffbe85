//! A part of the page as a stand-alone SVG or PNG, exactly where the browser has laid it out.

use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, CssStyleDeclaration, DomRect, Element, HtmlCanvasElement,
    HtmlImageElement, HtmlInputElement, Node, Url, XmlSerializer,
};

use crate::explain::format::clipped;
use crate::text::decimal;

const SVG: &str = "http://www.w3.org/2000/svg";
const MARGIN: f64 = 16.0;
const PNG_SCALE: f64 = 3.0;
/// Controls mean nothing on a slide.
const LEFT_OUT: &str = "button:not(.glossed, .question *), select, textarea, input[type=range], .buttons:not(.question *), .unseen, .report, .input, details:not([open])";
const PAINT: [&str; 15] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "paint-order",
    "vector-effect",
    "opacity",
    "overflow",
    "font-size",
    "font-weight",
    "font-family",
];

pub struct Snapshot {
    picture: Element,
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

fn style_of(element: &Element) -> Result<CssStyleDeclaration, JsValue> {
    window().get_computed_style(element)?.ok_or(JsValue::NULL)
}

/// Slide programs know `rgb()`, and not the `color(srgb …)` that mixing colours gives.
fn portable(value: String) -> String {
    let Some(channels) = value.strip_prefix("color(srgb ") else {
        return value;
    };
    let byte = |channel| decimal::text((255.0 * decimal::parse(channel).unwrap_or(0.0)).round());
    format!(
        "rgb({})",
        channels
            .split([' ', ')'])
            .take(3)
            .map(byte)
            .collect::<Vec<_>>()
            .join(",")
    )
}

impl Snapshot {
    pub fn of(root: &Element) -> Result<Self, JsValue> {
        let bounds = root.get_bounding_client_rect();
        // The picture takes in whatever the page shows only by scrolling.
        let scrollers = root.query_selector_all(".scroller, .formula")?;
        let mut right = bounds.right();
        for scroller in (0..scrollers.length()).filter_map(|index| scrollers.item(index)) {
            let scroller: Element = scroller.unchecked_into();
            scroller.set_scroll_left(0);
            right = right.max(
                scroller.get_bounding_client_rect().left() + f64::from(scroller.scroll_width()),
            );
        }
        let snapshot = Self {
            picture: document().create_element_ns(Some(SVG), "svg")?,
            left: bounds.left() - MARGIN,
            top: bounds.top() - MARGIN,
            width: (right - bounds.left()).ceil() + 2.0 * MARGIN,
            height: bounds.height().ceil() + 2.0 * MARGIN,
        };
        let [width, height] = [snapshot.width, snapshot.height].map(decimal::text);
        for (name, value) in [
            ("viewBox", format!("0 0 {width} {height}")),
            ("width", width),
            ("height", height),
        ] {
            snapshot.picture.set_attribute(name, &value)?;
        }
        let backdrop = root.closest(".live")?.unwrap_or_else(|| root.clone());
        let whole = DomRect::new_with_x_and_y_and_width_and_height(
            snapshot.left,
            snapshot.top,
            snapshot.width,
            snapshot.height,
        )?;
        snapshot.add_fill(
            &whole,
            &style_of(&backdrop)?.get_property_value("background-color")?,
        )?;
        snapshot.add_element(root)?;
        Ok(snapshot)
    }

    pub fn svg(&self) -> Result<Blob, JsValue> {
        super::blob(
            &XmlSerializer::new()?.serialize_to_string(&self.picture)?,
            "image/svg+xml",
        )
        .ok_or(JsValue::NULL)
    }

    pub async fn png(self) -> Result<Blob, JsValue> {
        // These strokes are measured in the final picture's pixels, and there are more of those.
        let unscaled = self
            .picture
            .query_selector_all("[vector-effect=non-scaling-stroke]")?;
        for path in (0..unscaled.length()).filter_map(|index| unscaled.item(index)) {
            let path: Element = path.unchecked_into();
            let width = path
                .get_attribute("stroke-width")
                .and_then(|width| decimal::parse(width.trim_end_matches("px")));
            path.set_attribute(
                "stroke-width",
                &decimal::text(PNG_SCALE * width.unwrap_or(1.0)),
            )?;
        }
        let image = HtmlImageElement::new()?;
        let address = Url::create_object_url_with_blob(&self.svg()?)?;
        image.set_src(&address);
        JsFuture::from(image.decode()).await?;
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        let (width, height) = (PNG_SCALE * self.width, PNG_SCALE * self.height);
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let context: CanvasRenderingContext2d = canvas
            .get_context("2d")?
            .ok_or(JsValue::NULL)?
            .unchecked_into();
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        Url::revoke_object_url(&address)?;
        JsFuture::from(Promise::new(&mut |resolve, _| {
            drop(canvas.to_blob(&resolve))
        }))
        .await?
        .dyn_into()
    }

    fn place(&self, mark: &Element, bounds: &DomRect) -> Result<(), JsValue> {
        let lengths = [
            ("x", bounds.left() - self.left),
            ("y", bounds.top() - self.top),
            ("width", bounds.width()),
            ("height", bounds.height()),
        ];
        for (name, length) in lengths {
            mark.set_attribute(name, &decimal::text(length))?;
        }
        self.picture.append_child(mark).map(drop)
    }

    fn add_fill(&self, bounds: &DomRect, colour: &str) -> Result<Element, JsValue> {
        let fill = document().create_element_ns(Some(SVG), "rect")?;
        fill.set_attribute("fill", &portable(colour.into()))?;
        self.place(&fill, bounds).map(|()| fill)
    }

    fn add_element(&self, element: &Element) -> Result<(), JsValue> {
        if element.matches(LEFT_OUT)? {
            return Ok(());
        }
        let (bounds, style) = (element.get_bounding_client_rect(), style_of(element)?);
        if element.matches("svg")? {
            let copy: Element = element.clone_node_with_deep(true)?.unchecked_into();
            copy_paint(element, &copy)?;
            return self.place(&copy, &bounds);
        } else if element.matches(".cell")? {
            self.add_fill(&bounds, &style.get_property_value("background-color")?)?
                .set_attribute("rx", "7")?;
        } else if let Some(numerator) = element
            .first_element_child()
            .filter(|_| element.local_name() == "mfrac")
        {
            let bar = DomRect::new_with_x_and_y_and_width_and_height(
                bounds.left(),
                numerator.get_bounding_client_rect().bottom() + 1.0,
                bounds.width(),
                1.0,
            )?;
            self.add_fill(&bar, &style.get_property_value("color")?)?;
        } else if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
            return self.add_boxed_text(&input.value(), element, &style);
        }
        for child in std::iter::successors(element.first_child(), Node::next_sibling) {
            match child.dyn_ref::<Element>() {
                Some(child) => self.add_element(child)?,
                None => self.add_text(&child, element, &style)?,
            }
        }
        Ok(())
    }

    /// One line that keeps to its element's box, and is shortened if it does not fit.
    fn add_boxed_text(
        &self,
        text: &str,
        element: &Element,
        style: &CssStyleDeclaration,
    ) -> Result<(), JsValue> {
        let bounds = element.get_bounding_client_rect();
        let share_shown = f64::from(element.client_width() + 1) / f64::from(element.scroll_width());
        let is_name = element.matches("[data-cell]") != Ok(true);
        let most = if is_name {
            (text.chars().count() as f64 * share_shown) as usize
        } else {
            usize::MAX
        };
        let padding = decimal::parse(
            style
                .get_property_value("padding-left")?
                .trim_end_matches("px"),
        )
        .unwrap_or(0.0);
        let is_right = style.get_property_value("text-align")? == "right"
            || style.get_property_value("direction")? == "rtl";
        let (x, anchor) = if is_right {
            (bounds.right() - padding, "end")
        } else {
            (bounds.left() + padding, "start")
        };
        self.add_words(&clipped(text, most), x, &bounds, style)?
            .set_attribute("text-anchor", anchor)
    }

    /// SVG does not wrap, so each line of the text is placed by itself. A user's name may break
    /// inside a word, and may be cut short by its box.
    fn add_text(
        &self,
        node: &Node,
        parent: &Element,
        style: &CssStyleDeclaration,
    ) -> Result<(), JsValue> {
        let range = document().create_range()?;
        let frame = parent
            .matches("bdi")?
            .then(|| parent.get_bounding_client_rect());
        let mut lines: Vec<(String, DomRect)> = Vec::new();
        let mut offset = 0;
        let text = node.text_content().unwrap_or_default();
        for piece in text.split_inclusive(|c| c == ' ' || frame.is_some()) {
            range.set_start(node, offset)?;
            offset += piece.encode_utf16().count() as u32;
            range.set_end(node, offset - u32::from(piece.ends_with(' ')))?;
            let bounds = range.get_bounding_client_rect();
            let is_cut = |frame: &DomRect| {
                bounds.top() > frame.bottom() - 4.0 || bounds.right() > frame.right() + 1.0
            };
            match lines.last_mut() {
                Some((line, _)) if bounds.width() == 0.0 => *line += piece,
                Some((line, _)) if frame.as_ref().is_some_and(is_cut) => {
                    *line = clipped(line, line.chars().count() - 1);
                    break;
                }
                Some((line, first)) if (first.top() - bounds.top()).abs() < 2.0 => {
                    *line += piece;
                    // Right-to-left words run the other way.
                    first.set_x(first.left().min(bounds.left()));
                }
                _ if bounds.width() == 0.0 => {}
                _ => lines.push((piece.into(), bounds)),
            }
        }
        lines.iter().try_for_each(|(line, bounds)| {
            self.add_words(line.trim_end(), bounds.left(), bounds, style)
                .map(drop)
        })
    }

    fn add_words(
        &self,
        words: &str,
        x: f64,
        bounds: &DomRect,
        style: &CssStyleDeclaration,
    ) -> Result<Element, JsValue> {
        let text = document().create_element_ns(Some(SVG), "text")?;
        text.set_text_content(Some(words));
        text.set_attribute("x", &decimal::text(x - self.left))?;
        text.set_attribute(
            "y",
            &decimal::text(bounds.top() + bounds.height() / 2.0 - self.top),
        )?;
        text.set_attribute("dy", "0.36em")?;
        text.set_attribute("fill", &style.get_property_value("color")?)?;
        for property in ["font-size", "font-weight", "font-family"] {
            text.set_attribute(property, &style.get_property_value(property)?)?;
        }
        self.picture.append_child(&text)?;
        Ok(text)
    }
}

/// Writes what the style sheet gave an SVG element, and those inside it, onto its copy.
fn copy_paint(original: &Element, copy: &Element) -> Result<(), JsValue> {
    let style = style_of(original)?;
    let radius = (original.local_name() == "circle").then_some("r");
    for property in PAINT.into_iter().chain(radius) {
        let value = style.get_property_value(property)?;
        if !value.is_empty() {
            copy.set_attribute(property, &portable(value))?;
        }
    }
    let children = |parent: &Element| {
        std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
    };
    children(original)
        .zip(children(copy))
        .try_for_each(|(original, copy)| copy_paint(&original, &copy))
}
