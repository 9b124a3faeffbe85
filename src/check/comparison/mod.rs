//! Several models ranked, groups set side by side, or folds summed up. See `docs/comparing.md`.

mod breakdown;
mod dossier;
mod gap;
mod remarks;
mod standing;
mod wording;

pub use breakdown::{Addend, Breakdown, Contribution};
pub use gap::{Basis, Difference, Gap};
pub use standing::{FoldMean, Scored, Standing};
pub use wording::{points, points_range};

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::import::{NamedTable, Relation};
use crate::metrics::{Kind, Matrix, Measure, Metric, Table, Tally, compare};
use crate::state::CompareView;

pub struct Comparison {
    pub relation: Relation,
    /// Models best first; groups and folds as they came.
    pub standings: Vec<Standing>,
    /// For folds of counts, which can be added up.
    pub pooled: Option<Scored>,
    /// Whether entries with folds go by the means of those. They do if every fold is measurable.
    pub uses_means: bool,
    /// Labels that are left out of balanced accuracy, because no case has them.
    strays: Vec<String>,
    pub gap: Option<Gap>,
}

impl Comparison {
    pub fn of(view: &CompareView) -> Self {
        let mut tables: Vec<Rc<Table>> = (view.entries.iter())
            .map(|entry| Rc::clone(&entry.table))
            .collect();
        if view.relation == Relation::Folds {
            tables = on_shared_classes(tables);
        }
        let strays = stray_labels(&tables);
        let is_stray: HashSet<&String> = strays.iter().collect();
        let standing = |(entry, (named, table)): (usize, (&Rc<NamedTable>, &Rc<Table>))| {
            let fold = |(name, matrix): &(String, Matrix)| {
                let table = Table::of_counts(matrix.clone(), &named.table.names);
                Scored::new(name, Rc::new(table), &is_stray)
            };
            let folds = named
                .folds
                .iter()
                .filter(|_| view.relation != Relation::Folds);
            Standing {
                entry,
                whole: Scored::new(&named.name, Rc::clone(table), &is_stray),
                folds: folds.map(fold).collect(),
                rank: None,
            }
        };
        let standings: Vec<Standing> = view
            .entries
            .iter()
            .zip(&tables)
            .enumerate()
            .map(standing)
            .collect();
        let folds = || standings.iter().flat_map(|standing| &standing.folds);
        let mut comparison = Self {
            relation: view.relation,
            pooled: ((view.relation == Relation::Folds)
                .then(|| pooled(&tables))
                .flatten())
            .map(|table| Scored::new("All cases pooled", Rc::new(table), &is_stray)),
            uses_means: FoldMean::of(folds(), Metric::Balanced)
                .is_some_and(|mean| mean.is_complete),
            standings,
            strays,
            gap: None,
        };
        comparison.rank();
        let pair = view.pair.or(comparison.leaders());
        comparison.gap = (pair.filter(|_| view.relation != Relation::Folds))
            .map(|pair| Gap::between(pair.map(|entry| comparison.entry(entry)), view));
        comparison
    }

    fn rank(&mut self) {
        let balanced = |standing| self.score(standing, Metric::Balanced).ok();
        let scores: Vec<Option<f64>> = self.standings.iter().map(balanced).collect();
        for (standing, score) in self.standings.iter_mut().zip(&scores) {
            let ahead_of = |own| {
                scores
                    .iter()
                    .flatten()
                    .filter(move |&&other| compare(other, own).is_gt())
            };
            standing.rank = score.map(|own| 1 + ahead_of(own).count());
        }
        if self.relation == Relation::Models {
            self.standings.sort_by_key(Self::order);
        }
    }

    fn order(standing: &Standing) -> usize {
        standing.rank.unwrap_or(usize::MAX)
    }

    fn best_first(&self) -> Vec<&Standing> {
        let mut standings: Vec<&Standing> = self.standings.iter().collect();
        standings.sort_by_key(|standing| Self::order(standing));
        standings
    }

    /// The entries with the highest and the next balanced accuracy.
    pub fn leaders(&self) -> Option<[usize; 2]> {
        Some(
            self.best_first()
                .first_chunk::<2>()?
                .map(|standing| standing.entry),
        )
    }

    /// The entries with the highest and the lowest, if three or more have one.
    pub fn extremes(&self) -> Option<[usize; 2]> {
        let mut ranked = self.best_first();
        ranked.retain(|standing| standing.rank.is_some());
        match ranked[..] {
            [highest, _, .., lowest] => Some([highest.entry, lowest.entry]),
            _ => None,
        }
    }

    pub fn entry(&self, entry: usize) -> &Standing {
        let found = self
            .standings
            .iter()
            .find(|standing| standing.entry == entry);
        found.expect("a view's pair is among its entries")
    }

    /// The mean of an entry's folds, where that is the score that it goes by.
    pub fn mean_in_use(&self, standing: &Standing, metric: Metric) -> Option<f64> {
        Some(standing.mean(metric).filter(|_| self.uses_means)?.value)
    }

    pub fn score(&self, standing: &Standing, metric: Metric) -> Measure {
        (self.mean_in_use(standing, metric)).map_or_else(|| standing.whole.score(metric), Ok)
    }

    /// Of the entries, when they are the folds of one model.
    pub fn mean(&self, metric: Metric) -> Option<FoldMean> {
        FoldMean::of(self.standings.iter().map(|fold| &fold.whole), metric)
    }
}

fn pooled(tables: &[Rc<Table>]) -> Option<Table> {
    (tables.len() > 1 && tables.iter().all(|table| table.kind == Kind::Counts)).then(|| {
        let entries = tables.iter().flat_map(|table| table.matrix.entries());
        Table::of_counts(
            Matrix::from_entries(tables[0].size(), entries),
            &tables[0].names,
        )
    })
}

/// A lone matrix keeps all its classes, as it does in every other view.
fn stray_labels(tables: &[Rc<Table>]) -> Vec<String> {
    let tallies: Vec<Tally> = tables.iter().map(|table| table.tally()).collect();
    let names = |classes: fn(&Tally) -> Vec<usize>| {
        let tables = tables.iter().zip(&tallies);
        tables.flat_map(move |(table, tally)| {
            classes(tally).into_iter().map(|class| &table.names[class])
        })
    };
    let mut known: HashSet<&String> = names(Tally::present).collect();
    let can_be_scored = known.len() > 1 && tables.len() > 1;
    let strays = names(Tally::absent).filter(|&name| can_be_scored && known.insert(name));
    strays.cloned().collect()
}

/// Gives every fold every class, so that a class missing from one shows as missing.
fn on_shared_classes(tables: Vec<Rc<Table>>) -> Vec<Rc<Table>> {
    if tables.iter().all(|table| table.names == tables[0].names) {
        return tables;
    }
    let (mut names, mut places) = (Vec::new(), HashMap::new());
    for name in tables.iter().flat_map(|table| &table.names) {
        places.entry(name).or_insert_with(|| {
            names.push(name);
            names.len() - 1
        });
    }
    let widened = |table: &Rc<Table>| {
        let place = |class: usize| places[&table.names[class]];
        let moved = |(row, column, cell)| (place(row), place(column), cell);
        let matrix = Matrix::from_entries(names.len(), table.matrix.entries().map(moved));
        Rc::new(Table {
            kind: table.kind,
            ..Table::of_counts(matrix, &names)
        })
    };
    tables.iter().map(widened).collect()
}
