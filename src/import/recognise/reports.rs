//! Finding tables with a precision and a recall for each class.

use std::collections::HashSet;

use indexmap::IndexMap;

use crate::import::number::{is_ellipsis, is_value, rough_value};
use crate::import::report::{Printed, Row};
use crate::import::sheet::{Line, Sheet, joined};
use crate::import::words::{Role, is_among, mentions, role, words};

const PRECISION: &str = "precision pre prec ppv p user users";
const RECALL: &str = "recall rec sensitivity tpr r producer producers";
const F1: &str = "f1 f1score";
const SUPPORT: &str = "support sup n count cases samples instances images total size";
const LINES_SEARCHED: usize = 20_000;

/// Where one model's figures stand, counted from the right, since names may hold spaces.
struct Columns {
    model: String,
    precision: usize,
    recall: usize,
    f1: Option<usize>,
    support: Option<usize>,
}

/// No header is looked for from line `end` on.
pub fn find(sheet: &Sheet, end: u64) -> Vec<Printed> {
    let lines = &sheet.lines[..sheet.lines.len().min(LINES_SEARCHED)];
    let under =
        |lines: &[Line], header: usize| under_header(sheet, &lines[header], &lines[header + 1..]);
    let upright: Vec<Printed> = (0..lines.partition_point(|line| line.number < end))
        .flat_map(|header| under(lines, header))
        .collect();
    match (upright.is_empty() && end == u64::MAX)
        .then(|| turned(lines).or_else(|| beheaded(lines)))
        .flatten()
    {
        Some(mended) => under(&mended, 0),
        None => upright,
    }
}

pub fn names_classes(heading: &str) -> bool {
    mentions(heading, "class classes cls label category")
}

/// The header is easily left behind in copying, and the averages still show whose report it is.
fn beheaded(lines: &[Line]) -> Option<Vec<Line>> {
    let is_average =
        |line: &Line| line.run() == 4 && line.width < 8 && line.text().starts_with("macro avg");
    let end = lines.iter().position(is_average)?;
    let is_row = |line: &&Line| line.run() >= 4 || line.first() == "accuracy";
    let start = end - lines[..end].iter().rev().take_while(is_row).count();
    let header = Line::new(
        lines[start].number,
        ["precision", "recall", "f1", "support"],
    );
    Some([&[header], &lines[start..]].concat())
}

/// pandas saves a report with its classes across the top, unless it is transposed first.
fn turned(lines: &[Line]) -> Option<Vec<Line>> {
    let is_rate = |line: &Line| {
        [PRECISION, RECALL]
            .iter()
            .any(|list| is_among(&line.cell(0).to_lowercase(), list))
    };
    let start = lines.iter().position(is_rate)?.checked_sub(1)?;
    let width = lines[start + 1].width;
    let height = lines[start + 1..]
        .iter()
        .take(8)
        .take_while(|line| line.width == width)
        .count();
    let block = &lines[start..=start + height];
    // Spaces may have cut a heading such as “macro avg” in two.
    let missing = width
        .checked_sub(block[0].width)
        .filter(|&missing| missing < 2)?;
    let column = |index: usize| {
        let heading = index
            .checked_sub(missing)
            .map_or("", |index| block[0].cell(index));
        Line::new(
            block[0].number,
            [heading]
                .into_iter()
                .chain(block[1..].iter().map(|line| line.cell(index))),
        )
    };
    Some((0..width).map(column).collect())
}

/// A heading's other words name the model: `svm` in `svm_recall`.
fn columns(headings: &[&str]) -> Vec<Columns> {
    let named = |list: &str| {
        let model = |(place, heading): (usize, &&str)| {
            let mut words = words(heading);
            let own = words.iter().position(|word| is_among(word, list))?;
            words.remove(own);
            words.retain(|word| ![list, "class of"].iter().any(|list| is_among(word, list)));
            Some((words.join(" "), place))
        };
        let short = headings
            .iter()
            .rev()
            .enumerate()
            .filter(|heading| heading.1.len() < 60);
        let mut found: Vec<(String, usize)> = short.filter_map(model).collect();
        found.retain(|(model, _)| !mentions(model, "macro micro weighted avg mean std"));
        found.into_iter().take(100).collect::<IndexMap<_, _>>()
    };
    let has_recall =
        |heading: &&str| heading.len() < 60 && !is_value(heading) && mentions(heading, RECALL);
    if !headings.iter().any(has_recall) {
        return Vec::new();
    }
    let [precisions, recalls, supports] = [PRECISION, RECALL, SUPPORT].map(named);
    let is_f1 = |heading: &&str| {
        let spelling = heading.to_lowercase().replace([' ', '-', '_'], "");
        is_among(&spelling, F1)
    };
    let f1 = headings.iter().rev().position(is_f1);
    let set = |(model, &recall): (&String, &usize)| {
        let only = supports.values().next().filter(|_| supports.len() == 1);
        let support = supports.get(model).or(supports.get("")).or(only).copied();
        Some(Columns {
            model: model.clone(),
            precision: *precisions.get(model)?,
            recall,
            f1: f1.filter(|_| model.is_empty()),
            support,
        })
    };
    recalls.iter().rev().filter_map(set).collect()
}

