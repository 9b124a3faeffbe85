//! What each sheet could be, and the choice of the candidate with the best evidence.

mod bare;
mod block;
mod class_counts;
mod counts;
mod counts_in_prose;
mod figures;
mod found;
mod headings;
mod labelled;
mod reports;
mod rivals;
mod sample;
mod statements;
mod wrapped;

pub use found::Content;
pub use sample::Sample;

use super::dialogue::Dialogue;
use super::limits::MAX_GROUPS;
use super::matrix::Grid;
use super::messages::Question;
use super::outcome::refuse;
use super::sheet::{Cut, Line, Sheet, Structure};
use super::words::is_telling;
use super::{Refusal, Stop};
use found::{Candidate, Found, Grounds, matrix};

pub fn choose(
    mut sheets: Vec<Sheet>,
    prose: &str,
    dialogue: &mut Dialogue,
) -> Result<Content, Stop> {
    let mut all = candidates(&sheets, prose);
    add_figures(&mut all, &sheets, prose);
    let Some(best) = all.iter().map(|candidate| candidate.grounds).max() else {
        // A stray quote is no fault in a text that is no table.
        let is_fault = |sheet: &Sheet| {
            !matches!(sheet.fault, Some(Refusal::UnclosedQuote(_)))
                || (!sheet.is_spaced() && sheet.lines.iter().any(|line| line.width > 1))
        };
        let fault = sheets
            .into_iter()
            .filter(is_fault)
            .find_map(|sheet| sheet.fault);
        return refuse(fault.unwrap_or(Refusal::NothingFound));
    };
    let recalls = rivals::printed_recalls(&all, prose);
    rivals::keep(&mut all, best);
    let mut distinct: Vec<Candidate> = Vec::new();
    // Of very many, as in the log of a long training run, the last are of most interest.
    for candidate in all.split_off(all.len().saturating_sub(2 * MAX_GROUPS)) {
        if !distinct.iter().any(|seen| seen.covers(&candidate)) {
            distinct.push(candidate);
        }
    }
    let chosen = match distinct.len() {
        1 => 0,
        _ => dialogue.ask(
            Question::Table(distinct.iter().map(Candidate::summary).collect()),
            None,
        )?,
    };
    Ok(match distinct.swap_remove(chosen).content {
        Content::Matrix(grid)
            if best == Grounds::Square
                && grid.could_be_lists()
                && dialogue.ask(Question::MatrixOrLists, None)? == 1 =>
        {
            let case =
                |case: usize| Line::new(case as u64 + 1, grid.cells.iter().map(|row| &row[case]));
            let lines = vec![Line::new(0, ["", ""]), case(0), case(1)];
            Content::Cases(Sheet::shaped(Structure::Lists { are_masks: false }, lines))
        }
        Content::Matrix(mut grid) => {
            grid.axes.may_be_turned = rivals::suggest_turning(&recalls, &grid);
            Content::Matrix(grid)
        }
        Content::Report(printed) => Content::Report(printed),
        Content::Cases(sheet) => Content::Cases(sheets.swap_remove(sheet)),
        Content::Figures(figures) => Content::Figures(figures),
        Content::Damage(refusal) => Content::Damage(refusal),
    })
}

fn candidates(sheets: &[Sheet], prose: &str) -> Vec<Candidate> {
    let best_cut = Sample::best(
        sheets
            .iter()
            .map(|sheet| Some(sheet).filter(|sheet| sheet.cut != Cut::Keys)),
    );
    let mut all = Vec::new();
    for (index, sheet) in sheets.iter().enumerate() {
        let sample = match &best_cut {
            _ if sheet.cut == Cut::Keys => Sample::of(sheet),
            best => best
                .clone()
                .filter(|best| best.0 == index)
                .map(|best| best.1),
        };
        all.extend(
            in_sheet(sheet, index, sample)
                .into_iter()
                .map(|(grounds, content)| Candidate {
                    grounds,
                    title: sheet.title.clone(),
                    content,
                }),
        );
    }
    let mut loose = counts_in_prose::beside_names(prose);
    let lines = prose
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric))
        .count();
    // In a short text, a title or an axis's name can pass for a header.
    let best = all.iter().map(|found| found.grounds).max();
    if best <= Some(Grounds::RegularColumns) || (best == Some(Grounds::Headings) && lines < 100) {
        loose.extend(block::grids(prose).into_iter().map(|grid| {
            let grounds = match 2 * grid.cells.len() > lines {
                _ if grid.has_sums(0) && grid.has_sums(1) => Grounds::BlockWithTotals,
                true => Grounds::MostlyOneBlock,
                false => Grounds::SomeBlockOfNumbers,
            };
            matrix(grounds, grid)
        }));
    }
    all.extend(loose.into_iter().map(|(grounds, content)| Candidate {
        grounds,
        title: String::new(),
        content,
    }));
    all
}

