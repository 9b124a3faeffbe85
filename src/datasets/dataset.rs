use std::cell::OnceCell;
use std::rc::Rc;

use crate::chart::Scale;
use crate::explain::format::{clipped, exact};
use crate::explain::{Noun, Prose, Wording, describe_move, describe_rule};
use crate::metrics::{Curve, Outcomes, Peak, ScoredCases, Table};

/// Scored cases with all that the threshold view says about them.
///
/// Whatever takes a search through the cases is computed on first use, and kept.
#[derive(Clone, Debug)]
pub struct Dataset {
    pub cases: Rc<ScoredCases>,
    /// The negative class, then the positive one.
    pub names: [String; 2],
    /// The name of the file that it was read from.
    pub file: Option<String>,
    pub wording: Wording,
    pub axis: Scale,
    /// The usual threshold on this scale.
    pub start: f64,
    /// Whether a score must be above the threshold to count as positive, not just at it.
    pub is_strict: bool,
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
    /// With plain words for its cases.
    pub fn new(cases: ScoredCases, names: [String; 2], axis: Scale, start: f64) -> Self {
        let group = |name: &String| format!("Actual “{}”", clipped(name, 14));
        Self {
            cases: Rc::new(cases),
            wording: Wording {
                positive: Noun::regular("positive case"),
                false_alarm: Noun::regular("false alarm"),
                groups: names.each_ref().map(group),
            },
            names,
            file: None,
            axis,
            start,
            is_strict: false,
            peaks: OnceCell::new(),
            curves: OnceCell::new(),
        }
    }

    pub fn with_rule(&self, is_strict: bool) -> Self {
        Self {
            is_strict,
            ..self.clone()
        }
    }

    pub fn at(&self, threshold: f64) -> Outcomes {
        self.cases.at(if self.is_strict {
            threshold.next_up()
        } else {
            threshold
        })
    }

    pub fn table_at(&self, threshold: f64) -> Table {
        Table::of_counts(self.at(threshold).matrix(), &self.names)
    }

    /// What a threshold does, against the pinned one or else the usual one.
    pub fn describe(&self, threshold: f64, pin: Option<f64>) -> Prose {
        let (now, other) = (self.at(threshold), pin.unwrap_or(self.start));
        if other == threshold {
            return describe_rule(threshold, &now, &self.wording);
        }
        let role = if pin.is_some() {
            "the pinned"
        } else {
            "the default of"
        };
        let origin = format!("{role} {}", exact(other));
        describe_move(&origin, &self.at(other), &now, &self.wording)
    }

    /// The thresholds that can be set: the axis, and a step past an end if a case sits on it.
    pub fn reach(&self) -> Scale {
        let Scale { low, high } = self.axis;
        let (all, none) = (self.at(low), self.at(high));
        let past = |is_needed: bool, end: f64, steps: f64| {
            if is_needed {
                self.axis.round(end + steps * self.axis.step())
            } else {
                end
            }
        };
        Scale {
            low: past(all.true_negatives + all.false_negatives > 0.0, low, -1.0),
            high: past(none.true_positives + none.false_positives > 0.0, high, 1.0),
        }
    }

    /// The thresholds at which accuracy and balanced accuracy are highest.
    pub fn best_thresholds(&self) -> [f64; 2] {
        let find = || [self.cases.best_accuracy(), self.cases.best_balanced()];
        (self.peaks.get_or_init(find)).map(|peak| self.threshold_of(&peak))
    }

    pub fn threshold_of(&self, peak: &Peak) -> f64 {
        let Scale { low, high } = self.reach();
        let shift = |end: f64| {
            if self.is_strict && end.is_finite() {
                end.next_down()
            } else {
                end
            }
        };
        let (above, up_to) = (shift(peak.above), shift(peak.up_to));
        Peak {
            above,
            up_to,
            ..*peak
        }
        .threshold(&(low..=high))
    }

    /// The thresholds that give at least this recall, and at least this precision, in percent.
    pub fn thresholds_for(&self, [recall, precision]: [f64; 2]) -> [Option<f64>; 2] {
        let rules = [
            self.cases.with_recall(recall / 100.0),
            self.cases.with_precision(precision / 100.0),
        ];
        rules.map(|rule| Some(self.threshold_of(&rule?)))
    }

    /// The ROC and precision-recall curves, if both classes have cases.
    pub fn curves(&self) -> Option<&[Curve; 2]> {
        let trace = || Some([self.cases.roc()?, self.cases.precision_recall()?]);
        self.curves.get_or_init(trace).as_ref()
    }
}
