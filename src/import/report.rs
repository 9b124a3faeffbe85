//! A per-class table as a report, once it has been checked against its own totals and averages.

use std::collections::HashSet;

use super::dialogue::Dialogue;
use super::limits::MAX_CLASSES;
use super::matrix::{agrees, lines_around, suggests_turning};
use super::messages::Question;
use super::number::{decimal_mark, is_blank, is_ellipsis, rough_rate, without_percent};
use super::outcome::refuse;
use super::sheet::Cut;
use super::words::mentions;
use super::{Data, Refusal, Stop, label};
use crate::metrics::{Report, ReportRow};
use crate::text::{decimal, read_with_decimal_mark};

#[derive(Clone)]
pub struct Row {
    pub name: String,
    pub precision: String,
    pub recall: String,
    pub f1: Option<String>,
    pub support: Option<String>,
}

pub struct Printed {
    pub line: u64,
    pub cut: Cut,
    pub title: String,
    /// Classes, then perhaps averages.
    pub rows: Vec<Row>,
    pub accuracy: Option<String>,
    /// Whether nothing rules out that the rows are rival models.
    pub may_be_models: bool,
}

impl Printed {
    pub fn recalls(&self) -> Vec<f64> {
        self.rows
            .iter()
            .filter(|row| !names_an_average(&row.name))
            .filter_map(|row| rough_rate(&row.recall))
            .collect()
    }
}

/// Such as `macro avg` or `avg / total`.
fn names_an_average(name: &str) -> bool {
    mentions(name, "avg average") && mentions(name, "macro micro weighted samples total")
}

/// `prose` is the text around it, which may hold the code that made it.
pub fn read(mut printed: Printed, prose: &str, dialogue: &mut Dialogue) -> Result<Data, Stop> {
    let is_swapped = |line: &&str| line.contains("report(") && suggests_turning(line);
    if let Some(call) = lines_around(prose, printed.line, 0)
        .into_iter()
        .find(is_swapped)
    {
        dialogue.ask(Question::SwappedReport(call.trim()), None)?;
    }
    // Sorted keys leave the averages among the classes.
    let averages = Vec::from_iter(
        printed
            .rows
            .extract_if(.., |row| names_an_average(&row.name)),
    );
    printed.rows.extend(averages);
    let Printed { rows: texts, .. } = &printed;
    let rates = || {
        texts
            .iter()
            .flat_map(|row| [&row.precision[..], &row.recall])
    };
    if rates().any(is_ellipsis) {
        return refuse(Refusal::Abbreviated);
    }
    let cells = rates().chain(texts.iter().filter_map(|row| row.support.as_deref()));
    let mark = decimal_mark(cells.map(without_percent), printed.cut.is_typed(), dialogue)?;
    let number = |text: &str, exponent: &str| {
        read_with_decimal_mark(&[without_percent(text), exponent].concat(), mark)
    };
    let are_percent = rates().any(|rate| rate.ends_with('%'))
        || rates().all(|rate| number(rate, "").is_some_and(|rate| rate > 1.0 || rate == 0.0));
    let rate = |text: &str| number(text, if are_percent { "e-2" } else { "" });
    let read_row = |row: &Row| {
        let support = row.support.as_ref().filter(|support| !is_blank(support));
        let support = support.map_or(Some(f64::from(row.support.is_none())), |support| {
            number(support, "")
        });
        let read = || {
            Some(ReportRow {
                precision: rate(&row.precision)?,
                recall: rate(&row.recall)?,
                support: support?,
            })
        };
        read()
            .filter(ReportRow::is_valid)
            .ok_or_else(|| Refusal::BadReportRow(row.name.clone()))
    };
    let places = |rate: &str| {
        let written = rate.split_once(mark).map_or(0, |parts| {
            parts.1.bytes().take_while(u8::is_ascii_digit).count()
        });
        written + 2 * usize::from(are_percent)
    };
    let mut report = Report {
        names: texts.iter().map(|row| label::display(&row.name)).collect(),
        rows: texts.iter().map(read_row).collect::<Result<_, _>>()?,
        decimals: rates().map(places).max().unwrap_or(0).clamp(1, 15),
        knows_sizes: texts[0].support.is_some(),
        f1: Vec::new(),
        macro_average: Vec::new(),
        weighted_average: Vec::new(),
    };
    drop_averages(&mut report, dialogue)?;
    // A figure with fewer digits than the rest may be rounded more coarsely, and is left out.
    let figure = |text: &str| {
        let is_fine = places(text) >= report.decimals;
        rate(text).filter(|rate| is_fine && (0.0..=1.0).contains(rate))
    };
    let (classes, averages) = texts.split_at(report.rows.len());
    let average = |words: &str| {
        let is_named = |row: &&Row| names_an_average(&row.name) && mentions(&row.name, words);
        let figures = |row: &Row| {
            [Some(&row.precision), Some(&row.recall), row.f1.as_ref()].map(|text| figure(text?))
        };
        averages.iter().find(is_named).map_or([None; 3], figures)
    };
    let [precision, recall, f1] = average("weighted total");
    let accuracy = recall.or_else(|| figure(printed.accuracy.as_ref()?));
    report.weighted_average = vec![precision, accuracy, f1];
    report.macro_average = average("macro").into();
    report.f1 = classes.iter().map(|row| figure(row.f1.as_ref()?)).collect();
    match report.rows.len() {
        ..2 => return refuse(Refusal::TooFewClasses),
        size if size > MAX_CLASSES => return refuse(Refusal::TooManyClasses),
        size if HashSet::<&String>::from_iter(&report.names).len() < size => {
            return refuse(Refusal::RepeatedLabel);
        }
        size => dialogue.note(format!("Read a classification report of {size} classes.")),
    }
    if printed.may_be_models {
        dialogue.ask(Question::RowsAreClasses(&report.names), None)?;
    }
    if report.knows_sizes && !predictions_add_up(&report) {
        dialogue.ask(Question::UnlistedClasses, None)?;
    } else if let (Some(said), Ok(found)) = (&printed.accuracy, report.tally().accuracy())
        && !agrees(said, found, slack(&report))
    {
        dialogue.ask(
            Question::Disagreement(&format!("accuracy {said}"), found),
            None,
        )?;
    }
    Ok(Data::Report(report))
}

