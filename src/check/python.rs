//! A Python program that reproduces the scores.

use super::dossier::{DECISION_RULE, Dossier, Exhibit};
use crate::metrics::{ClassTally, Kind};
use crate::text::decimal;

const FROM_MATRIX: &str = r#"from sklearn import metrics


def from_matrix(classes, matrix, knows_sizes=True):
    """Rows are actual classes, and columns are predicted."""
    # Each cell stands for its cases as one weighted row.
    cells = [(i, j, n) for i, row in enumerate(matrix) for j, n in enumerate(row) if n]
    actual, predicted, weights = zip(*cells)
    cases, weighted = (actual, predicted), {"sample_weight": weights}
    missing = [label for i, label in enumerate(classes) if i not in actual]
    over = " over the classes present" if missing else ""
    if knows_sizes:
        yield "accuracy", metrics.accuracy_score(*cases, **weighted)
    if len(set(actual)) > 1:
        yield f"balanced accuracy{over}", metrics.balanced_accuracy_score(*cases, **weighted)
        yield f"adjusted{over}", metrics.balanced_accuracy_score(*cases, **weighted, adjusted=True)
    if knows_sizes:
        yield "macro F1", metrics.f1_score(*cases, **weighted, average="macro")
    if knows_sizes and len(set(actual + predicted)) > 1:
        yield "kappa", metrics.cohen_kappa_score(*cases, **weighted)
    if knows_sizes and len(set(actual)) > 1 and len(set(predicted)) > 1:
        yield "MCC", metrics.matthews_corrcoef(*cases, **weighted)


"#;

const FROM_COUNTS: &str = r#"def from_counts(hits, actual, predicted):
    """A report gives these for each class, but not where the errors went."""
    recalls = [d / n for d, n in zip(hits, actual) if n]
    f1 = [2 * d / (n + p) for d, n, p in zip(hits, actual, predicted) if n + p]
    k = len(recalls)
    over = " over the classes present" if k < len(hits) else ""
    yield "accuracy", sum(hits) / sum(actual)
    if k > 1:
        yield f"balanced accuracy{over}", sum(recalls) / k
        yield f"adjusted{over}", (sum(recalls) - 1) / (k - 1)
    yield "macro F1", sum(f1) / len(f1)


"#;

const FOLD_MEAN: &str = r#"shared = [score for score in folds[0][1] if all(score in scores for _, scores in folds)]
means = {score: sum(scores[score] for _, scores in folds) / len(folds) for score in shared}
results += [*folds, ("Mean of the folds", means)]
"#;

const PRINTING: &str = r#"
for name, scores in results:
    print(name)
    for score, value in scores.items():
        print(f"  {score}: {value}")
"#;

/// A JSON string is a Python string too, so the user's text cannot escape into the code.
fn literal(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn list(numbers: impl IntoIterator<Item = f64>) -> String {
    let numbers: Vec<String> = numbers.into_iter().map(decimal::text).collect();
    format!("[{}]", numbers.join(", "))
}

/// The call that scores an exhibit, if its counts are known.
fn call(exhibit: &Exhibit) -> Option<String> {
    let tally = exhibit.tally.as_ref()?;
    if tally.kind == Kind::ColumnShares || tally.total() == 0.0 {
        return None;
    }
    let Some(table) = &exhibit.table else {
        let columns: [fn(&ClassTally) -> f64; 3] = [
            |class| class.hits,
            ClassTally::actual,
            ClassTally::predicted,
        ];
        let columns = columns.map(|column| list(tally.classes.iter().map(column)));
        return (tally.kind == Kind::Report)
            .then(|| format!("from_counts({})", columns.join(", ")));
    };
    let classes: Vec<String> = table.names.iter().map(|name| literal(name)).collect();
    let row = |row| format!("        {},\n", list(table.matrix.row(row)));
    let rows: String = (0..table.size()).map(row).collect();
    let sizes = if tally.kind == Kind::RowShares {
        ", knows_sizes=False"
    } else {
        ""
    };
    Some(format!(
        "from_matrix([{}], [\n{rows}    ]{sizes})",
        classes.join(", ")
    ))
}

/// `None` if no result has counts to score, as a rounded report may not.
pub fn python(dossier: &Dossier) -> Option<String> {
    let scorable = || {
        dossier
            .exhibits
            .iter()
            .filter_map(|exhibit| Some((exhibit, call(exhibit)?)))
    };
    let entries = |are_folds: bool| -> String {
        let chosen = scorable().filter(|(exhibit, _)| exhibit.is_fold == are_folds);
        chosen
            .map(|(exhibit, call)| format!("    ({}, dict({call})),\n", literal(&exhibit.name)))
            .collect()
    };
    let has_matrix = scorable().next()?.0.table.is_some();
    let mut program = String::from(if has_matrix { FROM_MATRIX } else { FROM_COUNTS });
    for (_, rule) in dossier
        .findings
        .iter()
        .filter(|finding| finding.0 == DECISION_RULE)
    {
        program += &format!("# {}\n", literal(rule));
    }
    program += &format!("results = [\n{}]\n", entries(false));
    let folds = entries(true);
    if !folds.is_empty() {
        program += &format!("folds = [\n{folds}]\n{FOLD_MEAN}");
    }
    Some(program + PRINTING)
}
