//! Vectors and factors as R prints them, with each line's first position in brackets.

use super::lists::List;

/// Every vector in the text, named by the command above it. `None` if there is any other line.
pub fn lists(text: &str) -> Option<Vec<List>> {
    let mut lists: Vec<List> = Vec::new();
    let mut name = "";
    for line in text.lines().map(str::trim) {
        if let Some(command) = line.strip_prefix('>') {
            name = command.trim();
        } else if !line.is_empty() && !line.contains("Levels:") {
            let (position, rest) = line.strip_prefix('[')?.split_once("] ")?;
            if position == "1" {
                lists.push((std::mem::take(&mut name).into(), Vec::new()));
            }
            let values = &mut lists.last_mut()?.1;
            (position.parse() == Ok(values.len() + 1)).then_some(())?;
            values.extend(items(rest)?);
        }
    }
    Some(lists).filter(|lists| !lists.is_empty())
}

/// Unquoted items are padded to one width. If the words are not, some item holds a space.
fn items(line: &str) -> Option<Vec<String>> {
    if line.contains('"') {
        let quoted = line.split('"').skip(1).step_by(2);
        let has_only_quoted = line.split('"').step_by(2).all(|gap| gap.trim().is_empty());
        return has_only_quoted.then(|| quoted.map(String::from).collect());
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let padded = |width: usize, to_left: bool| {
        let pad = |word: &&str| match to_left {
            true => format!("{word:<width$} "),
            false => format!("{word:>width$} "),
        };
        words.iter().map(pad).collect::<String>().trim() == line.trim()
    };
    let is_even = (1..=line.len().min(100)).any(|width| {
        words.iter().all(|word| word.chars().count() <= width)
            && (padded(width, true) || padded(width, false))
    });
    is_even.then(|| words.into_iter().map(String::from).collect())
}
