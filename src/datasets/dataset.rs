use std::cell::OnceCell;
use std::rc::Rc;

use crate::chart::Scale;
use crate::explain::format::{clipped, exact};
use crate::explain::{Noun, Prose, Wording, Words, describe_move, describe_rule};
use crate::metrics::{ClassScores, Curve, Outcomes, Peak, ScoredCases, Table};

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
    /// The only thresholds at which the counts are known, for data from a link. Otherwise empty.
    pub stops: Vec<f64>,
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
        Self {
            cases: Rc::new(cases),
            wording: Wording::plain(Noun::regular("positive case"), &names),
            names,
            file: None,
            axis,
            start,
            is_strict: false,
            stops: Vec::new(),
            peaks: OnceCell::new(),
            curves: OnceCell::new(),
        }
    }

    /// Each class's cases between each two stops are given one score, which lies between them.
    pub fn counted(
        stops: Vec<f64>,
        counts: &[Vec<f64>; 2],
        axis: Scale,
        start: f64,
        is_strict: bool,
    ) -> Self {
        let [negative, positive] = counts.each_ref().map(|counts| {
            let scores = stops.windows(2).map(|pair| between(pair, is_strict));
            ClassScores::from_sorted_groups(scores.zip(counts.iter().copied()).collect())
        });
        let cases = ScoredCases { negative, positive };
        Self {
            stops,
            is_strict,
            ..Self::new(cases, ["no".into(), "yes".into()], axis, start)
        }
    }

    /// With an author's names for its classes and its cases, if there are any.
    pub fn in_words(&self, words: &Words) -> Self {
        let mut data = self.clone();
        if words.has_noun() || !words.classes.is_empty() {
            words.rename(&mut data.names);
            data.wording = Wording::plain(words.noun().of_class(&data.names[1]), &data.names);
            data.wording.groups = data
                .names
                .each_ref()
                .map(|name| format!("“{}”", clipped(name, 20)));
        }
        data
    }

    fn stop_of(&self, threshold: f64) -> usize {
        let is_below =
            |pair: &&[f64]| between(pair, self.is_strict) < self.least_positive(threshold);
        self.stops.windows(2).take_while(is_below).count()
    }

    /// The nearest threshold at which the counts are known.
    pub fn snap(&self, threshold: f64) -> f64 {
        *self
            .stops
            .get(self.stop_of(threshold))
            .unwrap_or(&threshold)
    }

    /// The threshold some fine steps away. Ten of those make one stop, and fewer do too.
    pub fn stepped(&self, threshold: f64, steps: f64) -> f64 {
        let Some(last) = self.stops.len().checked_sub(1) else {
            let reach = self.reach();
            return reach.snap(threshold + steps * reach.step());
        };
        let stops = (steps / 10.0).abs().ceil().copysign(steps) as isize;
        self.stops[self
            .stop_of(threshold)
            .saturating_add_signed(stops)
            .min(last)]
    }

    pub fn with_rule(&self, is_strict: bool) -> Self {
        Self {
            is_strict,
            ..self.clone()
        }
    }

    fn least_positive(&self, threshold: f64) -> f64 {
        if self.is_strict {
            threshold.next_up()
        } else {
            threshold
        }
    }

    pub fn at(&self, threshold: f64) -> Outcomes {
        self.cases.at(self.least_positive(threshold))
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
        if let [low, .., high] = self.stops[..] {
            return Scale { low, high };
        }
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
        let peak = Peak {
            above,
            up_to,
            ..*peak
        };
        self.snap(peak.threshold(&(low..=high)))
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

/// A score that is positive at the lower stop, and negative at the higher, even if they are neighbours.
fn between(stops: &[f64], is_strict: bool) -> f64 {
    let middle = (stops[0] + stops[1]) / 2.0;
    if is_strict {
        middle.max(stops[0].next_up())
    } else {
        middle.min(stops[1].next_down())
    }
}
