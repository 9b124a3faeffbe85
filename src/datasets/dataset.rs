use std::cell::OnceCell;

use crate::chart::Scale;
use crate::explain::Wording;
use crate::metrics::{Curve, Peak, ScoredCases, Table};

/// Scored cases with all that the threshold view says about them.
///
/// Whatever takes a pass over every case is computed on first use, and kept.
#[derive(Debug)]
pub struct Dataset {
    pub cases: ScoredCases,
    /// The negative class, then the positive one.
    pub names: [String; 2],
    pub wording: Wording,
    pub axis: Scale,
    peaks: OnceCell<[Peak; 2]>,
    curves: OnceCell<Option<[Curve; 2]>>,
}

/// A data set may hold millions of cases, so two are equal only if they are the same one.
impl PartialEq for Dataset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Dataset {
    pub fn new(cases: ScoredCases, names: [String; 2], wording: Wording, axis: Scale) -> Self {
        Self {
            cases,
            names,
            wording,
            axis,
            peaks: OnceCell::new(),
            curves: OnceCell::new(),
        }
    }

    pub fn table_at(&self, threshold: f64) -> Table {
        Table::of_counts(self.cases.at(threshold).matrix(), &self.names)
    }

    /// The thresholds at which accuracy and balanced accuracy are highest.
    pub fn best_thresholds(&self) -> [f64; 2] {
        let find = || [self.cases.best_accuracy(), self.cases.best_balanced()];
        (self.peaks.get_or_init(find)).map(|peak| self.threshold_of(&peak))
    }

    pub fn threshold_of(&self, peak: &Peak) -> f64 {
        peak.threshold(&(self.axis.low..=self.axis.high))
    }

    /// The ROC and precision-recall curves, if both classes have cases.
    pub fn curves(&self) -> Option<&[Curve; 2]> {
        let trace = || Some([self.cases.roc()?, self.cases.precision_recall()?]);
        self.curves.get_or_init(trace).as_ref()
    }
}
