//! Finding the best threshold without trying every one.

use std::ops::RangeInclusive;

use super::{Outcomes, ScoredCases};

/// The best that a threshold can do. Every threshold in `above < t ≤ up_to` does it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peak {
    pub outcomes: Outcomes,
    pub above: f64,
    pub up_to: f64,
}

impl Peak {
    /// The threshold with the fewest decimals that reaches the peak.
    pub fn threshold(&self, axis: &RangeInclusive<f64>) -> f64 {
        if self.above == f64::NEG_INFINITY {
            return axis.start().min(self.up_to);
        }
        if self.up_to == f64::INFINITY {
            return axis.end().max(self.above.next_up());
        }
        (0..16)
            .map(|decimals| 10_f64.powi(decimals))
            .map(|scale| ((self.above + self.up_to) / 2.0 * scale).round() / scale + 0.0)
            .find(|&round| self.above < round && round <= self.up_to)
            .unwrap_or(self.up_to)
    }
}

/// How many of the lowest negative and positive scores a rule predicts negative.
type Cut = [usize; 2];

struct Search<'a> {
    cases: &'a ScoredCases,
    /// What each negative and each positive case is worth when it is predicted positive.
    values: [f64; 2],
    best: (f64, Cut),
}

impl Search<'_> {
    /// What each class contributes under a cut.
    fn parts(&self, cut: Cut) -> [f64; 2] {
        let outcomes = self.cases.cut(cut);
        [
            self.values[0] * outcomes.false_positives,
            self.values[1] * outcomes.true_positives,
        ]
    }

    /// Of tied rules, the one with the higher threshold wins.
    fn beats_best(&self, worth: f64, cut: Cut) -> bool {
        worth > self.best.0 || (worth == self.best.0 && cut > self.best.1)
    }

    fn consider(&mut self, cut: Cut) {
        let worth = self.parts(cut).iter().sum();
        if self.beats_best(worth, cut) {
            self.best = (worth, cut);
        }
    }

    /// Each class's part only rises or only falls between two cuts, so none between them beats this.
    fn ceiling(&self, low: Cut, high: Cut) -> f64 {
        let (low, high) = (self.parts(low), self.parts(high));
        low[0].max(high[0]) + low[1].max(high[1])
    }

    fn explore_between(&mut self, low: Cut, high: Cut) {
        if !self.beats_best(self.ceiling(low, high), high) {
            return;
        }
        let classes = [&self.cases.negative, &self.cases.positive];
        let spans = [0, 1].map(|class| &classes[class].ascending[low[class]..high[class]]);
        let longer = spans[usize::from(spans[1].len() > spans[0].len())];
        let Some(&pivot) = longer.get(longer.len() / 2) else {
            return;
        };
        let cut_at = |threshold: f64| {
            [0, 1]
                .map(|class| low[class] + spans[class].partition_point(|&score| score < threshold))
        };
        let cuts = [cut_at(pivot), cut_at(pivot.next_up())];
        let Some(middle) = cuts.into_iter().find(|&cut| cut != low && cut != high) else {
            return;
        };
        self.consider(middle);
        let mut halves = [(low, middle), (middle, high)];
        if self.ceiling(middle, high) >= self.ceiling(low, middle) {
            halves.reverse();
        }
        for (low, high) in halves {
            self.explore_between(low, high);
        }
    }
}

impl ScoredCases {
    /// The rule with the greatest `gain × true positives − cost × false positives`, which is the
    /// form of every score that is linear in the cells.
    pub fn peak(&self, gain: f64, cost: f64) -> Peak {
        let scores = [&self.negative.ascending, &self.positive.ascending];
        let (everyone, nobody) = ([0, 0], scores.map(Vec::len));
        let mut search = Search {
            cases: self,
            values: [-cost, gain],
            best: (0.0, nobody),
        };
        search.consider(everyone);
        search.explore_between(everyone, nobody);
        let cut = search.best.1;
        let rejected = (0..2).filter_map(|class| scores[class][..cut[class]].last().copied());
        let accepted = (0..2).filter_map(|class| scores[class].get(cut[class]).copied());
        Peak {
            outcomes: self.cut(cut),
            above: rejected.fold(f64::NEG_INFINITY, f64::max),
            up_to: accepted.fold(f64::INFINITY, f64::min),
        }
    }

    pub fn best_accuracy(&self) -> Peak {
        self.peak(1.0, 1.0)
    }

    /// Each class's cases count in inverse proportion to its size.
    pub fn best_balanced(&self) -> Peak {
        self.peak(self.negative.total(), self.positive.total())
    }

    /// F1 is a ratio. A rule beats `f1` exactly when it beats it in a linear score, so this climbs.
    pub fn best_f1(&self) -> Peak {
        let f1_of = |peak: &Peak| peak.outcomes.tally().f1(1).unwrap_or(0.0);
        let mut best = self.peak(1.0, 0.0);
        loop {
            let next = self.peak(2.0 - f1_of(&best), f1_of(&best));
            if f1_of(&next) <= f1_of(&best) {
                return best;
            }
            best = next;
        }
    }
}
