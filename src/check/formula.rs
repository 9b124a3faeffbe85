//! How a definition is computed: a rate, a way to average it and a choice of classes.

use crate::metrics::{
    Bounded, Bounds, Curve, Interval, Kind, Matrix, Measure, Metric, Rate, Tally, Unmeasurable,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weights {
    Equal,
    Size,
    SquaredSize,
}

/// The classes that a mean runs over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassSet {
    /// All of them, and the rate must be defined for each.
    Every,
    /// Those with actual cases. An undefined rate counts as 0.
    Actual,
    /// Those with actual or predicted cases. An undefined rate counts as 0.
    Occurring,
    /// All of them. An undefined rate counts as this.
    Declared(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    pub rate: Rate,
    pub weights: Weights,
    pub classes: ClassSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formula {
    OfOneClass(Rate),
    Mean(Mean),
    /// Of the recalls.
    GeometricMean,
    F1OfMeans,
    Metric(Metric),
    /// An error counts as its distance, to this power.
    WeightedKappa(i32),
    RocArea,
    AveragePrecision,
}

/// What a formula is worked out on.
#[derive(Clone, Copy)]
pub struct Operands<'a> {
    pub tally: &'a Tally,
    pub matrix: Option<&'a Matrix>,
    /// The ROC and precision-recall curves.
    pub curves: Option<&'a [Curve; 2]>,
}

impl<'a> From<&'a Tally> for Operands<'a> {
    fn from(tally: &'a Tally) -> Self {
        Self {
            tally,
            matrix: None,
            curves: None,
        }
    }
}

pub struct ClassTerm {
    pub class: usize,
    pub weight: f64,
    pub value: f64,
}

impl Mean {
    pub const fn plain(rate: Rate, classes: ClassSet) -> Self {
        Self {
            rate,
            weights: Weights::Equal,
            classes,
        }
    }

    pub const fn weighted(rate: Rate, weights: Weights) -> Self {
        Self {
            rate,
            weights,
            classes: ClassSet::Actual,
        }
    }

    pub fn addends(self, tally: &Tally) -> Result<Vec<ClassTerm>, Unmeasurable> {
        let total = tally.total();
        if total == 0.0 {
            return Err(Unmeasurable::NoCases);
        }
        let needs_sizes = self.weights != Weights::Equal && tally.kind.hides_sizes();
        if needs_sizes || (self.classes == ClassSet::Actual && tally.kind == Kind::ColumnShares) {
            return Err(Unmeasurable::SizesUnknown);
        }
        let mut addends = Vec::with_capacity(tally.classes.len());
        for (class, counts) in tally.classes.iter().enumerate() {
            let (is_counted, stand_in) = match self.classes {
                ClassSet::Every => (true, None),
                ClassSet::Actual => (counts.actual() > 0.0, Some(0.0)),
                ClassSet::Occurring => (counts.actual() + counts.predicted() > 0.0, Some(0.0)),
                ClassSet::Declared(stand_in) => (true, Some(stand_in)),
            };
            let value = match self.rate.of(tally, class, total) {
                Err(Unmeasurable::SizesUnknown) => return Err(Unmeasurable::SizesUnknown),
                rate => rate.or_else(|reason| stand_in.ok_or(reason))?,
            };
            let weight = match self.weights {
                Weights::Equal => 1.0,
                Weights::Size => counts.actual(),
                Weights::SquaredSize => counts.actual().powi(2),
            };
            addends.extend(is_counted.then_some(ClassTerm {
                class,
                weight,
                value,
            }));
        }
        Ok(addends)
    }

    /// The weighted sum, and the sum of the weights.
    pub fn parts(self, tally: &Tally) -> Result<[f64; 2], Unmeasurable> {
        let add = |[top, bottom]: [f64; 2], addend: &ClassTerm| {
            [top + addend.weight * addend.value, bottom + addend.weight]
        };
        Ok(self.addends(tally)?.iter().fold([0.0; 2], add))
    }

    pub fn value(self, tally: &Tally) -> Measure {
        self.parts(tally).map(|[top, bottom]| top / bottom)
    }

