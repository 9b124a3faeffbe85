//! What tools compute under the names of these scores.
//!
//! Each rate in `RATES` is defined for one class, as a plain mean over each choice of classes, and
//! as a weighted mean. The rest have a name or a story of their own.

use std::sync::LazyLock;

use super::formula::{
    ClassSet, Formula, MACRO_RECALL, MEAN_RECALL, Mean, ONE_AGAINST_REST, Weights,
};
use crate::metrics::{Metric, Rate};

pub const BALANCED: &str = "balanced-accuracy";
pub const ADJUSTED: &str = "adjusted-balanced-accuracy";

/// The names that dashboards use. Every other definition is searched without being offered.
const MENU: [&str; 14] = [
    BALANCED,
    "accuracy",
    ADJUSTED,
    "precision",
    "recall",
    "specificity",
    "f1",
    "macro-f1",
    "weighted-f1",
    "kappa",
    "mcc",
    "roc-auc",
    "average-precision",
    "gini",
];

/// How soon a definition is suspected when a number is not what it is called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Suspicion {
    /// It is often shown as accuracy or as balanced accuracy.
    Usual,
    Unusual,
    /// It differs from another only when a class has no actual cases.
    WhenAbsent,
}

#[derive(Debug)]
pub struct Definition {
    pub id: String,
    pub name: String,
    /// Who reports it.
    pub sources: &'static str,
    pub(super) formula: Formula,
    /// Whether the formula's result is rescaled, so that chance is 0.
    pub(super) is_adjusted: bool,
    pub(super) suspicion: Suspicion,
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Definition {
    fn new(id: &str, name: &str, sources: &'static str, formula: Formula) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            sources,
            formula,
            is_adjusted: false,
            suspicion: Suspicion::Unusual,
        }
    }

    fn suspected(self, suspicion: Suspicion) -> Self {
        Self { suspicion, ..self }
    }

    fn adjusted(self) -> Self {
        Self {
            is_adjusted: true,
            ..self
        }
    }

    pub fn is_per_class(&self) -> bool {
        matches!(self.formula, Formula::OfOneClass(_))
    }

    pub fn can_be_negative(&self) -> bool {
        self.is_adjusted
            || matches!(
                self.formula,
                Formula::Metric(Metric::Kappa | Metric::Mcc) | Formula::WeightedKappa(_)
            )
    }

    /// Whether it is the mean recall under some rule for an absent class.
    pub(super) fn is_absence_rule(&self) -> bool {
        let is_mean_recall = |mean: Mean| {
            (mean.rate, mean.weights) == (Rate::Recall, Weights::Equal)
                && mean.classes != ClassSet::Every
        };
        !self.is_adjusted && matches!(self.formula, Formula::Mean(mean) if is_mean_recall(mean))
    }

    /// Whether the two are easily given one name, as two averages of a rate are.
    pub(super) fn is_akin_to(&self, other: &Self) -> bool {
        let family = |definition: &Self| match (definition.formula, definition.formula.rate()) {
            (Formula::WeightedKappa(_), _) => Formula::Metric(Metric::Kappa),
            (Formula::F1OfMeans, _) | (_, Some(Rate::F2)) => Formula::OfOneClass(Rate::F1),
            (Formula::AveragePrecision, _) => Formula::RocArea,
            (Formula::Mean(_), Some(Rate::Recall)) => Formula::Mean(MEAN_RECALL),
            (_, Some(rate)) => Formula::OfOneClass(rate),
            (formula, None) => formula,
        };
        family(self) == family(other) && family(self) != Formula::Mean(MEAN_RECALL)
    }
}

/// Every definition, the most often mistaken for another first.
pub fn definitions() -> &'static [Definition] {
    static ALL: LazyLock<Vec<Definition>> = LazyLock::new(|| {
        let mut all = usual();
        all.extend(RATES.into_iter().flat_map(of_rate));
        all.extend(others());
        all
    });
    &ALL
}

