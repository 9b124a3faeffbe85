//! Whether a grid's rows are the actual classes or the predicted ones.

use super::Grid;
use super::matching::Matched;
use crate::import::Stop;
use crate::import::dialogue::Dialogue;
use crate::import::messages::Question;
use crate::import::sheet::{Line, Sheet};
use crate::import::words::{Side, is_among, side_of_word, sides, words};

/// The text around a grid that may name its axes.
#[derive(Clone, Default)]
pub struct Axes {
    /// Left of the column labels.
    pub corner: String,
    /// A line between the header and the first row.
    pub below_header: Option<String>,
    /// The lines over the header, nearest first.
    pub above: Vec<String>,
    /// A merged cell left of the row labels.
    pub beside: Option<String>,
    pub is_spaced: bool,
    /// Whether the layout is one in which neither way round is usual.
    pub is_unknown: bool,
}

impl Axes {
    /// With the lines of the sheet above its line `first`.
    pub fn under(self, sheet: &Sheet, first: usize) -> Self {
        let above = &sheet.lines[first.saturating_sub(3)..first];
        Self {
            above: above.iter().rev().map(Line::text).collect(),
            is_spaced: sheet.is_spaced(),
            ..self
        }
    }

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
        let [below, beside] =
            [&self.below_header, &self.beside].map(|text| text.as_deref().and_then(only));
        let corner = match sides(&self.corner)[..] {
            [] => None,
            [first, _] => Some(Some(first)),
            // With a line for the rows' name, the corner names the columns.
            [side] if self.below_header.is_some() => Some(Some(side.other())),
            // A colon introduces what follows it, or what stands under it.
            [_] if self.corner.ends_with(':') => Some(None),
            // pandas prints the columns' name in the corner, and R the rows'.
            [Side::Predicted] if self.is_spaced && self.above.is_empty() => Some(None),
            [side, ..] => Some(Some(side)),
        };
        [above.map(Some), below.map(Some), beside.map(Some), corner]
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
    let (rows, columns) = (
        "row rows vertical",
        "column columns col cols across horizontal",
    );
    let axis = words
        .iter()
        .find(|word| is_among(word, rows) || is_among(word, columns))?;
    // The first axis goes with the first side, whether it reads “rows: actual” or “actual in rows”.
    let side = words.iter().find_map(|word| side_of_word(word))?;
    Some(if is_among(axis, rows) {
        side
    } else {
        side.other()
    })
}

pub fn rows_side(grid: &Grid, matched: &Matched, dialogue: &mut Dialogue) -> Result<Side, Stop> {
    let clues = matched
        .rows_side
        .map_or_else(|| grid.axes.clues(), |side| vec![Some(side)]);
    let is_unknown = grid.axes.is_unknown && matched.rows_side.is_none();
    let default = match &clues[..] {
        _ if is_unknown => None,
        [] => Some(Side::Actual).filter(|_| !matched.has_two_vocabularies),
        [first, others @ ..] => first.filter(|_| others.iter().all(|other| other == first)),
    };
    let question = match grid.line {
        line @ 1.. if is_unknown => Question::BlockOrientation(line),
        _ => Question::Orientation,
    };
    let chosen = dialogue.ask(
        question,
        default.map(|side| usize::from(side == Side::Predicted)),
    )?;
    if chosen == 1 {
        dialogue
            .note("Its rows were predictions, so it was turned: below, rows are actual classes.");
    } else if clues.is_empty() && default.is_some() {
        dialogue.account.assumption =
            Some("Nothing names the axes, so the rows were taken as the actual classes.".into());
    }
    Ok([Side::Actual, Side::Predicted][chosen])
}
