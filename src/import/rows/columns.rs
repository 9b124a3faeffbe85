//! Which columns to read. Headings decide; values only rule columns out, never by how well they score.

use std::collections::{HashMap, HashSet};

use super::sample::Sample;
use crate::import::dialogue::{Dialogue, quote};
use crate::import::label::{self, conventional_positive};
use crate::import::number::{decimal_mark, read_score, score_mark};
use crate::import::outcome::{Stop, refuse};
use crate::import::words::{Role, Side, role, scored_class, subject, words};

pub const ALL_OF_THEM: &str = "All of them, side by side";

#[derive(Clone, Debug, PartialEq)]
pub enum Predictor {
    Label(usize),
    Score(usize),
    /// The class whose column holds the highest probability.
    Highest(Vec<(usize, String)>),
}

pub struct Plan {
    pub actual: usize,
    /// All of one kind.
    pub predictors: Vec<Predictor>,
    /// The column, and its decimal mark.
    pub weight: Option<(usize, char)>,
    pub groups: Vec<usize>,
    pub score_mark: char,
}

/// What the sample shows of each column.
struct Survey<'a> {
    sample: &'a Sample,
    roles: Vec<Role>,
    keys: Vec<HashSet<String>>,
    /// Numbers with fractions that seldom repeat: amounts, not classes.
    is_continuous: Vec<bool>,
}

impl Plan {
    pub fn settle(sample: &Sample, dialogue: &mut Dialogue) -> Result<Self, Stop> {
        let survey = Survey::of(sample);
        let actual = survey.choose_actual(dialogue)?;
        let predictors = survey.choose_predictors(actual, dialogue)?;
        let mut plan = Self {
            actual,
            predictors,
            weight: None,
            groups: survey.having(Role::Group),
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
            plan.weight = Some((column, decimal_mark(sample.values(column), dialogue)?));
        }
        Ok(plan)
    }

    /// The actual column, the predictors', then the weight's.
    pub fn columns(&self) -> Vec<usize> {
        let mut columns = vec![self.actual];
        for predictor in &self.predictors {
            match predictor {
                Predictor::Label(column) | Predictor::Score(column) => columns.push(*column),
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
            Self::Label(column) | Self::Score(column) => sample.name(*column),
            Self::Highest(_) => "the class with the highest probability".into(),
        }
    }
}

impl<'a> Survey<'a> {
    fn of(sample: &'a Sample) -> Self {
        let columns = 0..sample.headings.len();
        let keys: Vec<_> = columns.clone().map(|column| sample.keys(column)).collect();
        let is_continuous = |column: usize| {
            let numbers: Vec<f64> = sample
                .values(column)
                .filter_map(|cell| read_score(cell, '.'))
                .collect();
            let is_numeric = 2 * numbers.len() > sample.values(column).count();
            let seldom_repeats = keys[column].len() > 30 || 2 * keys[column].len() > numbers.len();
            is_numeric && seldom_repeats && numbers.iter().any(|number| number.fract() != 0.0)
        };
        Self {
            sample,
            roles: sample
                .headings
                .iter()
                .map(|heading| role(heading))
                .collect(),
            is_continuous: columns.map(is_continuous).collect(),
            keys,
        }
    }

    fn having(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|&column| self.roles[column] == role && !self.keys[column].is_empty())
            .collect()
    }

    fn subject(&self, column: usize) -> Vec<String> {
        subject(&self.sample.headings[column])
    }

    fn is_numeric(&self, column: usize) -> bool {
        2 * self
            .sample
            .values(column)
            .filter(|cell| read_score(cell, '.').is_some())
            .count()
            > self.sample.values(column).count()
    }

    /// Whether the two columns could hold the same classes.
    fn overlap(&self, a: usize, b: usize) -> bool {
        let shared = self.keys[a].intersection(&self.keys[b]).count();
        a != b
            && shared > 0
            && !self.is_continuous[a]
            && !self.is_continuous[b]
            && 4 * shared >= self.keys[b].len().min(40)
    }

