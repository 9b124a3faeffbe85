//! What goes into an export: all that the screen says, before it is given a format.

use std::rc::Rc;

use super::below_chance::below_chance;
use super::candidate::Candidate;
use super::evidence::Evidence;
use super::wording::Answer;
use crate::explain::format::{capitalised, exact, percent};
use crate::explain::{kind_name, why_unmeasurable};
use crate::fit::{Explanation, Given};
use crate::metrics::{Bounded, Interval, Metric, Rate, Table, Tally};
use crate::state::{CheckView, Lack};
use crate::text::decimal;

/// The plain and the adjusted score have names of their own, and neither is just "accuracy".
const SCORES: [(&str, Metric); 8] = [
    ("accuracy", Metric::Accuracy),
    ("balanced_accuracy_plain", Metric::Balanced),
    ("balanced_accuracy_adjusted", Metric::Adjusted),
    (
        "balanced_accuracy_plain_present_classes",
        Metric::BalancedOverPresent,
    ),
    (
        "balanced_accuracy_adjusted_present_classes",
        Metric::AdjustedOverPresent,
    ),
    ("macro_f1", Metric::MacroF1),
    ("kappa", Metric::Kappa),
    ("mcc", Metric::Mcc),
];

const CELL_KEYS: [&str; 4] = [
    "true_negatives",
    "false_positives",
    "false_negatives",
    "true_positives",
];

pub(super) const DECISION_RULE: &str = "Decision rule";

pub(super) const CLASS_RATES: [(&str, Rate); 3] = [
    ("recall", Rate::Recall),
    ("precision", Rate::Precision),
    ("f1", Rate::F1),
];

/// A score: one number, a range, or the reason why there is none.
#[derive(Clone)]
pub struct ScoreLine {
    pub key: String,
    pub value: Result<Interval, String>,
    /// Its 95% interval.
    pub confidence: Option<Interval>,
}

impl ScoreLine {
    pub fn new(key: &str, value: Bounded, names: &[String]) -> Self {
        Self {
            key: key.into(),
            value: value.map_err(|reason| why_unmeasurable(&reason, names).text()),
            confidence: None,
        }
    }

    /// Under the name that the score has in every export.
    pub fn of_metric(metric: Metric, value: Bounded, names: &[String]) -> Self {
        let named = SCORES.iter().find(|score| score.1 == metric);
        Self::new(named.map_or(metric.id(), |score| score.0), value, names)
    }
}

pub(super) struct ClassEntry {
    pub name: String,
    pub cases: Option<f64>,
    pub is_missing: bool,
    /// The `CLASS_RATES`.
    pub rates: [ScoreLine; 3],
}

/// One model or fold, or some scores that stand alone.
#[derive(Default)]
pub struct Exhibit {
    pub(super) name: String,
    pub(super) scores: Vec<ScoreLine>,
    pub(super) holds: Option<&'static str>,
    pub(super) classes: Vec<ClassEntry>,
    /// Only what is known for certain: never counts that were made up to fit.
    pub(super) table: Option<Rc<Table>>,
    pub(super) tally: Option<Tally>,
    pub(super) is_fold: bool,
}

impl Exhibit {
    pub fn of_scores(name: &str, scores: Vec<ScoreLine>) -> Self {
        Self {
            name: name.into(),
            scores,
            ..Self::default()
        }
    }

    pub fn of_table(name: &str, table: &Rc<Table>) -> Self {
        Self::of(name, &Evidence::of_table(Rc::clone(table)))
    }

    fn of_fold(name: &str, table: &Rc<Table>) -> Self {
        Self {
            is_fold: true,
            ..Self::of_table(name, table)
        }
    }

    fn of(name: &str, evidence: &Evidence) -> Self {
        let Evidence { names, tally, .. } = evidence;
        let score = |metric: Metric| ScoreLine {
            confidence: metric.interval(tally),
            ..ScoreLine::of_metric(metric, evidence.metric(metric), names)
        };
        let baseline = tally.baseline().map(Interval::exactly);
        let baseline = ScoreLine::new("do_nothing_accuracy", baseline, names);
        let class = |(class, name): (usize, &String)| {
            let cases = tally.classes[class].actual();
            ClassEntry {
                name: name.clone(),
                cases: Some(cases).filter(|_| tally.kind.gives_cases()),
                is_missing: cases == 0.0,
                rates: CLASS_RATES.map(|(key, rate)| ScoreLine {
                    confidence: tally
                        .recall_interval(class)
                        .filter(|_| rate == Rate::Recall),
                    ..ScoreLine::new(key, evidence.rate(rate, class), names)
                }),
            }
        };
        Self {
            name: name.into(),
            scores: metrics_for(tally).map(score).chain([baseline]).collect(),
            holds: Some(kind_name(tally.kind)),
            classes: names.iter().enumerate().map(class).collect(),
            table: evidence.table.clone(),
            tally: evidence.bounds.is_none().then(|| tally.clone()),
            is_fold: false,
        }
    }

    /// A score that some fold lacks has no mean, so that of the other folds goes by another name.
    pub(super) fn fold_mean(folds: &[&Tally], names: &[String]) -> Self {
        let lacks_a_class = folds.iter().find(|fold| !fold.absent().is_empty());
        let mean = |metric: Metric| {
            let scores = || folds.iter().map(|fold| metric.of(fold));
            let mean = scores().flatten().sum::<f64>() / scores().flatten().count() as f64;
            let mut entry = ScoreLine::of_metric(metric, Ok(Interval::exactly(mean)), names);
            let Some(reason) = scores().find_map(Result::err) else {
                return vec![entry];
            };
            let mut lacking = ScoreLine::of_metric(metric, Err(reason), names);
            lacking.value = lacking.value.map_err(|why| format!("in one fold, {why}"));
            entry.key += "_measurable_folds_only";
            [lacking]
                .into_iter()
                .chain(mean.is_finite().then_some(entry))
                .collect()
        };
        let metrics = metrics_for(lacks_a_class.unwrap_or(&folds[0]));
        Self::of_scores("Mean of the folds", metrics.flat_map(mean).collect())
    }
}

