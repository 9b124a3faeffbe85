//! One way that a number could have been computed: a definition, and at most one slip.

use super::definitions::{ADJUSTED, BALANCED, Definition, PRESENT, adjusted_terms, definition};
use super::evidence::Evidence;
use super::slips::Slip;
use crate::explain::format::clipped;
use crate::explain::{Term, amount, decimal_term, fraction, sum};
use crate::metrics::{Tally, adjust, compare};

#[derive(Clone, PartialEq)]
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

fn mean_recall() -> &'static Definition {
    definition(PRESENT).expect("it is in the table")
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

    /// As in `data-match`.
    pub fn id(&self) -> String {
        match &self.slip {
            Some(slip) => format!("{}+{}", self.definition.id, slip.id()),
            None => self.definition.id.into(),
        }
    }

    pub fn has_slip(&self) -> bool {
        self.slip.is_some()
    }

    pub fn is_per_class(&self) -> bool {
        self.definition.is_per_class() || self.slip.as_ref().is_some_and(Slip::is_per_class)
    }

    pub fn title(&self, evidence: &Evidence) -> String {
        let mut title = String::from(self.definition.name);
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

    /// Code that has slipped does not stop at an absent class: it skips it.
    fn formula(&self) -> &'static Definition {
        match self.definition.id {
            BALANCED if self.has_slip() => mean_recall(),
            _ => self.definition,
        }
    }

    fn scored_tally(&self, evidence: &Evidence) -> Option<Tally> {
        match &self.slip {
            Some(slip) => slip.tally(evidence),
            None => Some(evidence.tally.clone()),
        }
    }

    pub fn value(&self, evidence: &Evidence) -> Option<f64> {
        match self.slip {
            // Spares a copy of the tally for each class.
            None => self.definition.value(&evidence.tally, self.class),
            _ => self.work(evidence, &mut |_, _, _| {}),
        }
    }

    pub fn steps(&self, evidence: &Evidence) -> Vec<Step> {
        let mut steps = Vec::new();
        self.work(evidence, &mut |name, value, terms| {
            steps.push(Step {
                name,
                value,
                terms: terms(),
            })
        });
        steps
    }

    /// Computes the value, offering each step to `record`, so that what is shown is what was done.
    fn work(&self, evidence: &Evidence, record: &mut Recorder) -> Option<f64> {
        let formula = self.formula();
        if self.slip == Some(Slip::FoldMean) {
            let scores: Vec<f64> = evidence
                .folds
                .iter()
                .map(|fold| formula.value(fold, self.class))
                .collect::<Option<_>>()?;
            let mean =
                (scores.len() > 1).then(|| scores.iter().sum::<f64>() / scores.len() as f64)?;
            record("mean", mean, &|| {
                vec![Term::Fraction(
                    sum(scores.iter().copied().map(decimal_term)),
                    vec![amount(scores.len() as f64)],
                )]
            });
            return Some(mean);
        }
        let tally = self.scored_tally(evidence)?;
        let is_adjusted = formula.id == ADJUSTED;
        let base = if is_adjusted { mean_recall() } else { formula };
        let mut value = base.value(&tally, self.class)?;
        let name = if base.id == PRESENT {
            "mean recall"
        } else {
            "score"
        };
        record(name, value, &|| base.form.terms(&tally, self.class));
        let mut classes = tally
            .classes
            .iter()
            .filter(|class| class.actual() > 0.0)
            .count();
        if let Some(Slip::AveragedOver(declared)) = self.slip {
            let (mean, counted) = (value, base.form.divisor(&tally)? as f64);
            (value, classes) = (mean * counted / declared as f64, declared);
            record("diluted", value, &|| {
                vec![
                    decimal_term(mean),
                    Term::Operator("×"),
                    fraction(amount(counted), amount(declared as f64)),
                ]
            });
        } else if let Some(Slip::AdjustedWith(declared)) = self.slip {
            classes = declared;
        }
        if is_adjusted {
            let balanced = value;
            value = (classes > 1).then(|| adjust(balanced, classes))?;
            record("adjusted", value, &|| adjusted_terms(balanced, classes));
        }
        if self.slip == Some(Slip::Complement) {
            let score = value;
            value = 1.0 - score;
            record("complement", value, &|| {
                vec![amount(1.0), Term::Operator("−"), decimal_term(score)]
            });
        }
        Some(value)
    }

    /// Whether two candidates that agree on this data would agree on any of the same shape.
    pub(super) fn is_same_calculation(&self, other: &Self, evidence: &Evidence) -> bool {
        let needs_rows = |candidate: &Self| candidate.slip.as_ref().is_some_and(Slip::needs_rows);
        if needs_rows(self) || needs_rows(other) {
            return false;
        }
        let values = self
            .value(evidence.probe())
            .zip(other.value(evidence.probe()));
        values.is_some_and(|(a, b)| compare(a, b).is_eq())
    }
}

type Recorder<'a> = dyn FnMut(&'static str, f64, &dyn Fn() -> Vec<Term>) + 'a;