/// Figures are printed beside most matrices and reports, so they count only where there is nothing better.
fn add_figures(all: &mut Vec<Candidate>, sheets: &[Sheet], prose: &str) {
    let is_better = |found: &Candidate| match &found.content {
        Content::Matrix(grid) => {
            found.grounds >= Grounds::Square
                || grid
                    .rough_values()
                    .concat()
                    .iter()
                    .all(|cell| cell.fract() == 0.0)
        }
        Content::Report(printed) if found.grounds == Grounds::RatesByClass => {
            printed.rows.len() > 1 && !printed.may_be_models
        }
        Content::Cases(sheet) => {
            found.grounds > Grounds::Headings
                || (found.grounds == Grounds::Headings
                    && !sheets[*sheet].is_spaced()
                    && sheets[*sheet].lines.len() > 3)
        }
        _ => found.grounds > Grounds::NearlySquare,
    };
    if all.iter().any(is_better) {
        return;
    }
    let size = |sets: &Vec<figures::Figures>| sets.iter().map(|set| set.named.len()).max();
    let tabled = sheets
        .iter()
        .rev()
        .map(figures::in_table)
        .max_by_key(size)
        .filter(|sets| !sets.is_empty());
    let sets = tabled.unwrap_or_else(|| figures::in_prose(prose));
    // One score beside a damaged matrix is no reason to overlook the damage.
    let is_damaged = all
        .iter()
        .any(|found| found.grounds == Grounds::NearlySquare);
    if size(&sets) > Some(usize::from(is_damaged)) {
        all.retain(
            |found| matches!(&found.content, Content::Report(printed) if printed.rows.len() > 1),
        );
        all.extend(sets.into_iter().map(|set| Candidate {
            grounds: Grounds::RatesByClass,
            title: String::new(),
            content: Content::Figures(set),
        }));
    }
}

fn in_sheet(sheet: &Sheet, index: usize, sample: Option<Sample>) -> Vec<Found> {
    match &sheet.shape {
        Structure::Damaged(Refusal::FlatList) => {
            return vec![(Grounds::SomeColumns, Content::Damage(Refusal::FlatList))];
        }
        Structure::Damaged(refusal) => {
            return vec![(Grounds::Damaged, Content::Damage(refusal.clone()))];
        }
        Structure::Lists { .. } => {
            let are_named = sheet.lines[0]
                .cells
                .iter()
                .filter(|name| is_telling(name))
                .count()
                == 2;
            let grounds = if are_named {
                Grounds::NamedLists
            } else {
                Grounds::TwoAlikeLists
            };
            return vec![(grounds, Content::Cases(index))];
        }
        Structure::Matrix { .. } | Structure::NestedMatrix => return vec![bare::whole(sheet)],
        Structure::Unknown => {}
    }
    let mut found = Vec::new();
    let cases = sample.as_ref().filter(|sample| sample.is_named);
    let tall = sample.as_ref().filter(|sample| sample.is_tall_table());
    let reports = reports::find(sheet, tall.map_or(u64::MAX, |table| table.first_line));
    if tall.is_none() {
        let tidied = labelled::tidied(sheet);
        // Far down a list of cases, or in a report, a few rows can look like a matrix by chance.
        let is_sound = |grid: &Grid| {
            let is_its_top = |cases: &Sample| {
                let may_be_title = grid.axes.corner.is_empty()
                    || cases.headings.contains(&String::new())
                    || !cases.is_table();
                grid.line < cases.first_line + if may_be_title { 3 } else { 0 }
            };
            (sheet.is_spaced() || cases.is_none_or(is_its_top))
                && reports.iter().all(|report| report.line != grid.line)
        };
        let grids = labelled::grids(&tidied).into_iter().filter(is_sound);
        found.extend(grids.map(|grid| matrix(Grounds::MatchingLabels, grid)));
        if found.is_empty() {
            found.extend(bare::find(&tidied));
        }
    }
    found.extend(counts::under_headings(sheet));
    found.extend(class_counts::find(sheet));
    found.extend(
        reports
            .into_iter()
            .map(|report| (Grounds::RatesByClass, Content::Report(report))),
    );
    if let Some(sample) = sample.filter(|_| found.iter().all(|found| found.0 < Grounds::Headings)) {
        found.retain(|_| !sample.is_named);
        // Too many commas are a fault to name. Under any other cut, the header is in doubt.
        let wider = sample
            .rows
            .iter()
            .filter(|row| row.cells.len() > sample.headings.len());
        let fits = sheet.cut == Cut::Delimiter(b',') || 2 * wider.count() <= sample.rows.len();
        let grounds = match (sample.is_named, sheet.cut) {
            (true, Cut::Keys) => Grounds::NamedLists,
            (true, _) if fits => Grounds::Headings,
            _ if sample
                .rows
                .iter()
                .all(|row| row.width == sample.headings.len())
                && sample.first_line <= 3 =>
            {
                Grounds::RegularColumns
            }
            _ => Grounds::SomeColumns,
        };
        found.push((grounds, Content::Cases(index)));
    }
    found
}
