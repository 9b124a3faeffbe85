//! The one pass over every row. Nothing here allocates for a row.

use super::columns::{Plan, Predictor};
use super::fields::{entries, plain_score, position_of_highest, read_weight, unusual_score};
use super::groups::Groups;
use super::labels::{Labels, Meaning};
use super::oddities::{require_sound_rows, why_no_case};
use super::sample::Sample;
use super::slot::{Slot, grown, push};
use crate::import::dialogue::Dialogue;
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
            labels: Labels::new(sample.values(plan.actual)),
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
        let plain = match &plan.predictors[..] {
            [only] if plan.weight.is_none() && plan.groups.is_empty() => Some(only),
            _ => None,
        };
        for_each_record(
            &mut text.into_reader(),
            sample.delimiter,
            #[inline(always)]
            |record| {
                if record.line >= sample.first_line && pass.read_plain(record, plain).is_none() {
                    pass.read(record)?;
                }
                Ok(true)
            },
        )
        .await?;
        let used = pass.census.slots.iter().map(|slot| slot.rows).sum();
        require_sound_rows(used, &pass.dialogue.account)?;
        Ok(pass.census)
    }
}

impl Pass<'_> {
    /// The largest files have known labels or a plain number on nearly every row. This takes such
    /// a row with the least work, and leaves any other, untouched, to `read`.
    #[inline(always)]
    fn read_plain(&mut self, record: &Record, predictor: Option<&Predictor>) -> Option<()> {
        let Census { labels, slots, .. } = &mut self.census;
        let slot = slots
            .first_mut()
            .filter(|_| record.len() == self.sample.headings.len())?;
        let (actual_spelling, actual) = labels.find_class(record.field(self.plan.actual))?;
        match *predictor? {
            Predictor::Score(column) if self.scored_rows < MAX_SCORED_ROWS => {
                let scores = slot
                    .scores
                    .get_mut(actual)
                    .filter(|scores| scores.len() < scores.capacity())?;
                scores.push(plain_score(record.field(column))?);
                slot.rows += 1;
                self.scored_rows += 1;
            }
            Predictor::Label(column) => {
                let (spelling, predicted) = labels.find_class(record.field(column))?;
                labels.spellings[spelling].uses[1] += 1;
                slot.count(actual, predicted, 1.0);
            }
            _ => return None,
        }
        labels.spellings[actual_spelling].uses[0] += 1;
        Some(())
    }

    #[inline(never)]
    fn read(&mut self, record: &Record) -> Result<(), Stop> {
        let plan = self.plan;
        let known = self.census.labels.find(record.field(plan.actual));
        let is_routine = record.len() == self.sample.headings.len() && known.is_some();
        if !is_routine && let Some(reason) = why_no_case(record, self.sample, plan)? {
            return self.set_aside(record, reason);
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
                Predictor::Highest(classes) => {
                    self.likeliest(record, self.highest(record, classes))?
                }
                Predictor::Listed(column, names) => {
                    let position = position_of_highest(entries(record.field(*column)));
                    let position =
                        position.filter(|_| entries(record.field(*column)).count() == names.len());
                    self.likeliest(record, position.map(|position| names[position].as_str()))?
                }
                Predictor::Score(column) => {
                    self.keep_score(record, *column, slot, actual, weight)?;
                    continue;
                }
            };
            if let Some(predicted) = predicted {
                self.census.slots[slot].count(actual, predicted, weight);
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

    fn highest<'a>(&self, record: &Record, classes: &'a [(usize, String)]) -> Option<&'a str> {
        let scores = classes
            .iter()
            .map(|class| self.score(record.field(class.0)));
        Some(&classes[position_of_highest(scores)?].1)
    }

    /// The class with the highest probability, if all of them could be read.
    fn likeliest(&mut self, record: &Record, name: Option<&str>) -> Result<Option<usize>, Stop> {
        let labels = &mut self.census.labels;
        let read = |name: &str| {
            labels.read(
                name.as_bytes(),
                labels.find(name.as_bytes()),
                1,
                self.dialogue,
            )
        };
        let reason = match name.map(read).transpose()? {
            Some(Meaning::Class(class)) => return Ok(Some(class)),
            Some(_) => "holds a word for a missing value",
            None => "has an empty or unreadable probability",
        };
        self.set_aside(record, reason).map(|()| None)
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
        let (offset, size) = (record.offset, self.size);
        match self.plan.weight {
            None => push(grown(&mut slot.scores, class), score, offset, size),
            Some(_) => push(
                grown(&mut slot.weighted_scores, class),
                (score, weight),
                offset,
                size,
            ),
        }
        Ok(())
    }
}
