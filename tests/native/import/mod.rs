/// A test for each input, which must be read as the matrix after the arrow.
macro_rules! reads {
    ($($name:ident: $input:expr => $m:expr,)*) => {
        $(#[test] fn $name() { assert_reads($input, $m); })*
    };
}

mod ambiguity;
mod dialects;
mod everyday;
mod figures;
mod files;
mod forms;
mod invariance;
mod printouts;
mod reach;
mod rows;
mod samples;
mod snapshots;
mod whole;

use metric_explainer::import::{Answers, Data, Interpretation, Stop, read};
use metric_explainer::metrics::Tally;

use crate::support::table;

/// Reads the input, answering each question with the first option that contains the next reply.
fn read_replying(input: impl AsRef<[u8]>, replies: &[&str]) -> Interpretation {
    let input = input.as_ref();
    let mut answers = Answers::new();
    for reply in replies {
        let reading = read(&mut &input[..], input.len() as u64, &answers);
        assert_eq!(
            reading.outcome.err(),
            Some(Stop::Question),
            "before {reply}"
        );
        let question = reading.account.choices.last().unwrap();
        let option = question
            .options
            .iter()
            .position(|option| option.contains(reply));
        answers.push((
            question.key.clone(),
            option.unwrap_or_else(|| panic!("{reply}: {question:?}")),
        ));
    }
    read(&mut &input[..], input.len() as u64, &answers)
}

/// What it can come to after at most `most` more answers, each one of those that have a button.
fn reachable(input: &[u8], answers: &Answers, most: usize) -> Vec<Tally> {
    let reading = read(&mut &input[..], input.len() as u64, answers);
    match (reading.outcome, reading.account.choices.last()) {
        (Ok(Data::Several { .. } | Data::Figures(_)), _) => Vec::new(),
        (Ok(data), _) => vec![tally_of(&data)],
        (Err(Stop::Question), Some(question)) if most > 0 => {
            let after = |&option: &usize| {
                let answers = [answers.clone(), vec![(question.key.clone(), option)]].concat();
                reachable(input, &answers, most - 1)
            };
            question.likely.iter().take(6).flat_map(after).collect()
        }
        _ => Vec::new(),
    }
}

/// The words with which it stops, if it does.
fn objection(reading: &Interpretation) -> Option<String> {
    match reading.outcome.as_ref().err()? {
        Stop::Question => Some(reading.account.choices.last()?.prompt.clone()),
        Stop::Refusal(refusal) => Some(refusal.to_string()),
        Stop::Needs(_) => unreachable!("the largest reader reads everything"),
    }
}

pub fn sample_paths() -> Vec<std::path::PathBuf> {
    let folders = ["pastes", "files", "printed", "faults"];
    let list = |folder| std::fs::read_dir(format!("tests/fixtures/inputs/{folder}")).unwrap();
    let mut paths: Vec<_> = folders
        .into_iter()
        .flat_map(list)
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
}

fn tally_of(data: &Data) -> Tally {
    match data {
        Data::Matrix(table, _) => table.tally(),
        Data::Report(report) => report.tally(),
        Data::Scores(scores) => scores.cases.at(scores.start).tally(),
        other => panic!("no one tally: {other:?}"),
    }
}

/// `m` is as in a link. Scores are cut at their usual threshold.
#[track_caller]
fn assert_reads_after(input: &str, replies: &[&str], m: &str) {
    let reading = read_replying(input, replies);
    let expected = table(m);
    match &reading.outcome {
        Ok(Data::Matrix(found, _)) => assert_eq!(
            (&found.matrix, found.kind),
            (&expected.matrix, expected.kind),
            "{input}"
        ),
        Ok(Data::Scores(scores)) => assert_eq!(
            scores.cases.at(scores.start).matrix(),
            expected.matrix,
            "{input}"
        ),
        other => panic!("{input}\n{other:?}\n{:?}", reading.account.choices.last()),
    }
}

#[track_caller]
fn assert_reads(input: &str, m: &str) {
    assert_reads_after(input, &[], m);
}

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, cause: &str) {
    match read_replying(input, &[]) {
        Interpretation {
            outcome: Err(Stop::Refusal(message)),
            ..
        } => assert!(
            message.to_string().contains(cause),
            "{message}, not {cause}"
        ),
        other => panic!(
            "not refused for {cause}: {:?} {:?}",
            other.outcome,
            other.account.choices.last()
        ),
    }
}
