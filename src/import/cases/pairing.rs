//! Predictions that use other codes than the actual classes do.

use super::labels::Labels;
use crate::import::dialogue::Dialogue;
use crate::import::messages::{Question, quote};
use crate::import::{Stop, label};

/// Stands for a class number where there is none.
const NEVER_PREDICTED: usize = usize::MAX;

/// The pairing if predictions count from 0 and actual classes from 1, and some class is never predicted.
fn off_by_one(actual: &[usize], predicted: &[usize], labels: &Labels) -> Option<Vec<usize>> {
    let numbers = |classes: &[usize]| {
        let number = |&class: &usize| label::numeric(&labels.keys[class]);
        classes.iter().map(number).collect::<Option<Vec<f64>>>()
    };
    let (rows, columns) = (numbers(actual)?, numbers(predicted)?);
    let fits = rows.len() > columns.len()
        && (rows[0], *columns.first()?) == (1.0, 0.0)
        && columns.iter().all(|column| rows.contains(&(column + 1.0)));
    let paired = |row: &f64| {
        let position = columns.iter().position(|column| column + 1.0 == *row);
        position.map_or(NEVER_PREDICTED, |position| predicted[position])
    };
    fits.then(|| rows.iter().map(paired).collect())
}

/// If the two sides may use different codes for the same classes, asks how they pair up.
/// Gives the predicted class for each actual one, or `None` to take the labels as written.
pub fn pairing(
    [actual, predicted]: [&[usize]; 2],
    are_other_codes: bool,
    labels: &Labels,
    names: &[String],
    dialogue: &mut Dialogue,
) -> Result<Option<Vec<usize>>, Stop> {
    let is_foreign = are_other_codes || !actual.iter().any(|class| predicted.contains(class));
    let number = |class: &usize| label::numeric(&labels.keys[*class]);
    let offsets: Option<Vec<f64>> = actual
        .iter()
        .zip(predicted)
        .map(|(a, p)| Some(number(a)? - number(p)?))
        .collect();
    let is_recoded = offsets.is_some_and(|offsets| {
        offsets.len() == 2 || offsets.iter().all(|offset| *offset == offsets[0])
    });
    let off_by_one = off_by_one(actual, predicted, labels);
    if actual == predicted
        || !(is_foreign || is_recoded || off_by_one.is_some())
        || actual.len() + predicted.len() <= 2
    {
        return Ok(None);
    }
    let mut pairings = Vec::new();
    if actual.len() == predicted.len() {
        pairings.push(predicted.to_vec());
        pairings.extend((actual.len() == 2).then(|| vec![predicted[1], predicted[0]]));
    } else if let Some(paired) = off_by_one {
        pairings.push(paired);
    } else if !is_foreign {
        return Ok(None);
    }
    let describe = |paired: &Vec<usize>| {
        let pairs = paired
            .iter()
            .zip(actual)
            .filter(|(p, _)| **p != NEVER_PREDICTED)
            .take(3)
            .map(|(&p, &a)| format!("{} means {}", quote(&names[p]), quote(&names[a])));
        pairs.collect::<Vec<_>>().join(", ") + if paired.len() > 3 { "…" } else { "" }
    };
    let [left, right] = [actual, predicted].map(|classes| {
        classes
            .iter()
            .map(|&class| names[class].clone())
            .collect::<Vec<_>>()
    });
    let chosen = dialogue.ask(
        Question::Codes(&left, &right, pairings.iter().map(describe).collect()),
        None,
    )?;
    Ok(pairings.into_iter().nth(chosen))
}
