//! Mistakes that recur in bug reports: which to try, what each does to a tally, and its words.

use super::definitions::{ADJUSTED, Definition};
use super::evidence::Evidence;
use super::forms::Form;
use super::thresholds::notable_thresholds;
use crate::explain::fill_plain;
use crate::explain::format::{clipped, exact};
use crate::metrics::{ClassTally, Kind, Table, Tally};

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
    let size = evidence.size();
    let mut slips = vec![
        Slip::FoldMean,
        Slip::Transposed,
        Slip::Complement,
        Slip::OtherRule,
    ];
    slips.extend(
        notable_thresholds(evidence)
            .into_iter()
            .map(|(t, origin)| Slip::OtherThreshold(t, origin)),
    );
    slips.extend((0..evidence.shifts.len()).map(Slip::RowsShifted));
    let counted = score
        .form
        .divisor(&evidence.tally)
        .unwrap_or(evidence.tally.present().len());
    let other_counts = (2..=size.max(7) + 3)
        .filter(|&other| other != counted && (other < 4 || other + 3 >= counted));
    if score.id == ADJUSTED {
        slips.extend(other_counts.clone().map(Slip::AdjustedWith));
    }
    if score.id == ADJUSTED || matches!(score.form, Form::Mean(..)) {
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
    // Kappa and the Matthews correlation need rows and columns that add up.
    let needs_whole_matrix = score.can_be_negative() && score.id != ADJUSTED;
    for how in [
        Dropping::RecallOnly,
        Dropping::RowAndColumn,
        Dropping::CountedAsZero,
    ] {
        if how == Dropping::RowAndColumn || !needs_whole_matrix {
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

impl Slip {
    pub fn id(&self) -> &'static str {
        match self {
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

    /// The tally that the slip would have scored, if the evidence can tell.
    pub fn tally(&self, evidence: &Evidence) -> Option<Tally> {
        let mut tally = evidence.tally.clone();
        let table = || {
            evidence
                .table
                .as_deref()
                .filter(|table| table.kind != Kind::ColumnShares)
        };
        match *self {
            Self::Complement | Self::FoldMean | Self::AdjustedWith(_) | Self::AveragedOver(_) => {}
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
        }
        Some(tally)
    }

    /// A phrase that can follow a score's name.
    pub fn describe(&self, evidence: &Evidence) -> String {
        let name = |class: usize| clipped(&evidence.names[class], 30);
        let (template, values) = match *self {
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
