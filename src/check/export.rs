//! A report of the results, as Markdown, CSV and JSON. The user's text stays text in each.

use std::rc::Rc;

use serde_json::{Value, json};

use crate::explain::format::{self, count};
use crate::explain::{kind_name, why_unmeasurable};
use crate::metrics::{Measure, Metric, Table, Tally};
use crate::text::decimal;

const APP: &str = concat!("Metric Explainer ", env!("CARGO_PKG_VERSION"));
const MATRIX_ORDER: &str = "rows are actual classes and columns are predicted, in the order listed";
/// Past this, Markdown lists the classes and leaves the matrix to the downloads.
const MOST_CLASSES_DRAWN: usize = 20;

/// The plain and the adjusted score have names of their own, and neither is just "accuracy".
const SCORES: [(&str, Metric); 6] = [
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
];

/// One model or fold.
#[derive(Clone, PartialEq)]
pub struct Exhibit {
    pub name: String,
    pub names: Vec<String>,
    pub tally: Tally,
    pub table: Option<Rc<Table>>,
}

pub struct Dossier<'a> {
    pub exhibits: &'a [Exhibit],
    /// Labelled statements, such as the verdict.
    pub findings: &'a [(&'static str, String)],
    pub package: &'a str,
    pub settings: &'a str,
    pub link: Option<String>,
}

impl Exhibit {
    pub fn of(name: &str, table: &Rc<Table>) -> Self {
        Self {
            name: name.into(),
            names: table.names.clone(),
            tally: table.tally(),
            table: Some(Rc::clone(table)),
        }
    }

    fn scores(&self) -> Vec<(&'static str, Measure)> {
        let is_needed = |metric: &Metric| {
            !matches!(
                metric,
                Metric::BalancedOverPresent | Metric::AdjustedOverPresent
            ) || !self.tally.absent().is_empty()
        };
        let scores = SCORES
            .iter()
            .filter(|score| is_needed(&score.1))
            .map(|(name, metric)| (*name, metric.of(&self.tally)));
        scores
            .chain([("do_nothing_accuracy", self.tally.baseline())])
            .collect()
    }

    fn missing(&self) -> Vec<&str> {
        self.tally
            .absent()
            .into_iter()
            .map(|class| self.names[class].as_str())
            .collect()
    }

    /// Shares of a row or a column say nothing of a class's size.
    fn cases(&self, class: usize) -> Option<f64> {
        use crate::metrics::Kind::{Counts, Report};
        matches!(self.tally.kind, Counts | Report).then(|| self.tally.classes[class].actual())
    }
}

impl Dossier<'_> {
    fn facts(&self) -> Vec<(&'static str, String)> {
        let given = |text: &str| {
            if text.trim().is_empty() {
                "not stated".into()
            } else {
                text.trim().to_owned()
            }
        };
        let context = [
            ("Package and version", given(self.package)),
            ("Split and settings", given(self.settings)),
            ("Matrix order", MATRIX_ORDER.into()),
            ("Computed by", APP.into()),
        ];
        [self.findings, &context].concat()
    }

    pub fn markdown(&self) -> String {
        let mut text = String::from("# Classification report\n\n");
        for (label, fact) in self.facts() {
            text += &format!("- {label}: {}\n", escaped(&fact));
        }
        if let Some(link) = &self.link {
            text += &format!("- Link: <{link}>\n");
        }
        self.exhibits
            .iter()
            .fold(text, |text, exhibit| text + &exhibit_markdown(exhibit))
    }

    /// One fact on each row, so that every kind of fact fits one table.
    pub fn csv(&self) -> String {
        let mut text = String::from("\u{feff}name,item,actual_class,predicted_class,value\r\n");
        let mut row = |labels: [&str; 4], value: String| {
            text += &format!("{},{value}\r\n", labels.map(csv_text).join(","))
        };
        for (label, fact) in self
            .facts()
            .into_iter()
            .chain(self.link.clone().map(|link| ("Link", link)))
        {
            row(["", &key(label), "", ""], csv_text(&fact));
        }
        let number =
            |value: Option<f64>| value.map_or_else(|| "not measurable".into(), decimal::text);
        for exhibit in self.exhibits {
            let name = exhibit.name.as_str();
            row(
                [name, "cells_hold", "", ""],
                csv_text(kind_name(exhibit.tally.kind)),
            );
            for (score, value) in exhibit.scores() {
                row([name, score, "", ""], number(value.ok()));
            }
            for missing in exhibit.missing() {
                row([name, "missing_class", missing, ""], "true".into());
            }
            for (class, actual) in exhibit.names.iter().enumerate() {
                row([name, "cases", actual, ""], number(exhibit.cases(class)));
                row(
                    [name, "recall", actual, ""],
                    number(exhibit.tally.recall(class).ok()),
                );
                let cells = exhibit
                    .table
                    .iter()
                    .flat_map(|table| table.matrix.row(class))
                    .zip(&exhibit.names);
                for (cell, predicted) in cells
                    .filter(|(cell, _)| *cell > 0.0 || exhibit.names.len() <= MOST_CLASSES_DRAWN)
                {
                    row([name, "cell", actual, predicted], decimal::text(cell));
                }
            }
        }
        text
    }

    pub fn json(&self) -> String {
        let exhibit = |exhibit: &Exhibit| {
            let class = |class: usize| json!({ "name": exhibit.names[class], "cases": exhibit.cases(class), "recall": exhibit.tally.recall(class).ok() });
            let rows = |table: &Rc<Table>| {
                (0..table.size())
                    .map(|row| table.matrix.row(row).into())
                    .collect::<Vec<Value>>()
            };
            json!({
                "name": exhibit.name,
                "cells_hold": kind_name(exhibit.tally.kind),
                "scores": Value::Object(exhibit.scores().into_iter().map(|(name, score)| (name.into(), score.ok().into())).collect()),
                "missing_classes": exhibit.missing(),
                "classes": (0..exhibit.names.len()).map(class).collect::<Vec<_>>(),
                "matrix": exhibit.table.as_ref().map(rows),
            })
        };
        let mut report: serde_json::Map<_, _> = self
            .facts()
            .into_iter()
            .map(|(label, fact)| (key(label), fact.into()))
            .collect();
        report.insert("link".into(), self.link.clone().into());
        report.insert(
            "results".into(),
            self.exhibits.iter().map(exhibit).collect(),
        );
        Value::Object(report).to_string() + "\n"
    }
}