fn metrics_for(tally: &Tally) -> impl Iterator<Item = Metric> {
    let has_absent = !tally.absent().is_empty();
    let metrics = SCORES.into_iter().map(|score| score.1);
    metrics.filter(move |metric| {
        has_absent
            || !matches!(
                metric,
                Metric::BalancedOverPresent | Metric::AdjustedOverPresent
            )
    })
}

#[derive(Default)]
pub struct Dossier {
    /// Labelled statements, such as the verdict. A label may be repeated.
    pub findings: Vec<(&'static str, String)>,
    pub exhibits: Vec<Exhibit>,
    /// The user's own notes.
    pub package: String,
    pub settings: String,
    pub link: Option<String>,
}

impl Dossier {
    pub fn of_check(view: &CheckView, evidence: &Evidence, answer: Option<&Answer>) -> Self {
        let mut findings = Vec::new();
        if let Some(answer) = answer {
            findings.push((
                "Reported",
                format!("{} as {}", view.reported.trim(), answer.named.name),
            ));
            findings.extend(of_answer(answer, evidence));
        }
        if let Some((data, threshold)) = &evidence.scores {
            let rule = if data.is_strict { "above" } else { "at least" };
            let positive = &data.names[1];
            findings.push(("Threshold", decimal::text(*threshold)));
            findings.push((
                DECISION_RULE,
                format!(
                    "“{positive}” is predicted when the score is {rule} {}",
                    exact(*threshold)
                ),
            ));
        }
        findings.extend(evidence.report_note().map(|note| ("Rounding", note.into())));
        let clues = below_chance(evidence).into_iter();
        findings.extend(clues.map(|clue| {
            (
                "Below chance",
                format!("{} {}", clue.question, clue.finding),
            )
        }));
        findings.extend(view.link_lacks().map(|lack| {
            let lacking = match lack {
                Lack::Rows => "the rows, so it cannot test whether they are in step",
                Lack::Scores => {
                    "the scores, so it cannot try other thresholds or areas under curves"
                }
            };
            ("The link lacks", lacking.into())
        }));
        let folds = &evidence.folds;
        let name = if folds.is_empty() {
            "Results"
        } else {
            "All folds pooled"
        };
        let mut exhibits = vec![Exhibit::of(name, evidence)];
        exhibits.extend(
            folds
                .iter()
                .map(|fold| Exhibit::of_fold(&fold.name, &fold.table)),
        );
        if folds.len() > 1 {
            let tallies: Vec<&Tally> = folds.iter().map(|fold| &fold.tally).collect();
            exhibits.push(Exhibit::fold_mean(&tallies, &evidence.names));
        }
        let defined = |candidate: Candidate| {
            let title = capitalised(&candidate.title(evidence));
            ScoreLine::new(&title, candidate.value(evidence), &evidence.names)
        };
        let all = Candidate::listed(evidence).map(defined).collect();
        exhibits.push(Exhibit::of_scores("All definitions", all));
        Self {
            findings,
            exhibits,
            ..Self::default()
        }
    }

    /// With what was made of a dashboard's figures, ahead of the rest.
    pub fn with_figures(mut self, figures: &[Given], explanation: &Explanation) -> Self {
        let given = figures.iter().map(|given| {
            (
                "Given",
                format!("{} {}", given.statistic.name(), given.text),
            )
        });
        let mut findings = Vec::from_iter(given.chain([("Fit", explanation.summary())]));
        findings.extend(
            explanation
                .suspects
                .iter()
                .map(|suspect| ("Disagrees", suspect.1.clone())),
        );
        findings.extend(explanation.clues.iter().map(|clue| ("Clues", clue.clone())));
        findings.extend(
            explanation
                .advice
                .iter()
                .map(|advice| ("Advice", advice.1.clone())),
        );
        findings.extend(
            explanation
                .caveats
                .iter()
                .map(|caveat| ("Caveats", caveat.clone())),
        );
        self.findings.splice(..0, findings);
        let scores = explanation
            .scores
            .iter()
            .map(|(metric, range, _)| ScoreLine::of_metric(*metric, Ok(*range), &[]));
        let cells = explanation
            .cells
            .iter()
            .flat_map(|cells| CELL_KEYS.into_iter().zip(cells))
            .map(|(key, range)| ScoreLine::new(key, Ok(*range), &[]));
        let entries: Vec<ScoreLine> = scores.chain(cells).collect();
        self.exhibits.extend(
            (!entries.is_empty()).then(|| Exhibit::of_scores("What the figures allow", entries)),
        );
        self
    }
}

fn of_answer(answer: &Answer, evidence: &Evidence) -> Vec<(&'static str, String)> {
    let verdict = &answer.verdict;
    let mut findings = vec![
        ("Reported score is adjusted", verdict.is_adjusted().into()),
        ("Verdict", answer.summary()),
        ("Chance of a lucky fit", percent(verdict.luck)),
    ];
    for found in &verdict.matches {
        let line = found.line(evidence, &answer.reported);
        findings.push(("Fits", format!("{line}. {}", found.background(evidence))));
    }
    findings.extend(
        answer
            .caveats
            .iter()
            .map(|caveat| ("Caveats", caveat.clone())),
    );
    for (title, items) in &answer.lists {
        findings.extend(items.iter().map(|item| (*title, item.clone())));
    }
    findings
}
