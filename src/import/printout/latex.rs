//! A LaTeX `tabular`, as in a paper's source or from `to_latex` and `kable`.

/// Rewrites the table's rows as tab-separated cells, and empties every other line.
pub fn cut_into_cells(lines: &mut [String]) {
    if !lines
        .iter()
        .take(20)
        .any(|line| line.trim_start().starts_with("\\begin{tabular"))
    {
        return;
    }
    for line in lines {
        let row = line
            .split("\\\\")
            .next()
            .unwrap_or_default()
            .replace("\\&", "and");
        let cells = row.split('&').map(cell).filter(|_| row.contains('&'));
        *line = cells.collect::<Vec<_>>().join("\t");
    }
}

/// What a cell shows is its last group, as in `\multirow{2}{*}{\textbf{Actual}}`.
fn cell(source: &str) -> String {
    let source = source.replace("{,}", ",").replace("\\,", "");
    let mut pieces = source.split(['{', '}']).map(|piece| {
        let is_command = |word: &&str| word.starts_with('\\') && word.contains(char::is_alphabetic);
        let words: Vec<&str> = piece
            .split_whitespace()
            .filter(|word| !is_command(word))
            .collect();
        words.join(" ").replace(['\\', '$'], "")
    });
    let span = source
        .split_once("\\multicolumn{")
        .and_then(|(_, rest)| rest.split_once('}')?.0.parse::<u8>().ok());
    let text = match source.trim_end().ends_with("{}") {
        true => None,
        false => pieces.rfind(|piece| !piece.is_empty()),
    };
    text.unwrap_or_default() + &"\t".repeat(span.unwrap_or(1).saturating_sub(1).into())
}
