//! What tools compute under the names of these scores. Adding one touches only this table.
//!
//! The table is in order of how often each is mistaken for another.

use super::forms::{F1, Form, Gaps, PRECISION, RECALL, Rate, SPECIFICITY};
use crate::explain::{Term, amount, decimal_term, fraction, one_over, rescaled, sum};
use crate::metrics::{ClassTally, Kind, Tally};

pub struct Definition {
    pub id: &'static str,
    pub name: &'static str,
    /// Who reports it.
    pub sources: &'static str,
    pub(super) form: Form,
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Definition {
    pub fn is_per_class(&self) -> bool {
        matches!(self.form, Form::OfOneClass(_))
    }

    pub fn can_be_negative(&self) -> bool {
        matches!(self.id, ADJUSTED | "kappa" | "mcc")
    }

    /// Whether it differs from balanced accuracy only when a class is absent.
    pub fn is_absence_rule(&self) -> bool {
        self.id == PRESENT || self.id.starts_with("macro-recall")
    }

    /// `class` matters only to a score of one class.
    pub fn value(&self, tally: &Tally, class: usize) -> Option<f64> {
        self.form
            .value(tally, class)
            .filter(|value| value.is_finite())
    }
}

pub fn definition(id: &str) -> Option<&'static Definition> {
    DEFINITIONS.iter().find(|definition| definition.id == id)
}

pub const BALANCED: &str = "balanced-accuracy";
pub const PRESENT: &str = "balanced-accuracy-present";
pub const ADJUSTED: &str = "adjusted-balanced-accuracy";

const MEAN_RECALL: Form = Form::Mean(RECALL, Gaps::Skip);
const MACRO_RECALL: Form = Form::Mean(RECALL, Gaps::Fill(0.0));
const MACRO_PRECISION: Form = Form::Mean(PRECISION, Gaps::Fill(0.0));

const fn define(
    id: &'static str,
    name: &'static str,
    sources: &'static str,
    form: Form,
) -> Definition {
    Definition {
        id,
        name,
        sources,
        form,
    }
}

pub static DEFINITIONS: [Definition; 21] = [
    define(
        BALANCED,
        "balanced accuracy",
        "scikit-learn, mlr3measures and mlxtend. PyCM calls it “TPR Macro”.",
        Form::Mean(RECALL, Gaps::Fail),
    ),
    define(
        PRESENT,
        "balanced accuracy over the classes present",
        "scikit-learn, mlr3measures and mlxtend, when a class is absent.",
        MEAN_RECALL,
    ),
    define(
        "accuracy",
        "accuracy",
        "Every tool. It equals micro F1, and “weighted recall” in Weka and Spark.",
        Form::Whole(
            |tally| tally.accuracy().ok(),
            |tally| vec![share_right(tally)],
        ),
    ),
    define(
        ADJUSTED,
        "adjusted balanced accuracy",
        "scikit-learn with adjusted=True. Azure documents it as norm_macro_recall.",
        Form::Whole(
            |tally| tally.adjusted_over_present().ok(),
            |tally| {
                adjusted_terms(
                    MEAN_RECALL.value(tally, 0).unwrap_or_default(),
                    tally.present().len(),
                )
            },
        ),
    ),
    define(
        "macro-recall-absent-zero",
        "macro recall, with an absent class as 0",
        "scikit-learn’s macro recall, and by default torchmetrics’ MulticlassAccuracy.",
        MACRO_RECALL,
    ),
    define(
        "one-vs-rest-balanced-accuracy",
        "one-against-rest balanced accuracy",
        "This is “balanced accuracy” in caret and yardstick. PyCM calls it “AUNU”.",
        Form::AgainstRest(Tally::balanced, |pair| {
            Term::Fraction(
                sum([1, 0].into_iter().map(|class| (RECALL.term)(pair, class))),
                vec![amount(2.0)],
            )
        }),
    ),
    define(
        "macro-recall-absent-one",
        "macro recall, with an absent class as 1",
        "One minus H2O’s mean_per_class_error.",
        Form::Mean(RECALL, Gaps::Fill(1.0)),
    ),
    define(
        "macro-f1",
        "macro F1",
        "scikit-learn, with average=\"macro\".",
        Form::Mean(F1, Gaps::Skip),
    ),
    define(
        "weighted-f1",
        "weighted F1",
        "Spark’s default metric, and scikit-learn with average=\"weighted\".",
        Form::Whole(weighted_f1, |tally| {
            vec![fraction(
                decimal_term(weighted_f1(tally).unwrap_or_default() * tally.total()),
                amount(tally.total()),
            )]
        }),
    ),
    define(
        "macro-precision",
        "macro precision",
        "scikit-learn, with average=\"macro\".",
        MACRO_PRECISION,
    ),
    define("recall", "recall", ONE_CLASS, Form::OfOneClass(RECALL)),
    define(
        "precision",
        "precision",
        ONE_CLASS,
        Form::OfOneClass(PRECISION),
    ),
    define("f1", "F1", ONE_CLASS, Form::OfOneClass(F1)),
    define(
        "specificity",
        "specificity",
        ONE_CLASS,
        Form::OfOneClass(SPECIFICITY),
    ),
    define(
        "kappa",
        "Cohen’s kappa",
        "scikit-learn, caret and Weka.",
        Form::Whole(|tally| tally.kappa().ok(), kappa_terms),
    ),
    define(
        "mcc",
        "Matthews correlation",
        "scikit-learn’s matthews_corrcoef.",
        Form::Whole(|tally| tally.mcc().ok(), mcc_terms),
    ),
    define(
        "one-vs-rest-accuracy",
        "one-against-rest accuracy",
        "PyCM’s “ACC Macro”.",
        Form::AgainstRest(Tally::accuracy, share_right),
    ),
    define(
        "geometric-mean",
        "geometric mean of the recalls",
        "imbalanced-learn.",
        Form::Whole(geometric_mean, geometric_mean_terms),
    ),
    define(
        "f1-of-means",
        "F1 of macro precision and macro recall",
        "Hand calculations, and some papers.",
        Form::Whole(
            |tally| {
                means(tally)
                    .filter(|[p, r]| p + r > 0.0)
                    .map(|[p, r]| 2.0 * p * r / (p + r))
            },
            f1_of_means_terms,
        ),
    ),
    define(
        "class-balance-accuracy",
        "class balance accuracy",
        "PyCM’s “CBA”.",
        Form::Mean(CLASS_BALANCE, Gaps::Skip),
    ),
    define(
        "size-weighted-accuracy",
        "size-weighted accuracy",
        "Azure documents it as weighted_accuracy.",
        Form::Whole(
            |tally| {
                tally
                    .accuracy()
                    .ok()
                    .map(|_| size_weighted(tally))
                    .map(|[top, bottom]| top / bottom)
            },
            |tally| {
                let [top, bottom] = size_weighted(tally).map(amount);
                vec![fraction(top, bottom)]
            },
        ),
    ),
];

