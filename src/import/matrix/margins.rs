//! Leaving out a grid's last rows and columns, where place and arithmetic show that they are no classes.

use std::collections::HashSet;

use super::{Grid, class_key};
use crate::import::Stop;
use crate::import::dialogue::Dialogue;
use crate::import::label::may_mean_total;
use crate::import::messages::{Question, quote};
use crate::import::number::without_percent;
use crate::import::words::{is_statistic, mentions};
use crate::text::read_with_decimal_mark;

#[derive(Clone, Copy, PartialEq)]
enum Cells {
    All,
    Hits,
    Errors,
}

/// The top left of some numbers. Axis 0 counts rows, and axis 1 columns.
pub struct Numbers<'a> {
    values: &'a [Vec<f64>],
    size: [usize; 2],
}

impl<'a> Numbers<'a> {
    pub fn whole(values: &'a [Vec<f64>]) -> Self {
        let size = [values.len(), values.first().map_or(0, Vec::len)];
        Self { values, size }
    }

    /// The numbers of a row or a column.
    fn line(&self, axis: usize, line: usize) -> impl Iterator<Item = f64> {
        (0..self.size[1 - axis]).map(move |at| {
            if axis == 0 {
                self.values[line][at]
            } else {
                self.values[at][line]
            }
        })
    }

    fn last(&self, axis: usize) -> impl Iterator<Item = f64> {
        self.line(axis, self.size[axis] - 1)
    }

    /// Whether the last line adds up these cells of the others.
    fn adds_up(&self, axis: usize, cells: Cells) -> bool {
        let others = self.size[axis] - 1;
        let is_sum = |(at, total): (usize, f64)| {
            let parts = || {
                self.line(1 - axis, at)
                    .take(others)
                    .enumerate()
                    .filter(|part| cells == Cells::All || (cells == Cells::Hits) == (part.0 == at))
            };
            let slack = if parts().all(|part| part.1.fract() == 0.0) {
                0.0
            } else {
                0.02 * total
            };
            // Where two margins meet, there need be no hits or errors.
            (parts().map(|part| part.1).sum::<f64>() - total).abs() <= slack
                || (cells != Cells::All && at >= others)
        };
        self.last(axis).any(|total| total > 0.0) && self.last(axis).enumerate().all(is_sum)
    }

    pub fn ends_with_sums(&self, axis: usize) -> bool {
        self.size[axis] > 2 && self.adds_up(axis, Cells::All)
    }
}

struct Margins<'a> {
    numbers: Numbers<'a>,
    labels: [Option<&'a Vec<String>>; 2],
    keys: [HashSet<String>; 2],
    /// Whether the cells where classes meet are all whole.
    holds_counts: bool,
}

impl Margins<'_> {
    fn name(&self, axis: usize) -> Option<&str> {
        Some(&self.labels[axis]?[self.numbers.size[axis] - 1][..]).filter(|name| !name.is_empty())
    }

    fn is_total(&self, axis: usize) -> bool {
        self.name(axis)
            .is_some_and(|name| may_mean_total(&class_key(name)))
    }

    /// Whether the other axis has no place for the last line.
    fn is_spare(&self, axis: usize) -> bool {
        let size = self.numbers.size;
        match self
            .name(axis)
            .filter(|_| !self.keys[0].is_disjoint(&self.keys[1]))
        {
            Some(name) => !self.keys[1 - axis].contains(&class_key(name)),
            None => {
                size[axis] > size[1 - axis]
                    || (self.labels[axis].is_some() && self.name(axis).is_none())
            }
        }
    }

    /// The axes whose last line is no class, if any is not.
    fn next(&self, dialogue: &mut Dialogue) -> Result<Vec<usize>, Stop> {
        let numbers = &self.numbers;
        let axes = || (0..2).filter(|&axis| numbers.size[axis] > 1);
        let is_statistic = |axis| self.name(axis).is_some_and(is_statistic);
        let has_rates = |axis| numbers.last(axis).any(|value| value.fract() != 0.0);
        let is_rate = |&axis: &usize| {
            let signs = [self.is_spare(axis), is_statistic(axis), self.holds_counts];
            has_rates(axis)
                && !self.is_total(axis)
                && signs.iter().filter(|&&sign| sign).count() > 1
        };
        let is_empty = |&axis: &usize| {
            self.is_spare(axis)
                && self.name(axis).is_some()
                && numbers.last(axis).all(|value| value == 0.0)
        };
        if let Some(axis) = axes().find(|axis| is_rate(axis) || is_empty(axis)) {
            return Ok(vec![axis]);
        }
        let sums = [0, 1].map(|axis| {
            numbers.ends_with_sums(axis)
                || (numbers.size[axis] == 2
                    && self.is_total(axis)
                    && numbers.adds_up(axis, Cells::All))
        });
        let is_square = numbers.size[0] == numbers.size[1];
        let errors = is_square
            && numbers.size[0] > 2
            && (0..2).all(|axis| numbers.adds_up(axis, Cells::Errors));
        if (sums == [true; 2] && (is_square || self.is_total(0))) || errors {
            let is_named = (0..2).any(|axis| self.is_total(axis) || (errors && is_statistic(axis)));
            let are_margins = is_named || dialogue.ask(Question::UnnamedMargins, None)? == 0;
            return Ok(if are_margins { vec![0, 1] } else { Vec::new() });
        }
        for axis in axes() {
            let is_called_so = self.is_total(axis) || (is_statistic(axis) && self.is_spare(axis));
            let is_tally = numbers.size[axis] > 2
                && self.name(axis).is_some()
                && [Cells::Hits, Cells::Errors]
                    .iter()
                    .any(|&cells| numbers.adds_up(axis, cells));
            let is_margin = match (
                (sums[axis] || is_tally) && self.is_spare(axis),
                self.name(axis),
            ) {
                (true, None) => true,
                (true, Some(_)) if is_called_so => true,
                (is_sum, Some(name)) if is_sum || is_called_so => {
                    dialogue.ask(Question::Margin(name), None)? == 0
                }
                _ => false,
            };
            if is_margin {
                return Ok(vec![axis]);
            }
        }
        Ok(Vec::new())
    }
}

