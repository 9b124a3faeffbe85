//! From each class's scores to a two-class data set: which class is positive, and on what scale.

use super::fields::entries;
use super::labels::Labels;
use super::model_counts::ModelCounts;
use super::overlap::Marks;
use super::sort::{BLOCK, sort, widen};
use crate::chart::Scale;
use crate::explain::format::exact;
use crate::import::dialogue::Dialogue;
use crate::import::label::{self, conventional_positive};
use crate::import::limits::check_total;
use crate::import::messages::{Question, quote};
use crate::import::outcome::refuse;
use crate::import::recognise::Sample;
use crate::import::words::{scored_class, words};
use crate::import::{Refusal, Scores, Stop};
use crate::metrics::{ClassScores, Matrix, ScoredCases, Table};

/// Further out, an axis's length would overflow.
const MAX_SCORE: f64 = 1e150;

/// How a file's scores are to be read.
pub struct Scoring {
    /// The numbers of the negative and the positive class, where they have cases.
    classes: [Option<usize>; 2],
    names: [String; 2],
    axis: Scale,
    start: f64,
}

pub fn settle(
    models: &[ModelCounts],
    labels: &Labels,
    sample: &Sample,
    column: usize,
    dialogue: &mut Dialogue,
) -> Result<Scoring, Stop> {
    let is_pair = |cell: &str| entries(cell.as_bytes()).count() == 2;
    let heading = &match sample.headings[column].as_str() {
        "" => "score".into(),
        heading if sample.values(column).next().is_some_and(is_pair) => {
            format!("second entry of {heading}")
        }
        heading => heading.to_owned(),
    };
    let has_cases = |class: &usize| models.iter().any(|model| model.has_scores_of(*class));
    let mut present: Vec<usize> = (0..labels.keys.len()).filter(has_cases).collect();
    present.sort_by(|&a, &b| label::order(&labels.keys[a], &labels.keys[b]));
    let all_names = labels.names();
    let class = |class: usize| {
        (
            Some(class),
            labels.keys[class].clone(),
            all_names[class].clone(),
        )
    };
    let mut classes = match present[..] {
        [a, b] => [class(a), class(b)],
        [only] => {
            let other = label::opposite(&labels.keys[only]).unwrap_or("any other");
            [class(only), (None, other.into(), other.into())]
        }
        _ => {
            let names = present.iter().map(|&class| all_names[class].clone());
            return refuse(Refusal::ScoreOfManyClasses(names.collect()));
        }
    };
    let names = classes.each_ref().map(|class| class.2.as_str());
    let default = named_class(heading, names)
        .unwrap_or_else(|| conventional_positive([&classes[0].1, &classes[1].1]));
    if dialogue.ask(Question::Positive(heading, names), default)? == 0 {
        classes.swap(0, 1);
    }
    let (axis, start) = scale(models, dialogue)?;
    Ok(Scoring {
        classes: classes.each_ref().map(|class| class.0),
        names: classes.map(|class| class.2),
        axis,
        start,
    })
}

impl Scoring {
    pub fn scores(self, model: &mut ModelCounts) -> Result<Scores, Stop> {
        let [negative, positive] =
            (self.classes).map(|class| class.map(|class| sorted(model, class)).unwrap_or_default());
        check_total(negative.total() + positive.total())?;
        Ok(Scores {
            cases: ScoredCases { negative, positive },
            names: self.names,
            axis: self.axis,
            start: self.start,
        })
    }

