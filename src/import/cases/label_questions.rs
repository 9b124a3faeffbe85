//! Questions about labels that can be asked only once every row has been seen.

use std::collections::{BTreeMap, HashSet};

use super::columns::{Plan, Predictor};
use super::labels::{Labels, Meaning, Spelling};
use crate::import::dialogue::Dialogue;
use crate::import::messages::{NonClass, Question, quote_some};
use crate::import::{Stop, label};

const MERGES_NOTED: usize = 3;

/// Each key's spellings.
type ByKey<'a> = BTreeMap<&'a str, Vec<&'a Spelling>>;

pub fn ask(labels: &Labels, plan: &Plan, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let mut by_key = ByKey::new();
    let is_word =
        |spelling: &&Spelling| matches!(spelling.meaning, Meaning::Class(_) | Meaning::Dismissed);
    for spelling in labels.spellings.iter().filter(is_word) {
        by_key.entry(&spelling.key).or_default().push(spelling);
    }
    ask_late_scores(labels, dialogue)?;
    ask_doubtful(&by_key, labels.last_line, plan, dialogue)?;
    ask_spellings(&by_key, dialogue)?;
    let is_combination = |key: &str| {
        let parts = key
            .split([',', '|', ';', '+'])
            .map(|part| label::key(part.trim_matches([' ', '[', ']', '"', '\''])));
        let is_list = key.starts_with('[') && key.ends_with(']');
        parts
            .filter(|part| is_list || by_key.contains_key(part.as_str()))
            .count()
            > 1
    };
    if let Some((_, spellings)) = by_key.iter().find(|(key, _)| is_combination(key)) {
        dialogue.ask(Question::Combinations(&spellings[0].text), None)?;
    }
    // A class that no probability column names could never be predicted.
    if let Predictor::Highest(columns) = &plan.predictors[0] {
        let covered: HashSet<String> = columns.iter().map(|column| label::key(&column.1)).collect();
        let classes = labels
            .spellings
            .iter()
            .filter(|spelling| matches!(spelling.meaning, Meaning::Class(_)));
        let left_out: Vec<&String> = classes
            .filter(|class| !covered.contains(&class.key))
            .map(|class| &class.text)
            .collect();
        if !left_out.is_empty() {
            dialogue.ask(Question::Coverage(&left_out), None)?;
        }
    }
    Ok(())
}

fn is_fraction(key: &str) -> bool {
    label::numeric(key).is_some_and(|number| number.fract() != 0.0)
}

fn uses<'a>(spellings: impl IntoIterator<Item = &'a &'a Spelling>) -> [u64; 2] {
    let add = |[actual, predicted]: [u64; 2], next: &&Spelling| {
        [actual + next.uses[0], predicted + next.uses[1]]
    };
    spellings.into_iter().fold([0; 2], add)
}

/// Scores sorted with their zeros or ones first look like classes, until the rest are seen.
pub fn ask_late_scores(labels: &Labels, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let fractions = || {
        labels
            .spellings
            .iter()
            .filter(|spelling| is_fraction(&spelling.key))
    };
    let are_late = fractions().count() > 1 && fractions().all(|spelling| spelling.uses[0] == 0);
    if are_late || dialogue.answer(Question::LateScores).is_some() {
        dialogue.ask(Question::LateScores, None)?;
    }
    Ok(())
}

/// A label's spelling raises a doubt only together with where and how often it stands.
fn ask_doubtful(
    by_key: &ByKey,
    last_line: u64,
    plan: &Plan,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    let is_number = |key: &str| label::numeric(key).is_some();
    let [word_uses, number_uses] = [false, true].map(|numeric| {
        let of_kind = by_key.iter().filter(|(key, _)| is_number(key) == numeric);
        uses(of_kind.flat_map(|(_, spellings)| spellings))
            .iter()
            .sum::<u64>()
    });
    let is_numeric = number_uses > 4 * word_uses;
    let has_scores = matches!(plan.predictors[0], Predictor::Score(_));
    let likely_classes = || by_key.keys().filter(|key| !label::may_mean_missing(key));
    let (is_crowded, has_words) = (
        likely_classes().count() > 2,
        likely_classes().any(|key| !is_number(key)),
    );
    let predictions = uses(by_key.values().flatten())[1];
    let lone_predictions = by_key
        .values()
        .filter(|spellings| uses(*spellings) == [0, 1]);
    let lone_lines: HashSet<u64> = lone_predictions
        .map(|spellings| spellings[0].first_line)
        .collect();
    for (&key, spellings) in by_key {
        let [actual, predicted] = uses(spellings);
        let (is_on_both_sides, is_in_one_row) =
            (actual.min(predicted) > 0, actual.max(predicted) == 1);
        // A line such as “Accuracy,0.91” may close the file.
        let is_stray = (is_numeric && !is_number(key))
            || (is_fraction(key) && word_uses > 4 * number_uses)
            || (has_scores && is_crowded && actual == 1)
            || label::may_mean_ignored(key);
        let may_be_sums = is_in_one_row
            || plan.weight.is_some()
            || (!is_on_both_sides && (is_crowded || !has_scores));
        let is_start = || {
            by_key
                .keys()
                .any(|other| other.len() > key.len() && other.starts_with(key))
        };
        // Near the end, a row of two labels that stand nowhere else is a footer: “Correct,87”.
        let line = spellings[0].first_line;
        let is_footer = [actual, predicted] == [1, 0]
            && lone_lines.contains(&line)
            && line > 8
            && line + 8 > last_line;
        // SQL's ROLLUP gives the other rows' sum once or twice more, under NULL.
        let is_rollup = plan.weight.is_some()
            && label::may_mean_missing(key)
            && [1, 2]
                .map(|times| times * (predictions - predicted))
                .contains(&predicted);
        let other_meaning = if is_footer
            || is_rollup
            || (label::may_mean_total(key) && may_be_sums)
            || (label::may_name_a_type(key) && is_in_one_row)
        {
            NonClass::Totals
        } else if spellings[0].first_line == last_line
            && !is_on_both_sides
            && spellings.len() == 1
            && is_start()
        {
            NonClass::CutShort
        } else if (label::may_mean_missing(key)
            && (!is_on_both_sides || is_numeric || !has_words || key == "<na>"))
            || (is_stray && (!is_on_both_sides || key.ends_with("inf")))
            || spellings[0].meaning == Meaning::Dismissed
        {
            NonClass::Missing
        } else {
            continue;
        };
        dialogue.ask(
            Question::Label(key, &spellings[0].text, other_meaning),
            None,
        )?;
    }
    Ok(())
}

/// Spellings are merged with a note, unless several of them recur in both columns.
fn ask_spellings(by_key: &ByKey, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let mut merges = 0;
    for (key, spellings) in by_key {
        let mut by_text = ByKey::new();
        for spelling in spellings {
            by_text.entry(&spelling.text).or_default().push(spelling);
        }
        let texts: Vec<&str> = by_text.keys().copied().collect();
        if by_text
            .values()
            .filter(|same| uses(*same).iter().all(|&uses| uses > 1))
            .count()
            > 1
        {
            dialogue.ask(Question::Spellings(key, &texts), None)?;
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
    Ok(())
}
