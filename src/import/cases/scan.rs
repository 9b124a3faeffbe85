//! The one pass over every row. Nothing here allocates for an ordinary row.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::columns::{Plan, Predictor};
use super::fields::{entries, plain_score, position_of_highest, read_weight, unusual_score};
use super::groups::Groups;
use super::labels::{Labels, Meaning};
use super::model_counts::{ModelCounts, Place, merged, push};
use super::skipped_rows::RowRules;
use super::trail::grown;
use crate::import::dialogue::Dialogue;
use crate::import::limits::{MAX_GROUPS, MAX_PAIRED_PREDICTIONS, MAX_SCORED_ROWS};
use crate::import::messages::{Question, quote};
use crate::import::number::ask_mark;
use crate::import::open::Records;
use crate::import::outcome::refuse;
use crate::import::recognise::Sample;
use crate::import::record::Record;
use crate::import::words::{Role, role};
use crate::import::{Refusal, Stop};
use crate::text::read_number;

pub struct Scanned {
    pub labels: Labels,
    pub groups: Groups,
    /// The values of the column that is split by.
    pub parts: Groups,
    /// For each group and part that has rows, one for each predictor.
    pub models: Vec<ModelCounts>,
}

struct Pass<'a> {
    counted: Scanned,
    sample: &'a Sample,
    plan: &'a Plan,
    rules: RowRules<'a>,
    dialogue: &'a mut Dialogue,
    group_columns: &'a [usize],
    /// What the first rows suggested, until a later one says otherwise.
    width: usize,
    weight: Option<(usize, Option<char>)>,
    size: u64,
    scored_rows: u64,
    /// By group and part, the number of the first of its models.
    first_models: Vec<Vec<Option<usize>>>,
    /// How many rows have been added to the models' trails, while those are kept.
    trailed_rows: Option<u64>,
    /// The latest class on each side.
    above: [Option<usize>; 2],
}

pub async fn scan(
    records: Records<'_>,
    sample: &Sample,
    plan: &Plan,
    dialogue: &mut Dialogue,
) -> Result<Scanned, Stop> {
    let mut pass = Pass {
        counted: Scanned {
            labels: Labels::new(sample.values(plan.actual)),
            groups: Groups::default(),
            parts: Groups::default(),
            models: Vec::new(),
        },
        sample,
        plan,
        rules: RowRules::new(sample, plan),
        dialogue,
        group_columns: &plan.groups,
        width: sample.headings.len(),
        weight: plan.weight,
        size: records.size(),
        scored_rows: 0,
        first_models: Vec::new(),
        trailed_rows: plan.may_pair().then_some(0),
        above: [None; 2],
    };
    let plain = match &plan.predictors[..] {
        [only] if plan.groups.is_empty() && plan.split.is_none() && !plan.may_pair() => Some(only),
        _ => None,
    };
    let outcome = records.for_each(
        #[inline(always)]
        |record| {
            if record.line >= sample.first_line && pass.read_plain(record, plain).is_none() {
                pass.read(record)?;
            }
            Ok(true)
        },
    );
    if let Err(stop) = outcome.await {
        // Scores sorted with their zeros first look like classes, until there are too many.
        if stop == Refusal::TooManyClasses.into() {
            super::label_questions::ask_late_scores(&pass.counted.labels, pass.dialogue)?;
        }
        return Err(stop);
    }
    let used = pass.counted.models.iter().map(|model| model.rows).sum();
    super::skipped_rows::require_sound_rows(used, pass.dialogue)?;
    Ok(pass.counted)
}

