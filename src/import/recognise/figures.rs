//! Scores and counts by name, with no matrix: in a sentence, a dict, a log or a table.

use super::statements::plain;
use crate::fit::{Given, Statistic};
use crate::import::dialogue::Dialogue;
use crate::import::limits::MAX_GROUPS;
use crate::import::number::is_value;
use crate::import::outcome::refuse;
use crate::import::prose::{last_words, numbers_in};
use crate::import::sheet::{Line, Sheet};
use crate::import::statistic_names::{split, statistic};
use crate::import::words::is_among;
use crate::import::{Data, Refusal, Stop};

/// What parts one figure from the next.
const BREAKS: [&str; 13] = [
    "\n", ",", ";", "|", ". ", " - ", "(", ")", " and ", " with ", " on ", " but ", " over ",
];

/// The figures of one model on one set of data.
#[derive(Default)]
pub struct Figures {
    title: String,
    pub named: Vec<(Statistic, String)>,
    unused: usize,
}

impl Figures {
    pub fn summary(&self) -> String {
        let named: Vec<String> = self
            .named
            .iter()
            .map(|(statistic, text)| format!("{} {text}", statistic.name()))
            .collect();
        [&self.title[..], &named.join(", ")].join(if self.title.is_empty() { "" } else { ": " })
    }

    pub fn read(self, dialogue: &mut Dialogue) -> Result<Data, Stop> {
        if let Some((statistic, text)) = self
            .named
            .iter()
            .find(|figure| Given::read(figure.0, &figure.1).is_none())
        {
            return refuse(Refusal::ImpossibleFigure(*statistic, text.clone()));
        }
        dialogue.note("Read the figures below.");
        match self.unused {
            0 => {}
            1 => dialogue.note("One other number was not used."),
            unused => dialogue.note(format!("{unused} other numbers were not used.")),
        }
        Ok(Data::Figures(self.named))
    }
}

/// A name, and the number that goes with it.
type Pair<'a> = (&'a str, &'a str);

/// A figure that is named again, or for another split, starts another set.
fn sets<'a>(title: &str, pairs: impl Iterator<Item = Pair<'a>>) -> Vec<Figures> {
    let (mut sets, mut unused) = (Vec::<Figures>::new(), 0);
    for (name, text) in pairs {
        let named = match statistic(name) {
            Some(Statistic::Positives) if text.ends_with('%') => Some(Statistic::Prevalence),
            named => named.filter(|&named| !named.is_count() || Given::read(named, text).is_some()),
        };
        let Some(named) = named else {
            unused += 1;
            continue;
        };
        let title = split(name).unwrap_or_default();
        let is_named = |set: &Figures| set.named.iter().any(|figure| figure.0 == named);
        match sets
            .iter_mut()
            .rev()
            .take(10)
            .find(|set| set.title == title)
        {
            Some(set) if !is_named(set) => set.named.push((named, text.into())),
            Some(set) if set.named.last() == Some(&(named, text.into())) => {}
            _ => sets.push(Figures {
                title,
                named: vec![(named, text.into())],
                unused: 0,
            }),
        }
    }
    // “Test accuracy 0.9, recall 0.3” is one set, and “accuracy 0.9, val_accuracy 0.8” two.
    if let [first, second] = &mut sets[..]
        && (first.title.is_empty() || second.title.is_empty())
        && first
            .named
            .iter()
            .all(|own| second.named.iter().all(|other| other.0 != own.0))
    {
        first.named.append(&mut second.named);
    }
    sets.retain(|set| set.named.iter().any(|figure| !figure.0.is_count()));
    for set in &mut sets {
        (set.title, set.unused) = ([title, &set.title].join(" ").trim().into(), unused);
    }
    sets
}

/// The text up to its first break, if it has any.
fn first_clause(text: &str) -> Option<&str> {
    Some(&text[..BREAKS.iter().filter_map(|mark| text.find(mark)).min()?])
}

