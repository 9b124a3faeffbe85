//! Which of the things found in one text are results of their own, and which describe another.

use super::figures::in_prose;
use super::found::{Candidate, Content, Grounds};
use crate::fit::Statistic;
use crate::import::limits::MAX_GROUPS;
use crate::import::matrix::Grid;
use crate::import::number::rough_rate;

const LONGEST_SEARCHED: usize = 5000;

/// Keeps those with the `best` grounds, and any report or matrix that these do not reproduce.
pub fn keep(all: &mut Vec<Candidate>, best: Grounds) {
    if all.iter().all(|found| found.grounds == best) {
        return;
    }
    let leading = all.iter().rev().filter(|found| found.grounds == best);
    let grids = leading
        .take(2 * MAX_GROUPS)
        .filter_map(|found| match &found.content {
            Content::Matrix(grid) => Some(grid),
            _ => None,
        });
    let grids = Vec::from_iter(grids.map(|grid| (grid.rough_values().concat(), grid.recalls())));
    all.retain(|found| match &found.content {
        _ if found.grounds == best || grids.is_empty() => found.grounds == best,
        Content::Report(printed) => {
            let said = printed.recalls();
            !printed.may_be_models
                && !grids
                    .iter()
                    .flat_map(|grid| &grid.1)
                    .any(|own| agree(own, &said))
        }
        Content::Matrix(other)
            if found.grounds >= Grounds::Square
                && [found.grounds, best].contains(&Grounds::NamedCounts) =>
        {
            let cells = other.rough_values().concat();
            !grids.iter().any(|grid| could_be_alike(&grid.0, &cells))
        }
        _ => false,
    });
}

/// Four counts may repeat a matrix's cells or give one class of it, and shares may be of either.
fn could_be_alike(one: &[f64], other: &[f64]) -> bool {
    one.len().max(other.len()) > 4
        || one.iter().all(|count| other.contains(count))
        || one.iter().chain(other).any(|cell| cell.fract() != 0.0)
}

/// Whether a grid's own recalls are those that are said, in any order, rounded to two digits.
/// Averages may follow the classes, and a sentence may give only some.
fn agree(own: &[f64], said: &[f64]) -> bool {
    let said = &said[..said.len().min(own.len())];
    let is_within = |some: &[f64], all: &[f64]| {
        some.iter()
            .all(|rate| all.iter().any(|listed| (rate - listed).abs() < 0.0101))
    };
    !said.is_empty() && is_within(said, own) && (said.len() < own.len() || is_within(own, said))
}

/// The recalls that a text gives, in a report or by name.
pub fn printed_recalls(all: &[Candidate], prose: &str) -> Vec<f64> {
    let reported = all.iter().find_map(|found| match &found.content {
        Content::Report(printed) => Some(printed.recalls()),
        _ => None,
    });
    reported.unwrap_or_else(|| {
        // Only two classes have a sensitivity and a specificity, and their matrix is short.
        let named = in_prose(if prose.len() < LONGEST_SEARCHED {
            prose
        } else {
            ""
        })
        .into_iter()
        .flat_map(|set| set.named);
        let rates =
            named.filter(|figure| matches!(figure.0, Statistic::Recall | Statistic::Specificity));
        rates.filter_map(|figure| rough_rate(&figure.1)).collect()
    })
}

/// Whether they come out only if the grid's columns are the actual classes.
pub fn suggest_turning(recalls: &[f64], grid: &Grid) -> bool {
    !recalls.is_empty() && grid.recalls().map(|own| agree(&own, recalls)) == [false, true]
}
