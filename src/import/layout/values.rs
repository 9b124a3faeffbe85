//! The tables inside JSON documents, and inside the lists and dicts of printouts and code.

use std::borrow::Borrow;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::lines::side_by_side;
use super::lists::{if_labels, two_lists};
use crate::import::Refusal;
use crate::import::limits::{MAX_COLUMNS, MAX_SHEET_CELLS};
use crate::import::literal::{self, SyntaxError, Value};
use crate::import::number::{is_blank, is_ellipsis, is_value};
use crate::import::sheet::{Cut, Line, Sheet, Structure};
use crate::import::words::{Role, Side, is_telling, role, words};

const DEEPEST: usize = 5;
/// A bracket that opens no value may have been read to the end of the text.
const MOST_FAULTS: usize = 20;

/// A value with its key or its variable's name, and its line.
type Member<'v, 'a> = (String, &'v Value<'a>, u64);

/// The sheets of a text that is one object, or one list of them.
pub fn document(text: &str) -> Option<Vec<Sheet>> {
    let mut rest = text.trim().strip_prefix('[').unwrap_or(text).trim();
    let (is_list, mut fault) = (rest.len() < text.trim().len(), None);
    rest.strip_prefix('{')?;
    // One object at a time, since a long list of them would take ten times its size.
    let mut objects = std::iter::from_fn(|| {
        let parsed = rest.starts_with('{').then(|| literal::parse(rest, 0))?;
        let (object, end) = parsed.map_err(|found| fault = Some(found)).ok()?;
        rest = rest[end..].trim_start_matches([',', ' ', '\t', '\n']);
        Some(object)
    });
    let sheets = match is_list {
        true => Some(vec![records(objects.map(|object| (None, object)))]),
        false => objects
            .next()
            .map(|object| search(&[(String::new(), &object, 1)], "", 0)),
    };
    let damaged = |refusal| Some(vec![Sheet::damaged(refusal)]);
    match (fault, rest, is_list) {
        (Some(SyntaxError::TooDeep), ..) => damaged(Refusal::TooDeep(1)),
        (Some(_), ..) | (_, "", true) => damaged(Refusal::BrokenJson(1)),
        (_, "]", true) | (_, "", false) => sheets,
        _ => None,
    }
}

/// The sheets of the values that stand anywhere in a text, and the text without its lists of lists.
pub fn scattered(text: &str) -> (Vec<Sheet>, String) {
    let (mut rest, mut kept) = (String::new(), 0);
    let (mut found, mut sheets) = (Vec::new(), Vec::new());
    let (mut done, mut line, mut faults) = (0, 1, 0);
    for (at, _) in text.match_indices(['[', '{', '(']) {
        let before = &text[done.min(at)..at];
        let is_vector = before
            .strip_suffix('c')
            .is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
        // After a name a bracket takes an index, and after an escape it starts a colour.
        let is_index = before.ends_with(|c: char| c.is_alphanumeric() || c == '\u{1b}');
        if at < done
            || faults > MOST_FAULTS
            || !(is_vector || !(is_index || text[at..].starts_with('(')))
        {
            continue;
        }
        line += before.matches('\n').count() as u64;
        let (name, is_nested) = (
            name_in(before),
            text[at + 1..].trim_start().starts_with('['),
        );
        done = at + 1;
        match literal::parse(text, at) {
            Ok((value, end)) => {
                if is_telling(&name) && text[end..].trim_start_matches(' ').starts_with(['*', '+'])
                {
                    return (vec![Sheet::damaged(Refusal::ComputedList(line))], rest);
                }
                let breaks = text[at..end].matches('\n').count();
                if is_nested && breaks > 0 {
                    rest.extend([&text[kept..at], &"\n".repeat(breaks)]);
                    kept = end;
                }
                found.extend((value.items.len() > 1).then_some((name, value, line)));
                (done, line) = (end, line + breaks as u64);
            }
            Err(fault) => {
                let is_data = is_nested || (fault == SyntaxError::Unclosed && is_telling(&name));
                sheets.extend(is_data.then(|| Sheet::damaged(Refusal::UnclosedList(line))));
                faults += 1;
            }
        }
    }
    let members: Vec<Member> = found
        .iter()
        .map(|(name, value, line)| (name.clone(), value, *line))
        .collect();
    if let [(_, list, _)] = members[..]
        && list.items.len() > 3
        && scalars(list).is_some()
        && !text.trim().contains('\n')
    {
        sheets.push(Sheet::damaged(Refusal::FlatList));
    }
    sheets.truncate(1);
    sheets.extend(search(&members, "", 0));
    // JSON Lines, in a fence or a log.
    let objects = || members.iter().filter(|member| member.1.is_object());
    if sheets.is_empty() && objects().count() > 2 {
        sheets.push(records(objects().map(|member| (None, member.1))));
    }
    (sheets, rest + &text[kept..])
}

