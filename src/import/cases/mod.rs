//! Files with one case, or one count of cases, on each row.
//!
//! `columns` decides what to read from the first rows, `scan` makes the one pass over every row,
//! and `label_questions`, `arrangement`, `classes` and `scores` make sense of what it counted.

mod arrangement;
mod classes;
mod columns;
mod fields;
mod groups;
mod label_questions;
mod labels;
mod model_counts;
mod overlap;
mod pairing;
mod scan;
mod scores;
mod shifts;
mod skipped_rows;
mod sort;
mod trail;

use super::dialogue::Dialogue;
use super::messages::Question;
use super::open::Records;
use super::outcome::refuse;
use super::recognise::Sample;
use super::sheet::{Line, Sheet, Structure};
use super::words::{Role, Side, is_telling, role};
use super::{Data, Refusal, Stop};
use crate::explain::Noun;
use arrangement::Arrangement;
use columns::{Plan, Predictor};
use overlap::Marks;
use scan::Scanned;

pub async fn read_sheet(mut sheet: Sheet, dialogue: &mut Dialogue) -> Result<Data, Stop> {
    if let Structure::Lists { are_masks } = sheet.shape {
        if are_masks {
            dialogue.ask(Question::Masks, None)?;
        }
        name_lists(&mut sheet.lines[0], dialogue)?;
    }
    let sample = Sample::of(&sheet).ok_or(Refusal::NothingFound)?;
    read(&sample, Records::Held(sheet), dialogue).await
}

/// Unless their names tell, the first of two lists is taken for the actual classes.
fn name_lists(names: &mut Line, dialogue: &mut Dialogue) -> Result<(), Stop> {
    if is_telling(names.cell(0)) && is_telling(names.cell(1)) {
        return Ok(());
    }
    let side = |list: usize| match role(names.cell(list)) {
        Role::Side(side) => Some(side),
        role => (role == Role::Score).then_some(Side::Predicted),
    };
    let first = side(0).or(side(1).map(Side::other));
    let chosen = dialogue.ask(
        Question::FirstList,
        Some(usize::from(first == Some(Side::Predicted))),
    )?;
    if chosen == 0 && first.is_none() {
        let assumption = "Nothing names the lists, so the first was taken as the actual classes.";
        dialogue.account.assumption = Some(assumption.into());
    }
    *names = Line::new(
        0,
        [["actual", "predicted"], ["predicted", "actual"]][chosen],
    );
    Ok(())
}

pub async fn read(
    sample: &Sample,
    records: Records<'_>,
    dialogue: &mut Dialogue,
) -> Result<Data, Stop> {
    if let ([], Records::Held(Sheet { fault, .. })) = (&sample.rows[..], &records) {
        return refuse(fault.clone().unwrap_or(Refusal::NoRows));
    }
    sample.show(&Vec::from_iter(0..sample.headings.len()), dialogue);
    let plan = Plan::settle(sample, dialogue)?;
    sample.show(&plan.columns(), dialogue);
    let scanned = scan::scan(records, sample, &plan, dialogue).await?;
    conclude(scanned, sample, &plan, dialogue)
}

/// Kept out of the future, which is entered for every chunk. A browser would take that for hot
/// code, and spend a core on optimising it.
#[inline(never)]
fn conclude(
    scanned: Scanned,
    sample: &Sample,
    plan: &Plan,
    dialogue: &mut Dialogue,
) -> Result<Data, Stop> {
    let Scanned {
        labels,
        groups,
        parts,
        models,
    } = scanned;
    label_questions::ask(&labels, plan, dialogue)?;
    let mut arranged = Arrangement::settle(models, [&groups, &parts], sample, plan, dialogue)?;
    let rows = Noun::regular("row").counted(arranged.rows as f64, "");
    (dialogue.account.notes).insert(0, format!("Read {rows}: {}.", plan.describe(sample)));

    let models = &mut arranged.models[..];
    let scored = if let Predictor::Score(column) = plan.predictors[0] {
        let scoring = scores::settle(models, &labels, sample, column, dialogue)?;
        if let [only] = models {
            return scoring.scores(only).map(Data::Scores);
        }
        scoring.cut(models, dialogue)?
    } else {
        let classes = classes::Classes::settle(models, &labels, plan, dialogue)?;
        if let [only] = models {
            let (table, order) = (classes.table(only)?, classes.as_written());
            let shifts = order.filter(|_| plan.weight.is_none());
            let shifts = shifts.map(|order| only.shifts.tallies(&table, order));
            return Ok(Data::Matrix(table, shifts.unwrap_or_default()));
        }
        let diagonal = classes.diagonal();
        let score = |model| Ok((classes.table(model)?, Marks::of_labels(model, &diagonal)));
        models.iter().map(score).collect::<Result<_, Stop>>()?
    };
    Ok(arranged.into_data(scored))
}
