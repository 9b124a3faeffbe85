//! Whether a grid's rows are the actual classes or the predicted ones.

use super::Grid;
use super::captions::{has_turned_legend, lines_around, stated, suggests_turning};
use super::grid::Axes;
use super::matching::Matched;
use crate::import::Stop;
use crate::import::dialogue::Dialogue;
use crate::import::messages::{Question, quote_some};
use crate::import::number::is_value;
use crate::import::sheet::{Line, Sheet};
use crate::import::words::{Side, is_weakly_predicted, mentions, sides, words};

pub fn rows_side(
    grid: &Grid,
    matched: &Matched,
    prose: &str,
    dialogue: &mut Dialogue,
) -> Result<Side, Stop> {
    let mut clues = matched
        .rows_side
        .map_or_else(|| grid.clues(), |side| vec![Some(side)]);
    let nearby = lines_around(prose, grid.line, grid.cells.len());
    if clues.is_empty()
        && (grid.axes.may_be_turned
            || has_turned_legend(&nearby)
            || nearby.iter().any(|line| suggests_turning(line)))
    {
        clues.push(None);
    }
    let is_unknown = grid.axes.is_unknown && matched.rows_side.is_none();
    let default = match &clues[..] {
        _ if is_unknown => None,
        [] => Some(Side::Actual).filter(|_| !matched.has_two_vocabularies),
        [first, others @ ..] => first.filter(|_| others.iter().all(|other| other == first)),
    };
    if is_unknown && !grid.axes.above.is_empty() {
        let above = Vec::from_iter(
            grid.axes
                .above
                .iter()
                .rev()
                .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")),
        );
        dialogue.note(format!("Above it stands {}.", quote_some(&above)));
    }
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
        // A `response` is a model's in one tool, and a patient's in another.
        let sides = |text: &str| {
            let mut words = words(text);
            words.retain(|word| !is_weakly_predicted(word));
            sides(&words.join(" "))
        };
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
        let columns_half = self.corner.split_once(['\\', '/']).map(|halves| halves.1);
        let corner = match sides(&self.corner)[..] {
            [] => columns_half
                .filter(|half| half.contains(char::is_alphabetic))
                .map(|_| None),
            [first, _] => Some(Some(first)),
            [side] if columns_half.is_some_and(|half| !sides(half).is_empty()) => {
                Some(Some(side.other()))
            }
            // With a line for the rows' name, the corner names the columns.
            [side] if self.below_header.is_some() => Some(Some(side.other())),
            // A colon introduces what follows it, or what stands under it.
            [_] if self.corner.ends_with(':') => Some(None),
            // pandas prints the columns' name in the corner, and R the rows'.
            [Side::Predicted] if self.is_spaced && self.above.is_empty() => Some(None),
            [side, ..] => Some(Some(side)),
        };
        let clues = [above.map(Some), below.map(Some), beside.map(Some), corner];
        clues.into_iter().flatten().collect()
    }
}

impl Grid {
    fn clues(&self) -> Vec<Option<Side>> {
        match self.axes.clues() {
            clues if clues.is_empty() && self.has_axis_names() => vec![None],
            clues => clues,
        }
    }

    /// Whether words stand where the axes' names do, whatever they mean.
    fn has_axis_names(&self) -> bool {
        let Axes {
            corner,
            above,
            below_header,
            beside,
            is_spaced,
            ..
        } = &self.axes;
        let is_name = |line: &String| {
            let is_title = line.ends_with(':') || mentions(line, "matrix results table");
            ((1..=5).contains(&words(line).len()) && !is_title)
                || mentions(line, "versus vs against")
        };
        // Clinicians put the test in the rows, and its positives first.
        let first_class = self.row_labels.as_ref().map_or("", |labels| &labels[0]);
        let may_name_predictions = mentions(corner, "test screening result model classifier")
            || ((*is_spaced || mentions(first_class, "positive pos"))
                && !mentions(corner, "class label labels matrix"));
        // A header that could not be cut into labels is the first of the lines above.
        let over_header = match (&self.column_labels, above.first()) {
            (Some(_), line) => line,
            (None, line) => above.get(1).filter(|_| {
                !first_class.is_empty() && line.is_some_and(|line| line.contains(first_class))
            }),
        };
        let is_unnamed_crosstab = corner == "col_0" && below_header.as_deref() == Some("row_0");
        !is_unnamed_crosstab
            && (below_header.is_some()
                || beside.as_ref().is_some_and(|name| !is_value(name))
                || (!corner.is_empty() && may_name_predictions)
                || over_header.is_some_and(is_name))
    }
}
