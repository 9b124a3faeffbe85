//! The pictures and tables that views are assembled from.

pub mod boxes;
pub mod details;
pub mod grid;
pub mod money;
mod per_dataset;
pub mod roc;
pub mod rulers;
pub mod svg;
pub mod threshold_chart;
pub mod working;

pub use per_dataset::per_dataset;

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::Cells;
use crate::metrics::{Table, Tally};

/// The matrix that the figures describe.
pub struct Subject {
    pub table: Rc<Table>,
    pub tally: Tally,
    /// An earlier matrix of the same cases, to compare with.
    pub pinned: Option<Table>,
    /// The cells of the term under the pointer or the focus.
    pub lit: Option<Cells>,
    pub on_light: Callback<Option<Cells>>,
    /// Where a class's recall goes when it is dragged in the two boxes, if it can be.
    pub on_recall: Option<Callback<(usize, f64)>>,
}

impl Subject {
    pub fn new(table: Rc<Table>, lit: &UseStateHandle<Option<Cells>>) -> Self {
        let setter = lit.setter();
        Self {
            tally: table.tally(),
            table,
            pinned: None,
            on_recall: None,
            lit: **lit,
            on_light: Callback::from(move |cells| setter.set(cells)),
        }
    }
}
