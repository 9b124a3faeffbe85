//! Whether a grid's rows are the actual classes or the predicted ones.

use crate::import::dialogue::Dialogue;
use crate::import::outcome::Stop;
use crate::import::words::{Side, side_of_word, sides, words};

/// The text around a grid that may name its axes.
#[derive(Clone, Default)]
pub struct Axes {
    /// Left of the column labels.
    pub corner: String,
    /// A line between the header and the first row.
    pub below_header: Option<String>,
    /// The lines over the header, nearest first.
    pub above: Vec<String>,
    pub is_spaced: bool,
}

impl Axes {
    /// What each clue says that the rows are. `None` is a clue that could mean either.
    fn clues(&self) -> Vec<Option<Side>> {
        let only = |text: &str| match sides(text)[..] {
            [side] if words(text).len() <= 3 => Some(side),
            _ => None,
        };
        let stated = self
            .above
            .iter()
            .chain([&self.corner])
            .find_map(|text| stated(text));
        if stated.is_some() {
            return vec![stated];
        }
        let above = self
            .above
            .first()
            .and_then(|text| only(text))
            .map(Side::other);
        let below = self.below_header.as_deref().and_then(only);
        let corner = match sides(&self.corner)[..] {
            [] => None,
            [first, _] => Some(Some(first)),
            // With a line for the rows' name, the corner names the columns.
            [side] if self.below_header.is_some() => Some(Some(side.other())),
            // pandas prints the columns' name in the corner, and R the rows'.
            [Side::Predicted] if self.is_spaced && self.above.is_empty() => Some(None),
            [side, ..] => Some(Some(side)),
        };
        [above.map(Some), below.map(Some), corner]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// `rows: predicted`, `Column labels: Predicted class` or `Actual ↓`.
fn stated(text: &str) -> Option<Side> {
    for (arrow, is_rows) in [('↓', true), ('→', false)] {
        if let Some(side) = text
            .split_once(arrow)
            .and_then(|(before, _)| sides(before).pop())
        {
            return Some(if is_rows { side } else { side.other() });
        }
    }
    let words = words(text);
    let axis = words.iter().find(|word| {
        matches!(
            word.as_str(),
            "row" | "rows" | "column" | "columns" | "cols"
        )
    })?;
    // The first axis goes with the first side, whether it reads “rows: actual” or “actual in rows”.
    let side = words.iter().find_map(|word| side_of_word(word))?;
    Some(if axis.starts_with("row") {
        side
    } else {
        side.other()
    })
}

/// `from_labels` is what prefixes such as `Actual 0` say that the rows are.
pub fn rows_side(
    axes: &Axes,
    from_labels: Option<Side>,
    dialogue: &mut Dialogue,
) -> Result<Side, Stop> {
    let clues = from_labels.map_or_else(|| axes.clues(), |side| vec![Some(side)]);
    let default = match &clues[..] {
        [] => Some(Side::Actual),
        [first, others @ ..] => first.filter(|_| others.iter().all(|other| other == first)),
    };
    let options = ["actual classes", "predicted classes"];
    let default = default.map(|side| usize::from(side == Side::Predicted));
    let side = [Side::Actual, Side::Predicted]
        [dialogue.choose(ROWS, "The rows are", &options, default)?];
    if side == Side::Predicted {
        dialogue
            .note("Its rows were predictions, so it was turned: below, rows are actual classes.");
    } else if clues.is_empty() {
        dialogue.account.assumption =
            Some("Nothing names the axes, so the rows were taken as the actual classes.".into());
    }
    Ok(side)
}

/// The key of the choice that an assumption's "swap" changes.
pub const ROWS: &str = "orientation";
