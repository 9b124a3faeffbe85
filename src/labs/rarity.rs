use super::tidy;
use crate::explain::format::{fixed, in_last_place, reference_percent};
use crate::explain::{Prose, Tone, fill, mention, opening, shown};
use crate::metrics::{Matrix, Metric, Table, Tally};

const CASES: f64 = 100_000.0;

/// Two classes whose recalls stay fixed while one grows rarer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rarity {
    /// The rare class's share of the cases.
    pub share: f64,
    /// Of the common class, then of the rare one.
    pub recalls: [f64; 2],
}

impl Default for Rarity {
    fn default() -> Self {
        Self {
            share: 0.1,
            recalls: [0.95, 0.4],
        }
    }
}

impl Rarity {
    pub const LEAST_SHARE: f64 = 0.001;

    /// The experiment with a two-class result's recalls, starting from its smaller class's share.
    pub fn of(tally: &Tally) -> Option<Self> {
        let [first, second] = tally.classes[..] else {
            return None;
        };
        let rare = usize::from(tally.kind.hides_sizes() || second.actual() <= first.actual());
        let share = tally.prevalence(rare).unwrap_or(Self::default().share);
        Some(Self {
            share: share.max(Self::LEAST_SHARE),
            recalls: [tally.recall(1 - rare).ok()?, tally.recall(rare).ok()?],
        })
    }

    pub fn table(&self) -> Table {
        let rare = shortened(self.share * CASES);
        // The smaller cell is the one to round, so that a rare error is not lost.
        let found_and_missed = |size: f64, recall: f64| {
            let fewer = shortened(size * recall.min(1.0 - recall));
            let more = tidy(size - fewer);
            if recall < 0.5 {
                (fewer, more)
            } else {
                (more, fewer)
            }
        };
        let (cleared, false_alarms) = found_and_missed(CASES - rare, self.recalls[0]);
        let (found, missed) = found_and_missed(rare, self.recalls[1]);
        let matrix = Matrix::from_rows(&[[cleared, false_alarms], [missed, found]]);
        Table::of_counts(matrix, &["common", "rare"])
    }

    /// The rare class's cases that are found, and the false alarms, in every 1,000 cases.
    pub fn alarms_per_thousand(&self) -> [f64; 2] {
        let rare = self.table().tally().classes[1];
        [rare.hits, rare.false_alarms].map(|cases| cases / (CASES / 1000.0))
    }

    /// One decimal, or as many more as keep two digits.
    pub fn shown_per_thousand(cases: f64) -> String {
        let decimals = (1..10).find(|&decimals| in_last_place(cases, decimals) >= 10.0);
        fixed(cases, decimals.unwrap_or(1))
    }

    pub fn describe_alarms(&self) -> Prose {
        let [found, false_alarms] = self.alarms_per_thousand().map(Self::shown_per_thousand);
        fill(
            "Of every 1,000 cases, the model predicts “rare” rightly for _ and wrongly for _. Precision is the share of those predictions that are right.",
            &[
                Prose::toned(found, Tone::Class(1)),
                Prose::toned(false_alarms, Tone::Class(0)),
            ],
        )
    }

    pub fn describe(&self) -> Prose {
        let tally = self.table().tally();
        let score = |metric: Metric| shown(metric, &tally).unwrap_or_default().into();
        fill(
            "_ gives the _ class _ of the say, and comes to _. Whatever its size, _ gives it half, and comes to _.",
            &[
                opening(Metric::Accuracy),
                Prose::toned("rare", Tone::Class(1)),
                reference_percent(self.share, self.share).into(),
                score(Metric::Accuracy),
                mention(Metric::Balanced),
                score(Metric::Balanced),
            ],
        )
    }
}

/// A measured recall has endless decimals. A count keeps two, or as many more as leave six digits.
fn shortened(count: f64) -> f64 {
    let decimals = (2..6)
        .find(|&decimals| in_last_place(count, decimals) >= 1e5)
        .unwrap_or(6);
    in_last_place(count, decimals) / 10_f64.powi(decimals as i32)
}
