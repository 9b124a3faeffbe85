//! The names that dashboards, logs and people give to scores and counts.

use super::words::{is_among, words};
use crate::fit::Statistic::{self, *};

/// Phrases that hold others come before them. `_` stands for a space.
const PHRASES: [(&str, Option<Statistic>); 22] = [
    ("top_1_acc top_1_accuracy", Some(Accuracy)),
    (
        "top average_precision avg_precision detection_prevalence auc auroc roc p_value null baseline std sd stdev ci lower upper \
         threshold loss batch time epoch epochs step steps per_second false_positive false_positives false_negative false_negatives \
         predicted_positive predicted_positives predicted_negatives error errors incorrectly nir at",
        None,
    ),
    (
        "adjusted youden youdens informedness norm_macro_recall",
        Some(Adjusted),
    ),
    (
        "balanced_accuracy balanced_acc bal_accuracy bal_acc balacc bacc bac uar",
        Some(Balanced),
    ),
    ("npv negative_predictive neg_pred", Some(Npv)),
    (
        "precision prec ppv positive_predictive pos_pred",
        Some(Precision),
    ),
    (
        "recall rec sensitivity sens tpr true_positive_rate hit_rate",
        Some(Recall),
    ),
    ("specificity spec tnr true_negative_rate", Some(Specificity)),
    (
        "true_positive true_positives true_negative true_negatives",
        None,
    ),
    ("f_2", Some(F2)),
    (
        "f_1 f_score fscore f_measure fmeasure f_meas dice",
        Some(F1),
    ),
    ("iou jaccard", Some(Iou)),
    ("kappa kap", Some(Kappa)),
    ("mcc matthews phi", Some(Mcc)),
    ("accuracy acc accurate", Some(Accuracy)),
    ("prevalence base_rate", Some(Prevalence)),
    ("rate ratio weight", None),
    ("positives positive pos", Some(Positives)),
    ("negatives negative neg", Some(Negatives)),
    ("classes", Some(Classes)),
    (
        "cases samples instances examples observations rows records patients images predictions sample_size test_size",
        Some(Cases),
    ),
    ("n total count", Some(Cases)),
];
const SPLITS: &str = "train training val valid validation test testing eval dev holdout cv oob";

pub fn statistic(text: &str) -> Option<Statistic> {
    let text = Some(text).filter(|text| text.len() < 200 && !text.contains('@'))?;
    let joined = format!("_{}_", words(text).join("_"));
    let has = |phrases: &str| {
        phrases.split(' ').any(|phrase| {
            joined.match_indices(phrase).any(|(at, _)| {
                joined[..at].ends_with('_') && joined[at + phrase.len()..].starts_with('_')
            })
        })
    };
    // Such words in a row are a header, and no one figure's name.
    if has("precision") && has("recall") {
        return None;
    }
    let plain = PHRASES.iter().find(|entry| has(entry.0))?.1?;
    Some(match (plain, ["macro", "weighted", "micro"].map(has)) {
        (Precision, [true, ..]) => MacroPrecision,
        (Recall | Accuracy, [true, ..]) => MacroRecall,
        (F1, [true, ..]) => MacroF1,
        (Precision, [_, true, _]) => WeightedPrecision,
        (Recall, [_, true, _]) => WeightedRecall,
        (F1, [_, true, _]) => WeightedF1,
        (Precision | Recall | F1, [.., true]) => MicroF1,
        (Accuracy, [_, true, _]) | (Specificity | Npv | F2 | Iou, [true, ..] | [_, true, _]) => {
            return None;
        }
        _ => plain,
    })
}

/// Which part of the data a name says that it is of: `val` for `val_accuracy`.
pub fn split(text: &str) -> Option<String> {
    words(text).into_iter().find(|word| is_among(word, SPLITS))
}
