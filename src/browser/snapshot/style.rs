//! An element's computed style.

use web_sys::{CssStyleDeclaration, Element};

use crate::picture::Colour;
use crate::text::decimal;

pub struct Style(CssStyleDeclaration);

impl Style {
    pub fn of(element: &Element) -> Option<Self> {
        gloo::utils::window()
            .get_computed_style(element)
            .ok()?
            .map(Self)
    }

    pub fn get(&self, property: &str) -> String {
        self.0.get_property_value(property).unwrap_or_default()
    }

    pub fn number(&self, property: &str) -> f64 {
        decimal::parse(self.get(property).trim_end_matches(['p', 'x', '%'])).unwrap_or(0.0)
    }

    pub fn colour(&self, property: &str) -> Option<Colour> {
        Colour::read(&self.get(property))
    }
}
