//! Text, in the lines that the browser has broken it into.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement, Node};

use super::place::{Surroundings, area, area_of};
use super::style::Style;
use crate::explain::format::clipped;
use crate::picture::{Anchor, Picture, Run, Type};

fn type_of(style: &Style, is_drawn: bool) -> Option<Type> {
    let [colour, alignment, halo, halo_width] = match is_drawn {
        true => ["fill", "text-anchor", "stroke", "stroke-width"],
        false => [
            "color",
            "text-align",
            "-webkit-text-stroke-color",
            "-webkit-text-stroke-width",
        ],
    };
    Some(Type {
        colour: style.colour(colour)?,
        size: style.number("font-size"),
        is_bold: style.number("font-weight") > 500.0,
        anchor: match style.get(alignment).as_str() {
            "center" | "middle" => Anchor::Middle,
            "right" | "end" => Anchor::End,
            _ => Anchor::Start,
        },
        halo: style
            .colour(halo)
            .filter(|_| style.number(halo_width) > 0.0),
    })
}

/// What a text field or a menu shows.
pub fn of_control(element: &Element) -> Option<String> {
    match element.dyn_ref::<HtmlSelectElement>() {
        Some(menu) => menu.item(menu.selected_index() as u32)?.text_content(),
        None => element.dyn_ref().map(HtmlInputElement::value),
    }
}

/// One line inside a control's box. A name that does not fit is shortened, and a number never is.
pub fn add_boxed(
    picture: &mut Picture,
    text: &str,
    element: &Element,
    style: &Style,
) -> Option<()> {
    let share_shown = f64::from(element.client_width() + 1) / f64::from(element.scroll_width());
    let most = match element.has_attribute("dir") {
        true => (text.chars().count() as f64 * share_shown) as usize,
        false => usize::MAX,
    };
    picture.add_text(Run {
        text: clipped(text, most),
        area: area_of(element).grown(-style.number("padding-left"), 0.0),
        style: type_of(style, false)?,
    });
    Some(())
}

/// A name may break inside a word, or be cut short by its box, so each letter is measured.
pub fn add(picture: &mut Picture, node: &Node, style: &Style, around: Surroundings) -> Option<()> {
    let Some(font) = type_of(style, node.parent_element()?.matches("svg *").ok()?) else {
        return Some(());
    };
    let range = gloo::utils::document().create_range().ok()?;
    let mut lines: Vec<Run> = Vec::new();
    let mut offset = 0;
    for letter in node.text_content()?.chars() {
        range.set_start(node, offset).ok()?;
        offset += letter.len_utf16() as u32;
        range.set_end(node, offset).ok()?;
        let area = area(&range.get_bounding_client_rect());
        let (x, y) = area.centre();
        let is_cut = around
            .clip
            .is_some_and(|clip| y > clip.bottom || x > clip.right);
        match lines.last_mut() {
            _ if area.width() == 0.0 && letter.is_whitespace() => {}
            Some(line) if area.width() == 0.0 => line.text.push(letter),
            last if is_cut => {
                last.into_iter().for_each(|line| {
                    line.text = clipped(&line.text, line.text.chars().count() - 1)
                });
                break;
            }
            Some(line) if (line.area.centre().1 - y).abs() < font.size / 2.0 => {
                line.text.push(letter);
                line.area = line.area.joined(area);
            }
            _ if area.width() == 0.0 => {}
            _ => lines.push(Run {
                text: letter.into(),
                area,
                style: font,
            }),
        }
    }
    let is_upper_case = style.get("text-transform") == "uppercase";
    for mut line in lines {
        if is_upper_case {
            line.text.make_ascii_uppercase();
        }
        picture.add_text(line);
    }
    Some(())
}
