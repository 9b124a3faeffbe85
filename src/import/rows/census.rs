//! The one pass over every row. Nothing here allocates for a row.

use super::columns::{Plan, Predictor};
use super::fields::{plain_score, read_weight, unusual_score};
use super::groups::Groups;
use super::labels::{Labels, Meaning};
use super::sample::Sample;
use super::slot::{Slot, grown, make_room};
use crate::import::dialogue::Dialogue;
use crate::import::label;
use crate::import::limits::{AGGREGATE_FIRST, MAX_GROUPS, MAX_SCORED_ROWS};
use crate::import::outcome::{Stop, refuse};
use crate::import::source::{Record, Text, for_each_record};

pub struct Census {
    pub labels: Labels,
    pub groups: Groups,
    /// For each group, one for each predictor.
    pub slots: Vec<Slot>,
}

struct Pass<'a> {
    census: Census,
    sample: &'a Sample,
    plan: &'a Plan,
    dialogue: &'a mut Dialogue,
    group_columns: &'a [usize],
    size: u64,
    added_lines: u64,
    scored_rows: u64,
}

impl Census {
    pub async fn take(
        text: Text<'_>,
        sample: &Sample,
        plan: &Plan,
        dialogue: &mut Dialogue,
    ) -> Result<Self, Stop> {
        let census = Self {
            labels: Labels::default(),
            groups: Groups::default(),
            slots: Vec::new(),
        };
        let mut pass = Pass {
            census,
            sample,
            plan,
            dialogue,
            group_columns: &plan.groups,
            size: text.size,
            added_lines: text.added_lines,
            scored_rows: 0,
        };
        let score_column = match plan.predictors[..] {
            [Predictor::Score(column)] if plan.weight.is_none() && plan.groups.is_empty() => {
                Some(column)
            }
            _ => None,
        };
        for_each_record(
            &mut text.into_reader(),
            sample.delimiter,
            #[inline(always)]
            |record| {
                if record.line >= sample.first_line
                    && !score_column.is_some_and(|column| pass.read_plain_score(record, column))
                {
                    pass.read(record)?;
                }
                Ok(true)
            },
        )
        .await?;
        let Pass {
            census, dialogue, ..
        } = pass;
        if census.slots.iter().all(|slot| slot.rows == 0) {
            return refuse(
                match dialogue
                    .account
                    .set_aside
                    .iter()
                    .max_by_key(|group| group.rows)
                {
                    Some(group) => format!(
                        "No row could be used. Line {}, for one, {}.",
                        group.lines[0], group.reason
                    ),
                    None => "There is a header, but no rows under it.".into(),
                },
            );
        }
        Ok(census)
    }
}