    /// Whether one column is the other under other names, as ids are to class names.
    fn is_renaming(&self, a: usize, b: usize) -> bool {
        let mut names = HashMap::new();
        let mut pairs = self
            .sample
            .rows
            .iter()
            .map(|row| (row.cell(a), row.cell(b)))
            .filter(|(a, b)| !a.is_empty() && !b.is_empty());
        self.keys[a].len() == self.keys[b].len()
            && self.is_numeric(a) != self.is_numeric(b)
            && pairs.all(|(a, b)| {
                *names.entry(label::key(a)).or_insert_with(|| label::key(b)) == label::key(b)
            })
    }

    fn options(&self) -> Vec<String> {
        (0..self.roles.len())
            .map(|column| self.sample.name(column))
            .collect()
    }

    fn choose_actual(&self, dialogue: &mut Dialogue) -> Result<usize, Stop> {
        let all = || 0..self.roles.len();
        let predicted = self.having(Role::Side(Side::Predicted));
        let is_predicted_from =
            |column: usize| predicted.iter().any(|&other| self.overlap(column, other));
        let is_namesake = |&column: &usize| {
            let is_subject = |&other: &usize| {
                !self.subject(other).is_empty() && self.subject(other) == self.subject(column)
            };
            matches!(self.roles[column], Role::Unknown | Role::Label)
                && predicted.iter().any(is_subject)
        };
        let by_heading = [
            self.having(Role::Side(Side::Actual)),
            all().filter(is_namesake).collect(),
            self.having(Role::Label),
        ];
        let mut likely = by_heading
            .into_iter()
            .find(|columns| !columns.is_empty())
            .unwrap_or_default();
        let is_named = !likely.is_empty();
        if !is_named {
            let could_be_classes = |column: usize| {
                !self.is_continuous[column]
                    && self.keys[column].len() < self.sample.rows.len().max(3)
            };
            let fits = |&column: &usize| match self.roles[column] {
                Role::Unknown | Role::Ignored if predicted.is_empty() => {
                    could_be_classes(column) && !self.keys[column].is_empty()
                }
                Role::Unknown => could_be_classes(column),
                _ => false,
            };
            likely = all().filter(fits).collect();
        }
        if likely.is_empty() && dialogue.answer("actual").is_none() {
            return refuse(
                "No column holds the actual classes, and predictions cannot be scored without them. Add a column named “actual”.",
            );
        }
        if likely.iter().any(|&column| is_predicted_from(column)) {
            likely.retain(|&column| is_predicted_from(column));
        }
        let default = match likely[..] {
            [only] if is_named => Some(only),
            // Of an id and a name for the same classes, the name reads better.
            [a, b] if is_named && self.is_renaming(a, b) => {
                Some(if self.is_numeric(a) { b } else { a })
            }
            _ => None,
        };
        let prompt = if default.is_some() {
            "Actual"
        } else {
            "Which column holds the actual classes?"
        };
        let actual = dialogue.choose_among("actual", prompt, &self.options(), likely, default)?;
        if self.is_continuous[actual] {
            return self.refuse_regression(actual);
        }
        Ok(actual)
    }

    fn refuse_regression<T>(&self, column: usize) -> Result<T, Stop> {
        refuse(format!(
            "{} holds amounts, not classes, so this looks like a regression. Accuracy needs classes: cut the amounts into bands first.",
            quote(&self.sample.name(column))
        ))
    }

    /// The score columns that each name a class, with the class as the actual column spells it.
    fn class_probabilities(&self, actual: usize) -> Vec<(usize, String)> {
        let spellings: HashMap<Vec<String>, &str> = self
            .sample
            .values(actual)
            .map(|cell| (words(&label::display(cell)), cell))
            .collect();
        let named = |column: usize| {
            let heading = &self.sample.headings[column];
            let is_probability =
                matches!(self.roles[column], Role::Score) || self.is_continuous[column];
            let class = [scored_class(heading), words(heading)]
                .into_iter()
                .find_map(|class| spellings.get(&class).copied());
            let unseen = || {
                heading
                    .rsplit(['_', ' ', '.', '('])
                    .next()
                    .map(|last| last.trim_end_matches(')'))
            };
            let class = class.or_else(|| {
                unseen().filter(|_| {
                    self.roles[column] == Role::Score && !scored_class(heading).is_empty()
                })
            })?;
            (is_probability && column != actual).then(|| (column, class.to_owned()))
        };
        let classes: Vec<_> = (0..self.roles.len()).filter_map(named).collect();
        let keys: HashSet<String> = classes.iter().map(|class| label::key(&class.1)).collect();
        let covered = self.keys[actual]
            .iter()
            .filter(|key| keys.contains(*key))
            .count();
        // Each class needs one column. Columns named after models cover none.
        let is_complete = classes.len() > 1
            && keys.len() == classes.len()
            && 10 * covered >= 7 * self.keys[actual].len().min(classes.len());
        if is_complete { classes } else { Vec::new() }
    }