pub fn definition(id: &str) -> Option<&'static Definition> {
    definitions().iter().find(|definition| definition.id == id)
}

/// The names to offer. A link may name any definition, which then joins them.
pub fn menu(chosen: &str) -> Vec<&'static Definition> {
    let extra = Some(chosen).filter(|id| !MENU.contains(id));
    let ids = MENU.into_iter().chain(extra);
    ids.filter_map(definition).collect()
}

fn usual() -> Vec<Definition> {
    let recall_over = |classes| Formula::Mean(Mean::plain(Rate::Recall, classes));
    let usual = [
        Definition::new(
            BALANCED,
            "balanced accuracy",
            "scikit-learn, mlr3measures and mlxtend. PyCM calls it “TPR Macro”.",
            recall_over(ClassSet::Every),
        ),
        Definition::new(
            "balanced-accuracy-present",
            "balanced accuracy over the classes present",
            "scikit-learn, mlr3measures and mlxtend, when a class is absent.",
            Formula::Mean(MEAN_RECALL),
        ),
        Definition::new(
            "macro-recall-absent-zero",
            "macro recall, with an absent class as 0",
            "scikit-learn’s macro recall, and by default torchmetrics’ MulticlassAccuracy.",
            Formula::Mean(MACRO_RECALL),
        ),
        Definition::new(
            "accuracy",
            "accuracy",
            "Every tool. It equals micro F1, and “weighted recall” in Weka and Spark.",
            Formula::Metric(Metric::Accuracy),
        ),
        Definition::new(
            ADJUSTED,
            "adjusted balanced accuracy",
            "scikit-learn with adjusted=True. With two classes it is Youden’s J. Azure’s norm_macro_recall is this, but stops at 0.",
            Formula::Mean(MEAN_RECALL),
        )
        .adjusted(),
        Definition::new(
            "one-vs-rest-balanced-accuracy",
            "one-against-rest balanced accuracy",
            "This is “balanced accuracy” in yardstick. PyCM calls it “AUNU”.",
            Formula::Mean(ONE_AGAINST_REST),
        ),
        Definition::new(
            "one-class-balanced-accuracy",
            "one-class balanced accuracy",
            "caret, which prints a “Balanced Accuracy” for each class, and no mean.",
            Formula::OfOneClass(Rate::Balanced),
        ),
        Definition::new(
            "macro-recall-absent-one",
            "macro recall, with an absent class as 1",
            "One minus H2O’s mean_per_class_error, which divides by every declared class, predicted or not.",
            recall_over(ClassSet::Declared(1.0)),
        ),
    ];
    usual.map(|usual| usual.suspected(Suspicion::Usual)).into()
}

/// Each with its id, its name, and who reports its plain mean.
const RATES: [(Rate, &str, &str, &str); 7] = [
    (Rate::F1, "f1", "F1", MACRO),
    (Rate::Precision, "precision", "precision", MACRO),
    (Rate::Recall, "recall", "recall", MACRO),
    (
        Rate::Specificity,
        "specificity",
        "specificity",
        "yardstick and torchmetrics.",
    ),
    (
        Rate::Iou,
        "iou",
        "IoU",
        "Segmentation code and Keras, as “mIoU”. scikit-learn calls it the Jaccard score.",
    ),
    (
        Rate::Npv,
        "npv",
        "negative predictive value",
        "Any tool that averages a two-class score over the classes.",
    ),
    (Rate::F2, "f2", "F2", MACRO),
];

const MACRO: &str = "scikit-learn, with average=\"macro\".";

