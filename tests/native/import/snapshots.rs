//! The whole reading of every sample: its data, notes, choices and skipped rows.
//! A change shows up as a diff. To accept it, run with `UPDATE_SNAPSHOTS=1`.

use std::fmt::Write;
use std::fs;

use metric_explainer::import::{Data, Interpretation, Stop};

use super::{read_replying, sample_paths};
use crate::support::assert_as_recorded;

const SNAPSHOTS: &str = "tests/fixtures/inputs/readings.txt";

fn describe(Interpretation { outcome, account }: Interpretation) -> String {
    let mut text = match outcome {
        Ok(Data::Matrix(table, _)) => {
            let rows: Vec<_> = (0..table.size()).map(|row| table.matrix.row(row)).collect();
            format!("{:?} {:?} {rows:?}", table.kind, table.names)
        }
        Ok(Data::Report(report)) => format!("{report:?}"),
        Ok(Data::Scores(scores)) => {
            format!("{:?} {:?}", scores.names, scores.cases.at(scores.start))
        }
        Ok(Data::Figures(figures)) => format!("{figures:?}"),
        Ok(Data::Several { tables, .. }) => format!("{} tables", tables.len()),
        Err(Stop::Needs(_)) => unreachable!("the largest reader reads everything"),
        Err(Stop::Question) => "a question".into(),
        Err(Stop::Refusal(refusal)) => format!("refused: {refusal}"),
    };
    for note in account.notes.iter().chain(&account.assumption) {
        write!(text, "\n  note: {note}").unwrap();
    }
    for choice in account.choices {
        let options = choice.chosen.map_or(choice.likely, |chosen| vec![chosen]);
        let options: Vec<_> = options.iter().map(|&at| &choice.options[at]).collect();
        write!(text, "\n  {} {options:?}", choice.prompt).unwrap();
    }
    for group in account.set_aside {
        write!(text, "\n  set aside: {} {}", group.rows, group.reason).unwrap();
    }
    text
}

#[test]
fn every_sample_reads_as_recorded() {
    let mut found = String::new();
    for path in sample_paths() {
        let reading = read_replying(fs::read(&path).unwrap(), &[]);
        let name = path.file_name().unwrap().display();
        writeln!(found, "{name}: {}", describe(reading)).unwrap();
    }
    assert_as_recorded(SNAPSHOTS, &found);
}
