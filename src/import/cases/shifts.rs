//! How the rows would score if the predictions were one or two rows out of step.
//! Row order is gone once a file is tallied, so this is counted on the way.

use crate::metrics::{Shifted, Table};

/// Each case's actual class is paired with the prediction this many rows earlier.
const OFFSETS: [i8; 4] = [1, 2, -1, -2];

#[derive(Default)]
pub struct Shifts {
    rows: u64,
    /// `(actual, predicted)` of the first two rows.
    first: Vec<(usize, usize)>,
    /// Of the last two rows, latest first.
    last: [Option<(usize, usize)>; 2],
    /// For each class, its hits at each offset.
    hits: Vec<[u64; 4]>,
}

impl Shifts {
    #[inline]
    pub fn record(&mut self, actual: usize, predicted: usize) {
        if self.hits.len() <= actual.max(predicted) {
            self.hits.resize(actual.max(predicted) + 1, [0; 4]);
        }
        for (back, earlier) in self.last.iter().enumerate() {
            match *earlier {
                Some((earlier_actual, earlier_predicted)) => {
                    self.hits[actual][back] += u64::from(actual == earlier_predicted);
                    self.hits[predicted][2 + back] += u64::from(predicted == earlier_actual);
                }
                None if back == 1 => self.first.push((actual, predicted)),
                None => {}
            }
        }
        self.rows += 1;
        self.last = [Some((actual, predicted)), self.last[0]];
    }

    /// `order` gives the class numbers of the table's rows. Rows left without a partner are dropped.
    pub fn tallies(&self, table: &Table, order: &[usize]) -> Vec<Shifted> {
        let last: Vec<(usize, usize)> = self.last.iter().flatten().copied().collect();
        let shifted = |(index, offset): (usize, i8)| {
            let rows = usize::from(offset.unsigned_abs());
            let (actual_end, predicted_end) = if offset > 0 {
                (&self.first, &last)
            } else {
                (&last, &self.first)
            };
            let mut tally = table.tally();
            for (counts, &class) in tally.classes.iter_mut().zip(order) {
                let actual = counts.actual()
                    - actual_end[..rows]
                        .iter()
                        .filter(|row| row.0 == class)
                        .count() as f64;
                let predicted = counts.predicted()
                    - predicted_end[..rows]
                        .iter()
                        .filter(|row| row.1 == class)
                        .count() as f64;
                counts.hits = self.hits[class][index] as f64;
                (counts.misses, counts.false_alarms) =
                    (actual - counts.hits, predicted - counts.hits);
            }
            Shifted { offset, tally }
        };
        let has_enough_rows = self.rows as f64 == table.matrix.total() && self.rows > 4;
        OFFSETS
            .into_iter()
            .enumerate()
            .filter(|_| has_enough_rows)
            .map(shifted)
            .collect()
    }
}
