//! Mistakes that recur in bug reports: which to try, what each does to a tally, and its words.

use super::definitions::{ADJUSTED, Definition};
use super::evidence::Evidence;
use super::formula::{Formula, Weights};
use super::notable::notable_thresholds;
use crate::explain::fill_plain;
use crate::explain::format::{clipped, exact};
use crate::metrics::{ClassTally, Kind, Metric, Rate, Table, Tally};

/// Past this, trying every pair of labels would take long and fit anything.
const MOST_CLASSES_FOR_PAIRS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dropping {
    RecallOnly,
    RowAndColumn,
    CountedAsZero,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// A tool gave 0 for a score that is 0/0.
    UndefinedAsZero,
    /// An area under a curve was computed from predicted classes.
    HardLabels,
    ClippedAtZero,
    Transposed,
    Complement,
    FoldMean,
    /// The threshold, and how it came to be chosen.
    OtherThreshold(f64, &'static str),
    /// The same threshold, with > for ≥ or the reverse.
    OtherRule,
    RowsShifted(usize),
    /// Adjusted with this many classes.
    AdjustedWith(usize),
    /// Averaged over this many.
    AveragedOver(usize),
    PairSwapped(usize, usize),
    /// The predicted label that stands for each class.
    Relabelled(Vec<usize>),
    ClassDropped(usize, Dropping),
}

/// The slips worth trying on a score, the commonest first.
pub fn slips(evidence: &Evidence, score: &Definition) -> Vec<Slip> {
    let (size, formula) = (evidence.size(), score.formula);
    let mut slips = Vec::new();
    if score.is_per_class() || formula == Formula::Metric(Metric::Mcc) {
        slips.push(Slip::UndefinedAsZero);
    }
    slips.extend((formula == Formula::RocArea).then_some(Slip::HardLabels));
    slips.extend((score.id == ADJUSTED).then_some(Slip::ClippedAtZero));
    slips.extend((evidence.folds.len() > 1).then_some(Slip::FoldMean));
    let is_symmetric = !formula.needs_only_a_tally() || matches!(formula, Formula::Metric(_));
    if !is_symmetric && can_be_transposed(evidence, score) {
        slips.push(Slip::Transposed);
    }
    slips.push(Slip::Complement);
    if !formula.needs_only_a_tally() {
        return slips;
    }
    slips.push(Slip::OtherRule);
    slips.extend(
        notable_thresholds(evidence)
            .into_iter()
            .map(|(t, origin)| Slip::OtherThreshold(t, origin)),
    );
    slips.extend((0..evidence.shifts.len()).map(Slip::RowsShifted));
    let divisor = formula.divisor(&evidence.tally);
    let counted = divisor.unwrap_or(size);
    let other_counts = (2..=size.max(7) + 3)
        .filter(|&other| other != counted && (other < 4 || other + 3 >= counted));
    if score.id == ADJUSTED {
        slips.extend(other_counts.clone().map(Slip::AdjustedWith));
    }
    if divisor.is_some() && (evidence.bounds.is_none() || formula.takes_classes_alone()) {
        slips.extend(
            other_counts
                .filter(|&other| other > counted)
                .map(Slip::AveragedOver),
        );
    }
    if size
        <= if score.is_per_class() {
            3
        } else {
            MOST_CLASSES_FOR_PAIRS
        }
    {
        slips.extend(
            (0..size)
                .flat_map(|second| (0..second).map(move |first| Slip::PairSwapped(first, second))),
        );
    }
    if score.is_per_class() {
        return slips;
    }
    let moved = |labels: &[usize]| {
        labels
            .iter()
            .enumerate()
            .filter(|(class, label)| class != *label)
            .count()
    };
    let is_new =
        |labels: &&[usize]| moved(labels) > if size <= MOST_CLASSES_FOR_PAIRS { 2 } else { 0 };
    slips.extend(
        evidence
            .best_relabelling()
            .filter(is_new)
            .map(|labels| Slip::Relabelled(labels.into())),
    );
    for how in [
        Dropping::RecallOnly,
        Dropping::RowAndColumn,
        Dropping::CountedAsZero,
    ] {
        if how == Dropping::RowAndColumn || formula.takes_classes_alone() {
            // A class with no cases has no recall to lose.
            let has_effect = |&class: &usize| {
                how == Dropping::RowAndColumn || evidence.tally.classes[class].actual() > 0.0
            };
            slips.extend(
                (0..size)
                    .filter(has_effect)
                    .map(|class| Slip::ClassDropped(class, how)),
            );
        }
    }
    slips
}

/// Transposing makes a report's predictions the class sizes. Its bounds then hold only for a score
/// that depends neither on those sizes nor on how many of them are zero.
fn can_be_transposed(evidence: &Evidence, score: &Definition) -> bool {
    let Some(bounds) = &evidence.bounds else {
        return true;
    };
    let is_weighted =
        matches!(score.formula, Formula::Mean(mean) if mean.weights != Weights::Equal);
    let is_found = |class| {
        bounds
            .rate(Rate::Recall, class)
            .is_ok_and(|recall| recall.low > 0.0)
    };
    score.formula.takes_classes_alone()
        && !is_weighted
        && (!score.is_adjusted || (0..evidence.size()).all(is_found))
}

impl Slip {
    pub fn id(&self) -> &'static str {
        match self {
            Self::UndefinedAsZero => "undefined-as-zero",
            Self::HardLabels => "hard-labels",
            Self::ClippedAtZero => "clipped",
            Self::Transposed => "transposed",
            Self::Complement => "complement",
            Self::FoldMean => "fold-mean",
            Self::OtherThreshold(..) | Self::OtherRule => "other-threshold",
            Self::RowsShifted(_) => "rows-shifted",
            Self::AdjustedWith(_) | Self::AveragedOver(_) => "wrong-class-count",
            Self::PairSwapped(..) | Self::Relabelled(_) => "labels-swapped",
            Self::ClassDropped(..) => "class-dropped",
        }
    }

    /// Whether there is one of these for each class or pair, so that many classes give many fits.
    pub fn is_per_class(&self) -> bool {
        matches!(self, Self::PairSwapped(..) | Self::ClassDropped(..))
    }

    /// Whether it needs more than the matrix: rows, scores or folds.
    pub fn needs_rows(&self) -> bool {
        matches!(
            self,
            Self::FoldMean | Self::OtherThreshold(..) | Self::OtherRule | Self::RowsShifted(_)
        )
    }

    /// Whether the mistake is in what was scored, and not in the formula.
    pub fn changes_tally(&self) -> bool {
        !matches!(
            self,
            Self::UndefinedAsZero
                | Self::HardLabels
                | Self::ClippedAtZero
                | Self::Complement
                | Self::FoldMean
                | Self::AdjustedWith(_)
                | Self::AveragedOver(_)
        )
    }

    /// The tally that the slip would have scored in place of `right`, if the evidence can tell.
    pub fn tally(&self, evidence: &Evidence, right: &Tally) -> Option<Tally> {
        let mut tally = right.clone();
        let table = || {
            evidence
                .table
                .as_deref()
                .filter(|table| table.kind != Kind::ColumnShares)
        };
        match *self {
            Self::Transposed => tally = tally.transposed(),
            Self::OtherThreshold(threshold, _) => {
                tally = evidence.scores.as_ref()?.0.at(threshold).tally()
            }
            Self::OtherRule => {
                let (data, threshold) = evidence.scores.as_ref()?;
                tally = data.with_rule(!data.is_strict).at(*threshold).tally();
            }
            Self::RowsShifted(index) => tally = evidence.shifts.get(index)?.tally.clone(),
            Self::PairSwapped(a, b) => {
                relabel(&mut tally, table()?, [(a, b), (b, a)].into_iter(), evidence)
            }
            Self::Relabelled(ref labels) => relabel(
                &mut tally,
                table()?,
                labels.iter().copied().enumerate(),
                evidence,
            ),
            Self::ClassDropped(dropped, Dropping::CountedAsZero) => {
                let class = &mut tally.classes[dropped];
                class.misses += std::mem::take(&mut class.hits);
            }
            Self::ClassDropped(dropped, how) => {
                if how == Dropping::RowAndColumn {
                    let matrix = &table()?.matrix;
                    for (index, class) in tally.classes.iter_mut().enumerate() {
                        class.misses = (class.misses - matrix.get(index, dropped)).max(0.0);
                        class.false_alarms =
                            (class.false_alarms - matrix.get(dropped, index)).max(0.0);
                    }
                }
                tally.classes.remove(dropped);
            }
            _ => {}
        }
        Some(tally)
    }

    /// A phrase that can follow a score's name.
    pub fn describe(&self, evidence: &Evidence) -> String {
        let name = |class: usize| clipped(&evidence.names[class], 30);
        let (template, values) = match *self {
            Self::UndefinedAsZero => ("which is undefined here, given as 0", vec![]),
            Self::HardLabels => ("computed from predicted classes in place of scores", vec![]),
            Self::ClippedAtZero => ("raised to 0 from below", vec![]),
            Self::Transposed => ("with actual and predicted exchanged", vec![]),
            Self::Complement => ("subtracted from 1, as an error rate is", vec![]),
            Self::FoldMean => (
                "averaged over the _ folds, not pooled",
                vec![evidence.folds.len().to_string()],
            ),
            Self::OtherThreshold(threshold, origin) => {
                ("at the threshold __", vec![exact(threshold), origin.into()])
            }
            Self::OtherRule => (
                "with scores exactly at the threshold counted the other way",
                vec![],
            ),
            Self::RowsShifted(index) => (
                "with the predictions moved _",
                vec![shift_phrase(evidence.shifts[index].offset)],
            ),
            Self::AdjustedWith(classes) => (
                "adjusted as if there were _ classes",
                vec![classes.to_string()],
            ),
            Self::AveragedOver(classes) => (
                "averaged over _ classes, with the unused ones as 0",
                vec![classes.to_string()],
            ),
            Self::PairSwapped(a, b) => (
                "with the predicted labels “_” and “_” exchanged",
                vec![name(a), name(b)],
            ),
            Self::Relabelled(_) => (
                "with the predicted labels renamed in the way that fits best",
                vec![],
            ),
            Self::ClassDropped(class, Dropping::RecallOnly) => {
                ("with “_” left out of the average", vec![name(class)])
            }
            Self::ClassDropped(class, Dropping::RowAndColumn) => {
                ("with the row and column of “_” removed", vec![name(class)])
            }
            Self::ClassDropped(class, Dropping::CountedAsZero) => {
                ("with “_” counted as never found", vec![name(class)])
            }
        };
        fill_plain(
            template,
            &values.iter().map(String::as_str).collect::<Vec<_>>(),
        )
    }

    /// Where the slip tends to come from.
    pub fn habit(&self) -> &'static str {
        match self {
            Self::UndefinedAsZero => {
                "scikit-learn returns 0 where a score’s formula divides 0 by 0."
            }
            Self::HardLabels => {
                "Given predicted classes, the ROC curve has one corner, and its area is the balanced accuracy. Pass the scores instead."
            }
            Self::ClippedAtZero => {
                "Azure’s norm_macro_recall never goes under 0, so it hides a model that is below chance."
            }
            Self::Transposed => {
                "This is the commonest slip. caret, yardstick and mlr3measures print predictions in rows; torchmetrics, caret and Spark take them as the first argument."
            }
            Self::Complement => {
                "Some tools report the error under a similar name, as H2O does with mean_per_class_error."
            }
            Self::FoldMean => "Cross-validation usually reports the mean of the folds’ scores.",
            Self::OtherThreshold(..) => {
                "Tools choose their own cut-off: H2O prints its matrix at the best F1."
            }
            Self::OtherRule => {
                "torchmetrics, Spark and scikit-learn’s linear models use >. H2O and scikit-learn’s roc_curve use ≥."
            }
            Self::RowsShifted(_) => "A header read as data, or a dropped first row, does this.",
            Self::AdjustedWith(_) | Self::AveragedOver(_) => {
                "Check the number of classes that the code declares."
            }
            Self::PairSwapped(..) | Self::Relabelled(_) => {
                "Names and codes may be mapped differently on the two sides."
            }
            Self::ClassDropped(..) => {
                "Look for a filter, an ignored index, or a list of labels that leaves it out."
            }
        }
    }
}

pub fn shift_phrase(offset: i8) -> String {
    let rows = if offset.abs() == 1 {
        "one row"
    } else {
        "two rows"
    };
    format!("{rows} {}", if offset > 0 { "down" } else { "up" })
}

/// Reads each `(class, label)` pair's predicted label as that class.
fn relabel(
    tally: &mut Tally,
    table: &Table,
    pairs: impl Iterator<Item = (usize, usize)>,
    evidence: &Evidence,
) {
    let before = &evidence.tally.classes;
    for (class, label) in pairs {
        let hits = table.matrix.get(class, label);
        tally.classes[class] = ClassTally {
            hits,
            misses: (before[class].actual() - hits).max(0.0),
            false_alarms: (before[label].predicted() - hits).max(0.0),
        };
    }
}