pub fn drop(grid: &mut Grid, mark: char, dialogue: &mut Dialogue) -> Result<(), Stop> {
    // Among counts, a percentage is a rate however whole it looks.
    let are_percent = grid.cells[0][0].ends_with('%');
    let value = |cell: &String| {
        let number = read_with_decimal_mark(without_percent(cell), mark).unwrap_or(0.0);
        if cell.ends_with('%') && !are_percent {
            0.5
        } else {
            number
        }
    };
    let values: Vec<Vec<f64>> = grid
        .cells
        .iter()
        .map(|row| row.iter().map(value).collect())
        .collect();
    let labels = [grid.row_labels.as_ref(), grid.column_labels.as_ref()];
    let keys = labels.map(|labels| {
        labels
            .into_iter()
            .flatten()
            .map(|label| class_key(label))
            .collect::<HashSet<_>>()
    });
    let [rows, columns] = [0, 1].map(|axis| {
        let labelled = labels[axis].into_iter().flatten().enumerate();
        labelled
            .filter(|(_, label)| keys[1 - axis].contains(&class_key(label)) && !is_statistic(label))
            .map(|(at, _)| at)
            .collect::<Vec<_>>()
    });
    let holds_counts = rows.len() > 1
        && rows.iter().all(|&row| {
            columns
                .iter()
                .all(|&column| values[row][column].fract() == 0.0)
        });
    let mut margins = Margins {
        numbers: Numbers::whole(&values),
        labels,
        keys,
        holds_counts,
    };
    while let axes @ [_, ..] = &margins.next(dialogue)?[..] {
        for &axis in axes {
            dialogue.note(match margins.name(axis) {
                Some(name) => format!("{} is not a class, and was left out.", quote(name)),
                None => format!(
                    "The last {} is not a class, and was left out.",
                    ["row", "column"][axis]
                ),
            });
            if let Some(key) = margins.name(axis).map(class_key) {
                margins.keys[axis].remove(&key);
            }
            margins.numbers.size[axis] -= 1;
        }
    }
    let [height, width] = margins.numbers.size;
    let dropped = labels[1].map_or(String::new(), |labels| labels[width..].join(" "));
    grid.axes.may_be_turned |=
        mentions(&dropped, "precision ppv user u") && !mentions(&dropped, "recall sensitivity");
    grid.cells.truncate(height);
    grid.cells.iter_mut().for_each(|row| row.truncate(width));
    grid.row_labels
        .iter_mut()
        .for_each(|labels| labels.truncate(height));
    grid.column_labels
        .iter_mut()
        .for_each(|labels| labels.truncate(width));
    Ok(())
}

impl Grid {
    /// Roughly each class's recall, if its rows are the actual classes, and if its columns are.
    pub fn recalls(&self) -> [Vec<f64>; 2] {
        let values = self.rough_values();
        let mut numbers = Numbers::whole(if self.fault.is_none() { &values } else { &[] });
        numbers.size =
            [0, 1].map(|axis| numbers.size[axis] - usize::from(numbers.ends_with_sums(axis)));
        let recall = |axis, class: usize| {
            values[class][class]
                / numbers
                    .line(axis, class)
                    .sum::<f64>()
                    .max(f64::MIN_POSITIVE)
        };
        let classes = 0..numbers.size[0].min(numbers.size[1]);
        [0, 1].map(|axis| classes.clone().map(|class| recall(axis, class)).collect())
    }

    /// Whether its last row (axis 0) or column (axis 1) is the sum of the others.
    pub fn has_sums(&self, axis: usize) -> bool {
        self.fault.is_none() && Numbers::whole(&self.rough_values()).ends_with_sums(axis)
    }
}
