//! One way that a number could have been computed: a definition, and at most one slip.

use std::borrow::Cow;

use super::arithmetic::terms;
use super::definitions::{ADJUSTED, BALANCED, Definition, Suspicion, definitions};
use super::evidence::Evidence;
use super::formula::{Formula, MEAN_RECALL, ONE_AGAINST_REST, Operands, Weights};
use super::slips::Slip;
use crate::explain::format::clipped;
use crate::explain::{Term, amount, decimal_term, fraction, one_over, rescaled, sum};
use crate::metrics::{
    Bounded, Bounds, Interval, Measure, Rate, Tally, Unmeasurable, adjust, compare,
};

/// Past this many classes, each one's own scores are left out of the list of all definitions.
const MOST_CLASSES_LISTED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub definition: &'static Definition,
    /// For a score of one class.
    pub class: usize,
    pub(super) slip: Option<Slip>,
}

/// A line of a candidate's arithmetic.
pub struct Step {
    pub name: &'static str,
    pub terms: Vec<Term>,
    pub value: f64,
}

/// Something done to a formula's result.
#[derive(Clone, Copy)]
enum Rescaling {
    Diluted { counted: usize, declared: usize },
    Adjusted(usize),
    Clipped,
    Complement,
}

impl Rescaling {
    fn apply(self, value: f64) -> f64 {
        match self {
            Self::Diluted { counted, declared } => value * counted as f64 / declared as f64,
            Self::Adjusted(classes) => adjust(value, classes),
            Self::Clipped => value.max(0.0),
            Self::Complement => 1.0 - value,
        }
    }

    fn step(self, before: f64) -> Step {
        let carried = decimal_term(before);
        let (name, terms) = match self {
            Self::Diluted { counted, declared } => {
                let share = fraction(amount(counted as f64), amount(declared as f64));
                ("diluted", vec![carried, Term::Operator("×"), share])
            }
            Self::Adjusted(classes) => ("adjusted", rescaled(carried, one_over(classes))),
            Self::Clipped => ("clipped", Vec::new()),
            Self::Complement => (
                "complement",
                vec![amount(1.0), Term::Operator("−"), carried],
            ),
        };
        let value = self.apply(before);
        Step { name, terms, value }
    }
}

impl Candidate {
    /// One for each class if the score is of one class, and otherwise just one.
    pub fn all(definition: &'static Definition, classes: usize) -> impl Iterator<Item = Self> {
        let classes = if definition.is_per_class() {
            classes
        } else {
            1
        };
        (0..classes).map(move |class| Self {
            definition,
            class,
            slip: None,
        })
    }

