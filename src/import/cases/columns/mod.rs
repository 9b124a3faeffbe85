//! Which columns to read. Headings decide; values only rule columns out, never by how well they score.

mod actual;
mod candidates;
mod predictors;
mod probabilities;
mod survey;
mod weight;

use crate::import::dialogue::Dialogue;
use crate::import::messages::{Question, quote};
use crate::import::number::{decimal_mark, score_mark};
use crate::import::outcome::Stop;
use crate::import::recognise::Sample;
use crate::import::words::{Role, names_a_case, names_a_model};
use survey::Survey;

#[derive(Clone, Debug, PartialEq)]
pub enum Predictor {
    Label(usize),
    Score(usize),
    /// The class whose column holds the highest probability.
    Highest(Vec<(usize, String)>),
    /// The position of the highest entry in the column's list, and each position's name.
    Listed(usize, Vec<String>),
}

pub struct Plan {
    pub actual: usize,
    /// All of one kind.
    pub predictors: Vec<Predictor>,
    /// The column, and its decimal mark if the first rows show one.
    pub weight: Option<(usize, Option<char>)>,
    /// Whether the first rows' probabilities add up to 1, so that every row's must.
    pub must_sum: bool,
    pub groups: Vec<usize>,
    /// The column that the user splits the rows by.
    pub split: Option<usize>,
    /// Whether that column would otherwise be among `groups`.
    pub splits_a_group: bool,
    /// Where models are stacked, the column that tells which rows are the same case.
    pub case_id: Option<usize>,
    pub score_mark: char,
}

impl Plan {
    pub fn settle(sample: &Sample, dialogue: &mut Dialogue) -> Result<Self, Stop> {
        let survey = Survey::of(sample);
        let actual = survey.choose_actual(dialogue)?;
        let mut predictors = survey.choose_predictors(actual, dialogue)?;
        if dialogue.answer(Question::LateScores) == Some(0) {
            for predictor in &mut predictors {
                if let Predictor::Label(column) = *predictor {
                    *predictor = Predictor::Score(column);
                }
            }
        }
        let mut plan = Self {
            actual,
            must_sum: matches!(&predictors[0], Predictor::Highest(classes) if survey.sum_to_one(classes)),
            predictors,
            weight: None,
            groups: survey.having(Role::Group),
            split: None,
            splits_a_group: false,
            case_id: None,
            score_mark: '.',
        };
        let used = plan.columns();
        plan.groups.retain(|column| !used.contains(column));
        plan.score_mark = score_mark(
            used[1..]
                .iter()
                .take(20)
                .flat_map(|&column| sample.values(column)),
        );
        if let Some(column) = survey.choose_weight(&used, dialogue)? {
            let is_typed = sample.cut.is_typed();
            let mark = decimal_mark(sample.values(column), is_typed, dialogue)?;
            let is_shown = is_typed || sample.values(column).any(|cell| cell.contains(['.', ',']));
            plan.weight = Some((column, is_shown.then_some(mark)));
        }
        if plan.columns().len() < sample.headings.len() {
            plan.split = dialogue
                .ask(Question::Split(survey.options()), Some(0))?
                .checked_sub(1);
        }
        let stacks_models =
            (plan.groups.iter()).any(|&column| names_a_model(&sample.headings[column]));
        let is_id = |&column: &usize| {
            names_a_case(&sample.headings[column]) && survey.keys[column].len() > 1
        };
        plan.case_id = (0..sample.headings.len())
            .filter(|_| stacks_models)
            .find(is_id);
        plan.splits_a_group = plan.groups.iter().any(|&column| Some(column) == plan.split);
        plan.groups.retain(|&column| Some(column) != plan.split);
        Ok(plan)
    }

    /// Whether several models may have been scored on the same rows.
    pub fn may_pair(&self) -> bool {
        self.predictors.len() > 1 || self.case_id.is_some()
    }

    /// The actual column, the predictors', then the weight's.
    pub fn columns(&self) -> Vec<usize> {
        let mut columns = vec![self.actual];
        for predictor in &self.predictors {
            match predictor {
                Predictor::Label(column)
                | Predictor::Score(column)
                | Predictor::Listed(column, _) => columns.push(*column),
                Predictor::Highest(classes) => columns.extend(classes.iter().map(|class| class.0)),
            }
        }
        columns.extend(self.weight.map(|weight| weight.0));
        columns
    }

    pub fn describe(&self, sample: &Sample) -> String {
        let name = |column| quote(&sample.name(column));
        let against = match &self.predictors[..] {
            [Predictor::Label(column)] => name(*column),
            [Predictor::Score(column)] => format!("the score in {}", name(*column)),
            [Predictor::Highest(classes)] => {
                format!("the highest of {} probabilities", classes.len())
            }
            [Predictor::Listed(column, _)] => {
                format!(
                    "the position of the highest entry in {}, counted from 0",
                    name(*column)
                )
            }
            several => format!("{} models", several.len()),
        };
        let weighted = self
            .weight
            .map(|(column, _)| format!(", each row counting {}", name(column)));
        format!(
            "actual classes in {} against {against}{}",
            name(self.actual),
            weighted.unwrap_or_default()
        )
    }
}

impl Predictor {
    pub fn name(&self, sample: &Sample) -> String {
        match self {
            Self::Label(column) | Self::Score(column) | Self::Listed(column, _) => {
                sample.name(*column)
            }
            Self::Highest(_) => "the class with the highest probability".into(),
        }
    }
}
