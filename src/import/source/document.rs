//! A JSON document, or a printed Python dict: finds the table inside, and lays it out as text.

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::{Text, json_lines, push_cell};
use crate::import::dialogue::Dialogue;
use crate::import::label::unwrapped;
use crate::import::outcome::{Stop, refuse};
use crate::import::words::{Role, Side, is_telling, role, words};

const DEEPEST: usize = 4;

type Object<'a> = IndexMap<String, &'a RawValue>;

enum Found<'a> {
    Records(Vec<&'a RawValue>),
    Table(Vec<Vec<String>>),
}

/// An object, or a list of them. Lists of numbers are read as printouts.
pub fn starts(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    head.strip_prefix(b"[")
        .unwrap_or(head)
        .trim_ascii_start()
        .starts_with(b"{")
}

/// `None` if the document holds no table, as with four named counts.
pub async fn as_text(bytes: &[u8], dialogue: &mut Dialogue) -> Result<Option<Text<'static>>, Stop> {
    let mut json = String::from_utf8_lossy(bytes);
    let first_key = json.trim_start_matches(|c: char| "[{".contains(c) || c.is_whitespace());
    if first_key.starts_with(|c: char| "'-".contains(c) || c.is_ascii_digit()) {
        json = from_python(&json).into();
    }
    let root: &RawValue = match serde_json::from_str(&json) {
        Ok(root) => root,
        Err(error) => return refuse(format!("This is not valid JSON: {error}.")),
    };
    let mut found = Vec::new();
    search(root, &mut Vec::new(), &mut found);
    let prompt = "The JSON holds several tables. Which one?";
    Ok(
        match dialogue.pick("member", prompt, found, |(path, _)| path.clone())? {
            None => None,
            Some((_, Found::Table(rows))) => Some(Text::of(tabbed(&rows))),
            Some((_, Found::Records(records))) => {
                let lines = records
                    .iter()
                    .map(|record| record.get().replace(['\n', '\r'], " ") + "\n");
                Some(json_lines::as_text(Text::of(lines.collect())).await?)
            }
        },
    )
}

/// A printed dict has single quotes, keys that are numbers, and NumPy's wrappers around values.
fn from_python(dict: &str) -> String {
    let unquoted = |piece: &str| {
        let token = piece.trim_end_matches([',', ':', '{', '}', '[', ']']);
        let mark = &piece[token.len()..];
        match unwrapped(token) {
            key if mark == ":" && !key.is_empty() => format!("\"{key}\":"),
            "None" | "nan" => format!("null{mark}"),
            value => value.to_lowercase() + mark,
        }
    };
    let convert = |(index, part): (usize, &str)| match index % 2 {
        0 => part
            .split_inclusive([',', ':', '{', '}', '[', ']'])
            .map(unquoted)
            .collect(),
        _ => serde_json::Value::from(part).to_string(),
    };
    dict.split('\'').enumerate().map(convert).collect()
}

fn tabbed(rows: &[Vec<String>]) -> String {
    let mut text = Vec::new();
    for row in rows {
        for cell in row {
            push_cell(&mut text, cell.as_bytes());
            text.push(b'\t');
        }
        text.pop();
        text.push(b'\n');
    }
    String::from_utf8_lossy(&text).into()
}

fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

fn object(value: &RawValue) -> Option<Object<'_>> {
    serde_json::from_str(value.get()).ok()
}

fn scalar(value: &RawValue) -> Option<String> {
    match value.get().as_bytes()[0] {
        b'[' | b'{' => None,
        b'"' => serde_json::from_str(value.get()).ok(),
        b'n' => Some(String::new()),
        _ => Some(value.get().into()),
    }
}

/// A flat list with fractions in it stays in one cell.
fn probabilities(value: &RawValue) -> Option<String> {
    let text = value.get();
    (text.contains('.') && !text.contains('"') && scalars(value).is_some()).then(|| text.into())
}

fn scalars(value: &RawValue) -> Option<Vec<String>> {
    list(value)?.into_iter().map(scalar).collect()
}

fn rows(value: &RawValue) -> Option<Vec<Vec<String>>> {
    list(value)
        .filter(|rows| rows.len() > 1)?
        .into_iter()
        .map(scalars)
        .collect()
}

fn search<'a>(value: &'a RawValue, path: &mut Vec<String>, found: &mut Vec<(String, Found<'a>)>) {
    let name = path.join(" › ");
    let is_record = |record: &&RawValue| record.get().starts_with('{');
    if let Some(records) = list(value).filter(|items| items.first().is_some_and(is_record)) {
        return found.push((name, Found::Records(records)));
    }
    let Some(members) = object(value).filter(|_| path.len() <= DEEPEST) else {
        return;
    };
    if let Some(table) = named_columns(&members).or_else(|| nested_rows(&members)) {
        return found.push((name, Found::Table(table)));
    }
    if are_numbered_records(&members) {
        return found.push((name, Found::Records(members.into_values().collect())));
    }
    // pandas describes its columns under “schema”, in a list that is not the data.
    for (key, member) in members.iter().filter(|(key, _)| *key != "schema") {
        path.push(key.clone());
        match rows(member) {
            Some(rows) => found.push((
                path.join(" › "),
                Found::Table(with_headings(rows, &members)),
            )),
            None => search(member, path, found),
        }
        path.pop();
    }
}

