//! Deciding which labels are classes, once every row has been seen.

use std::collections::{BTreeMap, HashSet};

use super::columns::{LATE_SCORES, Plan, Predictor};
use super::labels::{Labels, Meaning, Spelling, missing_question, spelling_question};
use super::sample::Sample;
use super::slot::Slot;
use crate::import::dialogue::{Dialogue, quote, quote_some};
use crate::import::label;
use crate::import::limits::{MAX_CLASSES, TOO_MANY_CLASSES};
use crate::import::outcome::{Stop, refuse};
use crate::metrics::{MAX_TOTAL, Matrix, Table};

const MERGES_NOTED: usize = 3;
/// Stands for a class number where there is none.
const NEVER_PREDICTED: usize = usize::MAX;

fn is_fraction(key: &str) -> bool {
    label::numeric(key).is_some_and(|number| number.fract() != 0.0)
}

/// Scores sorted with their zeros or ones first look like classes, until the rest are seen.
pub fn question_late_scores(labels: &Labels, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let fractions = || {
        labels
            .spellings
            .iter()
            .filter(|spelling| is_fraction(&spelling.key))
    };
    let are_late = fractions().count() > 1 && fractions().all(|spelling| spelling.uses[0] == 0);
    if are_late || dialogue.answer(LATE_SCORES).is_some() {
        let prompt = "Further down, the predictions hold fractions. What are they?";
        dialogue.choose(LATE_SCORES, prompt, &["Scores", "Classes"], None)?;
    }
    Ok(())
}

/// Asks about labels that may not be classes, and about spellings that may be different ones.
pub fn question_labels(
    labels: &Labels,
    sample: &Sample,
    plan: &Plan,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    let mut by_key: BTreeMap<&str, Vec<&Spelling>> = BTreeMap::new();
    for spelling in &labels.spellings {
        if matches!(spelling.meaning, Meaning::Class(_) | Meaning::Missing) {
            by_key.entry(&spelling.key).or_default().push(spelling);
        }
    }
    let uses = |spellings: &[&Spelling], side: usize| {
        spellings
            .iter()
            .map(|spelling| spelling.uses[side])
            .sum::<u64>()
    };
    let is_number = |key: &str| label::numeric(key).is_some();
    let all_uses = |numeric: bool| {
        by_key
            .iter()
            .filter(|(key, _)| is_number(key) == numeric)
            .map(|(_, s)| uses(s, 0) + uses(s, 1))
            .sum::<u64>()
    };
    let (number_uses, word_uses) = (all_uses(true), all_uses(false));
    let is_numeric_column = number_uses > 4 * word_uses;
    let has_scores = matches!(plan.predictors[0], Predictor::Score(_));
    let likely_classes = by_key
        .keys()
        .filter(|key| !label::may_mean_missing(key))
        .count();
    let mut merges = 0;
    for (&key, spellings) in &by_key {
        let name = quote(&spellings[0].text);
        let is_on_both_sides = uses(spellings, 0) > 0 && uses(spellings, 1) > 0;
        // A line such as “Accuracy,0.91” may close the file.
        let is_figure_among_words = is_fraction(key) && word_uses > 4 * number_uses;
        let is_stray = (is_numeric_column && !is_number(key))
            || is_figure_among_words
            || (has_scores && likely_classes > 2 && uses(spellings, 0) == 1);
        let is_doubtful = (label::may_mean_missing(key)
            && (!is_on_both_sides || is_numeric_column))
            || (is_stray && !is_on_both_sides);
        if is_doubtful || dialogue.answer(&missing_question(key)).is_some() {
            let options = ["A missing value: set its rows aside", "A class"];
            dialogue.choose(
                &missing_question(key),
                &format!("What is {name}?"),
                &options,
                None,
            )?;
        }
        let mut texts: Vec<&str> = spellings
            .iter()
            .map(|spelling| spelling.text.as_str())
            .collect();
        texts.sort_unstable();
        texts.dedup();
        let recurs = |text: &&&str| {
            let same: Vec<&Spelling> = spellings
                .iter()
                .copied()
                .filter(|spelling| spelling.text == **text)
                .collect();
            uses(&same, 0) > 1 && uses(&same, 1) > 1
        };
        if texts.iter().take(50).filter(recurs).count() > 1 {
            let prompt = format!(
                "{} each recur in both columns. What are they?",
                quote_some(&texts)
            );
            dialogue.choose(
                &spelling_question(key),
                &prompt,
                &["One class", "Different classes"],
                None,
            )?;
        } else if texts.len() > 1 {
            merges += 1;
            if merges <= MERGES_NOTED {
                dialogue.note(format!("{} were read as one class.", quote_some(&texts)));
            }
        }
    }
    if merges > MERGES_NOTED {
        dialogue.note(format!(
            "So were the spellings of {} more classes.",
            merges - MERGES_NOTED
        ));
    }
    let is_combination = |key: &&&str| {
        let parts = key
            .split([',', '|', ';', '+'])
            .map(|part| label::key(part.trim_matches([' ', '[', ']', '"', '\''])));
        key.contains([',', '|', ';', '+'])
            && parts
                .filter(|part| by_key.contains_key(part.as_str()) || key.starts_with('['))
                .count()
                > 1
    };
    if let Some(key) = by_key.keys().find(is_combination) {
        let prompt = format!(
            "Some cells of {} or the predictions hold several labels, such as {}. These scores need one class a case.",
            quote(&sample.name(plan.actual)),
            quote(&by_key[key][0].text)
        );
        dialogue.choose(
            "combinations",
            &prompt,
            &["Count each combination as a class of its own"],
            None,
        )?;
    }
    Ok(())
}

