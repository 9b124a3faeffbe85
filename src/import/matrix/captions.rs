//! What the captions, legends and code around a result say of its axes.

use crate::import::words::{Side, is_among, side_of_word, sides, words};

const NEARBY_LINES: usize = 8;
/// The code that made it may be a whole notebook cell further up.
const LINES_ABOVE: usize = 40;

/// `rows: predicted`, `Column labels: Predicted class` or `Actual ↓`.
pub fn stated(text: &str) -> Option<Side> {
    for (arrow, is_rows) in [('↓', true), ('→', false)] {
        if let Some(side) = text
            .split_once(arrow)
            .and_then(|(before, _)| sides(before).pop())
        {
            return Some(if is_rows { side } else { side.other() });
        }
    }
    // A pivot table's “Count of actual” names what was counted, and no axis.
    let words = words(&text.replace("-axis", "axis"));
    let words = &words[if text.starts_with("Count of ") {
        words.len().min(3)
    } else {
        0
    }..];
    let (rows, columns) = (
        "row rows vertical yaxis",
        "column columns col cols across horizontal xaxis",
    );
    let axis = words
        .iter()
        .position(|word| is_among(word, rows) || is_among(word, columns))?;
    // The first axis goes with the first side, whether it reads “rows: actual” or “actual in rows”.
    let near = words.iter().take(axis + 7).skip(axis.saturating_sub(4));
    let side = near.filter_map(|word| side_of_word(word)).next()?;
    Some(if is_among(&words[axis], rows) {
        side
    } else {
        side.other()
    })
}

/// Whether a legend such as `TP FP` over `FN TN` has predictions in its rows.
pub fn has_turned_legend(lines: &[&str]) -> bool {
    let bare = lines.iter().filter(|line| !line.contains(char::is_numeric));
    let cells = bare
        .flat_map(|line| words(line))
        .filter(|word| is_among(word, "tp fp fn tn"));
    matches!(&cells.collect::<Vec<_>>()[..], [first, second, _, _] if first[1..] == second[1..])
}

/// Whether a caption or a line of code suggests that predictions come first.
pub fn suggests_turning(line: &str) -> bool {
    let side = |word: &String| {
        side_of_word(word).or(
            is_among(word, "test val valid label labels target targets y").then_some(Side::Actual),
        )
    };
    let first_argument = |call: &str| Some(words(line.split_once(call)?.1.split_once(',')?.0));
    let is_predicted = |word: &String| side(word) == Some(Side::Predicted);
    let leads_with_predictions = ["matrix(", "table(", "crosstab(", "report("]
        .into_iter()
        .filter_map(first_argument)
        .any(|first| first.iter().any(is_predicted));
    // R has no usual order, and its users often put the predictions first.
    let is_in_doubt =
        first_argument("table(").is_some_and(|first| first.last().and_then(side).is_none());
    let caption = words(line)
        .into_iter()
        .skip_while(|word| !is_among(word, "matrix table crosstab"));
    let is_caption = caption
        .filter(|word| word != "y")
        .find_map(|word| side(&word))
        == Some(Side::Predicted)
        && !line.contains("(y,");
    leads_with_predictions
        || is_in_doubt
        || line.contains(").T")
        || is_caption
        || stated(line) == Some(Side::Predicted)
}

pub fn lines_around(prose: &str, line: u64, height: usize) -> Vec<&str> {
    let lines = prose.lines().take(line as usize + height + NEARBY_LINES);
    lines
        .skip((line as usize).saturating_sub(LINES_ABOVE))
        .filter(|line| line.len() < 2000)
        .collect()
}