/// `{"0": {"y_true": 1, "y_pred": 0}, …}`, under any ids.
fn are_numbered_records(members: &Object) -> bool {
    let is_case = |record: Object| {
        let is_predicted = |(key, value): (&String, &&RawValue)| {
            role(key) == Role::Side(Side::Predicted) && scalar(value).is_some()
        };
        record.iter().any(is_predicted)
    };
    members.len() > 2
        && members.values().all(|member| member.get().starts_with('{'))
        && object(members[0]).is_some_and(is_case)
}

/// `{"y_true": [...], "y_pred": [...]}`, or pandas' objects keyed by row.
fn named_columns(members: &Object) -> Option<Vec<Vec<String>>> {
    let values = |member: &RawValue| {
        let cells = list(member).or_else(|| Some(object(member)?.into_values().collect()))?;
        cells
            .into_iter()
            .map(|cell| scalar(cell).or_else(|| probabilities(cell)))
            .collect::<Option<Vec<_>>>()
    };
    let named = || {
        members
            .iter()
            .filter(|(key, _)| is_telling(key))
            .filter_map(|(_, member)| values(member))
    };
    // A nested matrix with classes called “true” or “real” has as many values as keys.
    let length = named()
        .map(|column| column.len())
        .max()
        .filter(|_| named().count() > 1)?;
    let is_matrix = length == members.len()
        && nested_rows(members).is_some_and(|table| members.contains_key(&table[0][1]));
    let is_report = object(members[0]).is_some_and(|row| row.contains_key("support"));
    if is_matrix || is_report {
        return None;
    }
    let columns = members
        .iter()
        .filter_map(|(key, member)| Some((key, values(member)?)));
    let columns: Vec<_> = columns
        .filter(|(key, column)| column.len() == length || matches!(role(key), Role::Side(_)))
        .collect();
    let row = |index: usize| {
        columns
            .iter()
            .map(|(_, column)| column.get(index).cloned().unwrap_or_default())
            .collect()
    };
    let header = columns.iter().map(|(key, _)| String::clone(key)).collect();
    Some([header].into_iter().chain((0..length).map(row)).collect())
}

/// `{"cat": {"cat": 50, "dog": 3}, …}` or a classification report: each member is a row.
fn nested_rows(members: &Object) -> Option<Vec<Vec<String>>> {
    let rows: Vec<(&String, Object)> = members
        .iter()
        .filter_map(|(key, member)| Some((key, object(member)?)))
        .collect();
    let mut columns: IndexMap<&String, ()> = IndexMap::new();
    columns.extend(
        rows.iter()
            .flat_map(|(_, row)| row.keys())
            .map(|key| (key, ())),
    );
    let is_table = columns
        .keys()
        .any(|key| members.contains_key(*key) || *key == "support");
    if rows.len() < 2 || !is_table || columns.len() > 2 * crate::import::MAX_CLASSES {
        return None;
    }
    let mut table = vec![
        [String::new()]
            .into_iter()
            .chain(columns.keys().copied().cloned())
            .collect(),
    ];
    for (name, row) in &rows {
        let cells = columns.keys().map(|key| {
            row.get(*key)
                .map_or(Some(String::new()), |cell| scalar(cell))
        });
        table.push(
            [Some(String::clone(name))]
                .into_iter()
                .chain(cells)
                .collect::<Option<_>>()?,
        );
    }
    Some(table)
}

/// Adds the class names or column names that stand beside a list of rows.
fn with_headings(mut rows: Vec<Vec<String>>, members: &Object) -> Vec<Vec<String>> {
    let names_of = |listed: &[&str], length: usize| {
        let mut named = members.iter().filter(|(key, _)| {
            words(key)
                .iter()
                .any(|word| listed.contains(&word.as_str()))
        });
        named.find_map(|(_, member)| scalars(member).filter(|names| names.len() == length))
    };
    let Some(mut header) = names_of(&["labels", "classes", "names", "columns"], rows[0].len())
    else {
        return rows;
    };
    let is_square = rows.len() == header.len();
    if let Some(labels) =
        names_of(&["index"], rows.len()).or_else(|| is_square.then(|| header.clone()))
    {
        rows.iter_mut()
            .zip(labels)
            .for_each(|(row, label)| row.insert(0, label));
        header.insert(0, String::new());
    }
    rows.insert(0, header);
    rows
}
