//! Numbers that stand among words.

const LONGEST: usize = 200_000;

/// Each number with the text before it, and the text after the last. Digits in a word, as in `F1`,
/// are no number. A unit stays on its number, so that `18.5k` is refused and not read as 18.5.
pub fn numbers_in(text: &str, spaces_group: bool) -> (Vec<(&str, &str)>, &str) {
    let (mut found, mut done, mut at) = (Vec::new(), 0, 0);
    let run = |from: usize, belongs: fn(char) -> bool| {
        text[from..]
            .find(|c| !belongs(c))
            .map_or(text.len(), |length| from + length)
    };
    while let Some(distance) = text[at..].find(|c: char| c.is_ascii_digit()) {
        let mut start = at + distance;
        if text[..start].ends_with(char::is_alphabetic) {
            at = run(start, char::is_alphanumeric);
            continue;
        }
        at = start;
        loop {
            at = run(at, |c| {
                c.is_ascii_digit() || ",.'\u{a0}\u{202f}".contains(c)
            });
            let is_group =
                text[at..].starts_with(' ') && run(at + 1, |c| c.is_ascii_digit()) == at + 4;
            if !(spaces_group && is_group && !text[start..at].contains(['.', ','])) {
                break;
            }
            at += 1;
        }
        at = start
            + text[start..at]
                .trim_end_matches(|c: char| !c.is_ascii_digit())
                .len();
        if let [b'e' | b'E', b'-' | b'+', b'0'..=b'9', ..] = text.as_bytes()[at..] {
            at = run(at + 2, |c| c.is_ascii_digit());
        }
        let unit = run(at, char::is_whitespace);
        if text[unit..].starts_with('%') && unit - at < 4 {
            at = unit + 1;
        } else if run(at, char::is_alphabetic) == at + 1 {
            at += 1;
        }
        for mark in [&['.'][..], &['-', '−']] {
            let before = text[done..start].strip_suffix(mark);
            // A mark that touches a word or a number before it is punctuation.
            let stands_free = |before: &&str| match before.chars().next_back() {
                Some(last) => !last.is_alphanumeric() && !".-%".contains(last),
                None => done == 0,
            };
            start = before
                .filter(stands_free)
                .map_or(start, |before| done + before.len());
        }
        found.push((&text[done..start], &text[start..at]));
        done = at;
    }
    (found, &text[done..])
}

/// The last line that has a word.
pub fn last_words(text: &str) -> &str {
    let mut lines = text.trim_end().lines();
    lines
        .rfind(|line| line.contains(char::is_alphabetic))
        .unwrap_or_default()
}

/// The text with only the numbers that it states. A very long one is no prose.
pub fn plain(text: &str) -> String {
    without_working(&without_wrappers(if text.len() > LONGEST {
        ""
    } else {
        text
    }))
}

/// Of `recall = 36/60 = 0.6` only the name and the result stay, and nothing of a formula with no result.
fn without_working(text: &str) -> String {
    let is_working = |piece: &&str| {
        piece.contains(['+', '*', '×']) || (piece.contains('/') && !piece.contains([',', ';']))
    };
    let clean = |line: &str| {
        let pieces: Vec<&str> = line.split('=').collect();
        match &pieces[..] {
            [name, _] if name.contains('+') && !name.contains(char::is_numeric) => String::new(),
            [name, working @ .., result]
                if !working.is_empty() && working.iter().all(is_working) =>
            {
                [*name, result].join("=")
            }
            [_, formula]
                if formula.contains(['+', '*'])
                    && formula.contains('/')
                    && !formula.contains("+/-") =>
            {
                String::new()
            }
            _ => line.into(),
        }
    };
    text.lines().map(clean).collect::<Vec<_>>().join("\n")
}

/// Without the type names that Python prints before values, as in `np.int64(85)`.
fn without_wrappers(text: &str) -> String {
    let clean = |piece: &'_ str| {
        let name = piece.strip_suffix('(')?;
        let start = name
            .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.')
            .len();
        let is_type =
            name[start..].starts_with("np.") || matches!(&name[start..], "tensor" | "array");
        is_type.then_some(start)
    };
    text.split_inclusive('(')
        .map(|piece| &piece[..clean(piece).unwrap_or(piece.len())])
        .collect()
}
