use std::rc::Rc;

use super::params::{LinkError, Params, Query};
use super::table_link::{fits_a_link, read_table, write_table};
use crate::datasets::bank;
use crate::import::{MAX_CLASSES, MAX_GROUPS};
use crate::metrics::Table;

#[derive(Clone, Debug, PartialEq)]
pub struct CompareView {
    pub entries: Vec<(String, Rc<Table>)>,
    /// Parts of one test, not rival models.
    pub are_folds: bool,
}

impl Default for CompareView {
    fn default() -> Self {
        let rules = [
            ("Bank at 0.5", 0.5),
            ("Bank at 0.15", 0.15),
            ("Bank at 0.05", 0.05),
        ];
        Self {
            entries: rules
                .map(|(name, t)| (name.into(), Rc::new(bank().table_at(t))))
                .into(),
            are_folds: false,
        }
    }
}

impl CompareView {
    /// The first matrix of the user's own replaces the example.
    pub fn add(&mut self, name: &str, table: Rc<Table>) {
        if *self == Self::default() {
            self.entries.clear();
        }
        let numbered = (1_usize..).map(|n| {
            if n == 1 {
                name.into()
            } else {
                format!("{name} {n}")
            }
        });
        let unused = numbered
            .into_iter()
            .find(|name| self.entries.iter().all(|entry| entry.0 != *name));
        self.entries.push((unused.unwrap_or_default(), table));
    }

    /// Imported models join those already here, in place of any of the same name. Folds stand alone.
    pub fn receive(&mut self, imported: Self) {
        let keeps = *self != Self::default() && !self.are_folds && !imported.are_folds;
        self.entries
            .retain(|entry| keeps && imported.entries.iter().all(|new| new.0 != entry.0));
        self.entries.extend(imported.entries);
        self.are_folds = imported.are_folds;
    }

    pub fn fits_a_link(&self) -> bool {
        self.entries.len() <= MAX_GROUPS
            && fits_a_link(self.entries.iter().map(|entry| &entry.1.matrix))
    }

    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        params.require_data()?;
        let sections = params.sections("model", "m");
        if sections.len() > MAX_GROUPS {
            return Err(LinkError(format!("The limit is {MAX_GROUPS} matrices.")));
        }
        let mut view = Self {
            entries: Vec::new(),
            are_folds: params.flag("folds"),
        };
        for (section, number) in sections.iter().zip(1_usize..) {
            let name = section
                .get("model")
                .map_or_else(|| format!("Model {number}"), String::from);
            let missing = || {
                LinkError(format!(
                    "Model {number} has no “m”. The link may have been cut short."
                ))
            };
            view.entries.push((
                name,
                Rc::new(read_table(section, MAX_CLASSES)?.ok_or_else(missing)?),
            ));
        }
        if view.entries.is_empty() && !params.flag("empty") {
            view.entries = Self::default().entries;
        }
        Ok(view)
    }

    pub(super) fn write(&self, query: &mut Query) {
        if !self.fits_a_link() {
            query.omit_data();
        } else if self.entries != Self::default().entries {
            query.flag("empty", self.entries.is_empty());
            for (name, table) in &self.entries {
                query.text("model", name);
                write_table(table, query);
            }
        }
        query.flag("folds", self.are_folds);
    }
}