    /// One false alarm brings an absent class into the mean, where its rate may be high.
    pub fn may_rise_with_a_false_alarm(self, tally: &Tally) -> bool {
        self.classes == ClassSet::Occurring
            && self.rate.counts_true_negatives()
            && !tally.absent().is_empty()
    }

    /// For such a mean: from none of the absent classes being counted, to all of them.
    pub fn range_with_absent(self, bounds: &Bounds, sizes: &Tally) -> Bounded {
        let of_actual = Self::plain(self.rate, ClassSet::Actual);
        let present = bounds.range(&|tally| of_actual.value(tally))?;
        let absent = sizes.absent();
        let mut rates = bounds.rate(self.rate, absent[0])?;
        for &class in &absent[1..] {
            rates = rates.enclosing(bounds.rate(self.rate, class)?);
        }
        let share = absent.len() as f64 / sizes.classes.len() as f64;
        let parts = [
            present.map(|mean| mean * (1.0 - share)),
            rates.map(|rate| rate * share),
        ];
        Ok(present.enclosing(Interval::sum(parts.into_iter())))
    }
}

pub const MEAN_RECALL: Mean = Mean::plain(Rate::Recall, ClassSet::Actual);
pub const MACRO_RECALL: Mean = Mean::plain(Rate::Recall, ClassSet::Occurring);
pub const MACRO_PRECISION: Mean = Mean::plain(Rate::Precision, ClassSet::Occurring);
pub const ONE_AGAINST_REST: Mean = Mean::plain(Rate::Balanced, ClassSet::Every);

impl Formula {
    pub fn rate(self) -> Option<Rate> {
        match self {
            Self::OfOneClass(rate) | Self::Mean(Mean { rate, .. }) => Some(rate),
            _ => None,
        }
    }

    /// Whether a tally is all that it takes.
    pub fn needs_only_a_tally(self) -> bool {
        !matches!(
            self,
            Self::WeightedKappa(_) | Self::RocArea | Self::AveragePrecision
        )
    }

    /// Whether it still makes sense of classes that do not add up to a matrix.
    pub fn takes_classes_alone(self) -> bool {
        match self {
            Self::GeometricMean | Self::F1OfMeans | Self::Metric(Metric::Accuracy) => true,
            _ => self
                .rate()
                .is_some_and(|rate| !rate.counts_true_negatives()),
        }
    }

    /// The number of classes, if it is a plain mean of them.
    pub fn divisor(self, tally: &Tally) -> Option<usize> {
        match self {
            Self::Mean(mean) if mean.weights == Weights::Equal => {
                mean.addends(tally).ok().map(|addends| addends.len())
            }
            _ => None,
        }
    }

    /// `class` matters only to a score of one class.
    pub fn value(self, sample: Operands, class: usize) -> Measure {
        let tally = sample.tally;
        let area = |curve: usize| Ok(sample.curves.ok_or(Unmeasurable::NoScores)?[curve].area);
        match self {
            Self::OfOneClass(rate) if rate.counts_true_negatives() => {
                rate.of(tally, class, tally.total())
            }
            Self::OfOneClass(rate) => rate.of(tally, class, 0.0),
            Self::Mean(mean) => mean.value(tally),
            Self::GeometricMean => {
                let recalls = MACRO_RECALL.addends(tally)?;
                let logarithms = recalls.iter().map(|recall| recall.value.ln());
                Ok((logarithms.sum::<f64>() / recalls.len() as f64).exp())
            }
            Self::F1OfMeans => {
                let (precision, recall) =
                    (MACRO_PRECISION.value(tally)?, MACRO_RECALL.value(tally)?);
                Ok(2.0 / (precision.recip() + recall.recip()))
            }
            Self::Metric(metric) => metric.of(tally),
            Self::WeightedKappa(power) => {
                let matrix = sample.matrix.ok_or(Unmeasurable::NoMatrix)?;
                matrix.weighted_kappa(tally, power)
            }
            Self::RocArea => area(0),
            Self::AveragePrecision => area(1),
        }
    }
}
