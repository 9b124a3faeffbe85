//! Measures a part of the page, and gives it as a stand-alone SVG or PNG.

mod place;
mod shapes;
mod style;
mod words;

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, Node, Url,
};

use crate::picture::Picture;
use place::{Surroundings, area_of};
use style::Style;

const PNG_SCALE: f64 = 3.0;

pub struct Snapshot {
    svg: Blob,
    size: (f64, f64),
}

impl Snapshot {
    pub fn of(root: &Element, description: &str) -> Option<Self> {
        let backdrop = Style::of(&root.closest(".live").ok()??)?;
        // The style sheet then drops the buttons, unrolls what scrolls, and sets the picture's font.
        root.set_attribute("data-picturing", "").ok()?;
        let mut picture = Picture::new(area_of(root), backdrop.colour("background-color"));
        let drawn = add_element(
            &mut picture,
            root,
            Surroundings {
                clip: None,
                opacity: 1.0,
            },
        );
        root.remove_attribute("data-picturing").ok()?;
        drawn?;
        Some(Self {
            svg: super::blob(&picture.to_svg(description), "image/svg+xml")?,
            size: picture.size(),
        })
    }

    pub fn svg(&self) -> &Blob {
        &self.svg
    }

    pub async fn png(self) -> Result<Blob, JsValue> {
        let image = HtmlImageElement::new()?;
        let address = Url::create_object_url_with_blob(&self.svg)?;
        image.set_src(&address);
        JsFuture::from(image.decode()).await?;
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        let (width, height) = (PNG_SCALE * self.size.0, PNG_SCALE * self.size.1);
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
}

fn add_element(picture: &mut Picture, element: &Element, mut around: Surroundings) -> Option<()> {
    let style = Style::of(element)?;
    if style.get("display") == "none" || style.get("visibility") == "hidden" {
        return Some(());
    }
    around.opacity *= style.number("opacity");
    shapes::add(picture, element, &style, around);
    if let Some(text) = words::of_control(element) {
        return words::add_boxed(picture, &text, element, &style);
    }
    if style.get("overflow") != "visible" {
        around.clip = Some(shapes::window_of(element));
    }
    for child in std::iter::successors(element.first_child(), Node::next_sibling) {
        match child.dyn_ref::<Element>() {
            Some(child) => add_element(picture, child, around)?,
            None => words::add(picture, &child, &style, around)?,
        }
    }
    Some(())
}
