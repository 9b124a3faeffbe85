//! A row for each class, with how many of its cases were found and missed.

use std::collections::HashSet;

use super::found::{Content, Found, Grounds};
use crate::import::count_names::{FN, FP, TP, named_cells};
use crate::import::limits::MAX_CLASSES;
use crate::import::number::rough_value;
use crate::import::report::{Printed, Row};
use crate::import::sheet::{Line, Sheet, joined};
use crate::import::words::mentions;
use crate::import::{Refusal, label};
use crate::text::decimal;

const LINES_BEFORE_HEADER: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Count {
    Hits,
    Misses,
    FalseAlarms,
    Predicted,
    Cases,
}

fn count_named(heading: &str) -> Option<Count> {
    let has = |list| mentions(heading, list);
    Some(match named_cells(heading)[..] {
        _ if heading.contains('%') || has("rate percent accuracy") => return None,
        [TP] => Count::Hits,
        [FN] => Count::Misses,
        [FP] => Count::FalseAlarms,
        _ if has("incorrect incorrectly wrong errors missed misclassified") => Count::Misses,
        _ if has("correct correctly right") => Count::Hits,
        _ if has("predicted classified") => Count::Predicted,
        _ if has("total totals support samples cases count n actual reference") => Count::Cases,
        _ => return None,
    })
}

/// All are written, so that the rate does not pass for a rounded one.
fn to_15_places(rate: f64) -> String {
    let digits = format!("{:016}", (rate * 1e15).round() as u64);
    let (whole, fraction) = digits.split_at(digits.len() - 15);
    [whole, fraction].join(".")
}

struct Class {
    name: String,
    hits: f64,
    cases: f64,
    predicted: Option<f64>,
}

pub fn find(sheet: &Sheet) -> Option<Found> {
    let names_hits = |line: &Line| {
        line.width < 100
            && line.filled() > 2
            && line
                .cells
                .iter()
                .any(|cell| count_named(cell) == Some(Count::Hits))
    };
    let start = sheet
        .lines
        .iter()
        .take(LINES_BEFORE_HEADER)
        .position(names_hits)?;
    let (head, body) = sheet.lines[start..]
        .split_first()
        .filter(|lines| lines.1.len() <= MAX_CLASSES + 1)?;
    // Counted from the right, since names may hold spaces.
    let counts = Vec::from_iter((0..head.width).rev().map(|at| count_named(head.cell(at))));
    let place = |count| counts.iter().position(|&named| named == Some(count));
    let width = place(Count::Hits).and(
        counts[..counts.len().saturating_sub(usize::from(!sheet.is_spaced()))]
            .iter()
            .rposition(Option::is_some),
    )? + 1;
    let class = |line: &Line| {
        let name = joined(line.cells.get(..line.width.checked_sub(width)?)?);
        let value =
            |count| rough_value(line.cell(line.width - 1 - place(count).filter(|&at| at < width)?));
        let hits = value(Count::Hits)?;
        let cases = value(Count::Misses)
            .map(|misses| misses + hits)
            .or(value(Count::Cases))?;
        let predicted = value(Count::FalseAlarms)
            .map(|alarms| alarms + hits)
            .or(value(Count::Predicted));
        let is_sound = hits.fract() == 0.0 && (0.0..=cases).contains(&hits) && !name.is_empty();
        is_sound.then_some(Class {
            name,
            hits,
            cases,
            predicted,
        })
    };
    let is_total =
        |name: &str| label::may_mean_total(&label::key(name)) || mentions(name, "overall");
    let mut classes = Vec::from_iter(body.iter().map(class));
    let all: f64 = classes.iter().flatten().map(|class| class.cases).sum();
    classes.pop_if(|last| {
        last.as_ref().is_none_or(|last| 2.0 * last.cases == all)
            && is_total(body[body.len() - 1].first())
    });
    let classes: Vec<Class> = classes.into_iter().collect::<Option<_>>()?;
    let names: HashSet<&String> = classes.iter().map(|class| &class.name).collect();
    // A list of cases may have a column of ones and zeros under “correct”.
    (names.len() == classes.len()
        && names.len() > 1
        && classes.iter().any(|class| class.hits > 1.0))
    .then_some(())?;
    let row = |(at, class): (usize, &Class)| {
        // Of two classes, each is predicted for the other's misses.
        let of_two =
            (classes.len() == 2).then(|| class.hits + classes[1 - at].cases - classes[1 - at].hits);
        let rate = |whole: f64| to_15_places(class.hits / whole.max(1.0));
        Some(Row {
            name: class.name.clone(),
            precision: rate(class.predicted.or(of_two)?),
            recall: rate(class.cases),
            f1: None,
            support: Some(decimal::text(class.cases)),
        })
    };
    let Some(rows) = classes.iter().enumerate().map(row).collect() else {
        return Some((
            Grounds::RatesByClass,
            Content::Damage(Refusal::NoPredictedCounts),
        ));
    };
    // Rows of rival models have the same four headings, but not one prediction for each case.
    let surplus: Option<f64> = classes
        .iter()
        .map(|class| Some(class.predicted? - class.cases))
        .sum();
    let are_rivals = classes.iter().all(|class| class.cases == classes[0].cases);
    let are_classes = super::reports::names_classes(&head.text());
    let grounds = if surplus == Some(0.0) && (are_classes || !are_rivals) {
        Grounds::CountsByClass
    } else {
        Grounds::RatesByClass
    };
    let report = Printed {
        line: head.number,
        cut: sheet.cut,
        title: String::new(),
        rows,
        accuracy: None,
        may_be_models: !are_classes,
    };
    Some((grounds, Content::Report(report)))
}
