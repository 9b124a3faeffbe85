//! A scikit-learn program that reproduces the scores.

use super::export::Exhibit;
use crate::metrics::Kind;
use crate::text::decimal;

const SCORING: &str = r#"
    # Each cell stands for its cases as one weighted row.
    cells = [(i, j, n) for i, row in enumerate(matrix) for j, n in enumerate(row) if n]
    actual, predicted, weights = zip(*cells)
    cases = {"y_true": actual, "y_pred": predicted, "sample_weight": weights}
    missing = [label for i, label in enumerate(classes) if i not in actual]
    over = " over the classes present" if missing else ""
    print(name)
    if missing:
        print("no actual cases:", missing)
    if knows_sizes:
        print("accuracy:", accuracy_score(**cases))
    if len(set(actual)) > 1:
        print(f"balanced accuracy{over}:", balanced_accuracy_score(**cases))
        print(f"adjusted{over}:", balanced_accuracy_score(**cases, adjusted=True))
"#;

/// `None` if none of the results gives a score.
pub fn python(exhibits: &[Exhibit]) -> Option<String> {
    // A JSON string is a Python string too, so names cannot escape into the code.
    let literal = |text: &String| serde_json::Value::from(text.as_str()).to_string();
    let is_scorable = |exhibit: &&Exhibit| {
        exhibit.tally.kind != Kind::ColumnShares && exhibit.tally.total() > 0.0
    };
    let entry = |exhibit: &Exhibit| {
        let size = exhibit.names.len();
        let row = |class: usize| {
            let counts = exhibit.tally.classes[class];
            // A report does not say where the misses went, and these scores do not depend on it.
            let from_report = |column| {
                if column == class {
                    counts.hits
                } else {
                    f64::from(column == (class + 1) % size) * counts.misses
                }
            };
            let cell = |column| {
                decimal::text(exhibit.table.as_ref().map_or_else(
                    || from_report(column),
                    |table| table.matrix.get(class, column),
                ))
            };
            format!(
                "        [{}],\n",
                (0..size).map(cell).collect::<Vec<_>>().join(", ")
            )
        };
        let classes: Vec<String> = exhibit.names.iter().map(literal).collect();
        let knows_sizes = if exhibit.tally.kind == Kind::RowShares {
            "False"
        } else {
            "True"
        };
        format!(
            "    ({}, [{}], {knows_sizes}, [\n{}    ]),\n",
            literal(&exhibit.name),
            classes.join(", "),
            (0..size).map(row).collect::<String>()
        )
    };
    let entries: String = exhibits.iter().filter(is_scorable).map(entry).collect();
    (!entries.is_empty()).then(|| {
        format!(
            "from sklearn.metrics import accuracy_score, balanced_accuracy_score\n\n\
             # Rows are actual classes, and columns are predicted.\n\
             results = [\n{entries}]\n\n\
             for name, classes, knows_sizes, matrix in results:{SCORING}"
        )
    })
}
