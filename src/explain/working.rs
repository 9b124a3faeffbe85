//! The arithmetic of the three leading scores, with the user's own numbers.

use super::format::{count, in_last_place, index_beside, trimmed};
use crate::metrics::{Metric, Tally, adjust, compare};

/// The cells that a fraction is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cells {
    /// The diagonal over the whole matrix.
    Accuracy,
    /// A class's diagonal cell over its row.
    Recall(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellRole {
    Numerator,
    Denominator,
    Outside,
}

impl Cells {
    pub fn role(self, actual: usize, predicted: usize) -> CellRole {
        match self {
            Self::Recall(class) if class != actual => CellRole::Outside,
            _ if actual == predicted => CellRole::Numerator,
            _ => CellRole::Denominator,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(String),
    Operator(&'static str),
    Fraction(Vec<Term>, Vec<Term>),
    /// A square root, cube root and so on.
    Root(usize, Vec<Term>),
    /// A fraction of counts that stand in the matrix.
    Counted(Cells, Box<Term>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorkedLine {
    pub metric: Metric,
    pub in_words: &'static str,
    pub terms: Vec<Term>,
    /// `=` if the result is exact, `≈` if it is rounded.
    pub relation: &'static str,
    pub result: String,
}

/// As many as the leading scores show.
const DECIMALS: usize = 3;
/// Past this many classes, accuracy's numerator is shown already added up.
const MOST_ADDENDS: usize = 4;

/// A line for each leading score that is measurable, or else for its figure over the classes present.
pub fn working(tally: &Tally) -> Vec<WorkedLine> {
    let mut lines = Vec::new();
    if let Ok(accuracy) = tally.accuracy() {
        let words = "correct predictions, over all predictions";
        let terms = accuracy_terms(tally);
        lines.push(line(Metric::Accuracy, words, terms, accuracy, DECIMALS));
    }
    if let Ok(balanced) = tally.balanced_over_present() {
        let present = tally.present();
        let [plain, adjusted] = if present.len() == tally.classes.len() {
            [Metric::Balanced, Metric::Adjusted]
        } else {
            [Metric::BalancedOverPresent, Metric::AdjustedOverPresent]
        };
        let words = "the average of each class’s recall: cases found, over cases";
        let terms = balanced_terms(tally, &present);
        let carried = decimals_to_carry(balanced, present.len());
        lines.push(line(plain, words, terms, balanced, carried));
        let words = "the lead over chance, as a share of the greatest possible lead";
        let terms = rescaled(
            Term::Number(trimmed(balanced, carried)),
            one_over(present.len()),
        );
        lines.push(line(
            adjusted,
            words,
            terms,
            adjust(balanced, present.len()),
            DECIMALS,
        ));
    }
    lines
}

fn line(
    metric: Metric,
    in_words: &'static str,
    terms: Vec<Term>,
    value: f64,
    decimals: usize,
) -> WorkedLine {
    let (relation, result) = result_of(value, decimals);
    WorkedLine {
        metric,
        in_words,
        terms,
        relation,
        result,
    }
}

/// A result with the sign that joins it to its formula.
pub fn result_of(value: f64, decimals: usize) -> (&'static str, String) {
    if value < 1.0 && value > 0.999_999 {
        (">", "0.999999".into())
    } else if is_exact(value, decimals) {
        ("=", trimmed(value, decimals))
    } else {
        ("≈", index_beside(value, value, decimals))
    }
}

pub fn fraction(top: Term, bottom: Term) -> Term {
    Term::Fraction(vec![top], vec![bottom])
}

/// A number carried from an earlier step.
pub fn decimal_term(value: f64) -> Term {
    Term::Number(trimmed(value, 8))
}

fn is_exact(value: f64, decimals: usize) -> bool {
    compare(value, rounded(value, decimals)).is_eq()
}

fn rounded(value: f64, decimals: usize) -> f64 {
    in_last_place(value, decimals) / 10_f64.powi(decimals as i32)
}

pub fn amount(value: f64) -> Term {
    Term::Number(count(value))
}

pub fn one_over(classes: usize) -> Term {
    fraction(amount(1.0), amount(classes as f64))
}

pub fn sum(addends: impl Iterator<Item = Term>) -> Vec<Term> {
    addends
        .flat_map(|addend| [Term::Operator("+"), addend])
        .skip(1)
        .collect()
}

fn counted(cells: Cells, top: Vec<Term>, bottom: f64) -> Term {
    Term::Counted(cells, Box::new(Term::Fraction(top, vec![amount(bottom)])))
}

fn accuracy_terms(tally: &Tally) -> Vec<Term> {
    let hits = if tally.classes.len() > MOST_ADDENDS {
        vec![amount(tally.hits())]
    } else {
        sum(tally.classes.iter().map(|class| amount(class.hits)))
    };
    vec![counted(Cells::Accuracy, hits, tally.total())]
}

fn balanced_terms(tally: &Tally, present: &[usize]) -> Vec<Term> {
    let recalls = present.iter().map(|&index| {
        let class = tally.classes[index];
        counted(
            Cells::Recall(index),
            vec![amount(class.hits)],
            class.actual(),
        )
    });
    let mut terms = vec![
        one_over(present.len()),
        Term::Operator("×"),
        Term::Operator("("),
    ];
    terms.extend(sum(recalls));
    terms.push(Term::Operator(")"));
    terms
}

/// The fewest with which a calculator gives the adjusted score as it is shown.
fn decimals_to_carry(balanced: f64, classes: usize) -> usize {
    let shown = |value| index_beside(adjust(value, classes), 0.0, DECIMALS);
    let carries = |&decimals: &usize| {
        adjust(balanced, classes) == 0.0 || shown(rounded(balanced, decimals)) == shown(balanced)
    };
    (DECIMALS..15).find(carries).unwrap_or(15)
}

/// `(value − base) / (1 − base)`
pub fn rescaled(value: Term, base: Term) -> Vec<Term> {
    let less_base = |term| vec![term, Term::Operator("−"), base.clone()];
    vec![Term::Fraction(less_base(value), less_base(amount(1.0)))]
}