/// A class that no probability column names could never be predicted.
pub fn question_coverage(
    labels: &Labels,
    plan: &Plan,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    let Predictor::Highest(columns) = &plan.predictors[0] else {
        return Ok(());
    };
    let covered: HashSet<String> = columns.iter().map(|column| label::key(&column.1)).collect();
    let is_left_out = |spelling: &&Spelling| {
        matches!(spelling.meaning, Meaning::Class(_)) && !covered.contains(&spelling.key)
    };
    let left_out: Vec<&String> = labels
        .spellings
        .iter()
        .filter(is_left_out)
        .map(|spelling| &spelling.text)
        .collect();
    if !left_out.is_empty() {
        let prompt = format!(
            "No probability column was found for {}.",
            quote_some(left_out)
        );
        dialogue.choose(
            "coverage",
            &prompt,
            &["The model never predicts them: score it"],
            None,
        )?;
    }
    Ok(())
}

/// The classes of the final matrix, in order.
pub struct Classes {
    names: Vec<String>,
    /// Each row's class number.
    order: Vec<usize>,
    /// The class number that each column takes its predictions from.
    predicted_order: Vec<usize>,
}

impl Classes {
    pub fn settle(slots: &[Slot], labels: &Labels, dialogue: &mut Dialogue) -> Result<Self, Stop> {
        let mut seen = vec![[false; 2]; labels.keys.len()];
        for (actual, row) in slots.iter().flat_map(|slot| slot.counts.iter().enumerate()) {
            for (predicted, _) in row.iter().enumerate().filter(|(_, count)| **count > 0.0) {
                (seen[actual][0], seen[predicted][1]) = (true, true);
            }
        }
        let mut sorted: Vec<usize> = (0..seen.len())
            .filter(|&class| seen[class] != [false; 2])
            .collect();
        sorted.sort_by(|&a, &b| label::order(&labels.keys[a], &labels.keys[b]));
        let [actual, predicted] = [0, 1].map(|side| {
            sorted
                .iter()
                .copied()
                .filter(|&class| seen[class][side])
                .collect::<Vec<_>>()
        });
        let names = labels.names();
        let paired = pairing(&actual, &predicted, labels, &names, dialogue)?;
        let (order, predicted_order) =
            paired.map_or((sorted.clone(), sorted), |paired| (actual, paired));
        let mut names: Vec<String> = order.iter().map(|&class| names[class].clone()).collect();
        match &order[..] {
            [] => return refuse("Every count is 0, so there are no cases to score."),
            [only] => names.push(
                label::opposite(&labels.keys[*only])
                    .unwrap_or("any other")
                    .into(),
            ),
            many if many.len() > MAX_CLASSES => return refuse(TOO_MANY_CLASSES),
            _ => {}
        }
        let classes = Self {
            names,
            order,
            predicted_order,
        };
        classes.question_amounts(&slots[0], labels, dialogue)?;
        Ok(classes)
    }

    /// The rows' class numbers, unless the predictions were renamed or a class was added.
    pub fn as_written(&self) -> Option<&[usize]> {
        (self.order == self.predicted_order && self.order.len() == self.names.len())
            .then_some(&self.order)
    }

    pub fn table(&self, slot: &Slot) -> Result<Table, Stop> {
        let count = |row: usize, column: usize| {
            slot.counts
                .get(*self.order.get(row)?)?
                .get(*self.predicted_order.get(column)?)
                .copied()
        };
        let matrix = Matrix::from_fn(self.names.len(), |row, column| {
            count(row, column).unwrap_or(0.0)
        });
        if matrix.total() > MAX_TOTAL {
            return refuse("The counts add up to more than the limit of 10¹⁵.");
        }
        Ok(Table::of_counts(matrix, &self.names))
    }