/// What a value is assigned to, or else the last thing written before it.
fn name_in(before: &str) -> String {
    let mut lines = before
        .rsplit('\n')
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take(2);
    let is_call =
        |line: &&str| line.ends_with('(') && !line.contains(['=', ':', '<']) || *line == "c";
    let line = lines.find(|line| !is_call(line)).unwrap_or_default();
    let name = line
        .rsplit_once(['=', ':', '<'])
        .map_or(line, |assigned| assigned.0);
    let name = name
        .trim_end_matches(')')
        .rsplit(['(', ',', ';'])
        .next()
        .unwrap_or_default();
    name.trim_matches([' ', '>', '"', '\'']).into()
}

fn scalars(list: &Value) -> Option<Vec<String>> {
    let items = list.is_list().then_some(&list.items)?.iter();
    items
        .map(|item| item.is_scalar().then(|| item.text()))
        .collect()
}

fn search(members: &[Member], path: &str, depth: usize) -> Vec<Sheet> {
    let titled = |title: &str, sheet| Sheet {
        title: title.into(),
        ..sheet
    };
    if let Some(sheet) = nested_rows(members)
        .or_else(|| named_columns(members))
        .or_else(|| counted_pairs(members))
    {
        return vec![titled(path, sheet)];
    }
    let flat = members
        .iter()
        .filter_map(|member| Some((member.0.clone(), scalars(member.1)?)));
    let pair = (depth == 0).then(|| if_labels(flat.take(3).collect::<Vec<_>>().try_into().ok()?));
    let mut sheets = Vec::from_iter(pair.flatten());
    // pandas describes its columns under “schema”, in a list that is not the data.
    for (key, value, line) in members
        .iter()
        .filter(|member| member.0 != "schema" && depth < DEEPEST)
    {
        let path = if depth > 1 {
            format!("{path} › {key}")
        } else {
            key.clone()
        };
        if value.is_object() {
            let inner: Vec<Member> = value
                .members()
                .map(|(key, value)| (key.into(), value, *line))
                .collect();
            sheets.extend(search(&inner, &path, depth + 1));
        } else if value.items.first().is_some_and(Value::is_object) {
            sheets.push(titled(
                &path,
                records(value.items.iter().map(|record| (None, record))),
            ));
        } else if value.items.len() > 1 && value.items.iter().any(Value::is_list) {
            sheets.extend(rows(value, members, *line).map(|sheet| titled(&path, sheet)));
        }
    }
    sheets
}

/// Objects as rows, each perhaps after its name. Values pair by key.
fn records<'v, 'a>(
    objects: impl Iterator<Item = (Option<&'v String>, impl Borrow<Value<'a>>)>,
) -> Sheet {
    let (mut keys, mut lines, mut size) =
        (IndexSet::<String, FxBuildHasher>::default(), Vec::new(), 0);
    for (number, (name, object)) in (1..).zip(objects) {
        let mut cells = Vec::with_capacity(keys.len());
        let mut place = |key: &str, text: String| {
            let column = keys
                .get_index_of(key)
                .unwrap_or_else(|| keys.insert_full(key.into()).0);
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        };
        name.inspect(|&name| place("", name.clone()));
        for (key, value) in object.borrow().flattened() {
            place(&key, value.text());
        }
        size += cells.len();
        if keys.len() > MAX_COLUMNS || size > MAX_SHEET_CELLS {
            return Sheet::damaged(Refusal::TooManyColumns);
        }
        lines.push(Line::new(number, cells));
    }
    lines.iter_mut().for_each(|line| line.width = keys.len());
    lines.insert(0, Line::new(0, keys));
    Sheet::shaped(Structure::Unknown, lines)
}