    /// The candidates, and whether their headings are clear enough to go by without asking.
    fn likely_predictors(
        &self,
        actual: usize,
        probabilities: &[(usize, String)],
    ) -> (Vec<Predictor>, bool) {
        let others = |role| {
            self.having(role)
                .into_iter()
                .filter(|&column| column != actual)
                .collect::<Vec<_>>()
        };
        let named = others(Role::Side(Side::Predicted));
        let (amounts, mut labels): (Vec<usize>, Vec<usize>) = named
            .iter()
            .partition(|&&column| self.is_score_like(column, actual));
        let mut narrow = |keep: &dyn Fn(usize) -> bool| {
            if labels.iter().any(|&column| keep(column)) {
                labels.retain(|&column| keep(column));
            }
        };
        narrow(&|column| self.overlap(actual, column));
        narrow(&|column| {
            !self.subject(actual).is_empty() && self.subject(column) == self.subject(actual)
        });
        if !labels.is_empty() {
            return (labels.into_iter().map(Predictor::Label).collect(), true);
        }
        let alike = |role| {
            others(role)
                .into_iter()
                .filter(|&column| self.overlap(actual, column))
                .map(Predictor::Label)
                .collect::<Vec<_>>()
        };
        let is_plainly_actual = self.roles[actual] == Role::Side(Side::Actual);
        let labelled = alike(Role::Label);
        if is_plainly_actual && !labelled.is_empty() {
            return (labelled, true);
        }
        let scores: Vec<Predictor> = match probabilities {
            [] => amounts
                .into_iter()
                .chain(others(Role::Score))
                .filter(|&column| self.is_numeric(column))
                .map(Predictor::Score)
                .collect(),
            [a, b] if self.keys[actual].len() <= 3 => {
                let positive =
                    conventional_positive([&label::key(&a.1), &label::key(&b.1)]).unwrap_or(1);
                vec![Predictor::Score(probabilities[positive].0)]
            }
            _ => vec![Predictor::Highest(probabilities.to_vec())],
        };
        // A column of 0s and 1s beside a score is more likely a feature than a prediction.
        let mut unnamed = [labelled, alike(Role::Unknown), alike(Role::Ignored)].concat();
        unnamed.retain(|other| matches!(other, Predictor::Label(column) if self.roles[*column] != Role::Ignored || self.sample.headings[*column].is_empty() && self.sample.headings[actual].is_empty()));
        let are_words = !self.keys[actual]
            .iter()
            .all(|key| label::numeric(key).is_some());
        if !scores.is_empty() && !are_words {
            unnamed.clear();
        }
        if scores.is_empty() && unnamed.is_empty() {
            let amounts = (0..self.roles.len()).filter(|&column| self.is_continuous[column]);
            return (amounts.map(Predictor::Score).collect(), false);
        }
        let is_clear = unnamed.is_empty() || are_words || self.roles.len() <= 3;
        (
            if is_plainly_actual && are_words && !unnamed.is_empty() {
                unnamed
            } else {
                [unnamed, scores].concat()
            },
            is_clear,
        )
    }

    /// A predicted column of fractions that are not the actual column's classes.
    fn is_score_like(&self, column: usize, actual: usize) -> bool {
        let is_stray_fraction = |cell: &str| {
            read_score(cell, '.').is_some_and(|number| number.fract() != 0.0)
                && !self.keys[actual].contains(&label::key(cell))
        };
        self.roles[column] == Role::Score
            && !self.overlap(actual, column)
            && self.is_numeric(column)
            || 4 * self
                .sample
                .values(column)
                .filter(|cell| is_stray_fraction(cell))
                .count()
                > self.sample.values(column).count()
    }