fn of_rate((rate, id, name, sources): (Rate, &str, &str, &'static str)) -> Vec<Definition> {
    let mean = |id: String, name: String, sources, mean| {
        Definition::new(&id, &name, sources, Formula::Mean(mean))
    };
    let over = |classes, suffix: &str, words: &str, sources| {
        let (id, name) = (
            format!("macro-{id}{suffix}"),
            format!("macro {name}{words}"),
        );
        mean(id, name, sources, Mean::plain(rate, classes))
    };
    let of_one_class = Definition::new(
        id,
        name,
        "Two-class tools. Which class they take as positive varies: caret and yardstick take the first.",
        Formula::OfOneClass(rate),
    );
    let over_declared = over(
        ClassSet::Declared(0.0),
        "-declared",
        " over every declared class",
        "Code whose list of labels holds a class that never occurs.",
    )
    .suspected(Suspicion::WhenAbsent);
    // The other means of recall are accuracy and the balanced accuracies.
    if rate == Rate::Recall {
        return vec![of_one_class, over_declared];
    }
    let weighted_sources = match rate {
        Rate::F1 => "Spark’s default metric, and scikit-learn with average=\"weighted\".",
        Rate::Precision => "scikit-learn’s report, Weka, Orange and Spark.",
        _ => "Tools that weight each class by its size, as with average=\"weighted\".",
    };
    vec![
        over(ClassSet::Occurring, "", "", sources),
        mean(
            format!("weighted-{id}"),
            format!("weighted {name}"),
            weighted_sources,
            Mean::weighted(rate, Weights::Size),
        ),
        of_one_class,
        over(
            ClassSet::Actual,
            "-present",
            " over the classes present",
            "Code that lists only the actual classes, as with labels= in scikit-learn.",
        )
        .suspected(Suspicion::WhenAbsent),
        over_declared,
    ]
}

fn others() -> [Definition; 12] {
    let ordered = "scikit-learn’s cohen_kappa_score with weights, for classes that have an order.";
    [
        Definition::new(
            "kappa",
            "Cohen’s kappa",
            "scikit-learn, caret and Weka.",
            Formula::Metric(Metric::Kappa),
        ),
        Definition::new(
            "mcc",
            "Matthews correlation",
            "scikit-learn’s matthews_corrcoef.",
            Formula::Metric(Metric::Mcc),
        ),
        Definition::new(
            "roc-auc",
            "ROC area (AUC)",
            "scikit-learn’s roc_auc_score, and most dashboards.",
            Formula::RocArea,
        ),
        Definition::new(
            "average-precision",
            "average precision",
            "scikit-learn’s average_precision_score.",
            Formula::AveragePrecision,
        ),
        Definition::new(
            "gini",
            "Gini coefficient",
            "Credit scoring, as twice the ROC area less 1.",
            Formula::RocArea,
        )
        .adjusted(),
        Definition::new(
            "quadratic-kappa",
            "quadratic weighted kappa",
            ordered,
            Formula::WeightedKappa(2),
        ),
        Definition::new(
            "linear-kappa",
            "linear weighted kappa",
            ordered,
            Formula::WeightedKappa(1),
        ),
        Definition::new(
            "one-vs-rest-accuracy",
            "one-against-rest accuracy",
            "PyCM’s “ACC Macro”, and mlxtend with method=\"average\".",
            Formula::Mean(Mean::plain(Rate::Accuracy, ClassSet::Every)),
        ),
        Definition::new(
            "geometric-mean",
            "geometric mean of the recalls",
            "imbalanced-learn.",
            Formula::GeometricMean,
        ),
        Definition::new(
            "f1-of-means",
            "F1 of macro precision and macro recall",
            "Hand calculations, and some papers.",
            Formula::F1OfMeans,
        ),
        Definition::new(
            "class-balance-accuracy",
            "class balance accuracy",
            "PyCM’s “CBA”.",
            Formula::Mean(Mean::plain(Rate::ClassBalance, ClassSet::Occurring)),
        ),
        Definition::new(
            "size-weighted-accuracy",
            "size-weighted accuracy",
            "Azure documents it as weighted_accuracy.",
            Formula::Mean(Mean::weighted(Rate::Recall, Weights::SquaredSize)),
        ),
    ]
}