    /// The definitions that say something of their own about these results.
    pub(super) fn applicable(evidence: &Evidence) -> impl Iterator<Item = &'static Definition> {
        let has_absent = !evidence.tally.absent().is_empty();
        let all = definitions().iter();
        all.filter(move |definition| has_absent || definition.suspicion != Suspicion::WhenAbsent)
    }

    /// What "All definitions" lists.
    pub fn listed(evidence: &Evidence) -> impl Iterator<Item = Self> {
        let classes = Some(evidence.size()).filter(|&size| size <= MOST_CLASSES_LISTED);
        Self::applicable(evidence).flat_map(move |each| Self::all(each, classes.unwrap_or(0)))
    }

    /// As in `data-match`.
    pub fn id(&self) -> String {
        match &self.slip {
            Some(slip) => format!("{}+{}", self.definition.id, slip.id()),
            None => self.definition.id.clone(),
        }
    }

    pub fn has_slip(&self) -> bool {
        self.slip.is_some()
    }

    pub fn is_per_class(&self) -> bool {
        self.definition.is_per_class() || self.slip.as_ref().is_some_and(Slip::is_per_class)
    }

    pub fn title(&self, evidence: &Evidence) -> String {
        let mut title = self.definition.name.clone();
        if self.definition.is_per_class() {
            title += &format!(" of “{}”", clipped(&evidence.names[self.class], 30));
        } else if self.definition.id == ADJUSTED && !evidence.tally.absent().is_empty() {
            title += " over the classes present";
        }
        match &self.slip {
            Some(slip) => format!("{title}, {}", slip.describe(evidence)),
            None => title,
        }
    }

    pub fn background(&self) -> String {
        match &self.slip {
            Some(slip) => slip.habit().into(),
            None => format!("Who reports it: {}", self.definition.sources),
        }
    }

    fn formula(&self) -> Formula {
        match self.slip {
            Some(Slip::HardLabels) => Formula::Mean(ONE_AGAINST_REST),
            // Code that has slipped does not stop at an absent class: it skips it.
            Some(_) if self.definition.id == BALANCED => Formula::Mean(MEAN_RECALL),
            _ => self.definition.formula,
        }
    }

    /// The tally that was scored, had the right one been `tally`.
    fn scored<'a>(
        &self,
        evidence: &Evidence,
        tally: &'a Tally,
    ) -> Result<Cow<'a, Tally>, Unmeasurable> {
        match &self.slip {
            Some(slip) if slip.changes_tally() => {
                let changed = slip.tally(evidence, tally);
                changed.map(Cow::Owned).ok_or(Unmeasurable::NoMatrix)
            }
            _ => Ok(Cow::Borrowed(tally)),
        }
    }

    fn rescalings(&self, tally: &Tally) -> Result<Vec<Rescaling>, Unmeasurable> {
        let mut rescalings = Vec::new();
        if let Some(Slip::AveragedOver(declared)) = self.slip {
            let counted = self.formula().divisor(tally).ok_or(Unmeasurable::NoCases)?;
            rescalings.push(Rescaling::Diluted { counted, declared });
        }
        if self.definition.is_adjusted {
            let classes = match self.slip {
                _ if self.definition.formula == Formula::RocArea => 2,
                Some(Slip::AveragedOver(declared) | Slip::AdjustedWith(declared)) => declared,
                _ => tally.present().len(),
            };
            if classes < 2 {
                return Err(Unmeasurable::NoVariety);
            }
            rescalings.push(Rescaling::Adjusted(classes));
        }
        rescalings.extend(match self.slip {
            Some(Slip::Complement) => Some(Rescaling::Complement),
            Some(Slip::ClippedAtZero) => Some(Rescaling::Clipped),
            _ => None,
        });
        Ok(rescalings)
    }

    /// Its value on a sample that any slip has already changed.
    pub(super) fn on(&self, sample: Operands) -> Measure {
        let value = self.formula().value(sample, self.class)?;
        let rescalings = self.rescalings(sample.tally)?.into_iter();
        Ok(rescalings.fold(value, |value, rescaling| rescaling.apply(value)))
    }

    fn fold_scores(&self, evidence: &Evidence) -> Result<Vec<f64>, Unmeasurable> {
        let folds = evidence.folds.iter();
        folds.map(|fold| self.on(fold.sample())).collect()
    }

    /// One number, unless the results are a report that leaves it open.
    pub fn value(&self, evidence: &Evidence) -> Bounded {
        match (&self.slip, &evidence.bounds) {
            (Some(Slip::UndefinedAsZero), _) => {
                let plain = Self {
                    slip: None,
                    ..*self
                };
                match plain.value(evidence) {
                    Err(
                        Unmeasurable::Absent(_)
                        | Unmeasurable::NeverPredicted
                        | Unmeasurable::NoVariety,
                    ) => Ok(Interval::exactly(0.0)),
                    value => value,
                }
            }
            (Some(Slip::FoldMean), _) => {
                let scores = self.fold_scores(evidence)?;
                Ok(Interval::exactly(
                    scores.iter().sum::<f64>() / scores.len() as f64,
                ))
            }
            (_, Some(bounds)) => self.range(evidence, bounds),
            _ => {
                let tally = &self.scored(evidence, &evidence.tally)?;
                self.on(Operands {
                    tally,
                    ..evidence.sample(self.formula())
                })
                .map(Interval::exactly)
            }
        }
    }

    fn range(&self, evidence: &Evidence, bounds: &Bounds) -> Bounded {
        let formula = self.formula();
        if bounds.is_contradictory && formula.rate().is_some_and(Rate::counts_true_negatives) {
            return Err(Unmeasurable::NoMatrix);
        }
        // The number of classes in a mean may differ among the possibilities.
        let is_diluted = matches!(self.slip, Some(Slip::AveragedOver(_)));
        if is_diluted || self.slip.as_ref().is_some_and(Slip::changes_tally) {
            return bounds.range(&|tally| self.on((&*self.scored(evidence, tally)?).into()));
        }
        let range = || bounds.range(&|tally| formula.value(tally.into(), self.class));
        let range = match formula {
            Formula::OfOneClass(rate) => bounds.rate(rate, self.class)?,
            Formula::Metric(metric) => bounds.metric(metric)?,
            Formula::Mean(mean) if mean.may_rise_with_a_false_alarm(&evidence.tally) => {
                mean.range_with_absent(bounds, &evidence.tally)?
            }
            Formula::Mean(mean) if mean.weights != Weights::SquaredSize => {
                bounds.as_average(range()?, mean.rate, mean.weights == Weights::Size)
            }
            _ => range()?,
        };
        let rescalings = self.rescalings(&evidence.tally)?.into_iter();
        Ok(rescalings.fold(range, |range, rescaling| {
            range.map(|end| rescaling.apply(end))
        }))
    }

    /// Empty if the counts that it would be worked from are not known.
    pub fn steps(&self, evidence: &Evidence) -> Vec<Step> {
        let worked = || -> Result<Vec<Step>, Unmeasurable> {
            if self.slip == Some(Slip::FoldMean) {
                let scores = self.fold_scores(evidence)?;
                let count = vec![amount(scores.len() as f64)];
                return Ok(vec![Step {
                    name: "mean",
                    terms: vec![Term::Fraction(
                        sum(scores.into_iter().map(decimal_term)),
                        count,
                    )],
                    value: self.value(evidence)?.low,
                }]);
            }
            let (formula, tally) = (self.formula(), &self.scored(evidence, &evidence.tally)?);
            let mut value = formula.value(
                Operands {
                    tally,
                    ..evidence.sample(formula)
                },
                self.class,
            )?;
            let mut steps = vec![Step {
                name: if formula == Formula::Mean(MEAN_RECALL) {
                    "mean recall"
                } else {
                    "score"
                },
                terms: terms(formula, tally, self.class),
                value,
            }];
            for rescaling in self.rescalings(tally)? {
                steps.push(rescaling.step(value));
                value = rescaling.apply(value);
            }
            steps.retain(|step| !step.terms.is_empty());
            Ok(steps)
        };
        match evidence.bounds {
            Some(_) => Vec::new(),
            None => worked().unwrap_or_default(),
        }
    }

    /// Whether two candidates that agree on this data would agree on any of the same shape.
    pub(super) fn is_same_calculation(&self, other: &Self, evidence: &Evidence) -> bool {
        let on_probe = |candidate: &Self| match &candidate.slip {
            Some(slip) if slip.needs_rows() => None,
            _ => candidate.value(evidence.probe()).ok(),
        };
        let values = on_probe(self).zip(on_probe(other));
        values.is_some_and(|(a, b)| compare(a.low, b.low).is_eq())
    }
}