/// A remark in brackets belongs to the name before it, as in `F1 (macro)`.
fn last_clause(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric() && c != ')' && c != '@');
    let breaks = BREAKS
        .iter()
        .chain(&[": "])
        .filter(|mark| !(text.ends_with(')') && matches!(**mark, "(" | ")")));
    &text[breaks
        .filter_map(|mark| Some(text.rfind(mark)? + mark.len()))
        .max()
        .unwrap_or(0)..]
}

/// The numbers that are no part of a name, as those in `top-5 accuracy` and `recall of class 1:` are.
fn values_in(text: &str) -> (Vec<Pair<'_>>, &str) {
    let (numbers, _) = numbers_in(text, true);
    let (mut values, mut start, mut end) = (Vec::new(), 0, 0);
    for (gap, number) in numbers {
        end += gap.len() + number.len();
        let is_joined = gap
            .strip_suffix(['-', '_', '@'])
            .is_some_and(|name| name.ends_with(char::is_alphabetic));
        let is_index = gap
            .strip_suffix(' ')
            .and_then(|gap| gap.rsplit([' ', '(', '\n']).next())
            .is_some_and(|word| is_among(&word.to_lowercase(), "top class label fold"));
        let is_named = is_joined
            || is_index
            || text[end..]
                .trim_start_matches([')', ']', ' '])
                .starts_with([':', '=']);
        if !(is_named && number.len() < 4 && !number.contains(['.', '%'])) {
            values.push((&text[start..end - number.len()], number));
            start = end;
        }
    }
    (values, &text[start..])
}

/// The names at the end of a text, if it lists several: `precision, recall and F1 are`.
fn listed_names(text: &str) -> Vec<&str> {
    let pieces = last_words(text)
        .rsplit([',', '/'])
        .flat_map(|piece| piece.rsplit(" and "));
    let mut names: Vec<&str> = pieces
        .filter(|piece| piece.contains(char::is_alphabetic))
        .take_while(|piece| statistic(piece).is_some())
        .collect();
    names.reverse();
    // “Sensitivity/recall” is one figure.
    names.dedup_by_key(|name| statistic(name));
    names
}

/// A number goes with the name before it, or else with one right after: “91% accuracy on 8,238 cases”.
pub fn in_prose(text: &str) -> Vec<Figures> {
    let text = plain(text);
    let (numbers, ending) = values_in(&text);
    let is_whole = |number: &str| Given::read(Statistic::Positives, number).is_some();
    let names_follow =
        statistic(first_clause(ending).unwrap_or(ending)).is_some_and(|named| !named.is_count());
    let (mut pairs, mut before) = (
        Vec::<Pair>::new(),
        numbers.first().map_or("", |first| first.0),
    );
    for (index, &(gap, number)) in numbers.iter().enumerate() {
        let names = listed_names(before);
        if names.len() > 1 {
            let is_next = |next: &&Pair| {
                !next.0.contains('\n') && matches!(next.0.trim_matches([' ', ',', '/']), "" | "and")
            };
            let count = 1 + numbers[index + 1..].iter().take_while(is_next).count();
            pairs.extend((0..count).map(|at| {
                (
                    if count == names.len() { names[at] } else { "" },
                    numbers[index + at].1,
                )
            }));
        }
        let next = numbers.get(index + 1);
        let after = next.map_or(ending, |next| next.0);
        if pairs.len() > index {
            before = after;
            continue;
        }
        let own = last_clause(before);
        // With no break between two numbers, the words could be either one's.
        let (tail, rest) = match (first_clause(after), after.trim_start().split_once(' ')) {
            (Some(tail), _) => (tail, &after[tail.len()..]),
            _ if next.is_none() || names_follow => (after, ""),
            (_, Some((noun, rest)))
                if statistic(noun).is_some_and(|named| {
                    if named.is_count() {
                        statistic(rest).is_some()
                    } else {
                        rest.trim() == "in"
                    }
                }) =>
            {
                (noun, rest)
            }
            _ => ("", after),
        };
        let suits = |name: &str| {
            statistic(name)
                .is_some_and(|named| !named.is_count() || is_whole(number) || number.ends_with('%'))
        };
        // In “accuracy on a set of 8,238 cases”, the noun is the nearer name.
        let is_counted = is_whole(number)
            && statistic(tail).is_some_and(Statistic::is_count)
            && !statistic(own).is_some_and(Statistic::is_count);
        let takes_tail = suits(tail) && !tail.contains([':', '=']) && (is_counted || !suits(own));
        match (takes_tail, pairs.last_mut()) {
            // “928 of 8,238 were positive”
            (true, Some(part))
                if matches!(gap.trim(), "of" | "out of" | "/")
                    && statistic(tail) == Some(Statistic::Positives) =>
            {
                part.0 = "positives";
                pairs.push(("cases", number));
            }
            (true, _) => pairs.push((tail, number)),
            (false, _) => pairs.push((own, number)),
        }
        before = if takes_tail { rest } else { after };
    }
    sets("", pairs.into_iter())
}