impl Pass<'_> {
    /// The largest files are a known label and a plain number on nearly every row. This takes such
    /// a row with the least work, and leaves any other to `read`.
    #[inline(always)]
    fn read_plain_score(&mut self, record: &Record, column: usize) -> bool {
        let Census { labels, slots, .. } = &mut self.census;
        if record.len() == self.sample.headings.len()
            && let Some(known) = labels.find(record.field(self.plan.actual))
            && let spelling = &mut labels.spellings[known]
            && let (Meaning::Class(class), [slot]) = (spelling.meaning, &mut slots[..])
            && let Some(scores) = slot.scores.get_mut(class)
            && scores.len() < scores.capacity()
            && self.scored_rows < MAX_SCORED_ROWS
            && let Some(score) = plain_score(record.field(column))
        {
            scores.push(score);
            spelling.uses[0] += 1;
            slot.rows += 1;
            self.scored_rows += 1;
            return true;
        }
        false
    }

    #[inline(never)]
    fn read(&mut self, record: &Record) -> Result<(), Stop> {
        let plan = self.plan;
        let known = self.census.labels.find(record.field(plan.actual));
        let is_routine = record.len() == self.sample.headings.len() && known.is_some();
        if !is_routine && self.is_no_case(record)? {
            return Ok(());
        }
        let Some(actual) = self.class(record, plan.actual, known, 0)? else {
            return Ok(());
        };
        let weight = match plan.weight {
            None => 1.0,
            Some((column, mark)) => match read_weight(record.field(column), mark) {
                Some(weight) => weight,
                None => {
                    return self.set_aside(record, "has an empty, negative or unreadable count");
                }
            },
        };
        let first_slot = match self.group_columns {
            [] => 0,
            _ => self.group(record) * plan.predictors.len(),
        };
        for (slot, predictor) in (first_slot..).zip(&plan.predictors) {
            if self.census.slots.len() == slot {
                let name = predictor.name(self.sample);
                self.census.slots.push(Slot {
                    name,
                    ..Slot::default()
                });
            }
            let predicted = match predictor {
                Predictor::Label(column) => {
                    let known = self.census.labels.find(record.field(*column));
                    self.class(record, *column, known, 1)?
                }
                Predictor::Highest(classes) => self.highest(record, classes)?,
                Predictor::Score(column) => {
                    self.keep_score(record, *column, slot, actual, weight)?;
                    continue;
                }
            };
            if let Some(predicted) = predicted {
                let slot = &mut self.census.slots[slot];
                slot.rows += 1;
                *grown(grown(&mut slot.counts, actual), predicted) += weight;
                slot.shifts.record(actual, predicted);
            }
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn set_aside(&mut self, record: &Record, reason: &str) -> Result<(), Stop> {
        if !record.is_blank() {
            self.dialogue
                .set_aside(reason, record.line - self.added_lines);
        }
        Ok(())
    }

    /// Examines a row of an unusual length, or with a label not seen before.
    #[cold]
    #[inline(never)]
    fn is_no_case(&mut self, record: &Record) -> Result<bool, Stop> {
        let sample = self.sample;
        let width = sample.headings.len();
        let first = (0..record.len())
            .map(|index| record.text(index))
            .find(|text| !text.is_empty());
        let first = first.unwrap_or_default();
        let is_total = label::is_total(&label::key(&first))
            && !sample.values(self.plan.actual).any(|label| label == first);
        let is_header = self
            .plan
            .columns()
            .iter()
            .all(|&column| record.text(column) == sample.headings[column]);
        let reason = if record.is_blank() {
            return Ok(true);
        } else if is_elision(record, sample) {
            return refuse(crate::import::printout::ABBREVIATED);
        } else if sample.units_line == Some(record.line) {
            "gives units"
        } else if is_total {
            "gives totals"
        } else if is_header {
            "repeats the header"
        } else if first.starts_with('#') && record.len() != width {
            "is a comment"
        } else if (width..record.len()).any(|extra| !record.field(extra).trim_ascii().is_empty()) {
            "has more fields than the header, perhaps from a comma that is not in quotes"
        } else if record.len() < width && (sample.delimiter == b' ' || record.len() == 1) {
            "has fewer fields than the header"
        } else {
            return Ok(false);
        };
        self.set_aside(record, reason).map(|()| true)
    }

    #[inline(always)]
    fn class(
        &mut self,
        record: &Record,
        column: usize,
        known: Option<usize>,
        side: usize,
    ) -> Result<Option<usize>, Stop> {
        let reason =
            match self
                .census
                .labels
                .read(record.field(column), known, side, self.dialogue)?
            {
                Meaning::Class(class) => return Ok(Some(class)),
                Meaning::Empty => ["has no actual class", "has no prediction"][side],
                Meaning::Error => "holds an error or is unreadable",
                Meaning::Missing => "holds a word for a missing value",
            };
        self.set_aside(record, reason).map(|()| None)
    }

    #[inline(never)]
    fn group(&mut self, record: &Record) -> usize {
        let group = self.census.groups.of(record, self.group_columns);
        if group < MAX_GROUPS {
            return group;
        }
        // So many values make it a feature, such as a car's model.
        let each = self.plan.predictors.len();
        for (index, slot) in self.census.slots.split_off(each).into_iter().enumerate() {
            self.census.slots[index % each].absorb(slot);
        }
        let name = &self.sample.headings[self.group_columns[0]];
        self.dialogue.note(format!(
            "“{name}” has over {MAX_GROUPS} values, so its rows were scored together."
        ));
        (self.group_columns, self.census.groups) = (&[], Groups::default());
        0
    }

    #[inline(always)]
    fn score(&self, bytes: &[u8]) -> Option<f64> {
        plain_score(bytes).or_else(|| unusual_score(bytes.trim_ascii(), self.plan.score_mark))
    }

    fn highest(
        &mut self,
        record: &Record,
        classes: &[(usize, String)],
    ) -> Result<Option<usize>, Stop> {
        let mut best = (f64::NEG_INFINITY, "");
        for (column, class) in classes {
            match self.score(record.field(*column)) {
                Some(score) if score > best.0 => best = (score, class),
                Some(_) => {}
                None => {
                    return self
                        .set_aside(record, "has an empty or unreadable probability")
                        .map(|()| None);
                }
            }
        }
        let (labels, class) = (&mut self.census.labels, best.1.as_bytes());
        Ok(
            match labels.read(class, labels.find(class), 1, self.dialogue)? {
                Meaning::Class(class) => Some(class),
                _ => self
                    .set_aside(record, "holds a word for a missing value")
                    .map(|()| None)?,
            },
        )
    }

    #[inline(always)]
    fn keep_score(
        &mut self,
        record: &Record,
        column: usize,
        slot: usize,
        class: usize,
        weight: f64,
    ) -> Result<(), Stop> {
        let Some(score) = self.score(record.field(column)) else {
            return self.set_aside(record, "has an empty or unreadable score");
        };
        self.scored_rows += 1;
        if self.scored_rows > MAX_SCORED_ROWS {
            return refuse(format!(
                "This has more than the limit of 50 million scored rows. {AGGREGATE_FIRST}"
            ));
        }
        let slot = &mut self.census.slots[slot];
        slot.rows += 1;
        let push = |values: &mut Vec<f64>, value| {
            if values.len() == values.capacity() {
                make_room(values, record.offset, self.size);
            }
            values.push(value);
        };
        push(grown(&mut slot.scores, class), score);
        if self.plan.weight.is_some() {
            push(grown(&mut slot.weights, class), weight);
        }
        Ok(())
    }
}

/// Whether a printed data frame says here that it has left rows out.
fn is_elision(record: &Record, sample: &Sample) -> bool {
    let cells: Vec<String> = (0..record.len())
        .map(|index| record.text(index))
        .filter(|cell| !cell.is_empty())
        .collect();
    let is_dots = |cell: &String| matches!(cell.as_str(), "..." | ".." | "…" | "·");
    let is_spaced_near_top = sample.delimiter == b' ' && record.line - sample.first_line < 100;
    let line = cells.join(" ");
    (is_spaced_near_top && cells.iter().any(|cell| cell == "..."))
        || (cells.len() > 1 && cells.iter().all(is_dots))
        || (line.starts_with('#') && line.contains(" more row"))
}
