//! Vectors and factors as R prints them: under their names, or after each line's first position.

use std::collections::HashSet;

use super::console::{spread, text};
use super::lists::two_lists;
use crate::import::Refusal;
use crate::import::sheet::Sheet;

const WIDEST_LEVEL: usize = 80;

#[derive(Default)]
struct Printed<'a> {
    /// The command above it.
    name: &'a str,
    lines: Vec<&'a str>,
    levels: Option<&'a str>,
}

/// The two vectors, if the text is that and nothing else.
pub fn pair(lines: &[&str]) -> Option<Sheet> {
    let vectors = <[Printed; 2]>::try_from(separate(lines)).ok()?;
    vectors
        .iter()
        .find(|vector| vector.levels.is_some() || position(vector.lines[0]).is_some())?;
    match vectors
        .each_ref()
        .map(|vector| Some((vector.name.into(), vector.items()?)))
    {
        [Some(first), Some(second)] => Some(two_lists([first, second], false)),
        _ => (vectors.iter().all(|vector| vector.levels.is_some()))
            .then(|| Sheet::damaged(Refusal::UncutFactors)),
    }
}

fn separate<'a>(lines: &[&'a str]) -> Vec<Printed<'a>> {
    let mut vectors = Vec::new();
    let mut open = Printed::default();
    for line in lines.iter().filter(|line| !line.trim().is_empty()) {
        let command = line.strip_prefix("> ");
        let starts_another =
            command.is_some() || open.levels.is_some() || matches!(position(line), Some((1, _)));
        if starts_another && !open.lines.is_empty() {
            vectors.push(std::mem::take(&mut open));
        }
        match (command, line.split_once("Levels: ")) {
            (Some(command), _) => open.name = command.trim(),
            (_, Some((_, levels))) => open.levels = Some(levels),
            _ => open.lines.push(line),
        }
    }
    vectors.extend(Some(open).filter(|open| !open.lines.is_empty()));
    vectors
}

/// `[12] a b` gives 12 and `a b`.
fn position(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    Some((number.parse().ok()?, rest))
}

impl Printed<'_> {
    fn items(&self) -> Option<Vec<String>> {
        if position(self.lines[0]).is_none() {
            return self.named_items();
        }
        // Labels are padded to one width, and may hold spaces.
        let of_width = |width| self.numbered_items(&|line| padded_items(line, width));
        let widest_first = self.levels.and_then(|levels| {
            let mut readings = (1..=WIDEST_LEVEL).rev().filter_map(of_width);
            readings.find(|items| are_levels(items, levels))
        });
        widest_first.or_else(|| self.numbered_items(&plain_items))
    }

    fn numbered_items(&self, cut: &dyn Fn(&str) -> Option<Vec<String>>) -> Option<Vec<String>> {
        let mut items = Vec::new();
        for line in &self.lines {
            let (_, rest) = position(line).filter(|(first, _)| *first == items.len() + 1)?;
            items.extend(cut(rest)?);
        }
        Some(items)
    }

    /// Each line of names has its values under it, both set to the right.
    fn named_items(&self) -> Option<Vec<String>> {
        let (mut items, mut names) = (Vec::new(), HashSet::new());
        for pair in self.lines.chunks(2) {
            let (above, values) = (spread(pair[0].trim_end()), spread(pair.get(1)?.trim_end()));
            let mut start = 0;
            for end in (1..=above.len())
                .filter(|&end| above[end - 1] != ' ' && above.get(end).is_none_or(|&c| c == ' '))
            {
                let is_under =
                    *values.get(end - 1)? != ' ' && values.get(end).is_none_or(|&c| c == ' ');
                (is_under && names.insert(text(&above[start..end]))).then_some(())?;
                items.push(text(&values[start..end]).trim_matches('"').into());
                start = end;
            }
            (start == values.len()).then_some(())?;
        }
        Some(items)
    }
}

fn padded_items(line: &str, width: usize) -> Option<Vec<String>> {
    let columns = spread(line.trim_end());
    let item = |cell: &[char]| {
        (cell[0] != ' ' && cell.get(width).is_none_or(|&c| c == ' ')).then(|| text(cell))
    };
    columns.chunks(width + 1).map(item).collect()
}

/// Whether two or more different items each have a place of their own in the list of levels.
fn are_levels(items: &[String], levels: &str) -> bool {
    let mut distinct: Vec<&String> = items.iter().filter(|item| *item != "<NA>").collect();
    distinct.sort_by_key(|item| (std::cmp::Reverse(item.len()), *item));
    distinct.dedup();
    let mut unused = format!(" {levels} ");
    let is_constant = distinct.len() == 1 && *distinct[0] != levels;
    (distinct.len() > 1 || is_constant)
        && distinct.iter().all(|item| {
            let place = format!(" {item} ");
            let is_listed = unused.contains(&place);
            unused = unused.replacen(&place, " \n ", 1);
            is_listed
        })
}

/// Strings in quotes, or single words.
fn plain_items(line: &str) -> Option<Vec<String>> {
    if line.contains('"') {
        let has_only_quoted = line.split('"').step_by(2).all(|gap| gap.trim().is_empty());
        return has_only_quoted.then(|| {
            line.split('"')
                .skip(1)
                .step_by(2)
                .map(String::from)
                .collect()
        });
    }
    let words: Vec<String> = line.split_whitespace().map(String::from).collect();
    let is_even = |width| padded_items(line, width).as_ref() == Some(&words);
    let is_word = |word: &String| {
        word.parse::<f64>().is_err() && !matches!(&word[..], "NA" | "TRUE" | "FALSE")
    };
    (!words.iter().any(is_word) || (1..=WIDEST_LEVEL).any(is_even)).then_some(words)
}
