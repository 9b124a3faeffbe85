//! The parts of the document outside the app's own tree.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::state::Theme;

pub fn apply_theme(theme: Option<Theme>) {
    let name = match theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "system",
    };
    let _ = document_element().set_attribute("data-theme", name);
}

/// The chosen theme, or else the system's.
pub fn effective_theme(chosen: Option<Theme>) -> Theme {
    chosen.unwrap_or_else(
        || match window().match_media("(prefers-color-scheme: dark)") {
            Ok(Some(query)) if query.matches() => Theme::Dark,
            _ => Theme::Light,
        },
    )
}

pub fn set_title(heading: &str) {
    document().set_title(&format!("{heading} · Metric Explainer"));
}

/// Focuses the first match under `root`, and returns it.
pub fn focus_within(root: &Element, selector: &str) -> Option<HtmlElement> {
    let element: HtmlElement = root.query_selector(selector).ok()??.unchecked_into();
    element.focus().ok()?;
    Some(element)
}

/// If the focused control has gone, moves the focus to the page's heading.
pub fn rescue_focus() {
    if document()
        .active_element()
        .is_none_or(|focused| focused.matches("body") == Ok(true))
    {
        focus_within(&document_element(), "h1[tabindex]");
    }
}
