//! Predictions that are not laid out in columns: two lists of labels, or pandas' `value_counts`.

use super::brackets::{items, nested_lists};
use super::orientation::ROWS;
use super::values::rough_value;
use crate::import::dialogue::Dialogue;
use crate::import::outcome::{Stop, refuse};
use crate::import::words::{Role, Side, is_telling, role};

/// A list's name, which may be empty, and its items.
pub(super) type List = (String, Vec<String>);

/// The same cases as tab-separated columns, if the text has one of these forms.
pub fn as_columns(text: &str, dialogue: &mut Dialogue) -> Result<Option<String>, Stop> {
    if let Some(columns) = value_counts(text) {
        return Ok(Some(columns));
    }
    let Ok(lists) = <[List; 2]>::try_from(lists(text)?) else {
        return Ok(None);
    };
    let is_named = lists.iter().all(has_telling_name);
    if !is_named && !are_lists(&lists[0].1, &lists[1].1, dialogue)? {
        return Ok(None);
    }
    side_by_side(lists, dialogue).map(Some)
}

pub fn r_vectors_as_columns(text: &str, dialogue: &mut Dialogue) -> Result<Option<String>, Stop> {
    let vectors = super::r_vectors::read(text)?;
    vectors
        .map(|lists| side_by_side(lists, dialogue))
        .transpose()
}

fn has_telling_name((name, _): &List) -> bool {
    is_telling(name)
}

fn side_by_side(lists: [List; 2], dialogue: &mut Dialogue) -> Result<String, Stop> {
    let [(first_name, first), (second_name, second)] = &lists;
    if first.len() != second.len() {
        let (first, second) = (first.len(), second.len());
        return refuse(format!(
            "The first list has {first} values and the second has {second}. They must be equally long."
        ));
    }
    let mut columns = if lists.iter().all(has_telling_name) {
        format!("{first_name}\t{second_name}\n")
    } else {
        let side = |name: &str| match role(name) {
            Role::Side(side) => Some(side),
            role => (role == Role::Score).then_some(Side::Predicted),
        };
        let first_side = side(first_name).or(side(second_name).map(Side::other));
        let default = usize::from(first_side == Some(Side::Predicted));
        let options = ["actual classes", "predictions"];
        let chosen = dialogue.choose(ROWS, "The first list is", &options, Some(default))?;
        if chosen == 0 && first_side.is_none() {
            let assumption =
                "Nothing names the lists, so the first was taken as the actual classes.";
            dialogue.account.assumption = Some(assumption.into());
        }
        ["actual\tpredicted\n", "predicted\tactual\n"][chosen].into()
    };
    for (first, second) in first.iter().zip(second) {
        columns += &format!("{first}\t{second}\n");
    }
    Ok(columns)
}

/// Two unnamed lines might instead be a matrix, or a header and one row.
fn are_lists(first: &[String], second: &[String], dialogue: &mut Dialogue) -> Result<bool, Stop> {
    let is_header = first
        .iter()
        .any(|item| matches!(role(item), Role::Side(Side::Predicted) | Role::Score));
    let all = || first.iter().chain(second);
    let repeats = |list: &[String]| {
        list.iter()
            .enumerate()
            .take(2000)
            .any(|(index, item)| list[..index].contains(item))
    };
    if first.len() == 2 && second.len() == 2 && all().all(|item| item == "0" || item == "1") {
        let options = [
            "A matrix of counts",
            "Two lists: actual and predicted classes",
        ];
        return Ok(dialogue.choose(
            "shape",
            "Is this a matrix, or two lists of labels?",
            &options,
            None,
        )? == 1);
    }
    let is_words = all().all(|item| rough_value(item).is_none());
    let shares_items = first
        .iter()
        .take(2000)
        .filter(|item| second.contains(item))
        .count()
        * 2
        > first.len().min(2000);
    Ok(!is_header
        && (first.len().min(second.len()) > 2 || is_words)
        && (shares_items || (repeats(first) && first.len() > 3)))
}

fn lists(text: &str) -> Result<Vec<List>, Stop> {
    if let Ok([(_, rows)]) = <[_; 1]>::try_from(nested_lists(text)?) {
        return Ok(rows.into_iter().map(|row| (String::new(), row)).collect());
    }
    let name_before = |before: &str| {
        let line = before
            .lines()
            .rfind(|line| !line.trim().is_empty())
            .unwrap_or_default();
        line.split(['=', ':', '<'])
            .next()
            .unwrap_or_default()
            .trim_matches([' ', ',', ')', ';'])
            .to_owned()
    };
    for (open, close) in [("[", ']'), ("c(", ')')] {
        let pieces: Vec<_> = text
            .split(close)
            .filter_map(|piece| piece.rsplit_once(open))
            .take(3)
            .collect();
        if pieces.len() == 2
            && pieces
                .iter()
                .all(|(_, list)| list.trim().contains([',', ' ']))
        {
            return pieces
                .iter()
                .map(|(before, list)| Ok((name_before(before), items(list)?)))
                .collect();
        } else if pieces.len() == 1
            && pieces[0].1.split(',').count() > 3
            && text.lines().count() == 1
        {
            return refuse(
                "This is one flat list, which does not say how it folds into rows. Paste the matrix with a row on each line.",
            );
        }
    }
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(3)
        .collect();
    let list = |line: &&str| {
        let (name, values) = line.split_once([':', '=']).unwrap_or(("", line));
        let mut values = if values.contains([';', '\t']) {
            values
                .trim()
                .split([';', '\t'])
                .map(|value| value.trim().into())
                .collect()
        } else {
            items(values)?
        };
        let is_name = |first: &String| {
            matches!(role(first), Role::Side(_) | Role::Score) && !values[1..].contains(first)
        };
        let leads_with_name =
            name.is_empty() && values.len() > 2 && values.first().is_some_and(is_name);
        let name = if leads_with_name {
            values.remove(0)
        } else {
            name.trim().into()
        };
        Ok((name, values))
    };
    if lines.len() == 2 {
        lines.iter().map(list).collect()
    } else {
        Ok(Vec::new())
    }
}

/// pandas leaves out a first label that repeats the one above, and gives the counts no heading.
fn value_counts(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.trim().lines().collect();
    let [header, rows @ .., footer] = &lines[..] else {
        return None;
    };
    let [first, second] = header.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let second_starts = header.chars().count()
        - header
            .trim_start_matches(first)
            .trim_start()
            .chars()
            .count();
    let mut columns = format!("{first}\t{second}\tcount\n");
    let mut outer = "";
    for row in footer.contains("dtype:").then_some(rows)? {
        let (left, right) = row.split_at(row.char_indices().nth(second_starts)?.0);
        let (inner, count) = right.trim_end().rsplit_once(' ')?;
        outer = Some(left.trim())
            .filter(|label| !label.is_empty())
            .unwrap_or(outer);
        columns += &format!("{outer}\t{}\t{count}\n", inner.trim());
    }
    Some(columns)
}
