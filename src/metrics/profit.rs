use super::{Outcomes, Peak, ScoredCases};

/// What one case of each outcome is worth, in the matrix's order: TN, FP, FN, TP.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Payoffs(pub [f64; 4]);

impl Default for Payoffs {
    /// Made-up values for the bank: a call costs 5, and a subscriber brings 100.
    fn default() -> Self {
        Self([0.0, -5.0, 0.0, 95.0])
    }
}

impl Payoffs {
    pub const LIMIT: f64 = 1e9;
    pub const NAMES: [&str; 4] = ["Rightly skipped", "False alarm", "Missed", "Found"];

    pub fn profit(&self, outcomes: &Outcomes) -> f64 {
        let [rejection, alarm, miss, find] = self.0;
        rejection * outcomes.true_negatives
            + alarm * outcomes.false_positives
            + miss * outcomes.false_negatives
            + find * outcomes.true_positives
    }

    pub fn peak(&self, cases: &ScoredCases) -> Peak {
        let [rejection, alarm, miss, find] = self.0;
        cases.peak(find - miss, rejection - alarm)
    }
}
