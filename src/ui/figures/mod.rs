//! The pictures and tables that views are assembled from.

pub mod boxes;
pub mod class_table;
pub mod crowd;
pub mod details;
mod dots;
pub mod grid;
pub mod money;
mod per_dataset;
pub mod ranges;
pub mod rates;
pub mod roc;
pub mod rulers;
pub mod svg;
pub mod threshold_chart;
pub mod working;

pub use per_dataset::per_dataset;

use yew::prelude::*;

use crate::explain::Cells;
use crate::metrics::{Table, Tally};

/// The results that the figures describe.
pub struct Subject {
    pub names: Vec<String>,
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
    pub fn of(names: Vec<String>, tally: Tally) -> Self {
        Self {
            names,
            tally,
            pinned: None,
            lit: None,
            on_light: Callback::noop(),
            on_recall: None,
        }
    }

    /// With terms that light their cells.
    pub fn new(table: &Table, lit: &UseStateHandle<Option<Cells>>) -> Self {
        let setter = lit.setter();
        Self {
            lit: **lit,
            on_light: Callback::from(move |cells| setter.set(cells)),
            ..Self::of(table.names.clone(), table.tally())
        }
    }
}