    fn choose_predictors(
        &self,
        actual: usize,
        dialogue: &mut Dialogue,
    ) -> Result<Vec<Predictor>, Stop> {
        let probabilities = self.class_probabilities(actual);
        let (likely, is_clear) = self.likely_predictors(actual, &probabilities);
        let key = format!("predicted for {actual}");
        let mut options = self.options();
        let (highest, all) = (
            options.len(),
            options.len() + usize::from(!probabilities.is_empty()),
        );
        let position = |predictor: &Predictor| match predictor {
            Predictor::Label(column) | Predictor::Score(column) => *column,
            Predictor::Highest(_) => highest,
        };
        let mut positions: Vec<usize> = likely.iter().map(position).collect();
        let default = positions
            .first()
            .copied()
            .filter(|_| is_clear && likely.len() == 1);
        if !probabilities.is_empty() {
            options.push(Predictor::Highest(Vec::new()).name(self.sample));
        }
        if likely.len() > 1
            && likely
                .iter()
                .all(|other| std::mem::discriminant(other) == std::mem::discriminant(&likely[0]))
        {
            options.push(ALL_OF_THEM.into());
            positions.push(all);
        }
        let prompt = match likely[..] {
            _ if default.is_some() => "Predicted",
            [Predictor::Score(column)] if self.roles[column] == Role::Confidence => {
                "A confidence is usually that of the predicted class, and cannot be cut at a threshold. Pick this one only if it is always the same class’s score."
            }
            [] | [_] => "Which column holds the predictions?",
            _ => "Several columns could hold the predictions. Which model should be scored?",
        };
        let predictors = match dialogue.choose_among(&key, prompt, &options, positions, default)? {
            column if column == actual => {
                return refuse(
                    "The actual and the predicted classes must be in different columns.",
                );
            }
            column if column < highest => {
                let listed = likely
                    .into_iter()
                    .find(|predictor| position(predictor) == column);
                let kind = if self.is_score_like(column, actual) {
                    Predictor::Score
                } else {
                    Predictor::Label
                };
                vec![listed.unwrap_or(kind(column))]
            }
            chosen if chosen == all => likely,
            _ => vec![Predictor::Highest(probabilities)],
        };
        match predictors[0] {
            Predictor::Score(column) if self.is_numeric(actual) && self.keys[actual].len() > 4 => {
                self.refuse_regression(column)
            }
            _ => Ok(predictors),
        }
    }

    /// Beside other features, `weight` or `count` may be one of them, so then it asks.
    fn choose_weight(
        &self,
        used: &[usize],
        dialogue: &mut Dialogue,
    ) -> Result<Option<usize>, Stop> {
        let mut likely = [self.having(Role::Count), self.having(Role::Weight)].concat();
        likely.retain(|column| !used.contains(column) && self.is_numeric(*column));
        let unexplained = self
            .having(Role::Unknown)
            .into_iter()
            .filter(|column| !used.contains(column));
        let unexplained: Vec<usize> = unexplained
            .filter(|&column| self.is_numeric(column))
            .collect();
        // Each pair of labels on one row, with a number beside it, is a table of counts under any heading.
        let pairs: HashSet<Vec<&str>> = self
            .sample
            .rows
            .iter()
            .map(|row| used.iter().map(|&column| row.cell(column)).collect())
            .collect();
        let is_tallied = used.len() == 2
            && pairs.len() == self.sample.rows.len()
            && pairs.len() > 2
            && !self.is_continuous[used[1]]
            && self.keys[used[0]].len() < pairs.len();
        let none = self.roles.len();
        let default = match likely[..] {
            [] if is_tallied && unexplained.len() == 1 => {
                likely.clone_from(&unexplained);
                None
            }
            [] => Some(none),
            [only]
                if unexplained.is_empty()
                    || is_tallied
                    || words(&self.sample.headings[only]).len() > 1 =>
            {
                Some(only)
            }
            _ => None,
        };
        if none == used.len() {
            return Ok(None);
        }
        let options = [self.options(), vec!["none: each row is one case".into()]].concat();
        let prompt = if default.is_some() {
            "Count or weight"
        } else {
            "Does a column say how many cases each row stands for?"
        };
        likely.push(none);
        let chosen = dialogue.choose_among("weight", prompt, &options, likely, default)?;
        Ok((chosen < none).then_some(chosen))
    }
}