/// Objects in an object: a matrix, a report, or cases under their ids.
fn nested_rows(members: &[Member]) -> Option<Sheet> {
    let rows: Vec<&Member> = members
        .iter()
        .filter(|member| member.1.is_object())
        .collect();
    let names: IndexSet<&String> = rows.iter().map(|row| &row.0).collect();
    let cells = |row: &&Member| -> Vec<String> {
        let scalars = row.1.members().filter(|cell| cell.1.is_scalar());
        scalars.map(|cell| cell.0.into()).collect()
    };
    let first = cells(
        rows.first()
            .filter(|_| rows.len() > 1 && !names.contains(&String::new()))?,
    );
    let is_matrix = rows
        .iter()
        .any(|row| cells(row).iter().any(|key| names.contains(key)));
    let is_report = first.iter().any(|key| key == "recall")
        || ["precision", "recall"]
            .iter()
            .all(|&name| names.contains(&name.to_owned()));
    let is_cases = rows.len() > 2
        && first
            .iter()
            .any(|key| role(key) == Role::Side(Side::Predicted));
    let shape = if is_matrix && !(is_report && first.iter().any(|key| !names.contains(key))) {
        Structure::NestedMatrix
    } else {
        Structure::Unknown
    };
    (is_matrix || is_report || is_cases).then(|| {
        match records(rows.iter().map(|row| (Some(&row.0), row.1))) {
            sheet if sheet.shape == Structure::Unknown => Sheet { shape, ..sheet },
            damaged => damaged,
        }
    })
}

/// `{"y_true": [...], "y_pred": [...]}`, or the same with objects, whose values pair by key.
fn named_columns(members: &[Member]) -> Option<Sheet> {
    let is_column =
        |member: &&Member| member.1.items.len() > 1 && !member.1.items.iter().any(Value::is_object);
    let columns: Vec<&Member> = members.iter().filter(is_column).collect();
    let telling: Vec<&Member> = columns
        .iter()
        .copied()
        .filter(|column| is_telling(&column.0))
        .collect();
    let is_predicted = |column: &&Member| matches!(role(&column.0), Role::Side(_) | Role::Score);
    let lead = telling
        .iter()
        .min_by_key(|column| role(&column.0) != Role::Side(Side::Actual))?
        .1;
    if telling.len() < 2 || !telling.iter().any(is_predicted) {
        return None;
    }
    let has_ellipsis = |value: &Value| {
        value
            .items
            .iter()
            .any(|item| is_ellipsis(item.source.split(' ').next().unwrap_or_default()))
    };
    if telling.iter().any(|column| has_ellipsis(column.1)) {
        return Some(Sheet::damaged(Refusal::Abbreviated));
    }
    let keys: IndexSet<_> = telling
        .iter()
        .flat_map(|column| column.1.members().map(|cell| cell.0))
        .collect();
    let cells = |(name, column, _): &Member| {
        let mut keyed: IndexMap<_, &Value> = column.members().collect();
        let cell = |key| keyed.swap_remove(key).map(Value::text).unwrap_or_default();
        let listed = || column.items.iter().map(Value::text).collect();
        (
            name.clone(),
            if column.is_object() {
                keys.iter().map(cell).collect()
            } else {
                listed()
            },
        )
    };
    if let [first, second] = telling[..] {
        if let [Some(one), Some(other)] = [first, second].map(mask) {
            return Some(two_lists([one, other], true));
        } else if columns.len() == 2
            || (first.1.is_list() && first.1.items.len() != second.1.items.len())
        {
            return Some(two_lists([cells(first), cells(second)], false));
        }
    }
    let belongs = |column: &&Member| {
        column.1.is_object() == lead.is_object()
            && (lead.is_object() || column.1.items.len() == lead.items.len())
    };
    Some(Sheet::shaped(
        Structure::Unknown,
        side_by_side(columns.into_iter().filter(belongs).map(cells).collect()),
    ))
}

