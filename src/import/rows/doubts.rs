//! Questions about labels that can be asked only once every row has been seen.

use std::collections::{BTreeMap, HashSet};

use super::columns::{LATE_SCORES, Plan, Predictor};
use super::labels::{Labels, Meaning, Spelling, missing_question, spelling_question};
use super::sample::Sample;
use crate::import::dialogue::{Dialogue, quote, quote_some};
use crate::import::label;
use crate::import::outcome::Stop;

const MERGES_NOTED: usize = 3;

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
    let has_words = by_key
        .keys()
        .any(|key| !is_number(key) && !label::may_mean_missing(key));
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
            && (!is_on_both_sides || is_numeric_column || !has_words || key == "<na>"))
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
