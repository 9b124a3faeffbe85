//! Numbers that stand among words.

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
