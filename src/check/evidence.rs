//! Everything about the user's results that an explanation can draw on.

use std::cell::OnceCell;
use std::rc::Rc;

use super::formula::{Formula, Operands};
use crate::datasets::Dataset;
use crate::explain::{metric_name, score_range, summary};
use crate::metrics::{
    Bounded, Bounds, Interval, Kind, Matrix, Metric, Outcomes, Random, Rate, Report, Shifted,
    Table, Tally,
};
use crate::state::{CheckView, Lack, Results};

/// Shares are taken to be rounded, but to no less than whole percents.
const COARSEST_SHARE_ROUNDING: f64 = 0.005;

pub struct Evidence {
    pub names: Vec<String>,
    /// If there are `bounds`, only its class sizes are facts.
    pub tally: Tally,
    /// For a report that more than one set of counts would round to.
    pub bounds: Option<Rc<Bounds>>,
    pub is_report: bool,
    pub lacks: Option<Lack>,
    pub table: Option<Rc<Table>>,
    /// Scored cases, and the threshold that gave the table.
    pub scores: Option<(Rc<Dataset>, f64)>,
    pub shifts: Vec<Shifted>,
    pub folds: Vec<Fold>,
    /// How far a rate may be out because the matrix holds rounded shares.
    pub rounding: f64,
    relabelling: OnceCell<Option<Vec<usize>>>,
    probe: OnceCell<Box<Self>>,
}

pub struct Fold {
    pub name: String,
    pub table: Rc<Table>,
    pub tally: Tally,
}

impl Fold {
    pub(super) fn sample(&self) -> Operands<'_> {
        Operands {
            matrix: Some(&self.table.matrix),
            ..Operands::from(&self.tally)
        }
    }
}

impl Evidence {
    pub fn of(view: &CheckView) -> Self {
        let bare = match &view.results {
            // Figures hold no cases. A matrix that fits them is evidence of its own.
            Results::Figures(_) => {
                Self::of_table(Rc::new(Table::lettered(Matrix::from_fn(2, |_, _| 0.0))))
            }
            Results::Matrix(table) => Self::of_table(Rc::clone(table)),
            Results::Report(report) => Self::of_report(report),
            Results::Scores(scores) => Self {
                scores: Some((scores.source.dataset(), scores.threshold)),
                ..Self::of_table(Rc::new(scores.table()))
            },
        };
        let fold = |(index, matrix): (usize, &Matrix)| {
            let table = Rc::new(Table::of_counts(matrix.clone(), &bare.names));
            let name = view.fold_names.get(index).cloned();
            Fold {
                name: name.unwrap_or_else(|| format!("Fold {}", index + 1)),
                tally: table.tally(),
                table,
            }
        };
        let provenance = view.provenance.as_ref();
        Self {
            shifts: provenance
                .map(|from| from.shifts.clone())
                .unwrap_or_default(),
            folds: view.folds.iter().enumerate().map(fold).collect(),
            lacks: view.lacks,
            ..bare
        }
    }

    pub fn of_table(table: Rc<Table>) -> Self {
        let tally = table.tally();
        let is_percent = table.matrix.row(tally.largest()).iter().sum::<f64>() > 2.0;
        let unit = if is_percent { 100.0 } else { 1.0 };
        Self {
            rounding: match table.kind {
                Kind::Counts => 0.0,
                _ => (table.matrix.rounding() / unit).min(COARSEST_SHARE_ROUNDING),
            },
            table: Some(Rc::clone(&table)),
            ..Self::bare(table.names.clone(), tally)
        }
    }

    fn of_report(report: &Report) -> Self {
        let bounds = Bounds::of(report);
        let names = report.names.clone();
        let known = match bounds.only_tally() {
            // Each of two classes can be mistaken only for the other, so the matrix is known too.
            Some(tally) if names.len() == 2 && report.knows_sizes => {
                let outcomes = Outcomes {
                    true_negatives: tally.classes[0].hits,
                    false_positives: tally.classes[0].misses,
                    false_negatives: tally.classes[1].misses,
                    true_positives: tally.classes[1].hits,
                };
                Self::of_table(Rc::new(Table::of_counts(outcomes.matrix(), &names)))
            }
            Some(tally) => Self::bare(names, tally),
            None => Self {
                bounds: Some(Rc::new(bounds)),
                ..Self::bare(names, report.tally())
            },
        };
        Self {
            is_report: true,
            ..known
        }
    }

    fn bare(names: Vec<String>, tally: Tally) -> Self {
        Self {
            names,
            tally,
            bounds: None,
            is_report: false,
            lacks: None,
            table: None,
            scores: None,
            shifts: Vec::new(),
            folds: Vec::new(),
            rounding: 0.0,
            relabelling: OnceCell::new(),
            probe: OnceCell::new(),
        }
    }

    /// The curves take a pass through every case, so only a formula that needs them gets them.
    pub(super) fn sample(&self, formula: Formula) -> Operands<'_> {
        let scores = self.scores.as_ref();
        let scores = scores.filter(|_| !formula.needs_only_a_tally());
        Operands {
            tally: &self.tally,
            matrix: self.table.as_ref().map(|table| &table.matrix),
            curves: scores.and_then(|(data, _)| data.curves()),
        }
    }

    pub fn metric(&self, metric: Metric) -> Bounded {
        match &self.bounds {
            Some(bounds) => bounds.metric(metric),
            None => metric.of(&self.tally).map(Interval::exactly),
        }
    }

    /// For recall, precision or F1.
    pub fn rate(&self, rate: Rate, class: usize) -> Bounded {
        match &self.bounds {
            Some(bounds) => bounds.rate(rate, class),
            None => Formula::OfOneClass(rate)
                .value((&self.tally).into(), class)
                .map(Interval::exactly),
        }
    }

    /// The three leading scores in one line, for a screen reader to announce.
    pub fn summary(&self) -> String {
        let line = |metric| {
            let range = self.metric(metric).map(|range| score_range(metric, range));
            format!(
                "{} {}.",
                metric_name(metric),
                range.as_deref().unwrap_or("not measurable")
            )
        };
        match self.bounds {
            Some(_) => Metric::HEADLINE.map(line).join(" "),
            None => summary(&self.tally),
        }
    }

    /// How much a report settles.
    pub fn report_note(&self) -> Option<&'static str> {
        self.is_report.then_some(match &self.bounds {
            None => "Only one set of counts rounds to this report, so the scores are worked out from those.",
            Some(bounds) if bounds.is_contradictory => "No counts round to all of this report’s figures. Its digits may be cut, its cases weighted or a class unlisted, so each range rests on the classes’ own figures, give or take their last digit.",
            Some(_) => "More than one set of counts rounds to this report, so some scores are known only as ranges. For exact ones, give the matrix, or a report with more digits (digits=4 in scikit-learn).",
        })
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
                // A report at face value shows no predictions of a class that is never found.
                let is_predicted = self.bounds.is_some() || classes[column].predicted() > 0.0;
                let is_possible = classes[row].actual() > 0.0 && is_predicted;
                f64::from(is_possible) * weights[row] * (0.1 + random.uniform())
            });
            Box::new(Self::of_table(Rc::new(Table::lettered(matrix))))
        })
    }
}
