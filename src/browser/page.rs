//! The parts of the document outside the app's own tree.

use gloo::utils::{document, document_element, window};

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

/// For the style sheet, where `:root:has()` would be asked again at every change to the page.
pub fn mark_page(attribute: &str, is_on: bool) {
    let _ = document_element().toggle_attribute_with_force(attribute, is_on);
}

pub fn set_title(heading: &str) {
    document().set_title(&format!("{heading} · Metric Explainer"));
}

/// A browser allows it only in answer to a click or a key, and some never.
pub fn set_full_screen(is_on: bool) {
    match (is_on, document().fullscreen_element()) {
        (true, None) if document().fullscreen_enabled() => {
            drop(document_element().request_fullscreen())
        }
        (false, Some(_)) => document().exit_fullscreen(),
        _ => {}
    }
}
