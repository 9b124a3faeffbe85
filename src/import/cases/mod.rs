//! Files with one case, or one count of cases, on each row.
//!
//! `columns` decides what to read from the first rows, `scan` makes the one pass over every row,
//! and `label_questions`, `classes` and `scores` make sense of what it counted.

mod classes;
mod columns;
mod fields;
mod groups;
mod label_questions;
mod labels;
mod model_counts;
mod pairing;
mod scan;
mod scores;
mod shifts;
mod skipped_rows;
mod sort;

use super::dialogue::Dialogue;
use super::messages::Question;
use super::open::Records;
use super::outcome::refuse;
use super::recognise::Sample;
use super::sheet::{Line, Shape, Sheet};
use super::words::{Role, Side, is_telling, mentions, role};
use super::{Data, Refusal, Stop};
use crate::explain::Noun;
use crate::metrics::Table;
use columns::{Plan, Predictor};
use groups::Groups;
use model_counts::ModelCounts;

pub async fn read_sheet(mut sheet: Sheet, dialogue: &mut Dialogue) -> Result<Data, Stop> {
    if let Shape::Lists { are_masks } = sheet.shape {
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
    let scan::Counted {
        labels,
        groups,
        models,
    } = scan::scan(records, sample, &plan, dialogue).await?;
    label_questions::ask(&labels, &plan, dialogue)?;
    let (mut models, are_folds) = pick_models(models, &groups, sample, &plan, dialogue)?;
    let rows = models.iter().map(|model| model.rows).sum::<u64>() / plan.predictors.len() as u64;
    let rows = Noun::regular("row").counted(rows as f64, "");
    (dialogue.account.notes).insert(0, format!("Read {rows}: {}.", plan.describe(sample)));

    let tables: Vec<Table> = if let Predictor::Score(column) = plan.predictors[0] {
        let mut scored = scores::settle(&mut models, &labels, sample, column, dialogue)?;
        if scored.len() == 1 {
            return Ok(Data::Scores(scored.remove(0)));
        }
        let at_start = |scores: super::Scores| {
            Table::of_counts(scores.cases.at(scores.start).matrix(), &scores.names)
        };
        scored.into_iter().map(at_start).collect()
    } else {
        let classes = classes::Classes::settle(&models, &labels, &plan, dialogue)?;
        if let [only] = &models[..] {
            let (table, order) = (classes.table(only)?, classes.as_written());
            let shifts = order.filter(|_| plan.weight.is_none());
            let shifts = shifts.map(|order| only.shifts.tallies(&table, order));
            return Ok(Data::Matrix(table, shifts.unwrap_or_default()));
        }
        models
            .iter()
            .map(|model| classes.table(model))
            .collect::<Result<_, _>>()?
    };
    let tables = models
        .into_iter()
        .map(|model| model.name)
        .zip(tables)
        .collect();
    Ok(Data::Several { tables, are_folds })
}

/// One model or fold, all of them side by side, or every row together.
fn pick_models(
    mut models: Vec<ModelCounts>,
    groups: &Groups,
    sample: &Sample,
    plan: &Plan,
    dialogue: &mut Dialogue,
) -> Result<(Vec<ModelCounts>, bool), Stop> {
    let (names, each) = (groups.names(), plan.predictors.len());
    if names.len() < 2 {
        return Ok((models, false));
    }
    let varying: Vec<&String> = groups
        .varying()
        .map(|at| &sample.headings[plan.groups[at]])
        .collect();
    // A `split` of numbers is a fold, and one of “train” and “test” is not.
    let are_numbered = names.iter().all(|name| name.contains(char::is_numeric));
    let is_fold = |heading: &&String| {
        mentions(heading, "fold folds kfold cv resample")
            || (are_numbered && mentions(heading, "split repeat"))
    };
    let are_folds = each == 1 && varying.iter().all(is_fold);
    let chosen = dialogue.ask(Question::Group(&varying, names.clone()), None)?;
    for (index, model) in models.iter_mut().enumerate() {
        model.name = match (each, &names[index / each]) {
            (1, name) if are_folds && name.starts_with(char::is_numeric) => format!("fold {name}"),
            (1, name) => name.clone(),
            (_, name) => format!("{}, {name}", model.name),
        };
    }
    if chosen < names.len() {
        models = models.drain(chosen * each..(chosen + 1) * each).collect();
    } else if chosen > names.len() {
        model_counts::pool(&mut models, each);
    }
    models.retain(|model| model.rows > 0);
    if models.is_empty() {
        return refuse(Refusal::NoCases);
    }
    Ok((models, are_folds))
}
