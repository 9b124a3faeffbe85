//! A dossier as Markdown, CSV and JSON. The user's text stays text in each.

use serde_json::{Map, Value, json};

use super::dossier::{CLASS_RATES, ClassEntry, Dossier, Exhibit, ScoreLine};
use crate::explain::format::{self, capitalised, count};
use crate::explain::range_text;
use crate::metrics::Interval;
use crate::text::decimal;
use crate::text::escaped::markdown as escaped;

const APP: &str = concat!("Metric Explainer ", env!("CARGO_PKG_VERSION"));
const MATRIX_ORDER: &str = "rows are actual classes and columns are predicted, in the order listed";
/// Past this, Markdown lists the classes and leaves the matrix to the downloads.
const MOST_CLASSES_DRAWN: usize = 20;

impl Dossier {
    /// Each label once, with all that is said under it.
    fn facts(&self) -> Vec<(&'static str, Vec<&str>)> {
        fn given(text: &str) -> &str {
            Some(text.trim())
                .filter(|text| !text.is_empty())
                .unwrap_or("not stated")
        }
        let context = [
            ("Package and version", given(&self.package)),
            ("Split and settings", given(&self.settings)),
            ("Matrix order", MATRIX_ORDER),
            ("Computed by", APP),
        ];
        let findings = self
            .findings
            .iter()
            .map(|(label, text)| (*label, text.as_str()));
        let mut facts: Vec<(&str, Vec<&str>)> = Vec::new();
        for (label, text) in findings.chain(context) {
            match facts.iter_mut().find(|fact| fact.0 == label) {
                Some(fact) => fact.1.push(text),
                None => facts.push((label, vec![text])),
            }
        }
        facts
    }

    pub fn markdown(&self) -> String {
        let mut text = String::from("# Classification report\n\n");
        for (label, facts) in self.facts() {
            text += &format!("- {label}:");
            let joint = if facts.len() > 1 { "\n  - " } else { " " };
            text.extend(
                facts
                    .into_iter()
                    .map(|fact| joint.to_owned() + &escaped(fact)),
            );
            text.push('\n');
        }
        if let Some(link) = &self.link {
            text += &format!("- Link: <{link}>\n");
        }
        text.extend(self.exhibits.iter().map(exhibit_markdown));
        text
    }

    /// One fact on each row, so that every kind of fact fits one table.
    pub fn csv(&self) -> String {
        let mut text = String::from("\u{feff}name,item,actual_class,predicted_class,value\r\n");
        let mut row = |labels: [&str; 4], value: String| {
            text += &format!("{},{value}\r\n", labels.map(csv_text).join(","))
        };
        let link = self.link.as_deref().map(|link| ("Link", vec![link]));
        for (label, facts) in self.facts().into_iter().chain(link) {
            for fact in facts {
                row(["", &key(label), "", ""], csv_text(fact));
            }
        }
        for exhibit in &self.exhibits {
            let name = exhibit.name.as_str();
            if let Some(holds) = exhibit.holds {
                row([name, "cells_hold", "", ""], csv_text(holds));
            }
            for (item, value) in exhibit.scores.iter().flat_map(csv_items) {
                row([name, &item, "", ""], value);
            }
            for (index, class) in exhibit.classes.iter().enumerate() {
                let actual = class.name.as_str();
                if class.is_missing {
                    row([name, "missing_class", actual, ""], "true".into());
                }
                let cases = class
                    .cases
                    .map_or_else(|| NOT_MEASURABLE.into(), decimal::text);
                row([name, "cases", actual, ""], cases);
                for (item, value) in class.rates.iter().flat_map(csv_items) {
                    row([name, &item, actual, ""], value);
                }
                let cells = exhibit
                    .table
                    .iter()
                    .flat_map(|table| table.matrix.row(index));
                for (cell, predicted) in cells.zip(&exhibit.classes) {
                    if cell > 0.0 || exhibit.classes.len() <= MOST_CLASSES_DRAWN {
                        row([name, "cell", actual, &predicted.name], decimal::text(cell));
                    }
                }
            }
        }
        text
    }

    pub fn json(&self) -> String {
        let mut report = Map::new();
        for (label, facts) in self.facts() {
            report.insert(key(label), facts.join("\n").into());
        }
        report.insert("link".into(), self.link.clone().into());
        let results = self.exhibits.iter().map(exhibit_json);
        report.insert("results".into(), results.collect());
        Value::Object(report).to_string() + "\n"
    }
}

const NOT_MEASURABLE: &str = "not measurable";

fn key(label: &str) -> String {
    label
        .to_ascii_lowercase()
        .replace(':', "")
        .replace(' ', "_")
}

