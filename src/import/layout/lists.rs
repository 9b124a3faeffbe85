//! The actual classes and the predictions as two lists.

use std::collections::HashSet;

use super::lines::{numbered, side_by_side};
use crate::import::number::is_value;
use crate::import::sheet::{Sheet, Structure};
use crate::import::words::{Role, Side, is_telling, role};
use crate::import::{Refusal, literal};

/// A list's name, which may be empty, and its items.
pub type List = (String, Vec<String>);

pub fn two_lists(lists: [List; 2], are_masks: bool) -> Sheet {
    match lists.each_ref().map(|list| list.1.len()) {
        [first, second] if first != second => Sheet::damaged(Refusal::UnequalLists(first, second)),
        _ => Sheet::shaped(Structure::Lists { are_masks }, side_by_side(lists.into())),
    }
}

/// Without telling names, two rows might instead be a matrix, or a header and one case.
pub fn if_labels(lists: [List; 2]) -> Option<Sheet> {
    let [(_, first), (_, second)] = &lists;
    let (seen, all) = (HashSet::<&String>::from_iter(second), || {
        first.iter().chain(second)
    });
    let shares_items = 2 * first.iter().filter(|item| seen.contains(item)).count() > first.len();
    let repeats = first.len() > 3 && HashSet::<&String>::from_iter(first).len() < first.len();
    let is_header = || {
        first
            .iter()
            .take(2000)
            .any(|item| matches!(role(item), Role::Side(Side::Predicted) | Role::Score))
    };
    let is_long = first.len().min(second.len()) > 2 || !all().any(|item| is_value(item));
    let are_named = lists.iter().all(|list| is_telling(&list.0));
    let are_alike = first.len() == second.len() && is_long && (shares_items || repeats);
    (are_named || (are_alike && !is_header())).then(|| two_lists(lists, false))
}

/// `actual: 0 1 1` over `predicted: 0 1 0`, with any separator, and with or without the names.
pub fn on_two_lines(lines: &[&str]) -> Option<Sheet> {
    let list = |line: &str| {
        let named = line
            .split_once([':', '='])
            .filter(|(name, _)| !name.contains([',', '\t', '<', '>']));
        let (name, values) = named.unwrap_or(("", line));
        let mut items: Vec<String> = match values.contains([';', '\t']) {
            true => values
                .trim()
                .split([';', '\t'])
                .map(|item| item.trim().into())
                .collect(),
            false => {
                let bracketed = format!("[{values}]");
                let list = literal::parse(&bracketed, 0).ok()?.0;
                list.items
                    .iter()
                    .map(|item| item.is_scalar().then(|| item.text()))
                    .collect::<Option<_>>()?
            }
        };
        let (first, others) = items
            .split_first()
            .filter(|(_, others)| !others.iter().all(|item| item.contains('=')))?;
        let is_name = matches!(role(first), Role::Side(_) | Role::Score) && !others.contains(first);
        let name = if name.is_empty() && others.len() > 1 && is_name {
            items.remove(0)
        } else {
            name.trim().into()
        };
        Some((name, items))
    };
    let lists = match numbered(lines).take(4).collect::<Vec<_>>()[..] {
        [first, second] => [list(first.1)?, list(second.1)?],
        // A row of ids may stand over two named rows of labels, which repeat as counts seldom do.
        [_, first, second] => Some([list(first.1)?, list(second.1)?]).filter(|lists| {
            lists.iter().all(|(name, items)| {
                is_telling(name) && items.len() > 2 * HashSet::<&String>::from_iter(items).len()
            })
        })?,
        _ => return None,
    };
    if_labels(lists)
}