/// A set for each row under a header of names, or for each column beside them.
pub fn in_table(sheet: &Sheet) -> Vec<Figures> {
    let lines = &sheet.lines[..sheet.lines.len().min(20 * MAX_GROUPS)];
    let is_score =
        |cell: &str| !is_value(cell) && statistic(cell).is_some_and(|named| !named.is_count());
    let is_header = |line: &Line| {
        line.width < 100
            && line.cells.iter().any(|cell| is_score(cell))
            && !line
                .cells
                .iter()
                .any(|cell| is_value(cell) || cell.contains([':', '=']))
    };
    if let Some(start) = lines
        .iter()
        .take(20)
        .position(is_header)
        .filter(|&start| lines[start].filled() > 1)
    {
        let (head, body) = (&lines[start], &lines[start + 1..]);
        let row = |row: &Line| {
            // An index may have no heading.
            let cells = row
                .cells
                .iter()
                .skip(row.width - head.width)
                .map(String::as_str);
            let title: Vec<&str> = row
                .cells
                .iter()
                .map(String::as_str)
                .filter(|cell| !is_value(cell))
                .take(2)
                .collect();
            let values = head
                .cells
                .iter()
                .map(String::as_str)
                .zip(cells.map(without_spread));
            sets(&title.join(" "), values.filter(|pair| is_value(pair.1)))
        };
        let is_row = |row: &&Line| (head.width..=head.width + 1).contains(&row.width);
        let found: Vec<Figures> = body.iter().take_while(is_row).flat_map(row).collect();
        if !found.is_empty() {
            return found;
        }
    }
    let is_row = |line: &&Line| {
        line.run() > 1
            && statistic(&line.cells[..line.cells.len() - line.run()].join(" ")).is_some()
    };
    let rows: Vec<(String, &Line)> = lines
        .iter()
        .take(100)
        .filter(is_row)
        .map(|row| (row.cells[..row.cells.len() - row.run()].join(" "), row))
        .collect();
    let width = rows.first().map_or(0, |row| row.1.run()).min(MAX_GROUPS);
    let from_right = |line: &'_ Line, place: usize| line.cells.len().checked_sub(place);
    let column = |place: usize| {
        let title = from_right(&lines[0], place)
            .filter(|_| lines[0].run() == 0)
            .map_or("", |at| lines[0].cell(at));
        sets(
            title,
            rows.iter()
                .filter_map(|(name, row)| Some((&name[..], row.cell(from_right(row, place)?)))),
        )
    };
    let is_regular = rows.len() > 1 && rows.iter().all(|row| row.1.run() == width);
    (1..=width)
        .rev()
        .filter(|_| is_regular)
        .flat_map(column)
        .collect()
}

/// `0.91` of `0.91 ± 0.02`.
fn without_spread(cell: &str) -> &str {
    cell.split(['±', '(']).next().unwrap_or(cell).trim()
}
