//! What a log or a comment puts before every line.

use super::drawn::WALLS;

const MARKS: [&str; 5] = ["#", "##", "#>", "//", ">"];
const LEVELS: [&str; 6] = ["INFO", "DEBUG", "WARN", "WARNING", "ERROR", "TRACE"];
const MOST_WORDS: usize = 12;

/// Each line without the margin that it shares with a neighbour. A chat's fence becomes empty.
pub fn stripped<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let strip = |(index, line): (usize, &&'a str)| {
        let neighbours = [index.wrapping_sub(1), index + 1]
            .into_iter()
            .filter_map(|at| lines.get(at));
        match neighbours
            .filter_map(|other| shared_margin(line, other))
            .max()
        {
            _ if line.starts_with("```") && !line.contains(' ') => "",
            Some(end) => line[end..].strip_prefix(' ').unwrap_or(&line[end..]),
            None => line.trim_start_matches("```").trim_end_matches("```"),
        }
    };
    lines.iter().enumerate().map(strip).collect()
}

/// Each word, with where it ends. Python's `INFO:root:` runs on into the message.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_glued = line
        .split_once(':')
        .is_some_and(|(first, _)| LEVELS.contains(&first));
    let pieces = line.split_inclusive(move |c| c == ' ' || c == '\t' || (is_glued && c == ':'));
    let ends = pieces.scan(0, |start, piece| {
        *start += piece.len();
        Some((
            *start - piece.len() + piece.trim_end().len(),
            piece.trim_end(),
        ))
    });
    ends.filter(|word| !word.1.is_empty()).take(MOST_WORDS)
}

fn is_time(word: &str) -> bool {
    let is_time = |part: &[u8]| matches!(part, [b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5']);
    word.as_bytes().windows(5).any(is_time)
}

fn is_level(word: &str) -> bool {
    LEVELS.contains(&word.trim_matches(['[', ']', ':']))
}

pub fn shared_margin(line: &str, other: &str) -> Option<usize> {
    let is_alike = |a: &str, b: &str| {
        let is_kept = |c: &char| !c.is_ascii_digit();
        a.chars().filter(is_kept).eq(b.chars().filter(is_kept)) || (is_level(a) && is_level(b))
    };
    let shared = words(line).zip(words(other));
    let (mut end, mut is_log, mut has_level, mut first) = (None, false, false, "");
    for (index, ((after, word), (_, twin))) in
        shared.take_while(|(a, b)| is_alike(a.1, b.1)).enumerate()
    {
        let rest = line[after..].trim();
        let opens_row = word == "|"
            && rest.ends_with('|')
            && !rest.starts_with('|')
            && !rest.split(' ').take(3).any(is_level);
        // The only delimiter inside a stamp is the comma before its milliseconds.
        let cells = word.trim_end_matches([',', ';']).split([',', ';']);
        let has_cells = match cells.collect::<Vec<_>>()[..] {
            [_] => false,
            [time, rest] => {
                !is_time(time) || rest.bytes().take_while(u8::is_ascii_digit).count() != 3
            }
            _ => true,
        };
        if opens_row || has_cells || word.starts_with(WALLS) || word.starts_with(['{', '"', '\'']) {
            break;
        }
        // A container's name stands before a bar. A bare level with no time may be a class.
        let follows_name =
            index == 1 && word == "|" && first.contains(['-', '_']) && first.len() > 2;
        if is_level(word) && std::mem::replace(&mut has_level, true) {
            break;
        }
        let ends_cell = word.ends_with([',', ';']) || !line[after..].starts_with(' ');
        let is_stamp = (is_time(word) && !ends_cell)
            || (is_level(word) && (is_log || !LEVELS.contains(&word)));
        let is_separator = matches!(word, "-" | "|")
            || (word.ends_with([':', ']']) && word.contains(char::is_alphabetic));
        if is_stamp || follows_name || (is_log && is_separator) {
            (end, is_log) = (Some(after), !follows_name);
        } else if index == 0 && MARKS.contains(&word) {
            end = Some(after);
        } else if index == 0 && word == twin {
            first = word;
        }
    }
    end
}