    /// Several models' matrices at one threshold: the user's, or else the usual one.
    pub fn cut(
        &self,
        models: &[ModelCounts],
        dialogue: &mut Dialogue,
    ) -> Result<Vec<(Table, Option<Marks>)>, Stop> {
        let (threshold, is_strict) = dialogue.threshold().unwrap_or((self.start, false));
        let (rule, lowest) = match is_strict {
            true => ("above", threshold.next_up()),
            false => ("at least", threshold),
        };
        let (positive, threshold) = (quote(&self.names[1]), exact(threshold));
        dialogue.note(format!(
            "{positive} is predicted when the score is {rule} {threshold}."
        ));
        let cut = |model: &ModelCounts| {
            let mut cells = [[0.0; 2]; 2];
            for (row, class) in cells.iter_mut().zip(self.classes) {
                for (score, weight) in class.into_iter().flat_map(|class| model.scored_rows(class))
                {
                    row[usize::from(score >= lowest)] += weight;
                }
            }
            let matrix = Matrix::from_rows(&cells);
            check_total(matrix.total())?;
            let marks = Marks::of_scores(model, self.classes, lowest);
            Ok((Table::of_counts(matrix, &self.names), marks))
        };
        models.iter().map(cut).collect()
    }
}

/// The class that a heading such as `prob_no` names. `Some(None)` if it names one doubtfully.
fn named_class(heading: &str, names: [&str; 2]) -> Option<Option<usize>> {
    let said = scored_class(heading);
    let folded = |words: &[String]| {
        words
            .iter()
            .map(|word| label::key(word))
            .collect::<Vec<_>>()
    };
    let spelt = names.map(|name| folded(&words(name)));
    if let Some(class) = spelt
        .iter()
        .position(|name| *name == folded(&said))
        .filter(|_| spelt[0] != spelt[1])
    {
        return Some(Some(class));
    }
    // In `model_2_score` the number is the model's; in `svm_spam_score` the word is the class.
    let mentions = |name: &Vec<String>| {
        !name.is_empty()
            && name[0].contains(char::is_alphabetic)
            && said.windows(name.len()).any(|run| run == name)
    };
    let is_negated = said
        .iter()
        .any(|word| matches!(word.as_str(), "not" | "non" | "no" | "neg" | "negative"));
    match names.map(|name| mentions(&words(name))) {
        _ if is_negated => Some(None),
        [true, false] => Some(Some(0)),
        [false, true] => Some(Some(1)),
        _ => None,
    }
}

/// The axis, and the usual threshold on it.
fn scale(models: &[ModelCounts], dialogue: &mut Dialogue) -> Result<(Scale, f64), Stop> {
    let blocks = models
        .iter()
        .flat_map(|model| &model.scores)
        .flat_map(|scores| scores.chunks(BLOCK));
    let weighted = models
        .iter()
        .flat_map(|model| &model.weighted_scores)
        .flatten();
    let blocks = blocks.chain(weighted.map(|(score, _)| std::slice::from_ref(score)));
    let (low, high) = blocks.fold((f64::INFINITY, f64::NEG_INFINITY), widen);
    if low >= 0.0 && high <= 1.0 {
        return Ok((Scale::UNIT, 0.5));
    } else if low.abs().max(high.abs()) > MAX_SCORE {
        return refuse(Refusal::ScoreTooLarge);
    }
    let around = |start: f64| Scale::around(low.min(start), high.max(start));
    let middle = around(low).snap((low + high) / 2.0);
    let likely = (usize::from(low < 0.0 || high > 100.0)..3).collect();
    Ok(
        match dialogue.ask_among(Question::Scale([low, high, middle]), Some(likely), None)? {
            0 => (Scale::around(low.min(0.0), high.max(100.0)), 50.0),
            1 => (around(0.0), 0.0),
            _ => (around(middle), middle),
        },
    )
}

fn sorted(model: &mut ModelCounts, class: usize) -> ClassScores {
    let scores = model
        .scores
        .get_mut(class)
        .map(std::mem::take)
        .unwrap_or_default();
    let Some(mut groups) = model.weighted_scores.get_mut(class).map(std::mem::take) else {
        return ClassScores::from_sorted(sort(scores));
    };
    groups.extend(scores.into_iter().map(|score| (score, 1.0)));
    groups.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    ClassScores::from_sorted_groups(groups)
}