/// A range has a row for each end, and none for a value.
fn csv_items(entry: &ScoreLine) -> Vec<(String, String)> {
    let item = |suffix: &str, value| (entry.key.clone() + suffix, decimal::text(value));
    let mut items = match entry.value.as_ref().map(|range| (range, range.value())) {
        Err(_) => vec![(entry.key.clone(), NOT_MEASURABLE.into())],
        Ok((_, Some(value))) => vec![item("", value)],
        Ok((range, None)) => vec![item("_at_least", range.low), item("_at_most", range.high)],
    };
    if let Some(Interval { low, high }) = entry.confidence {
        items.extend([item("_95_low", low), item("_95_high", high)]);
    }
    items
}

/// A range is an object, so that no program takes it for a value.
fn entries_json(entries: &[ScoreLine]) -> Map<String, Value> {
    let ends = |range: Interval| json!({ "low": range.low, "high": range.high });
    let mut object = Map::new();
    for entry in entries {
        let value = |&range: &Interval| range.value().map_or_else(|| ends(range), Value::from);
        object.insert(
            entry.key.clone(),
            entry.value.as_ref().map_or(Value::Null, value),
        );
        if let Some(confidence) = entry.confidence {
            object.insert(entry.key.clone() + "_95", ends(confidence));
        }
    }
    object
}

fn exhibit_json(exhibit: &Exhibit) -> Value {
    let class = |class: &ClassEntry| {
        let mut object = entries_json(&class.rates);
        object.insert("name".into(), class.name.clone().into());
        object.insert("cases".into(), class.cases.into());
        Value::Object(object)
    };
    let matrix = exhibit.table.as_ref().map(|table| {
        let rows = (0..table.size()).map(|row| table.matrix.row(row));
        rows.collect::<Value>()
    });
    json!({
        "name": exhibit.name,
        "cells_hold": exhibit.holds,
        "scores": entries_json(&exhibit.scores),
        "missing_classes": missing(exhibit).collect::<Value>(),
        "classes": exhibit.classes.iter().map(class).collect::<Value>(),
        "matrix": matrix,
    })
}

fn missing(exhibit: &Exhibit) -> impl Iterator<Item = &str> {
    let missing = exhibit.classes.iter().filter(|class| class.is_missing);
    missing.map(|class| class.name.as_str())
}

fn entry_markdown(entry: &ScoreLine) -> String {
    let shown = match entry.value.as_ref().map(|range| (range, range.value())) {
        Err(reason) => format!("{NOT_MEASURABLE}: {}", escaped(reason)),
        Ok((_, Some(value))) => format::index_beside(value, value, 6),
        Ok((range, None)) => range_text(*range, 4, false),
    };
    match entry.confidence {
        Some(interval) => format!("{shown} (95%: {})", range_text(interval, 3, false)),
        None => shown,
    }
}

fn table_markdown(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rule = "|--:".repeat(headings.len() - 1);
    let mut text = format!("\n{}|---{rule}|\n", line(headings));
    text.extend(rows.map(line));
    text
}

fn exhibit_markdown(exhibit: &Exhibit) -> String {
    let score = |entry: &ScoreLine| {
        let is_code = entry
            .key
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let name = if is_code {
            format!("`{}`", entry.key)
        } else {
            escaped(&entry.key)
        };
        vec![name, entry_markdown(entry)]
    };
    let headings = vec!["Score".into(), "Value".into()];
    let scores = table_markdown(headings, exhibit.scores.iter().map(score));
    let text = format!("\n## {}\n{scores}", escaped(&exhibit.name));
    let Some(holds) = exhibit.holds else {
        return text;
    };
    let drawn = exhibit
        .table
        .as_ref()
        .filter(|table| table.size() <= MOST_CLASSES_DRAWN);
    let predicted = drawn.iter().flat_map(|table| &table.names);
    let mut headings = vec![String::from("Actual")];
    headings.extend(predicted.map(|name| format!("Predicted {}", escaped(name))));
    headings.push("Cases".into());
    headings.extend(CLASS_RATES.map(|rate| capitalised(rate.0)));
    let row = |(index, class): (usize, &ClassEntry)| {
        let mut cells = vec![escaped(&class.name)];
        cells.extend(
            drawn
                .iter()
                .flat_map(|table| table.matrix.row(index))
                .map(format::cell),
        );
        cells.push(class.cases.map_or_else(|| "unknown".into(), count));
        cells.extend(class.rates.iter().map(entry_markdown));
        cells
    };
    let classes = table_markdown(headings, exhibit.classes.iter().enumerate().map(row));
    let missing: Vec<String> = missing(exhibit).map(escaped).collect();
    let missing = if missing.is_empty() {
        "none".into()
    } else {
        missing.join(", ")
    };
    format!("{text}{classes}\nThe input held {holds}. Classes with no actual cases: {missing}.\n")
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes. An apostrophe stops it.
/// A plain number such as the class `-1` runs nothing, and is left as it is.
fn csv_text(text: &str) -> String {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let is_number = decimal::parse(text).is_some()
        && digits
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let guard = if is_formula && !is_number { "'" } else { "" };
    if text.is_empty() {
        String::new()
    } else {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    }
}
