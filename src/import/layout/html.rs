//! The source of an HTML table, as from `to_html`.

use crate::import::sheet::{Cut, Line, Sheet};

pub fn table(lines: &[&str]) -> Option<Sheet> {
    lines
        .iter()
        .take(40)
        .find(|line| line.trim_start().starts_with("<table"))?;
    let (mut rows, mut cells, mut text) = (Vec::new(), Vec::new(), String::new());
    let (mut number, mut span) = (1, 1_u8);
    for piece in lines.join("\n").split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        match tag.split_whitespace().next().unwrap_or_default() {
            "td" | "th" => {
                let columns = tag.split_once("colspan=").and_then(|rest| {
                    rest.1
                        .split(' ')
                        .next()?
                        .trim_matches(['"', '\''])
                        .parse()
                        .ok()
                });
                (text, span) = (String::new(), columns.unwrap_or(1));
            }
            "/td" | "/th" => {
                cells.push(
                    text.trim()
                        .replace("&lt;", "<")
                        .replace("&gt;", ">")
                        .replace("&amp;", "&"),
                );
                cells.extend((1..span).map(|_| String::new()));
            }
            "/tr" => rows.push(Line::new(number, cells.drain(..))),
            // A footnote must not pass for digits.
            "sup" | "br" | "br/" => text.push('^'),
            _ => {}
        }
        text += after;
        number += piece.matches('\n').count() as u64;
    }
    Some(Sheet::new(Cut::Drawn, rows))
}
