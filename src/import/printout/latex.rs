//! A LaTeX `tabular`, as in a paper's source or from `to_latex` and `kable`.

/// Commands, and how many of their first groups are settings and not text.
const SETTINGS: [(&str, usize); 10] = [
    ("multicolumn", 2),
    ("multirow", 2),
    ("begin", 2),
    ("cellcolor", 1),
    ("rowcolor", 1),
    ("textcolor", 1),
    ("color", 1),
    ("rotatebox", 1),
    ("cline", 1),
    ("cmidrule", 1),
];

/// Rewrites the table's rows as tab-separated cells, and empties every other line.
pub fn cut_into_cells(lines: &mut [String]) {
    let is_opening = |line: &String| line.trim_start().starts_with("\\begin{tabular");
    if !lines.iter().take(20).any(is_opening) {
        return;
    }
    for line in lines {
        let source = format!(" {}", line.replace("\\&", "and"));
        // pandas leaves the sign in “50%” unescaped.
        let source = source.split(" %").next().unwrap_or_default();
        let rows = source.split("\\\\").filter(|row| row.contains('&'));
        let rows = rows.map(|row| row.split('&').map(cell).collect::<Vec<_>>().join("\t"));
        *line = rows.collect::<Vec<_>>().join("\n");
    }
}

/// The text that a cell shows. A mark such as `^` stays, so that a footnote cannot pass for digits.
fn cell(source: &str) -> String {
    let source = source
        .replace("{,}", ",")
        .replace("\\,", "")
        .replace("\\textsuperscript", "^")
        .replace("\\pm", "±");
    let mut pieces = source.split('\\');
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    let mut span = 1_u8;
    for piece in pieces {
        let mut rest = piece.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let command = &piece[..piece.len() - rest.len()];
        if rest.starts_with(['[', '(']) {
            rest = rest.split_once([']', ')']).map_or(rest, |(_, after)| after);
        }
        let settings = SETTINGS.iter().find(|(name, _)| *name == command);
        for _ in 0..settings.map_or(0, |(_, groups)| *groups) {
            let (group, after) = rest.split_once('}').unwrap_or_default();
            if command == "multicolumn" {
                span = group.trim_matches([' ', '{']).parse().unwrap_or(span);
            }
            rest = after;
        }
        shown += rest;
    }
    // `\diagbox{rows}{columns}` has two groups of text.
    let shown = shown.replace("}{", " / ").replace(['{', '}', '$'], "");
    shown.trim().to_owned() + &"\t".repeat(span.saturating_sub(1).into())
}
