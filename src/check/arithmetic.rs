//! A formula written out with the user's numbers.

use super::formula::{ClassTerm, Formula, MACRO_PRECISION, MACRO_RECALL, Mean, Weights};
use crate::explain::{Term, amount, decimal_term, fraction, one_over, rescaled, sum};
use crate::metrics::{ClassTally, Metric, Rate, Tally};

/// Past this many classes, a sum is shown already added up.
const MOST_ADDENDS: usize = 10;
const MOST_FACTORS: usize = 6;
const TIMES: Term = Term::Operator("×");

/// Empty for a score that is too long to write out.
pub fn terms(formula: Formula, tally: &Tally, class: usize) -> Vec<Term> {
    let share_right = || fraction(amount(tally.hits()), amount(tally.total()));
    let share_of_pairs = |pairs: fn(&ClassTally) -> f64| tally.sum(pairs) / tally.total().powi(2);
    let by_chance = || decimal_term(share_of_pairs(|class| class.actual() * class.predicted()));
    match formula {
        Formula::OfOneClass(rate) => vec![rate_term(rate, tally, class)],
        Formula::Mean(mean) => mean_terms(mean, tally),
        Formula::GeometricMean => {
            let recalls = MACRO_RECALL.addends(tally).unwrap_or_default();
            let shown = recalls.iter().take(MOST_FACTORS);
            let factors = shown.flat_map(|recall| [TIMES, decimal_term(recall.value)]);
            let rest = (recalls.len() > MOST_FACTORS).then_some(Term::Operator("…"));
            vec![Term::Root(
                recalls.len(),
                factors.skip(1).chain(rest).collect(),
            )]
        }
        Formula::F1OfMeans => {
            let [precision, recall] = [MACRO_PRECISION, MACRO_RECALL]
                .map(|mean| decimal_term(mean.value(tally).unwrap_or_default()));
            let product = vec![amount(2.0), TIMES, precision.clone(), TIMES, recall.clone()];
            let both = sum([precision, recall].into_iter());
            (tally.hits() > 0.0)
                .then_some(Term::Fraction(product, both))
                .into_iter()
                .collect()
        }
        Formula::Metric(Metric::Accuracy) => vec![share_right()],
        Formula::Metric(Metric::Kappa) => rescaled(share_right(), by_chance()),
        Formula::Metric(Metric::Mcc) => {
            let spreads = vec![
                decimal_term(1.0 - share_of_pairs(|class| class.actual().powi(2))),
                TIMES,
                decimal_term(1.0 - share_of_pairs(|class| class.predicted().powi(2))),
            ];
            let lead = vec![share_right(), Term::Operator("−"), by_chance()];
            vec![Term::Fraction(lead, vec![Term::Root(2, spreads)])]
        }
        _ => Vec::new(),
    }
}

fn rate_term(rate: Rate, tally: &Tally, class: usize) -> Term {
    let shares = rate.shares(&tally.classes[class], tally.total());
    let share = |[right, wrong]: [f64; 2]| fraction(amount(right), amount(right + wrong));
    let mut shares: Vec<Term> = shares.map(share).collect();
    match shares.len() {
        1 => shares.remove(0),
        count => Term::Fraction(sum(shares.into_iter()), vec![amount(count as f64)]),
    }
}

fn mean_terms(mean: Mean, tally: &Tally) -> Vec<Term> {
    let addends = mean.addends(tally).unwrap_or_default();
    if addends.len() > MOST_ADDENDS || mean.weights != Weights::Equal {
        let [top, bottom] = mean.parts(tally).unwrap_or_default();
        return vec![fraction(decimal_term(top), amount(bottom))];
    }
    let term = |addend: &ClassTerm| match mean.rate.of(tally, addend.class, tally.total()) {
        Ok(_) => rate_term(mean.rate, tally, addend.class),
        Err(_) => amount(addend.value),
    };
    let opening = [one_over(addends.len()), TIMES, Term::Operator("(")];
    [
        &opening[..],
        &sum(addends.iter().map(term)),
        &[Term::Operator(")")],
    ]
    .concat()
}
