//! What a dashboard's figure can be.

use serde::{Deserialize, Serialize};

use super::formula::Expression;
use super::linear::{CLEARED, FLAGGED, FN, FP, Linear, NEGATIVES, POSITIVES, TN, TOTAL, TP};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Statistic {
    Accuracy,
    Precision,
    Recall,
    Specificity,
    Npv,
    F1,
    Balanced,
    Adjusted,
    Kappa,
    Mcc,
    MacroPrecision,
    MacroRecall,
    MacroF1,
    WeightedPrecision,
    WeightedRecall,
    WeightedF1,
    MicroF1,
    F2,
    Iou,
    Prevalence,
    Cases,
    Positives,
    Negatives,
    Classes,
}

use Statistic::*;

/// In the order of the variants: the id in a link, and the name in a sentence.
const NAMES: [(Statistic, &str, &str); 24] = [
    (Accuracy, "accuracy", "accuracy"),
    (Precision, "precision", "precision"),
    (Recall, "recall", "recall"),
    (Specificity, "specificity", "specificity"),
    (Npv, "npv", "NPV"),
    (F1, "f1", "F1"),
    (Balanced, "balanced-accuracy", "balanced accuracy"),
    (Adjusted, "adjusted-balanced-accuracy", "adjusted accuracy"),
    (Kappa, "kappa", "kappa"),
    (Mcc, "mcc", "MCC"),
    (MacroPrecision, "macro-precision", "macro precision"),
    (MacroRecall, "macro-recall", "macro recall"),
    (MacroF1, "macro-f1", "macro F1"),
    (
        WeightedPrecision,
        "weighted-precision",
        "weighted precision",
    ),
    (WeightedRecall, "weighted-recall", "weighted recall"),
    (WeightedF1, "weighted-f1", "weighted F1"),
    (MicroF1, "micro-f1", "micro F1"),
    (F2, "f2", "F2"),
    (Iou, "iou", "IoU"),
    (Prevalence, "prevalence", "prevalence"),
    (Cases, "cases", "number of cases"),
    (Positives, "positives", "number of positives"),
    (Negatives, "negatives", "number of negatives"),
    (Classes, "classes", "number of classes"),
];

impl Statistic {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|entry| entry.0)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|statistic| statistic.id() == id)
    }

    pub fn id(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].2
    }

    pub fn is_count(self) -> bool {
        matches!(self, Cases | Positives | Negatives | Classes)
    }

    pub fn can_be_negative(self) -> bool {
        matches!(self, Adjusted | Kappa | Mcc)
    }

    /// The values that it can have, in words.
    pub fn scale(self) -> &'static str {
        match self {
            Classes => "a whole number from 2 to 1,000",
            Cases => "a whole number from 2 to 10¹⁵",
            Positives | Negatives => "a whole number from 1 to 10¹⁵",
            _ if self.can_be_negative() => "a number from −1 to 1",
            _ => "a number from 0 to 1, or a percentage",
        }
    }

    /// The statistic that it always equals, with any number of classes.
    pub(super) fn canonical(self) -> Self {
        match self {
            WeightedRecall | MicroF1 => Accuracy,
            MacroRecall => Balanced,
            other => other,
        }
    }

    /// The cases that a count counts.
    pub(super) fn counted(self) -> Option<Linear> {
        match self {
            Cases => Some(TOTAL),
            Positives => Some(POSITIVES),
            Negatives => Some(NEGATIVES),
            _ => None,
        }
    }

    /// For two classes. A count is given as a share of all cases.
    pub(super) fn formula(self) -> Expression {
        let recalls = [TP.over(POSITIVES), TN.over(NEGATIVES)];
        let precisions = [TP.over(FLAGGED), TN.over(CLEARED)];
        let f1s = [
            TP.over((POSITIVES + FLAGGED) * 0.5),
            TN.over((NEGATIVES + CLEARED) * 0.5),
        ];
        Expression::Ratio(match self {
            Accuracy | WeightedRecall | MicroF1 => (TP + TN).over(TOTAL),
            Precision => precisions[0],
            Npv => precisions[1],
            Recall => recalls[0],
            Specificity => recalls[1],
            F1 => f1s[0],
            F2 => TP.over(POSITIVES * 0.8 + FLAGGED * 0.2),
            Iou => TP.over(TOTAL - TN),
            Prevalence | Positives => POSITIVES.over(TOTAL),
            Negatives => NEGATIVES.over(TOTAL),
            Cases | Classes => TOTAL.over(TOTAL),
            Balanced | MacroRecall => return Expression::Mean(recalls),
            Adjusted => {
                return Expression::Mean([(TP - FN).over(POSITIVES), (TN - FP).over(NEGATIVES)]);
            }
            MacroPrecision => return Expression::Mean(precisions),
            MacroF1 => return Expression::Mean(f1s),
            WeightedPrecision => return Expression::WeightedMean(precisions),
            WeightedF1 => return Expression::WeightedMean(f1s),
            Kappa => return Expression::Kappa,
            Mcc => return Expression::Mcc,
        })
    }
}