/// Counts under pairs of labels, as in `{(0, 1): 6}`. Nothing says which label is the actual one.
fn counted_pairs(members: &[Member]) -> Option<Sheet> {
    let row = |(number, (key, count, _)): (u64, &Member)| {
        let pair = scalars(&literal::parse(key, 0).ok()?.0).filter(|pair| pair.len() == 2)?;
        Some(Line::new(number, pair.into_iter().chain([count.text()])))
    };
    let mut lines: Vec<Line> = (1..).zip(members).map(row).collect::<Option<_>>()?;
    lines.insert(
        0,
        Line::new(0, ["first of each pair", "second of each pair", "count"]),
    );
    (members.len() > 1).then(|| Sheet::new(Cut::Keys, lines))
}

/// Rows of whole numbers as one list, unless each row marks a single class.
fn mask((name, rows, _): &Member) -> Option<(String, Vec<String>)> {
    let rows: Vec<Vec<String>> = rows.items.iter().map(scalars).collect::<Option<_>>()?;
    let numbers = |row: &Vec<String>| {
        row.iter()
            .map(|cell| cell.trim_end_matches('.').parse().ok())
            .collect::<Option<Vec<u32>>>()
    };
    let is_one_hot = |row: &Vec<u32>| {
        row.len() == 1 || row.iter().map(|&cell| u64::from(cell)).sum::<u64>() == 1
    };
    let whole: Vec<_> = rows.iter().map(numbers).collect::<Option<_>>()?;
    (!whole.iter().all(is_one_hot)).then(|| (name.clone(), rows.concat()))
}

/// A list of lists, under any names of classes or columns that stand beside it.
fn rows(list: &Value, siblings: &[Member], line: u64) -> Option<Sheet> {
    let Some(mut rows) = list.items.iter().map(scalars).collect::<Option<Vec<_>>>() else {
        let is_stack = list
            .items
            .iter()
            .all(|item| item.items.first().is_some_and(Value::is_list));
        let is_cut = list.source.contains("...").then_some(Refusal::Abbreviated);
        return is_cut
            .or(is_stack.then_some(Refusal::Stack))
            .map(Sheet::damaged);
    };
    let (height, width) = (rows.len(), rows[0].len());
    let names_of = |listed: &[&str], length: usize| {
        let is_named = |member: &&Member| {
            words(&member.0)
                .iter()
                .any(|word| listed.contains(&word.as_str()))
        };
        let mut lists = siblings
            .iter()
            .take(100)
            .filter(is_named)
            .filter_map(|member| scalars(member.1));
        lists.find(|names| names.len() == length)
    };
    let are_numbers = rows
        .iter()
        .flatten()
        .filter(|cell| is_value(cell) || is_blank(cell))
        .count()
        * 2
        > height * width;
    let shape = match names_of(&["labels", "classes", "names", "columns"], width) {
        Some(mut header) => {
            let is_frame = names_of(&["columns"], width).is_some()
                && header.iter().filter(|name| is_telling(name)).count() > 1;
            let is_matrix = are_numbers && height == width && !is_frame;
            if let Some(labels) = names_of(&["index"], height).or(is_matrix.then(|| header.clone()))
            {
                rows.iter_mut()
                    .zip(labels)
                    .for_each(|(row, label)| row.insert(0, label));
                header.insert(0, String::new());
            }
            rows.insert(0, header);
            if is_matrix {
                Structure::Matrix { has_labels: true }
            } else {
                Structure::Unknown
            }
        }
        None if height == 2 && width > 2 => {
            let lists = <[_; 2]>::try_from(rows).ok()?;
            return if_labels(lists.map(|items| (String::new(), items)));
        }
        None if are_numbers && width > 1 && (width > 2 || height < 4) => {
            Structure::Matrix { has_labels: false }
        }
        None => Structure::Unknown,
    };
    Some(Sheet::shaped(
        shape,
        (line..)
            .zip(rows)
            .map(|(number, row)| Line::new(number, row))
            .collect(),
    ))
}
