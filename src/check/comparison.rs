//! Several models ranked, or several folds summed up.

use std::collections::HashMap;
use std::rc::Rc;

use crate::explain::format::{clipped, percent_beside};
use crate::explain::{fill_plain, metric_name, shown_against, why_unmeasurable};
use crate::metrics::{Kind, Matrix, Metric, Table, Tally, compare};
use crate::state::CompareView;

pub struct Standing {
    /// Its place among the view's entries.
    pub entry: usize,
    pub name: String,
    pub table: Rc<Table>,
    pub tally: Tally,
    /// Tied entries share a rank. One with no balanced accuracy has none.
    pub rank: Option<usize>,
}

pub struct FoldSummary {
    pub pooled: Rc<Table>,
    pub tally: Tally,
}

pub struct Comparison {
    /// Models best first; folds as they came.
    pub standings: Vec<Standing>,
    /// For folds of counts, which can be added up.
    pub folds: Option<FoldSummary>,
}

impl Comparison {
    pub fn of(view: &CompareView) -> Self {
        let tables: Vec<Rc<Table>> = view
            .entries
            .iter()
            .map(|entry| Rc::clone(&entry.1))
            .collect();
        let tables = if view.are_folds {
            on_shared_classes(tables)
        } else {
            tables
        };
        let tallies: Vec<Tally> = tables.iter().map(|table| table.tally()).collect();
        let scores: Vec<Option<f64>> = tallies.iter().map(|tally| tally.balanced().ok()).collect();
        let rank = |score: f64| {
            1 + scores
                .iter()
                .flatten()
                .filter(|&&other| compare(other, score).is_gt())
                .count()
        };
        let folds = (view.are_folds
            && tables.len() > 1
            && tables.iter().all(|table| table.kind == Kind::Counts))
        .then(|| {
            let entries = tables.iter().flat_map(|table| table.matrix.entries());
            let matrix = Matrix::from_entries(tables[0].size(), entries);
            let pooled = Rc::new(Table::of_counts(matrix, &tables[0].names));
            FoldSummary {
                tally: pooled.tally(),
                pooled,
            }
        });
        let mut standings: Vec<Standing> = Vec::new();
        for (entry, (table, tally)) in tables.into_iter().zip(tallies).enumerate() {
            let rank = scores[entry].map(rank);
            let is_ahead = |other: &Standing| {
                view.are_folds || other.rank.unwrap_or(usize::MAX) <= rank.unwrap_or(usize::MAX)
            };
            let name = view.entries[entry].0.clone();
            standings.insert(
                standings.partition_point(is_ahead),
                Standing {
                    entry,
                    name,
                    table,
                    tally,
                    rank,
                },
            );
        }
        Self { standings, folds }
    }

    /// The mean of the folds that have the score, and how many those are.
    pub fn mean(&self, metric: Metric) -> Option<(f64, usize)> {
        let scores: Vec<f64> = self
            .standings
            .iter()
            .filter_map(|fold| metric.of(&fold.tally).ok())
            .collect();
        (!scores.is_empty()).then(|| {
            (
                scores.iter().sum::<f64>() / scores.len() as f64,
                scores.len(),
            )
        })
    }

    /// What the reader should notice, most important first.
    pub fn remarks(&self, are_folds: bool) -> Vec<String> {
        let mut remarks = if are_folds {
            self.fold_remarks()
        } else {
            self.model_remarks()
        };
        for standing in &self.standings {
            if let Err(reason) = standing.tally.balanced() {
                let reason = why_unmeasurable(&reason, &standing.table.names).text();
                remarks.push(fill_plain(
                    "Balanced accuracy is not measurable for _, because _.",
                    &[&quoted(standing), &reason],
                ));
            }
        }
        remarks
    }

    fn fold_remarks(&self) -> Vec<String> {
        let Some(folds) = &self.folds else {
            return vec!["Pooling takes two or more folds of counts.".into()];
        };
        match (self.mean(Metric::Balanced), folds.tally.balanced()) {
            (Some((mean, counted)), Ok(pooled)) if counted == self.standings.len() => {
                let template = "Balanced accuracy averages _ over the folds, and is _ with their cases pooled. Say which of the two you report.";
                vec![fill_plain(
                    template,
                    &[&percent_beside(mean, pooled), &percent_beside(pooled, mean)],
                )]
            }
            _ => vec![
                "Not every fold has a balanced accuracy, so their mean is not measurable.".into(),
            ],
        }
    }

    fn model_remarks(&self) -> Vec<String> {
        let [best, next, ..] = &self.standings[..] else {
            return Vec::new();
        };
        let mut remarks = Vec::new();
        let sizes = |standing: &Standing| {
            let mut sizes: Vec<f64> = standing
                .tally
                .classes
                .iter()
                .map(|class| class.actual())
                .collect();
            sizes.sort_unstable_by(f64::total_cmp);
            sizes
        };
        let differs = |other: &&Standing| {
            other.table.kind == Kind::Counts
                && best.table.kind == Kind::Counts
                && sizes(other)
                    .iter()
                    .zip(sizes(best))
                    .any(|(a, b)| compare(a / b, 1.0).is_ne() && *a != b)
        };
        if let Some(other) = self
            .standings
            .iter()
            .find(|other| other.table.size() != best.table.size())
        {
            let template = "_ and _ have different numbers of classes. Chance differs, so their scores cannot be compared directly.";
            remarks.push(fill_plain(template, &[&quoted(best), &quoted(other)]));
        } else if let Some(other) = self.standings.iter().find(differs) {
            let template =
                "_ and _ have different class counts, so they were not tested on the same cases.";
            remarks.push(fill_plain(template, &[&quoted(best), &quoted(other)]));
        }
        if next.rank == Some(1) {
            remarks.push(fill_plain(
                "_ and _ tie on balanced accuracy.",
                &[&quoted(best), &quoted(next)],
            ));
        } else if next.rank.is_some() {
            remarks.push(fill_plain(
                "_ has the best balanced accuracy.",
                &[&quoted(best)],
            ));
            remarks.extend(
                [Metric::Accuracy, Metric::MacroF1]
                    .into_iter()
                    .filter_map(|metric| self.other_winner(best, metric)),
            );
            let intervals = best
                .tally
                .balanced_interval()
                .zip(next.tally.balanced_interval());
            if intervals.is_some_and(|(best, next)| best.low <= next.high) {
                remarks.push(fill_plain(
                    "The 95% intervals of _ and _ for balanced accuracy overlap, so the lead may be luck.", &[&quoted(best), &quoted(next)],
                ));
            }
        }
        remarks
    }

    fn other_winner(&self, best: &Standing, metric: Metric) -> Option<String> {
        let own = metric.of(&best.tally).ok()?;
        let scored = self
            .standings
            .iter()
            .filter_map(|other| Some((other, metric.of(&other.tally).ok()?)));
        let (winner, score) = scored
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|winner| compare(winner.1, own).is_gt())?;
        let higher = shown_against(metric, &winner.tally, own).ok()?;
        let lower = shown_against(metric, &best.tally, score).ok()?;
        let values = [metric_name(metric), &quoted(winner), &higher, &lower];
        Some(fill_plain(
            "_ would pick another winner: _, with _ against _.",
            &values,
        ))
    }
}

fn quoted(standing: &Standing) -> String {
    format!("“{}”", clipped(&standing.name, 40))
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
