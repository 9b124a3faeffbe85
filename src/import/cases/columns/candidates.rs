//! Which columns could hold the predictions.

use super::Predictor;
use super::survey::Survey;
use crate::import::cases::fields::{entries, hot_position};
use crate::import::label::{self, conventional_positive};
use crate::import::number::read_score;
use crate::import::words::{Role, Side, mentions};

impl Survey<'_> {
    /// The candidates, and whether their headings are clear enough to go by without asking.
    pub fn likely_predictors(
        &self,
        actual: usize,
        probabilities: &[(usize, String)],
    ) -> (Vec<Predictor>, bool) {
        let (named, alike) = (self.named_labels(actual), self.unnamed_labels(actual));
        if !named.is_empty() {
            // A `response` may be free text, beside a column that holds the classes.
            let is_clear =
                alike.is_empty() || named.iter().any(|&column| self.overlap(actual, column));
            let columns = named
                .into_iter()
                .chain(alike.into_iter().filter(|_| !is_clear));
            return (columns.map(Predictor::Label).collect(), is_clear);
        }
        let is_plainly_actual = self.roles[actual] == Role::Side(Side::Actual);
        let scores = self.scores(actual, probabilities);
        let are_words = self.holds_names(actual);
        // A column of 0s and 1s beside a model's score is more likely a feature than a prediction.
        let has_scores = scores.iter().any(
            |score| !matches!(score, &Predictor::Score(column) if self.keys[column].len() <= 2),
        );
        let is_feature = |&column: &usize| {
            has_scores && !are_words && (is_plainly_actual || self.roles[column] != Role::Label)
        };
        let (features, unnamed): (Vec<usize>, Vec<usize>) = alike.into_iter().partition(is_feature);
        let labels =
            |columns: Vec<usize>| Vec::from_iter(columns.into_iter().map(Predictor::Label));
        if !unnamed.is_empty() {
            let rivals = match are_words {
                true if is_plainly_actual => Vec::new(),
                true => scores,
                false => [scores, self.unnamed_scores()].concat(),
            };
            return (
                [labels(unnamed), rivals].concat(),
                are_words || self.roles.len() <= 3,
            );
        }
        let recoded = self.recoded_labels(actual);
        if is_plainly_actual && probabilities.is_empty() && !recoded.is_empty() {
            return ([recoded, scores].concat(), false);
        }
        match (&scores[..], probabilities) {
            ([], _) => {
                let amounts = (0..self.roles.len()).filter(|&column| self.is_continuous[column]);
                (amounts.map(Predictor::Score).collect(), false)
            }
            // `credit_score` may be a feature, and the model's output the column with the unknown name.
            (&[Predictor::Score(score)], []) if !self.is_plainly_a_score(score) => (
                [scores, self.unnamed_scores(), labels(features)].concat(),
                true,
            ),
            _ => (scores, true),
        }
    }

    /// How a column would be read, going by its values.
    pub fn predictor(&self, column: usize, actual: usize) -> Predictor {
        match self.listed(column) {
            Some(listed) => listed,
            None if self.is_score_like(column, actual) => Predictor::Score(column),
            None => Predictor::Label(column),
        }
    }

    fn others(&self, role: Role, actual: usize) -> impl Iterator<Item = usize> {
        self.having(role)
            .into_iter()
            .filter(move |&column| column != actual)
    }

    /// The columns with this role that could hold the actual column's classes.
    fn alike(&self, role: Role, actual: usize) -> impl Iterator<Item = usize> {
        self.others(role, actual)
            .filter(move |&column| self.overlap(actual, column))
    }

    /// Classes under a heading that says they are predicted, or under `label` beside `truth`.
    fn named_labels(&self, actual: usize) -> Vec<usize> {
        let mut labels: Vec<usize> = self.others(Role::Side(Side::Predicted), actual).collect();
        labels.retain(|&column| self.predictor(column, actual) == Predictor::Label(column));
        let mut narrow = |keep: &dyn Fn(usize) -> bool| {
            if labels.iter().any(|&column| keep(column)) {
                labels.retain(|&column| keep(column));
            }
        };
        narrow(&|column| self.overlap(actual, column));
        narrow(&|column| {
            !self.subject(actual).is_empty() && self.subject(column) == self.subject(actual)
        });
        if labels.is_empty() && self.roles[actual] == Role::Side(Side::Actual) {
            labels.extend(self.alike(Role::Label, actual));
        }
        labels
    }

    fn unnamed_labels(&self, actual: usize) -> Vec<usize> {
        let has_no_heading = |column: usize| self.sample.headings[column].is_empty();
        let bare = self
            .alike(Role::Ignored, actual)
            .filter(|&column| has_no_heading(actual) && has_no_heading(column));
        let columns = self
            .alike(Role::Label, actual)
            .chain(self.alike(Role::Unknown, actual));
        columns.chain(bare).collect()
    }

    /// `label` beside `true_label` may be the prediction in other codes, and `score` its confidence.
    fn recoded_labels(&self, actual: usize) -> Vec<Predictor> {
        self.others(Role::Label, actual)
            .filter(|&column| !self.is_continuous[column] && !self.is_renaming(actual, column))
            .map(Predictor::Label)
            .collect()
    }

    fn scores(&self, actual: usize, probabilities: &[(usize, String)]) -> Vec<Predictor> {
        let score = |column: usize| {
            let plain = self.is_numeric(column).then_some(Predictor::Score(column));
            self.listed(column).or(plain)
        };
        match probabilities {
            [] => {
                let named = self.others(Role::Side(Side::Predicted), actual);
                named
                    .chain(self.others(Role::Score, actual))
                    .filter_map(score)
                    .collect()
            }
            [a, b] if self.keys[actual].len() <= 3 && self.sum_to_one(probabilities) => {
                let positive =
                    conventional_positive([&label::key(&a.1), &label::key(&b.1)]).unwrap_or(1);
                vec![Predictor::Score(probabilities[positive].0)]
            }
            _ => {
                // Scores that are no logits and do not add up to 1 may be those of rival models.
                let are_logits = mentions(
                    &self.sample.headings[probabilities[0].0],
                    "logit logits logprob log",
                );
                let may_be_rivals = !are_logits && !self.sum_to_one(probabilities);
                let rivals = probabilities
                    .iter()
                    .filter(|_| may_be_rivals)
                    .map(|class| Predictor::Score(class.0));
                [Predictor::Highest(probabilities.to_vec())]
                    .into_iter()
                    .chain(rivals)
                    .collect()
            }
        }
    }

    /// For a column with a list of fractions in each cell. Two probabilities make a score.
    fn listed(&self, column: usize) -> Option<Predictor> {
        let list = |cell: &str| entries(cell.as_bytes()).collect::<Option<Vec<f64>>>();
        let lists: Vec<Vec<f64>> = self
            .sample
            .values(column)
            .take(20)
            .map(list)
            .collect::<Option<_>>()?;
        let length = lists.first()?.len();
        let has_fractions = lists.iter().flatten().any(|entry| entry.fract() != 0.0);
        // Whole numbers such as `[1, 0]` may be classes in order of preference.
        let is_one_hot = self
            .sample
            .values(column)
            .all(|cell| cell.contains('.') && hot_position(cell.as_bytes()).is_some());
        let is_pair = |list: &Vec<f64>| matches!(list[..], [a, b] if (a + b - 1.0).abs() < 0.02 && a.min(b) >= 0.0);
        (length > 1 && (has_fractions || is_one_hot)).then(|| match lists.iter().all(is_pair) {
            true => Predictor::Score(column),
            false => Predictor::Listed(column, (0..length).map(|at| at.to_string()).collect()),
        })
    }

    fn lies_from_0_to_1(&self, column: usize) -> bool {
        let is_unit =
            |cell| read_score(cell, '.').is_none_or(|number| (0.0..=1.0).contains(&number));
        self.sample.values(column).all(is_unit)
    }

    /// A model's own, and not the score of something else.
    fn is_plainly_a_score(&self, column: usize) -> bool {
        let heading = self.sample.headings[column].to_lowercase();
        ["prob", "pred", "model"]
            .iter()
            .any(|word| heading.contains(word))
            || (self.subject(column).is_empty() && self.lies_from_0_to_1(column))
    }

    fn unnamed_scores(&self) -> Vec<Predictor> {
        let mut columns = self.having(Role::Unknown);
        columns.retain(|&column| self.is_continuous[column] && self.lies_from_0_to_1(column));
        columns.into_iter().map(Predictor::Score).collect()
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
}
