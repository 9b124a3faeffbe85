use serde::{Deserialize, Serialize};

use super::{Kind, Matrix};

/// The three numbers that every score needs from a class.
///
/// Errors are summed apart from hits, so that one miss among 10^15 cases is not lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassTally {
    pub hits: f64,
    pub misses: f64,
    pub false_alarms: f64,
}

impl ClassTally {
    pub fn actual(&self) -> f64 {
        self.hits + self.misses
    }

    pub fn predicted(&self) -> f64 {
        self.hits + self.false_alarms
    }
}

/// A matrix reduced to what the scores need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub classes: Vec<ClassTally>,
    pub kind: Kind,
    /// Whether the numbers count cases, as intervals require.
    pub counts_cases: bool,
}

/// The tally when each case is paired with the prediction `offset` rows earlier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shifted {
    pub offset: i8,
    pub tally: Tally,
}

impl Tally {
    pub fn new(matrix: &Matrix, kind: Kind) -> Self {
        let mut classes = vec![ClassTally::default(); matrix.size()];
        for (actual, predicted, cell) in matrix.entries() {
            if actual == predicted {
                classes[actual].hits = cell;
            } else {
                classes[actual].misses += cell;
                classes[predicted].false_alarms += cell;
            }
        }
        Self {
            classes,
            kind,
            counts_cases: kind == Kind::Counts && matrix.is_whole(),
        }
    }

    pub fn transposed(mut self) -> Self {
        for class in &mut self.classes {
            std::mem::swap(&mut class.misses, &mut class.false_alarms);
        }
        Self {
            kind: self.kind.transposed(),
            ..self
        }
    }

    pub fn hits(&self) -> f64 {
        self.sum(|class| class.hits)
    }

    pub fn errors(&self) -> f64 {
        self.sum(|class| class.misses)
    }

    pub fn total(&self) -> f64 {
        self.hits() + self.errors()
    }

    pub fn sum(&self, term: fn(&ClassTally) -> f64) -> f64 {
        self.classes.iter().map(term).sum()
    }

    pub fn classes_where(&self, test: fn(&ClassTally) -> bool) -> Vec<usize> {
        (0..self.classes.len())
            .filter(|&class| test(&self.classes[class]))
            .collect()
    }

    /// The classes that have actual cases.
    pub fn present(&self) -> Vec<usize> {
        self.classes_where(|class| class.actual() > 0.0)
    }

    pub fn absent(&self) -> Vec<usize> {
        self.classes_where(|class| class.actual() == 0.0)
    }

    /// The class with the most actual cases; the first, if several tie.
    pub fn largest(&self) -> usize {
        (0..self.classes.len()).fold(0, |largest, class| {
            if self.classes[class].actual() > self.classes[largest].actual() {
                class
            } else {
                largest
            }
        })
    }
}
