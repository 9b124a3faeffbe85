//! Where an element is, and what limits it there.

use web_sys::{DomRect, Element};

use crate::picture::Area;

/// What an element takes from those around it.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub clip: Option<Area>,
    pub opacity: f64,
}

pub fn area(bounds: &DomRect) -> Area {
    Area {
        left: bounds.left(),
        top: bounds.top(),
        right: bounds.right(),
        bottom: bounds.bottom(),
    }
}

pub fn area_of(element: &Element) -> Area {
    area(&element.get_bounding_client_rect())
}
