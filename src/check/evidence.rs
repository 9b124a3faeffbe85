//! Everything about the user's results that an explanation can draw on.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::datasets::Dataset;
use crate::metrics::{Kind, Matrix, Random, Shifted, Table, Tally};
use crate::state::{CheckView, Results};

/// Shares are taken to be rounded, but to no less than whole percents.
const COARSEST_SHARE_ROUNDING: f64 = 0.005;

pub struct Evidence {
    pub names: Vec<String>,
    pub tally: Tally,
    pub table: Option<Rc<Table>>,
    /// Scored cases, and the threshold that gave the table.
    pub scores: Option<(Rc<Dataset>, f64)>,
    pub shifts: Vec<Shifted>,
    pub folds: Vec<Tally>,
    /// How far a rate may be out because the input was rounded.
    pub rounding: f64,
    relabelling: OnceCell<Option<Vec<usize>>>,
    probe: OnceCell<Box<Self>>,
}

impl Evidence {
    pub fn of(view: &CheckView) -> Self {
        let (names, tally) = view.results.names_and_tally();
        let table = view.results.table();
        let share_rounding = table
            .as_ref()
            .filter(|table| table.kind != Kind::Counts)
            .map(|table| {
                let unit = if table.matrix.row(tally.largest()).iter().sum::<f64>() > 2.0 {
                    100.0
                } else {
                    1.0
                };
                (table.matrix.rounding() / unit).min(COARSEST_SHARE_ROUNDING)
            });
        Self {
            rounding: share_rounding.unwrap_or(tally.rounding),
            scores: match &view.results {
                Results::Scores(scores) => Some((scores.source.dataset(), scores.threshold)),
                _ => None,
            },
            shifts: view
                .provenance
                .iter()
                .flat_map(|provenance| provenance.shifts.clone())
                .collect(),
            folds: view
                .folds
                .iter()
                .map(|fold| Tally::new(fold, Kind::Counts))
                .collect(),
            ..Self::bare(names, tally, table)
        }
    }

    fn bare(names: Vec<String>, tally: Tally, table: Option<Rc<Table>>) -> Self {
        Self {
            names,
            tally,
            table,
            scores: None,
            shifts: Vec::new(),
            folds: Vec::new(),
            rounding: 0.0,
            relabelling: OnceCell::new(),
            probe: OnceCell::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.names.len()
    }

    /// For each class, the predicted label that should stand for it to give the best mean recall.
    pub fn best_relabelling(&self) -> Option<&[usize]> {
        let solve = || {
            let table = self
                .table
                .as_ref()
                .filter(|table| table.kind != Kind::ColumnShares)?;
            let mut gains = Vec::with_capacity(self.size().pow(2));
            for (class, tally) in self.tally.classes.iter().enumerate() {
                let scale = if tally.actual() > 0.0 {
                    tally.actual().recip()
                } else {
                    0.0
                };
                gains.extend(table.matrix.row(class).iter().map(|cell| cell * scale));
                // Among equally good answers, labels stay as they are.
                gains[class * self.size() + class] += 1e-13;
            }
            lsap::solve(self.size(), self.size(), &gains, true)
                .ok()
                .map(|(_, columns)| columns)
        };
        self.relabelling.get_or_init(solve).as_deref()
    }

    /// Unrelated numbers with the same empty rows and columns. Two calculations that agree here as
    /// well as on the user's data are the same calculation, and not just equal by chance.
    pub fn probe(&self) -> &Self {
        self.probe.get_or_init(|| {
            let mut random = Random::new(1);
            let classes = &self.tally.classes;
            let weights: Vec<f64> = classes
                .iter()
                .map(|_| 1.0 + 9.0 * random.uniform())
                .collect();
            let matrix = Matrix::from_fn(self.size(), |row, column| {
                let is_possible = classes[row].actual() > 0.0 && classes[column].predicted() > 0.0;
                f64::from(is_possible) * weights[row] * (0.1 + random.uniform())
            });
            let table = Table::lettered(matrix);
            Box::new(Self::bare(
                table.names.clone(),
                table.tally(),
                Some(Rc::new(table)),
            ))
        })
    }
}
