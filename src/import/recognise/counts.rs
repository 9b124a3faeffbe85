//! Four counts given by name: `TP=244 FP=115 …`, as JSON keys, or as column headings.

use super::found::{Content, Found, Grounds, matrix};
use crate::import::Refusal;
use crate::import::label::are_positions;
use crate::import::matrix::Grid;
use crate::import::number::is_value;
use crate::import::prose::{last_words, numbers_in, plain};
use crate::import::sheet::{Line, Sheet};
use crate::import::words::{is_among, words};

/// In the matrix's order.
const NAMES: [&str; 4] = ["TN", "FP", "FN", "TP"];

const SPELLINGS: [&str; 4] = [
    "tn vn true_neg true_negative true_negatives correct_rejections",
    "fp false_pos false_positive false_positives false_alarms",
    "fn false_neg false_negative false_negatives misses",
    "tp vp true_pos true_positive true_positives hits",
];

/// The cells that a piece of text names, in order. A rate is not a count.
pub fn named_cells(text: &str) -> Vec<usize> {
    // “FPs” is a plural, and “fps” a speed.
    let words = words(&text.replace("Ps", "P").replace("Ns", "N"));
    if words
        .iter()
        .any(|word| is_among(word, "rate ratio pct percent"))
    {
        return Vec::new();
    }
    let cell_at = |index: usize| {
        let pair = words[index..words.len().min(index + 2)].join("_");
        SPELLINGS
            .iter()
            .position(|list| is_among(&words[index], list) || is_among(&pair, list))
    };
    let mut cells: Vec<usize> = (0..words.len()).filter_map(cell_at).collect();
    cells.dedup();
    cells
}

/// `about` tells this set from others.
fn found(counts: [&str; 4], about: String, line: u64, is_typed: bool) -> Found {
    let labels = |side: &str| Some(vec![format!("{side} negative"), format!("{side} positive")]);
    let grid = Grid {
        line,
        lines: vec![line; 2],
        row_labels: labels("actual"),
        column_labels: labels("predicted"),
        cells: counts
            .chunks(2)
            .map(|row| row.iter().map(|&count| count.into()).collect())
            .collect(),
        about,
        is_typed,
        ..Grid::default()
    };
    matrix(Grounds::NamedCounts, grid)
}

/// A set for each row, and for each repeat of the four headings.
pub fn under_headings(sheet: &Sheet) -> Vec<Found> {
    let mut sets = Vec::new();
    for (index, header) in sheet.lines.iter().enumerate().take(20) {
        let mut columns = <[Vec<usize>; 4]>::default();
        for (column, heading) in header
            .cells
            .iter()
            .enumerate()
            .filter(|cell| cell.1.len() < 100 && !is_value(cell.1))
        {
            if let [cell] = named_cells(heading)[..] {
                columns[cell].push(column);
            }
        }
        for repeat in 0..columns.iter().map(Vec::len).min().unwrap_or(0) {
            let columns = columns.each_ref().map(|columns| columns[repeat]);
            let is_row = |line: &&Line| {
                line.width == header.width && columns.iter().all(|&at| is_value(line.cell(at)))
            };
            // A row that only marks its own case is no result.
            let has_cases = |line: &&Line| {
                columns
                    .iter()
                    .map(|&at| line.cell(at))
                    .filter(|&count| count != "0")
                    .ne(["1"])
            };
            sets.extend(
                sheet.lines[index + 1..]
                    .iter()
                    .take_while(is_row)
                    .filter(has_cases)
                    .map(|row| {
                        let about = format!("{} in {}", header.cell(columns[3]), row.text());
                        found(
                            columns.map(|at| row.cell(at)),
                            about,
                            row.number,
                            sheet.cut.is_typed(),
                        )
                    }),
            );
        }
    }
    sets
}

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
            .filter(|gap| gap.len() < 200);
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
    let lists_names =
        (numbers_in(&text, false).0.iter()).any(|found| named_cells(last_words(found.0)).len() > 1);
    let has_columns = numbers_in(&text, true)
        .0
        .windows(2)
        .any(|pair| pair[1].0 == " " && !named_cells(last_words(pair[0].0)).is_empty());
    let (numbers, ending) = numbers_in(&text, !(lists_names || has_columns || has_index(&text)));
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
        let name = given[3][repeat]
            .0
            .trim_start_matches(|c: char| !c.is_alphabetic());
        let width = rows.iter().map(|row| row.len()).min().unwrap_or(0);
        (0..width).map(move |at| {
            found(
                rows.map(|row| row[at]),
                format!("{name}{}", rows[3][at]),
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
