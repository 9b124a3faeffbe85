//! A row for each class, with how many of its cases were found and missed.

use std::collections::HashSet;

use super::found::Content;
use crate::import::Refusal;
use crate::import::label;
use crate::import::limits::MAX_CLASSES;
use crate::import::number::rough_value;
use crate::import::report::{Printed, Row};
use crate::import::sheet::{Line, Sheet, joined};
use crate::import::words::{is_among, words};

const HEADINGS: [&str; 5] = [
    "correct hits right tp",
    "incorrect wrong errors misses missed misclassified fn",
    "total support samples cases count n",
    "fp",
    "predicted",
];

pub fn find(sheet: &Sheet) -> Option<Content<usize>> {
    let (head, body) = sheet
        .lines
        .split_first()
        .filter(|lines| lines.1.len() <= MAX_CLASSES + 1)?;
    // Counted from the right, since names may hold spaces.
    let places = HEADINGS.map(|list| {
        let is_named = |cell: &String| words(cell).last().is_some_and(|word| is_among(word, list));
        head.cells.iter().rev().position(is_named)
    });
    let width = places[0].and(places.iter().flatten().max())? + 1;
    let class = |line: &Line| {
        let (name, cells) = line.cells.split_at(line.cells.len().checked_sub(width)?);
        let [hits, misses, cases, alarms, predicted] =
            places.map(|at| rough_value(&cells[width - 1 - at?]));
        let (hits, cases) = (
            hits?,
            misses
                .map(|misses| misses + hits.unwrap_or(0.0))
                .or(cases)?,
        );
        let is_sound = hits.fract() == 0.0 && (0.0..=cases).contains(&hits) && !name.is_empty();
        is_sound.then(|| {
            (
                joined(name),
                hits,
                cases,
                alarms.map(|alarms| alarms + hits).or(predicted),
            )
        })
    };
    let mut classes: Vec<_> = body.iter().map(class).collect::<Option<_>>()?;
    let all: f64 = classes.iter().map(|class| class.2).sum();
    classes.pop_if(|last| 2.0 * last.2 == all && label::may_mean_total(&label::key(&last.0)));
    let names: HashSet<&String> = classes.iter().map(|class| &class.0).collect();
    (names.len() == classes.len() && names.len() > 1).then_some(())?;
    let row = |(at, (name, hits, cases, predicted)): (usize, &(String, f64, f64, Option<f64>))| {
        // Of two classes, each is predicted for the other's misses.
        let of_two = (classes.len() == 2).then(|| hits + classes[1 - at].2 - classes[1 - at].1);
        let rate = |whole: f64| format!("{:.15}", hits / whole.max(1.0));
        Some(Row {
            name: name.clone(),
            precision: rate(predicted.or(of_two)?),
            recall: rate(*cases),
            f1: None,
            support: Some(cases.to_string()),
        })
    };
    let Some(rows) = classes.iter().enumerate().map(row).collect() else {
        return Some(Content::Damage(Refusal::NoPredictedCounts));
    };
    Some(Content::Report(Printed {
        line: head.number,
        cut: sheet.cut,
        title: String::new(),
        rows,
        accuracy: None,
        may_be_models: !super::reports::names_classes(&head.text()),
    }))
}