const ONE_CLASS: &str = "Two-class tools. Which class they take as positive varies: caret and yardstick take the first.";

const CLASS_BALANCE: Rate = Rate {
    value: |tally, class| {
        // It is measurable exactly when F1 is.
        tally.f1(class)?;
        Ok(tally.classes[class].hits / larger_margin(&tally.classes[class]))
    },
    term: |tally, class| {
        fraction(
            amount(tally.classes[class].hits),
            amount(larger_margin(&tally.classes[class])),
        )
    },
};

fn larger_margin(class: &ClassTally) -> f64 {
    class.actual().max(class.predicted())
}

fn share_right(tally: &Tally) -> Term {
    fraction(amount(tally.hits()), amount(tally.total()))
}

pub(super) fn adjusted_terms(balanced: f64, classes: usize) -> Vec<Term> {
    rescaled(decimal_term(balanced), one_over(classes))
}

fn weighted_f1(tally: &Tally) -> Option<f64> {
    let total = tally.accuracy().ok().map(|_| tally.total())?;
    let weighted =
        |class: usize| tally.f1(class).unwrap_or_default() * tally.classes[class].actual();
    Some((0..tally.classes.len()).map(weighted).sum::<f64>() / total)
}

fn kappa_terms(tally: &Tally) -> Vec<Term> {
    let by_chance = tally.sum(|class| class.actual() * class.predicted()) / tally.total().powi(2);
    rescaled(share_right(tally), decimal_term(by_chance))
}

fn mcc_terms(tally: &Tally) -> Vec<Term> {
    let total = tally.total();
    let spread =
        |square: fn(&ClassTally) -> f64| decimal_term(1.0 - tally.sum(square) / total.powi(2));
    let by_chance =
        decimal_term(tally.sum(|class| class.actual() * class.predicted()) / total.powi(2));
    let spreads = vec![
        spread(|class| class.actual().powi(2)),
        Term::Operator("×"),
        spread(|class| class.predicted().powi(2)),
    ];
    vec![Term::Fraction(
        vec![share_right(tally), Term::Operator("−"), by_chance],
        vec![Term::Root(2, spreads)],
    )]
}

fn recalls(tally: &Tally) -> impl Iterator<Item = f64> {
    let occurring = tally.classes_where(|class| class.actual() + class.predicted() > 0.0);
    occurring
        .into_iter()
        .map(|class| tally.recall(class).unwrap_or_default())
}

fn geometric_mean(tally: &Tally) -> Option<f64> {
    let classes = recalls(tally).count() as f64;
    (tally.kind != Kind::ColumnShares)
        .then(|| (recalls(tally).map(f64::ln).sum::<f64>() / classes).exp())
}

fn geometric_mean_terms(tally: &Tally) -> Vec<Term> {
    let factors = recalls(tally)
        .flat_map(|recall| [Term::Operator("×"), decimal_term(recall)])
        .skip(1);
    let mut factors: Vec<Term> = factors.take(12).collect();
    if recalls(tally).count() > 6 {
        factors.push(Term::Operator("…"));
    }
    vec![Term::Root(recalls(tally).count(), factors)]
}

fn means(tally: &Tally) -> Option<[f64; 2]> {
    Some([
        MACRO_PRECISION.value(tally, 0)?,
        MACRO_RECALL.value(tally, 0)?,
    ])
}

fn f1_of_means_terms(tally: &Tally) -> Vec<Term> {
    let [precision, recall] = means(tally).unwrap_or_default().map(decimal_term);
    let product = vec![
        amount(2.0),
        Term::Operator("×"),
        precision.clone(),
        Term::Operator("×"),
        recall.clone(),
    ];
    vec![Term::Fraction(
        product,
        sum([precision, recall].into_iter()),
    )]
}

/// Each class's hits and cases, weighted by its size.
fn size_weighted(tally: &Tally) -> [f64; 2] {
    [
        tally.sum(|class| class.actual() * class.hits),
        tally.sum(|class| class.actual().powi(2)),
    ]
}
