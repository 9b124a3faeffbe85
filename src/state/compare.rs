use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::params::{LinkError, Params, Query};
use super::table_link::{
    fits_a_link, matrix_text, read_matrix, read_table, rows_text, write_table,
};
use super::{Provenance, Results, ThresholdView};
use crate::import::{MAX_CLASSES, MAX_GROUPS, NamedTable, Relation};
use crate::text::decimal;

/// Enough to pair 100 models of two classes.
const MAX_LINKED_PAIRINGS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareView {
    pub entries: Vec<Rc<NamedTable>>,
    pub relation: Relation,
    /// The two entries whose gap is explained. By default they are the leaders.
    pub pair: Option<[usize; 2]>,
    pub provenance: Option<Rc<Provenance>>,
}

impl Default for CompareView {
    fn default() -> Self {
        let mut view = Self::empty();
        for (name, threshold) in [
            ("Bank at 0.5", 0.5),
            ("Bank at 0.15", 0.15),
            ("Bank at 0.05", 0.05),
        ] {
            let scores = ThresholdView {
                threshold,
                ..ThresholdView::default()
            };
            view.push(name.into(), &Results::Scores(scores));
        }
        view
    }
}

impl CompareView {
    fn empty() -> Self {
        Self {
            entries: Vec::new(),
            relation: Relation::Models,
            pair: None,
            provenance: None,
        }
    }

    pub fn is_example(&self) -> bool {
        self.entries == Self::default().entries
    }

    /// The first matrix of the user's own replaces the example.
    pub fn add(&mut self, name: &str, results: &Results) {
        if self.is_example() {
            *self = Self::empty();
        }
        let (mut unused, mut number) = (String::from(name), 1_usize);
        while self.entries.iter().any(|entry| entry.name == unused) {
            number += 1;
            unused = format!("{name} {number}");
        }
        self.push(unused, results);
        (self.pair, self.provenance) = (None, None);
    }

    fn push(&mut self, name: String, results: &Results) {
        let Some(table) = results.table() else { return };
        let mut entry = NamedTable::new(name, table);
        if let Results::Scores(view) = results {
            entry.scores = Some(decimal::text(
                view.source.dataset().cases.fingerprint() as f64
            ));
        }
        self.entries.push(Rc::new(entry));
    }

    pub fn remove(&mut self, gone: usize) {
        self.entries.remove(gone);
        self.pair = None;
        for later in &mut self.entries[gone..] {
            if gone < later.both_right.len() {
                Rc::make_mut(later).both_right.remove(gone);
            }
        }
    }

    pub fn fits_a_link(&self) -> bool {
        let (mut matrices, mut pairings) = (Vec::new(), 0);
        for entry in &self.entries {
            matrices.push(&entry.table.matrix);
            entry.folds.iter().for_each(|fold| matrices.push(&fold.1));
            entry
                .both_right
                .iter()
                .for_each(|counts| pairings += counts.len());
        }
        self.entries.len() <= MAX_GROUPS
            && pairings <= MAX_LINKED_PAIRINGS
            && fits_a_link(matrices.into_iter())
    }

    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        params.require_data()?;
        let sections = params.sections("model", "m");
        if sections.len() > MAX_GROUPS {
            return Err(LinkError(format!("The limit is {MAX_GROUPS} matrices.")));
        }
        let mut view = match sections.is_empty() && !params.flag("empty") {
            true => Self::default(),
            false => Self::empty(),
        };
        for (section, number) in sections.iter().zip(1_usize..) {
            view.entries.push(Rc::new(read_entry(section, number)?));
        }
        view.with_settings(params)
    }

    pub(super) fn with_settings(mut self, params: &Params) -> Result<Self, LinkError> {
        if params.flag("folds") {
            self.relation = Relation::Folds;
        } else if params.flag("groups") {
            self.relation = Relation::Groups;
        }
        if params.get("explain").is_some() {
            let last = self.entries.len() as f64;
            let place = |key, default| Ok(params.whole(key, default, 1.0, last)? as usize - 1);
            self.pair = Some([place("explain", 1.0)?, place("against", 1.0)?]);
        }
        Ok(self)
    }

    pub(super) fn write(&self, query: &mut Query) {
        if !self.fits_a_link() {
            query.omit_data();
        } else if !self.is_example() {
            query.flag("empty", self.entries.is_empty());
            self.entries
                .iter()
                .for_each(|entry| write_entry(entry, query));
        }
        query.flag("folds", self.relation == Relation::Folds);
        query.flag("groups", self.relation == Relation::Groups);
        if let Some([first, second]) = self.pair {
            query.number("explain", (first + 1) as f64, 0.0);
            query.number("against", (second + 1) as f64, 0.0);
        }
    }
}

fn read_entry(params: &Params, number: usize) -> Result<NamedTable, LinkError> {
    let damaged = |fault: &str| {
        LinkError(format!(
            "Model {number} has {fault}. The link may have been cut short."
        ))
    };
    let name = (params.get("model")).map_or_else(|| format!("Model {number}"), String::from);
    let table = read_table(params, MAX_CLASSES)?.ok_or_else(|| damaged("no “m”"))?;
    let mut entry = NamedTable::new(name, Rc::new(table));
    let names = params.all("fold-name");
    for fold in params.all("fold") {
        let matrix = read_matrix(fold, MAX_CLASSES)?;
        let name = names
            .get(entry.folds.len())
            .filter(|_| matrix.size() == entry.table.size());
        let name = name.ok_or_else(|| damaged("a “fold” of another size, or with no name"))?;
        entry.folds.push((String::from(*name), matrix));
    }
    for list in params
        .get("both")
        .into_iter()
        .flat_map(|lists| lists.split([';']))
    {
        let mut counts = Vec::new();
        for count in list.split([',']).filter(|_| !list.is_empty()) {
            let count = decimal::parse(count).filter(|&count| count >= 0.0);
            counts.push(count.ok_or_else(|| damaged("a “both” that is not counts"))?);
        }
        entry.both_right.push(counts);
    }
    entry.scores = params.get("scores").map(String::from);
    Ok(entry)
}

fn write_entry(entry: &NamedTable, query: &mut Query) {
    query.text("model", &entry.name);
    write_table(&entry.table, query);
    for (name, matrix) in &entry.folds {
        query.text("fold-name", name);
        query.literal("fold", &matrix_text(matrix));
    }
    if entry.both_right.iter().any(|counts| !counts.is_empty()) {
        query.literal("both", &rows_text(&mut entry.both_right.iter().cloned()));
    }
    if let Some(scores) = &entry.scores {
        query.text("scores", scores);
    }
}