fn under_header(sheet: &Sheet, head: &Line, body: &[Line]) -> Vec<Printed> {
    let mut headings: Vec<&str> = (0..head.width).map(|at| head.cell(at)).collect();
    headings.dedup_by(|word, before| {
        sheet.is_spaced() && word.eq_ignore_ascii_case("score") && mentions(before, "f")
    });
    let sets = columns(&headings);
    let places = sets
        .iter()
        .flat_map(|set| [set.precision, set.recall].into_iter().chain(set.support));
    let Some(width) = places.max().map(|place| place + 1) else {
        return Vec::new();
    };
    let label_headings = &headings[..headings.len() - width];
    let mut reports = Vec::new();
    for set in sets {
        let (rows, accuracy) = rows(sheet, body, &set, width);
        let has_rates = rows.iter().any(|row| {
            row.1.recall.contains(['.', ',', '%'])
                || (row.1.recall == "1" && row.1.precision == "1")
        });
        // A matrix of shares may have classes with these names.
        let is_label = |heading: &&str| rows.iter().any(|row| joined(&row.0) == *heading);
        if !has_rates || headings[headings.len() - width..].iter().all(is_label) {
            continue;
        }
        let model_column = label_headings
            .iter()
            .rev()
            .position(|heading| role(heading) == Role::Group);
        let are_classes = label_headings.iter().any(|heading| names_classes(heading));
        let groups = grouped(rows, model_column);
        let is_doubtful =
            groups.len() == 1 && !are_classes && (set.support.is_none() || model_column.is_some());
        let is_alone = groups.len() == 1;
        reports.extend(groups.into_iter().map(|(group, rows)| {
            Printed {
                line: head.number,
                cut: sheet.cut,
                title: format!("Line {}: the report {} {group}", head.number, set.model)
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" "),
                rows,
                accuracy: accuracy.clone().filter(|_| is_alone),
                may_be_models: is_doubtful,
            }
        }));
    }
    reports
}

/// Each row after the cells of its label, and the accuracy if a line gives it.
fn rows(
    sheet: &Sheet,
    body: &[Line],
    set: &Columns,
    width: usize,
) -> (Vec<(Vec<String>, Row)>, Option<String>) {
    let (mut rows, mut accuracy) = (Vec::new(), None);
    for line in body.iter().take(LINES_SEARCHED) {
        let cell = |place: usize| {
            line.width
                .checked_sub(place + 1)
                .map_or("", |at| line.cell(at))
                .to_owned()
        };
        let row = Row {
            name: String::new(),
            precision: cell(set.precision),
            recall: cell(set.recall),
            f1: set.f1.map(cell),
            support: set.support.map(cell),
        };
        let mut label: Vec<String> = line
            .cells
            .iter()
            .take(line.width.saturating_sub(width))
            .cloned()
            .collect();
        // An index and further rates are no part of a name, and a name may stand last.
        label.retain(|cell| {
            !cell.is_empty()
                && (sheet.is_spaced() || rough_value(cell).is_none_or(|value| value.fract() == 0.0))
        });
        label.extend(
            line.cells
                .last()
                .filter(|last| label.is_empty() && !sheet.is_spaced() && !is_value(last))
                .cloned(),
        );
        let is_sound = !label.is_empty() && is_value(&row.precision) && is_value(&row.recall);
        let is_one_number = [&row.precision]
            .into_iter()
            .chain(&row.support)
            .all(|cell| rough_value(cell) == rough_value(&row.recall));
        if line
            .cells
            .iter()
            .any(|cell| cell.eq_ignore_ascii_case("accuracy"))
            && (!is_sound || is_one_number)
        {
            accuracy = accuracy.or(line.cells.iter().find(|cell| is_value(cell)).cloned());
        } else if is_sound
            || is_ellipsis(line.first())
            || (!label.is_empty()
                && is_value(&row.recall) != is_value(&row.precision)
                && line.run() > 0
                && line.width == body[0].width)
        {
            rows.push((label, row));
        } else {
            break;
        }
    }
    (rows, accuracy)
}

/// Several models list the same classes again, each after its own name. `model_column` counts from
/// the right of a label.
fn grouped(rows: Vec<(Vec<String>, Row)>, model_column: Option<usize>) -> Vec<(String, Vec<Row>)> {
    let named = |label: &[String], row: &Row| Row {
        name: joined(label),
        ..row.clone()
    };
    let split_at = |place: &dyn Fn(usize) -> Option<usize>| {
        let mut groups = IndexMap::<String, Vec<Row>>::new();
        for (label, row) in &rows {
            let mut label = label.clone();
            let model = label.remove(place(label.len()).filter(|_| label.len() > 1)?);
            groups.entry(model).or_default().push(named(&label, row));
        }
        Some(groups).filter(|groups| groups.len() > 1 && groups.values().all(|rows| rows.len() > 1))
    };
    let whole = (
        String::new(),
        rows.iter().map(|(label, row)| named(label, row)).collect(),
    );
    if let Some(groups) =
        model_column.and_then(|column| split_at(&|length| length.checked_sub(column + 1)))
    {
        return groups.into_iter().collect();
    }
    let lists_same_classes = |groups: &IndexMap<String, Vec<Row>>| {
        let names = |rows: &Vec<Row>| {
            rows.iter()
                .map(|row| row.name.clone())
                .collect::<HashSet<_>>()
        };
        groups.values().all(|rows| names(rows) == names(&groups[0]))
    };
    let groups = split_at(&|_| Some(0))
        .filter(lists_same_classes)
        .unwrap_or_default();
    groups.into_iter().chain([whole]).collect()
}