    /// Many whole numbers whose errors are nearly all near misses may be a rounded regression.
    fn question_amounts(
        &self,
        slot: &Slot,
        labels: &Labels,
        dialogue: &mut Dialogue,
    ) -> Result<(), Stop> {
        let size = self.order.len();
        if size <= 15
            || !self
                .order
                .iter()
                .all(|&class| label::numeric(&labels.keys[class]).is_some())
        {
            return Ok(());
        }
        let matrix = self.table(slot)?.matrix;
        let within = |reach: usize| {
            (0..size)
                .map(|row| {
                    matrix.row(row)[row.saturating_sub(reach)..size.min(row + reach + 1)]
                        .iter()
                        .sum::<f64>()
                })
                .sum::<f64>()
        };
        let (hits, near, all) = (within(0), within(size / 5), matrix.total());
        if hits < 0.4 * all && near - hits > 0.75 * (all - hits) {
            let prompt = "These numbers look like amounts from a regression, where a near miss is no error. Accuracy counts only exact matches.";
            dialogue.choose("amounts", prompt, &["They are classes: score them"], None)?;
        }
        Ok(())
    }
}

/// The pairing if predictions count from 0 and actual classes from 1, and some class is never predicted.
fn off_by_one(actual: &[usize], predicted: &[usize], labels: &Labels) -> Option<Vec<usize>> {
    let numbers = |classes: &[usize]| {
        let number = |&class: &usize| label::numeric(&labels.keys[class]);
        classes.iter().map(number).collect::<Option<Vec<f64>>>()
    };
    let (rows, columns) = (numbers(actual)?, numbers(predicted)?);
    let fits = rows.len() > columns.len()
        && (rows[0], *columns.first()?) == (1.0, 0.0)
        && columns.iter().all(|column| rows.contains(&(column + 1.0)));
    let paired = |row: &f64| {
        let position = columns.iter().position(|column| column + 1.0 == *row);
        position.map_or(NEVER_PREDICTED, |position| predicted[position])
    };
    fits.then(|| rows.iter().map(paired).collect())
}

/// If the two sides may use different codes for the same classes, asks how they pair up.
/// Gives the predicted class for each actual one, or `None` to take the labels as written.
fn pairing(
    actual: &[usize],
    predicted: &[usize],
    labels: &Labels,
    names: &[String],
    dialogue: &mut Dialogue,
) -> Result<Option<Vec<usize>>, Stop> {
    let is_disjoint = !actual.iter().any(|class| predicted.contains(class));
    let number = |class: &usize| label::numeric(&labels.keys[*class]);
    let offsets: Option<Vec<f64>> = actual
        .iter()
        .zip(predicted)
        .map(|(a, p)| Some(number(a)? - number(p)?))
        .collect();
    let is_recoded = offsets.is_some_and(|offsets| {
        offsets.len() == 2 || offsets.iter().all(|offset| *offset == offsets[0])
    });
    let listed = |classes: &[usize]| quote_some(classes.iter().map(|&class| &names[class]));
    let (left, right) = (listed(actual), listed(predicted));
    let off_by_one = off_by_one(actual, predicted, labels);
    if actual == predicted
        || !(is_disjoint || is_recoded || off_by_one.is_some())
        || actual.len() + predicted.len() <= 2
    {
        return Ok(None);
    }
    let mut pairings = Vec::new();
    if actual.len() == predicted.len() {
        pairings.push(predicted.to_vec());
        pairings.extend((actual.len() == 2).then(|| vec![predicted[1], predicted[0]]));
    } else if let Some(paired) = off_by_one {
        pairings.push(paired);
    } else if !is_disjoint {
        return Ok(None);
    }
    let describe = |paired: &Vec<usize>| {
        let pairs = paired
            .iter()
            .zip(actual)
            .filter(|(p, _)| **p != NEVER_PREDICTED)
            .take(3)
            .map(|(&p, &a)| format!("{} means {}", quote(&names[p]), quote(&names[a])));
        pairs.collect::<Vec<_>>().join(", ") + if paired.len() > 3 { "…" } else { "" }
    };
    let mut options: Vec<String> = pairings.iter().map(describe).collect();
    options.push("Take the labels as written".into());
    let prompt = format!(
        "The actual classes are {left}, but the predictions are {right}. How do they pair up?"
    );
    let chosen = dialogue.choose("pairing", &prompt, &options, None)?;
    Ok(pairings.into_iter().nth(chosen))
}
