use std::rc::Rc;

use super::params::{LinkError, Params, Query};
use super::table_link::{read_table, write_table};
use crate::datasets::PRESETS;
use crate::metrics::Table;

pub const MAX_EDITABLE_CLASSES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct MatrixView {
    pub table: Rc<Table>,
    /// Whether each cell leads with its share of its row.
    pub shows_shares: bool,
}

impl Default for MatrixView {
    fn default() -> Self {
        Self::of(PRESETS[0].table())
    }
}

impl MatrixView {
    pub fn of(table: Table) -> Self {
        Self {
            table: Rc::new(table),
            shows_shares: false,
        }
    }

    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let view = read_table(params, MAX_EDITABLE_CLASSES)?.map_or_else(Self::default, Self::of);
        Ok(Self {
            shows_shares: params.flag("shares"),
            ..view
        })
    }

    pub(super) fn write(&self, query: &mut Query) {
        if self.table != Self::default().table {
            write_table(&self.table, query);
        }
        query.flag("shares", self.shows_shares);
    }
}