fn key(label: &str) -> String {
    label.to_ascii_lowercase().replace(' ', "_")
}

fn exhibit_markdown(exhibit: &Exhibit) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let header = |cells: Vec<String>| {
        format!(
            "\n{}|---{}|\n",
            line(cells.clone()),
            "|--:".repeat(cells.len() - 1)
        )
    };
    let shown = |score: &Measure| match score {
        Ok(value) => format::index_beside(*value, *value, 6),
        Err(reason) => format!(
            "not measurable: {}",
            escaped(&why_unmeasurable(reason, &exhibit.names).text())
        ),
    };
    let scores = exhibit.scores();
    let mut text = format!("\n## {}\n", escaped(&exhibit.name));
    text += &header(
        scores
            .iter()
            .map(|score| format!("`{}`", score.0))
            .collect(),
    );
    text += &line(scores.iter().map(|score| shown(&score.1)).collect());
    let matrix = exhibit
        .table
        .as_ref()
        .filter(|table| table.size() <= MOST_CLASSES_DRAWN)
        .map(|table| &table.matrix);
    let predicted = exhibit
        .names
        .iter()
        .filter(|_| matrix.is_some())
        .map(|name| format!("Predicted {}", escaped(name)));
    text += &header(
        ["Actual".into()]
            .into_iter()
            .chain(predicted)
            .chain(["Cases".into(), "Recall".into()])
            .collect(),
    );
    for (class, name) in exhibit.names.iter().enumerate() {
        let cells = matrix
            .iter()
            .flat_map(|matrix| matrix.row(class))
            .map(format::cell);
        let totals = [
            exhibit.cases(class).map_or_else(|| "unknown".into(), count),
            shown(&exhibit.tally.recall(class)),
        ];
        text += &line(
            [escaped(name)]
                .into_iter()
                .chain(cells)
                .chain(totals)
                .collect(),
        );
    }
    let missing: Vec<String> = exhibit.missing().into_iter().map(escaped).collect();
    let missing = if missing.is_empty() {
        "none".into()
    } else {
        missing.join(", ")
    };
    text + &format!(
        "\nThe input held {}. Classes with no actual cases: {missing}.\n",
        kind_name(exhibit.tally.kind)
    )
}

/// Text that no Markdown reader takes for formatting, a link, a tag or a table's edge.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if "\\`*_[]<>|&~$#!@".contains(c) {
            safe.push('\\');
        }
        safe.push(if c.is_control() { ' ' } else { c });
    }
    safe.replace("://", "\\://").replace("www.", "www\\.")
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes. An apostrophe stops it.
fn csv_text(text: &str) -> String {
    let guard =
        if text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']) {
            "'"
        } else {
            ""
        };
    if text.is_empty() {
        String::new()
    } else {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    }
}
