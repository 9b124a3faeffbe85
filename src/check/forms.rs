//! The shapes that definitions take. Each gives both a value and its arithmetic.

use crate::explain::{Term, amount, decimal_term, fraction, sum};
use crate::metrics::{Kind, Measure, Tally, Unmeasurable};

/// Past this many classes, a sum is shown already added up.
const MOST_ADDENDS: usize = 10;

/// A rate of one class, and how it is written.
#[derive(Clone, Copy)]
pub struct Rate {
    pub value: fn(&Tally, usize) -> Measure,
    pub term: fn(&Tally, usize) -> Term,
}

fn ratio(top: f64, bottom: f64) -> Term {
    fraction(amount(top), amount(bottom))
}

pub const RECALL: Rate = Rate {
    value: Tally::recall,
    term: |tally, class| ratio(tally.classes[class].hits, tally.classes[class].actual()),
};

pub const PRECISION: Rate = Rate {
    value: Tally::precision,
    term: |tally, class| ratio(tally.classes[class].hits, tally.classes[class].predicted()),
};

pub const F1: Rate = Rate {
    value: Tally::f1,
    term: |tally, class| {
        let class = tally.classes[class];
        let top = vec![amount(2.0), Term::Operator("×"), amount(class.hits)];
        Term::Fraction(
            top,
            sum([class.actual(), class.predicted()].into_iter().map(amount)),
        )
    },
};

pub const SPECIFICITY: Rate = Rate {
    value: |tally, class| tally.against_rest(class, tally.total())?.recall(0),
    term: |tally, class| {
        let others = tally.total() - tally.classes[class].actual();
        ratio(others - tally.classes[class].false_alarms, others)
    },
};

/// What a mean does with a class whose rate is not measurable.
#[derive(Clone, Copy)]
pub enum Gaps {
    Fail,
    Skip,
    /// A stand-in. A class that neither occurs nor is predicted is still skipped.
    Fill(f64),
}

#[derive(Clone, Copy)]
pub enum Form {
    OfOneClass(Rate),
    Mean(Rate, Gaps),
    /// The mean, over classes, of a score of that class against all the others.
    AgainstRest(fn(&Tally) -> Measure, fn(&Tally) -> Term),
    Whole(fn(&Tally) -> Option<f64>, fn(&Tally) -> Vec<Term>),
}

impl Form {
    /// Each class that counts towards a mean, with its value.
    fn addends(self, tally: &Tally) -> Option<Vec<(usize, f64)>> {
        let total = tally.total();
        let addend = |class: usize| {
            let counts = tally.classes[class];
            let value = match self {
                Self::AgainstRest(score, _) => tally
                    .against_rest(class, total)
                    .and_then(|pair| score(&pair))
                    .ok()
                    .map(Some),
                Self::Mean(rate, gaps) => match ((rate.value)(tally, class), gaps) {
                    (Ok(value), _) => Some(Some(value)),
                    (Err(Unmeasurable::SizesUnknown), _) | (_, Gaps::Fail) => None,
                    (_, Gaps::Fill(value)) if counts.actual() + counts.predicted() > 0.0 => {
                        Some(Some(value))
                    }
                    _ => Some(None),
                },
                _ => None,
            };
            Some(value?.map(|value| (class, value)))
        };
        let addends: Vec<_> = (0..tally.classes.len())
            .map(addend)
            .collect::<Option<_>>()?;
        Some(addends.into_iter().flatten().collect()).filter(|addends: &Vec<_>| !addends.is_empty())
    }

    /// The number of classes that a mean is over.
    pub fn divisor(self, tally: &Tally) -> Option<usize> {
        self.addends(tally).map(|addends| addends.len())
    }

    pub fn value(self, tally: &Tally, class: usize) -> Option<f64> {
        match self {
            Self::OfOneClass(rate) => (rate.value)(tally, class).ok(),
            Self::Whole(value, _) => value(tally),
            _ => self.addends(tally).map(|addends| {
                addends.iter().map(|addend| addend.1).sum::<f64>() / addends.len() as f64
            }),
        }
    }

    pub fn terms(self, tally: &Tally, class: usize) -> Vec<Term> {
        let addends = match self {
            Self::OfOneClass(rate) => return vec![(rate.term)(tally, class)],
            Self::Whole(_, terms) => return terms(tally),
            _ => self.addends(tally).unwrap_or_default(),
        };
        let divisor = amount(addends.len() as f64);
        if addends.len() > MOST_ADDENDS || tally.kind == Kind::Report {
            return vec![fraction(
                decimal_term(addends.iter().map(|addend| addend.1).sum()),
                divisor,
            )];
        }
        let term = |&(class, value): &(usize, f64)| match self {
            Self::Mean(rate, _) if (rate.value)(tally, class).is_ok() => (rate.term)(tally, class),
            Self::AgainstRest(_, term) => tally
                .against_rest(class, tally.total())
                .map_or(amount(value), |pair| term(&pair)),
            _ => amount(value),
        };
        let opening = [
            fraction(amount(1.0), divisor),
            Term::Operator("×"),
            Term::Operator("("),
        ];
        [
            &opening[..],
            &sum(addends.iter().map(term)),
            &[Term::Operator(")")],
        ]
        .concat()
    }
}