impl Pass<'_> {
    /// The largest files have known labels or a plain number on nearly every row. This takes such
    /// a row with the least work, and leaves any other, untouched, to `read`.
    #[inline(always)]
    fn read_plain(&mut self, record: &Record, predictor: Option<&Predictor>) -> Option<()> {
        let Scanned { labels, models, .. } = &mut self.counted;
        let model =
            (models.first_mut()).filter(|_| record.len() == self.width && self.weight.is_none())?;
        let (actual_spelling, actual) = labels.find_class(record.field(self.plan.actual))?;
        match *predictor? {
            Predictor::Score(column) if self.scored_rows < MAX_SCORED_ROWS => {
                let scores = (model.scores.get_mut(actual))
                    .filter(|scores| scores.len() < scores.capacity())?;
                scores.push(plain_score(record.field(column))?);
                model.rows += 1;
                self.scored_rows += 1;
            }
            Predictor::Label(column) => {
                let (spelling, predicted) = labels.find_class(record.field(column))?;
                labels.spellings[spelling].uses[1] += 1;
                model.count(actual, predicted, 1.0);
            }
            _ => return None,
        }
        labels.spellings[actual_spelling].uses[0] += 1;
        labels.last_line = record.line;
        Some(())
    }

    #[inline(never)]
    fn read(&mut self, record: &Record) -> Result<(), Stop> {
        let plan = self.plan;
        while let Some(key) = record.keys.get(self.width).filter(|_| record.len() > 0) {
            self.meet_key(key, record.line)?;
        }
        let is_routine = record.len() == self.width
            && self
                .counted
                .labels
                .find(record.field(plan.actual))
                .is_some();
        if !is_routine && let Some(fields) = self.rules.mended(record) {
            return self.read(&Record {
                fields: &fields,
                ..*record
            });
        } else if !is_routine && let Some(reason) = self.rules.why_no_case(record, self.width)? {
            return self.set_aside(record, reason);
        }
        let Some(weight) = self.weight(record)? else {
            return self.set_aside(record, "has an empty, negative or unreadable count");
        };
        let Some(actual) = self.class(record, plan.actual, 0, weight)? else {
            return Ok(());
        };
        let row = self.identify(record, actual, weight);
        let first = self.first_model(record)?;
        for (model, predictor) in (first..).zip(&plan.predictors) {
            let rows_before = self.counted.models[model].rows;
            let predicted = match predictor {
                Predictor::Label(column) => self.class(record, *column, 1, weight)?,
                Predictor::Highest(classes) => {
                    let name = self.highest(record, classes)?;
                    self.likeliest(record, name)?
                }
                Predictor::Listed(column, names) => {
                    let list = || entries(record.field(*column));
                    let position =
                        position_of_highest(list()).filter(|_| list().count() == names.len());
                    self.likeliest(record, position.map(|position| names[position].as_str()))?
                }
                Predictor::Score(column) => self
                    .keep_score(record, *column, model, actual, weight)
                    .map(|()| None)?,
            };
            let model = &mut self.counted.models[model];
            if let Some(predicted) = predicted {
                model.count(actual, predicted, weight);
            }
            if let Some(trail) = model.trail.as_mut().filter(|_| model.rows > rows_before) {
                trail.visit(row);
                predicted.inspect(|&predicted| trail.record(actual, predicted, weight));
            }
        }
        Ok(())
    }

    /// A number that is the same for the same case, whichever model it is scored by.
    #[inline(always)]
    fn identify(&mut self, record: &Record, actual: usize, weight: f64) -> u64 {
        let Some(rows) = &mut self.trailed_rows else {
            return 0;
        };
        *rows += 1;
        let row = *rows;
        if row * self.plan.predictors.len() as u64 > MAX_PAIRED_PREDICTIONS {
            self.dialogue
                .note("There are over 100 million predictions, which is too many to pair.");
            (self.counted.models.iter_mut()).for_each(|model| model.trail = None);
            self.trailed_rows = None;
        }
        let by_id = |id| FxBuildHasher.hash_one((record.field(id), actual, weight.to_bits()));
        self.plan.case_id.map_or(row, by_id)
    }

    /// A key of JSON Lines that the first rows did not have.
    #[cold]
    fn meet_key(&mut self, key: &str, line: u64) -> Result<(), Stop> {
        let is_weight = matches!(role(key), Role::Count | Role::Weight) && self.weight.is_none();
        if (is_weight || role(key) == Role::Group || matches!(role(key), Role::Side(_)))
            && self
                .dialogue
                .ask(Question::LateKey(line, key, is_weight), None)?
                == 1
        {
            self.weight = Some((self.width, Some('.')));
        }
        self.width += 1;
        Ok(())
    }

    #[inline(always)]
    fn weight(&mut self, record: &Record) -> Result<Option<f64>, Stop> {
        let Some((column, mark)) = self.weight else {
            return Ok(Some(1.0));
        };
        let bytes = record.field(column).trim_ascii();
        if bytes.is_empty() {
            return Ok(self.plan.weight.is_none().then_some(1.0));
        }
        let weight = read_weight(bytes, mark);
        if weight.is_none()
            && let Some(number) = str::from_utf8(bytes)
                .ok()
                .and_then(read_number)
                .filter(|number| number.value > 0.0)
        {
            // The first rows were all whole, or used the other mark.
            let text = &record.text(column);
            let mark = match (mark, number.alternative) {
                (None, Some(_)) => ask_mark(text, None, self.dialogue)?,
                (None, None) => ['.', ','][usize::from(read_weight(bytes, Some('.')).is_none())],
                (Some(_), _) => return Ok(Some(number.value)),
            };
            self.weight = Some((column, Some(mark)));
            return Ok(read_weight(bytes, Some(mark)));
        }
        Ok(weight)
    }

    #[cold]
    #[inline(never)]
    fn set_aside(&mut self, record: &Record, reason: &str) -> Result<(), Stop> {
        if !record.is_blank() || record.len() == 0 {
            self.dialogue.set_aside(reason, record.line);
        }
        Ok(())
    }

    #[inline(always)]
    fn class(
        &mut self,
        record: &Record,
        column: usize,
        side: usize,
        weight: f64,
    ) -> Result<Option<usize>, Stop> {
        let (labels, text) = (&mut self.counted.labels, || record.text(column));
        labels.last_line = record.line;
        let reason = match labels.read(record.field(column), text, side, weight, self.dialogue)? {
            Meaning::Class(class) => return Ok(Some(*self.above[side].insert(class))),
            Meaning::Empty if self.is_ditto(record, column, side)? => return Ok(self.above[side]),
            Meaning::Empty => ["has no actual class", "has no prediction"][side],
            Meaning::Error => "holds an error",
            Meaning::Dismissed => "holds a word that is no class",
        };
        self.set_aside(record, reason).map(|()| None)
    }

    /// A pivot table of counts writes its outer label only once.
    #[cold]
    fn is_ditto(&mut self, record: &Record, column: usize, side: usize) -> Result<bool, Stop> {
        let [Predictor::Label(predicted)] = self.plan.predictors[..] else {
            return Ok(false);
        };
        let inner = predicted.max(self.plan.actual);
        let may_be = self.weight.is_some()
            && self.above[side].is_some()
            && column < inner
            && !record.text(inner).is_empty();
        Ok(may_be && self.dialogue.ask(Question::Ditto(record.line), None)? == 0)
    }

    /// The number of the first of the models that this row is counted in.
    #[inline(always)]
    fn first_model(&mut self, record: &Record) -> Result<usize, Stop> {
        let mut group = match self.group_columns {
            [] => 0,
            columns => self.counted.groups.of(record, columns),
        };
        if group == MAX_GROUPS {
            self.pool_groups();
            group = 0;
        }
        let part = match self.plan.split {
            None => 0,
            Some(column) => match self.counted.parts.of(record, &[column]) {
                MAX_GROUPS => return refuse(Refusal::TooManyParts(self.sample.name(column))),
                part => part,
            },
        };
        let models = &mut self.counted.models;
        let first = grown(grown(&mut self.first_models, group), part);
        Ok(*first.get_or_insert_with(|| {
            let first = models.len();
            models.extend((0..self.plan.predictors.len()).map(|predictor| {
                let place = Place {
                    predictor,
                    group,
                    part,
                };
                ModelCounts::new(place, first + predictor == 0, self.trailed_rows.is_some())
            }));
            first
        }))
    }

    /// So many values make a column a feature, such as a car's model.
    #[cold]
    fn pool_groups(&mut self) {
        let name = quote(&self.sample.headings[self.group_columns[0]]);
        self.dialogue.note(format!(
            "{name} has over {MAX_GROUPS} values, so its rows were scored together."
        ));
        let Scanned { groups, models, .. } = &mut self.counted;
        *models = merged(std::mem::take(models), |place| place.group = 0);
        (self.group_columns, *groups) = (&[], Groups::default());
        self.first_models = vec![Vec::new()];
        for (first, model) in models
            .iter()
            .enumerate()
            .step_by(self.plan.predictors.len())
        {
            *grown(&mut self.first_models[0], model.place.part) = Some(first);
        }
    }

    #[inline(always)]
    fn score(&self, bytes: &[u8]) -> Option<f64> {
        plain_score(bytes).or_else(|| unusual_score(bytes.trim_ascii(), self.plan.score_mark))
    }

    fn highest<'a>(
        &mut self,
        record: &Record,
        classes: &'a [(usize, String)],
    ) -> Result<Option<&'a str>, Stop> {
        let mut sum = 0.0;
        let scores = classes.iter().map(|class| {
            self.score(record.field(class.0))
                .inspect(|score| sum += score)
        });
        let position = position_of_highest(scores);
        if self.plan.must_sum
            && position.is_some()
            && !super::fields::is_whole_probability(sum, classes.len())
        {
            self.dialogue.ask(Question::Unsummed(record.line), None)?;
        }
        Ok(position.map(|position| classes[position].1.as_str()))
    }

    /// The class with the highest probability, if all of them could be read.
    fn likeliest(&mut self, record: &Record, name: Option<&str>) -> Result<Option<usize>, Stop> {
        let labels = &mut self.counted.labels;
        let read = |name: &str| labels.read(name.as_bytes(), || name.into(), 1, 1.0, self.dialogue);
        let reason = match name.map(read).transpose()? {
            Some(Meaning::Class(class)) => return Ok(Some(class)),
            Some(_) => "holds a word that is no class",
            None => "has an empty or unreadable probability",
        };
        self.set_aside(record, reason).map(|()| None)
    }

    #[inline(always)]
    fn keep_score(
        &mut self,
        record: &Record,
        column: usize,
        model: usize,
        class: usize,
        weight: f64,
    ) -> Result<(), Stop> {
        let Some(score) = self.score(record.field(column)) else {
            return self.set_aside(record, "has an empty or unreadable score");
        };
        self.scored_rows += 1;
        if self.scored_rows > MAX_SCORED_ROWS {
            return refuse(Refusal::TooManyScores);
        }
        let model = &mut self.counted.models[model];
        model.rows += 1;
        match self.weight {
            None => push(
                grown(&mut model.scores, class),
                score,
                record.offset,
                self.size,
            ),
            Some(_) => push(
                grown(&mut model.weighted_scores, class),
                (score, weight),
                record.offset,
                self.size,
            ),
        }
        Ok(())
    }
}