/// A whole unit of the last digit, since some tools cut their digits and do not round them.
fn slack(report: &Report) -> f64 {
    report.last_place().max(1e-6)
}

/// Averages come last, have all the cases for their support, and give a mean of the recalls above.
fn drop_averages(report: &mut Report, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let Report { names, rows, .. } = &*report;
    let is_spelt = |at: usize| {
        label::may_mean_total(&label::key(&names[at]))
            || mentions(&names[at], "avg average mean overall macro micro weighted")
    };
    let is_tools_own = |at: &usize| names_an_average(&names[*at]);
    let (mut cases, mut recalls, mut hits) = (0.0, 0.0, 0.0);
    let mut end = None;
    for (at, row) in rows.iter().enumerate() {
        let is_sum = !report.knows_sizes
            || (row.support - cases).abs() <= 1e-4 * cases
            || row.support == 0.0;
        let is_mean = [recalls / at as f64, hits / cases]
            .iter()
            .any(|mean| (mean - row.recall).abs() <= slack(report));
        let is_last = at + 1 == rows.len();
        // Without a word for it, a row that fits the arithmetic may still be a class.
        let is_average = match (is_sum && is_mean && at > 1, is_spelt(at)) {
            (true, true) if report.knows_sizes || is_tools_own(&at) => true,
            (true, false) if !report.knows_sizes || row.support == 0.0 => false,
            (true, false) | (false, true) if !is_last => false,
            (false, false) => false,
            (false, true) if is_tools_own(&at) => false,
            _ => dialogue.ask(Question::Margin(&names[at]), None)? == 0,
        };
        if is_average {
            end = Some(at);
            break;
        }
        (cases, recalls, hits) = (
            cases + row.support,
            recalls + row.recall,
            hits + row.recall * row.support,
        );
    }
    if names.iter().any(|name| name == "samples avg") {
        return refuse(Refusal::MultiLabel);
    }
    let end = match (end, (0..rows.len()).find(is_tools_own)) {
        (None, Some(at)) if report.knows_sizes => {
            let cases: f64 = rows[..at].iter().map(|row| row.support).sum();
            if (rows[at].support - cases).abs() > 1e-4 * cases {
                return refuse(Refusal::SupportsDisagree(cases, rows[at].support));
            }
            let said = format!("{} recall {}", names[at], decimal::text(rows[at].recall));
            let found = rows[..at].iter().map(|row| row.recall).sum::<f64>() / at.max(1) as f64;
            dialogue
                .ask(Question::Disagreement(&said, found), None)
                .map(|_| at)?
        }
        (end, first) => end
            .into_iter()
            .chain(first.filter(|_| !report.knows_sizes))
            .min()
            .unwrap_or(rows.len()),
    };
    report.names.truncate(end);
    report.rows.truncate(end);
    Ok(())
}

/// Each case has one prediction, and a class is predicted recall × support / precision times.
fn predictions_add_up(report: &Report) -> bool {
    let slack = slack(report);
    let bound = |side: f64| {
        let predicted = |row: &ReportRow| {
            (row.recall + side * slack).max(0.0) * row.support
                / (row.precision - side * slack).max(0.0)
        };
        // Where nothing is found, the precision says nothing of how often the class is predicted.
        let class = |row: &ReportRow| {
            if side > 0.0 && row.precision <= slack {
                f64::INFINITY
            } else {
                predicted(row)
            }
        };
        report.rows.iter().map(class).sum::<f64>()
    };
    (bound(-1.0)..=bound(1.0)).contains(&report.rows.iter().map(|row| row.support).sum())
}
