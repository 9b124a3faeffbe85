//! Prints what the importer makes of a file: `cargo run --example read FILE [KEY=OPTION]...`

use std::error::Error;
use std::fs::File;

use metric_explainer::import::{Data, Stop, read};
use metric_explainer::metrics::Tally;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut file = File::open(arguments.next().ok_or("name a file to read")?)?;
    let answer = |argument: String| {
        let (key, option) = argument.rsplit_once('=')?;
        Some((key.to_owned(), option.parse().ok()?))
    };
    let answers = arguments
        .map(answer)
        .collect::<Option<_>>()
        .ok_or("write an answer as KEY=OPTION")?;
    let size = file.metadata()?.len();
    let reading = read(&mut file, size, &answers);
    let print = |tally: Tally| {
        println!(
            "{} cases, accuracy {:.6?}, balanced {:.6?}",
            tally.total(),
            tally.accuracy(),
            tally.balanced()
        )
    };
    for note in reading
        .account
        .notes
        .iter()
        .chain(&reading.account.assumption)
    {
        eprintln!("{note}");
    }
    match reading.outcome {
        Ok(Data::Matrix(table, _)) => print(table.tally()),
        Ok(Data::Report(report)) => print(report.tally()),
        Ok(Data::Scores(scores)) => print(scores.cases.at(scores.start).tally()),
        Ok(Data::Figures(figures)) => println!("{figures:?}"),
        Ok(Data::Several { tables, .. }) => {
            tables.iter().for_each(|named| print(named.table.tally()))
        }
        Err(Stop::Refusal(refusal)) => return Err(refusal.to_string().into()),
        Err(Stop::Needs(reach)) => return Err(format!("it needs {reach:?}").into()),
        Err(Stop::Question) => {
            let asked = reading.account.choices.last().ok_or("no question")?;
            return Err(format!(
                "{}: {} {}",
                asked.key,
                asked.prompt,
                asked.options.join(" / ")
            )
            .into());
        }
    }
    Ok(())
}
