//! Files with one case, or one count of cases, on each row.
//!
//! `sample` finds the header, `columns` decides what to read, `census` makes the one pass over
//! every row, and `doubts`, `classes` and `scores` make sense of what it counted.

mod census;
mod classes;
mod columns;
mod doubts;
mod fields;
mod groups;
mod labels;
mod oddities;
mod pairing;
mod sample;
mod scores;
mod shifts;
mod slot;
mod sort;

use super::dialogue::{Dialogue, quote};
use super::outcome::{Data, Stop, refuse};
use super::source::Text;
use crate::explain::Noun;
use crate::metrics::Table;
use census::Census;
use columns::{ALL_OF_THEM, Plan, Predictor};
pub use sample::Sample;
use slot::Slot;

pub async fn read(
    sample: Option<Sample>,
    text: Text<'_>,
    dialogue: &mut Dialogue,
) -> Result<Data, Stop> {
    let is_header_only = sample.is_some();
    let Some(sample) = sample.filter(|sample| !sample.rows.is_empty()) else {
        sample::explain_failure(&text)?;
        return refuse(if is_header_only {
            oddities::NO_ROWS
        } else {
            "No matrix or predictions were found. Paste a square table of counts, or rows with an actual and a predicted column."
        });
    };
    let every_column: Vec<usize> = (0..sample.headings.len()).collect();
    sample.show(&every_column, dialogue);
    let plan = Plan::settle(&sample, dialogue)?;
    sample.show(&plan.columns(), dialogue);
    let mut census = Census::take(text, &sample, &plan, dialogue).await?;
    doubts::question_late_scores(&census.labels, dialogue)?;
    doubts::question_labels(&census.labels, &sample, &plan, dialogue)?;
    doubts::question_coverage(&census.labels, &plan, dialogue)?;
    let (mut slots, are_folds) = pick_slots(&mut census, &sample, &plan, dialogue)?;
    let rows = slots.iter().map(|slot| slot.rows).sum::<u64>() / plan.predictors.len() as u64;
    dialogue.account.notes.insert(
        0,
        format!(
            "Read {}: {}.",
            Noun::regular("row").counted(rows as f64, ""),
            plan.describe(&sample)
        ),
    );

    if let Predictor::Score(column) = plan.predictors[0] {
        let mut scored = scores::settle(
            &mut slots,
            &census.labels,
            &sample.score_name(column),
            dialogue,
        )?;
        if scored.len() == 1 {
            return Ok(Data::Scores(scored.remove(0)));
        }
        let at_start = |scores: &super::Scores| {
            Table::of_counts(scores.cases.at(scores.start).matrix(), &scores.names)
        };
        return Ok(several(
            slots,
            scored.iter().map(at_start).collect(),
            are_folds,
        ));
    }
    let classes = classes::Classes::settle(&slots, &census.labels, &plan, dialogue)?;
    let mut tables = slots
        .iter()
        .map(|slot| classes.table(slot))
        .collect::<Result<Vec<_>, _>>()?;
    if tables.len() > 1 {
        return Ok(several(slots, tables, are_folds));
    }
    let shifts = classes
        .as_written()
        .filter(|_| plan.weight.is_none())
        .map(|order| slots[0].shifts.tallies(&tables[0], order));
    Ok(Data::Matrix(tables.remove(0), shifts.unwrap_or_default()))
}

fn several(slots: Vec<Slot>, tables: Vec<Table>, are_folds: bool) -> Data {
    let tables = slots
        .into_iter()
        .map(|slot| slot.name)
        .zip(tables)
        .collect();
    Data::Several { tables, are_folds }
}

/// One model or fold, all of them side by side, or every row together.
fn pick_slots(
    census: &mut Census,
    sample: &Sample,
    plan: &Plan,
    dialogue: &mut Dialogue,
) -> Result<(Vec<Slot>, bool), Stop> {
    let mut slots = std::mem::take(&mut census.slots);
    let groups = census.groups.names();
    if groups.len() < 2 {
        return Ok((slots, false));
    }
    let varying = census
        .groups
        .varying()
        .map(|index| &sample.headings[plan.groups[index]]);
    let varying: Vec<String> = varying.map(|heading| quote(heading)).collect();
    let are_folds = varying
        .iter()
        .all(|heading| heading.to_lowercase().contains("fold"))
        && plan.predictors.len() == 1;
    let prompt = format!(
        "The rows differ in {}. Which should be scored?",
        varying.join(" and ")
    );
    let options = [
        &groups[..],
        &[ALL_OF_THEM.into(), "Every row together".into()],
    ]
    .concat();
    let chosen = dialogue.choose("group", &prompt, &options, None)?;
    let each = plan.predictors.len();
    for (index, slot) in slots.iter_mut().enumerate() {
        slot.name = match each {
            1 if are_folds && groups[index].starts_with(|c: char| c.is_ascii_digit()) => {
                format!("fold {}", groups[index])
            }
            1 => groups[index].clone(),
            _ => format!("{}, {}", slot.name, groups[index / each]),
        };
    }
    if chosen < groups.len() {
        slots = slots.drain(chosen * each..(chosen + 1) * each).collect();
    } else if chosen > groups.len() {
        for (index, slot) in slots.split_off(each).into_iter().enumerate() {
            slots[index % each].absorb(slot);
        }
    }
    slots.retain(|slot| slot.rows > 0);
    if slots.is_empty() {
        return refuse("None of those rows has both an actual class and a prediction.");
    }
    Ok((slots, are_folds))
}
