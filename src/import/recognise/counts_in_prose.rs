//! Four counts among words: `TP=244 FP=115 …`, “244 true positives”, or JSON keys.

use super::counts::found;
use super::found::{Content, Found, Grounds};
use super::statements::plain;
use crate::import::Refusal;
use crate::import::count_names::{NAMES, TP, named_cells};
use crate::import::label::are_positions;
use crate::import::prose::{last_words, numbers_in};

/// A name may end with a remark whose digits are no count: `FP (set 2):`, `TP@0.5 =` or `type 1 error`.
fn without_remarks(text: &str) -> String {
    let clean = |piece: &str| {
        let name = piece.strip_suffix([':', '='])?.trim_end();
        let start = if name.ends_with(')') {
            name.rfind('(')
        } else {
            name.rfind('@')
        }?;
        let is_remark = !name[start..].contains('\n') && named_cells(&name[start..]).is_empty();
        is_remark.then(|| format!("{}:", &name[..start]))
    };
    let text = text
        .replace("ype 1 ", "ype I ")
        .replace("ype 2 ", "ype II ");
    let pieces = text.split_inclusive([':', '=']);
    pieces
        .map(|piece| clean(piece).unwrap_or_else(|| piece.into()))
        .collect()
}

/// Whether it reads “244 TP, 115 FP”, and not “TP=244, FP=115”. Other numbers may stand on both
/// sides, and then each name goes with the numbers that more of them touch.
fn names_follow(numbers: &[(&str, &str)], ending: &str) -> bool {
    let touching = |shorten: fn(&str) -> Option<&str>| {
        let gaps = numbers
            .iter()
            .skip(1)
            .map(|number| number.0)
            .filter(|gap| gap.len() < 200)
            .take(100);
        gaps.filter(|gap| shorten(gap).is_some_and(|rest| named_cells(rest) != named_cells(gap)))
            .count()
    };
    let after = touching(|gap| {
        gap.strip_prefix(' ')
            .map(|gap| gap.trim_start_matches(char::is_alphabetic))
    });
    let before = touching(|gap| {
        Some(
            gap.trim_end_matches([' ', ':', '='])
                .trim_end_matches(char::is_alphabetic),
        )
    });
    !named_cells(ending.lines().next().unwrap_or_default()).is_empty() || after > before.max(3)
}

/// Whether the lines are numbered, so that `1 125 TP` is not over a thousand.
fn has_index(text: &str) -> bool {
    let named = text
        .lines()
        .filter(|line| line.len() < 200 && !named_cells(line).is_empty());
    let firsts = Vec::from_iter(
        named
            .filter_map(|line| line.split_whitespace().next())
            .map(String::from),
    );
    firsts.len() > 3 && are_positions(&firsts)
}

/// The numbers from `index` on, up to a word or the end of the line. After `TP,` a comma parts them.
fn row_from<'a>(numbers: &[(&'a str, &'a str)], index: usize) -> Vec<&'a str> {
    let others = numbers[index + 1..]
        .iter()
        .take_while(|next| goes_on(next.0));
    let row = [&numbers[index]]
        .into_iter()
        .chain(others)
        .map(|number| number.1);
    let is_delimiter = |c| c == ',' && numbers[index].0.ends_with(',');
    let mut row = Vec::from_iter(row.flat_map(|number| number.split(is_delimiter)));
    // A share beside a count is a remark on it.
    if row.iter().any(|number| !number.ends_with('%')) {
        row.retain(|number| !number.ends_with('%'));
    }
    row
}

fn goes_on(gap: &str) -> bool {
    !gap.contains(|c: char| c.is_alphabetic() || c == '\n')
}

/// The first of each name make one set, the second of each another, as in `tp` and `val_tp`.
/// So do the first and the second number, if every name has two.
pub fn beside_names(text: &str) -> Vec<Found> {
    let text = without_remarks(&plain(text));
    let (mut numbers, mut ending) = numbers_in(&text, false);
    // Only where three digits follow a space does it matter whether spaces group them.
    if numbers
        .iter()
        .any(|&(gap, number)| gap == " " && number.len() >= 3)
    {
        let names = |gap| named_cells(last_words(gap)).len();
        let grouped = numbers_in(&text, true);
        let lists_names = numbers.iter().any(|number| names(number.0) > 1);
        let has_columns = grouped
            .0
            .windows(2)
            .any(|pair| pair[1].0 == " " && !pair[1].1.ends_with('%') && names(pair[0].0) > 0);
        if !(lists_names || has_columns || has_index(&text)) {
            (numbers, ending) = grouped;
        }
    }
    let mut given = <[Vec<(&str, Vec<&str>)>; 4]>::default();
    let names_follow = names_follow(&numbers, ending);
    for (index, &(before, _)) in numbers.iter().enumerate() {
        let after = numbers.get(index + 1).map_or(ending, |next| next.0);
        let beside = match names_follow {
            true => after.lines().next().unwrap_or_default(),
            false => last_words(before),
        };
        let cells: Vec<Option<usize>> = match beside.trim().contains('\t') && before.ends_with('\n')
        {
            true => beside
                .trim()
                .split('\t')
                .map(|heading| named_cells(heading).pop())
                .collect(),
            false => named_cells(beside).into_iter().map(Some).collect(),
        };
        // Several names take the numbers in turn, if there are as many: tn, fp, fn, tp = 1, 2, 3, 4
        if cells.len() > 1
            && numbers
                .get(index + cells.len())
                .is_some_and(|next| goes_on(next.0))
        {
            continue;
        }
        let is_alone = cells.len() == 1 && !names_follow;
        for (cell, at) in cells.into_iter().zip(index..numbers.len()) {
            let row = if is_alone {
                row_from(&numbers, at)
            } else {
                vec![numbers[at].1]
            };
            cell.inspect(|&cell| given[cell].push((beside, row)));
        }
    }
    let lengths = given.each_ref().map(Vec::len);
    let damage = |refusal| vec![(Grounds::NearlySquare, Content::Damage(refusal))];
    let sets = |repeat: usize| {
        let rows = given.each_ref().map(|given| &given[repeat].1);
        let name = given[TP][repeat]
            .0
            .trim_start_matches(|c: char| !c.is_alphabetic());
        let width = rows.iter().map(|row| row.len()).min().unwrap_or(0);
        (0..width).map(move |at| {
            found(
                rows.map(|row| row[at]),
                format!("{name}{}", rows[TP][at]),
                0,
                false,
            )
        })
    };
    match lengths.iter().position(|&length| length == 0) {
        None if lengths == [lengths[0]; 4] => (0..lengths[0]).flat_map(sets).collect(),
        None => damage(Refusal::UnevenCounts),
        Some(cell) if lengths.iter().filter(|&&length| length == 1).count() == 3 => {
            damage(Refusal::MissingCount(NAMES[cell].into()))
        }
        Some(_) => Vec::new(),
    }
}
