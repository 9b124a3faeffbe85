//! A case or a class on each line, with its values named: `Predicted: fox, Actual: dog` or `true=1 pred=0`.

use indexmap::IndexSet;

use super::lines::numbered;
use crate::import::number::is_value;
use crate::import::sheet::{Cut, Line, Sheet};
use crate::import::words::{Role, is_telling, role};

const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

/// `cat` of `cat (57.2%)` or `cat (conf 0.57)`.
fn without_confidence(value: &str) -> &str {
    let is_share = |remark: &str| {
        remark.contains(['.', '%']) && remark.rsplit(' ').next().is_some_and(is_value)
    };
    let parts = value
        .strip_suffix(')')
        .and_then(|value| value.rsplit_once(" ("));
    parts
        .filter(|parts| is_share(parts.1))
        .map_or(value, |parts| parts.0)
}

/// Each value after its name. A counter before a name, as in `Image 3: Predicted`, is no part of it.
fn pairs(line: &str) -> Vec<(&str, &str)> {
    let pair = |piece| match str::rsplit_once(piece, [':', '='])
        .filter(|named| named.0.contains(char::is_alphabetic))
    {
        Some((name, value)) => (
            name.rsplit([':', ']', '-']).next().unwrap_or(name).trim(),
            without_confidence(value.trim()).trim_matches('"'),
        ),
        None => ("value", piece.trim()),
    };
    let (has_separators, mut is_quoted) = (line.contains(SEPARATORS), false);
    let pieces = line.split(|c: char| {
        is_quoted ^= c == '"';
        !is_quoted
            && if has_separators {
                SEPARATORS.contains(&c)
            } else {
                c == ' '
            }
    });
    let mut pairs = Vec::from_iter(pieces.filter(|piece| !piece.is_empty()).map(pair));
    // Nor is a verdict, as in `✅ Expected` and `❌ Expected`.
    if let Some((name, _)) = pairs.first_mut() {
        *name = name
            .split(' ')
            .find(|word| matches!(role(word), Role::Side(_)))
            .unwrap_or(name);
    }
    pairs
}

pub fn is_case(line: &str) -> bool {
    let is_plain = line.len() < 2000
        && line.contains([':', '='])
        && !line.contains('{')
        && !line.contains("\":");
    let pairs = if is_plain { pairs(line) } else { Vec::new() };
    let telling = || {
        pairs.iter().filter(|(name, value)| {
            !value.is_empty() && !value.starts_with(['[', '(']) && is_telling(name)
        })
    };
    telling().count() > 1 && telling().any(|pair| matches!(role(pair.0), Role::Side(_)))
}

/// Lines between the cases stay in as rows with no labels, to be listed as set aside.
pub fn on_each_line(lines: &[&str]) -> Option<Sheet> {
    (numbered(lines)
        .take(20)
        .filter(|line| is_case(line.1))
        .count()
        > 2)
    .then_some(())?;
    let (mut names, mut rows) = (IndexSet::new(), Vec::new());
    for (number, line) in numbered(lines).skip_while(|line| !is_case(line.1)) {
        let mut cells = Vec::new();
        for (name, value) in pairs(line) {
            let column = names.insert_full(name).0;
            cells.resize(cells.len().max(column + 1), "");
            cells[column] = value;
        }
        (names.len() < 100).then_some(())?;
        rows.push(Line::new(number, cells));
    }
    rows.iter_mut().for_each(|row| row.width = names.len());
    rows.insert(0, Line::new(0, names));
    Some(Sheet::new(Cut::Drawn, rows))
}

/// A class on each line, as in `Class cat: precision=0.80, recall=0.90`.
pub fn of_classes<'a>(lines: &[&'a str]) -> Option<Sheet> {
    let class = |(number, line): (u64, &'a str)| {
        let (class, figures) = line.split_once([':', '|'])?;
        let (word, class) = class.trim().split_once(' ')?;
        word.eq_ignore_ascii_case("class")
            .then(|| (number, [vec![(word, class)], pairs(figures)].concat()))
    };
    let classes = Vec::from_iter(numbered(lines).filter_map(class));
    let [(number, first), _, ..] = &classes[..] else {
        return None;
    };
    let names = |pairs: &[(&'a str, &'a str)]| Vec::from_iter(pairs.iter().map(|pair| pair.0));
    let header = names(first);
    // Leaving out a line with other figures would leave its class out of the mean.
    let is_regular = classes.iter().all(|class| names(&class.1) == header);
    let rows = classes
        .iter()
        .map(|(number, pairs)| Line::new(*number, pairs.iter().map(|pair| pair.1)));
    is_regular.then(|| {
        Sheet::new(
            Cut::Drawn,
            [Line::new(*number, header)]
                .into_iter()
                .chain(rows)
                .collect(),
        )
    })
}

/// A case on two lines, `Actual: dog` and `Predicted: fox`, among lines of other things.
pub fn on_two_lines_each<'a>(lines: &[&'a str]) -> Option<Sheet> {
    let side = |(number, line): (u64, &'a str)| {
        let (name, value) = line
            .split_once(':')
            .filter(|named| named.0.len() < 30 && !named.1.contains([':', '[']))?;
        matches!(role(name), Role::Side(_))
            .then(|| (number, name.trim(), without_confidence(value.trim())))
    };
    let sides = Vec::from_iter(numbered(lines).filter_map(side));
    let (cases @ [[first, second], _, _, ..], []) = sides.as_chunks() else {
        return None;
    };
    let is_regular = role(first.1) != role(second.1)
        && cases
            .iter()
            .all(|[one, other]| one.1 == first.1 && other.1 == second.1);
    let rows = cases
        .iter()
        .map(|[one, other]| Line::new(one.0, [one.2, other.2]));
    let header = Line::new(0, [first.1, second.1]);
    is_regular.then(|| Sheet::new(Cut::Drawn, [header].into_iter().chain(rows).collect()))
}
