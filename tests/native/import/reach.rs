//! A smaller reader gives what the largest does, or names a larger one.

use metric_explainer::import::{Data, Reach, Stop, read, read_within};

use super::sample_paths;

fn needs<const REACH: u8>(input: &[u8]) -> Option<Reach> {
    let (size, answers) = (input.len() as u64, Vec::new());
    let reading = read_within::<REACH>(&mut &input[..], size, &answers);
    if let Err(Stop::Needs(reach)) = reading.outcome {
        assert!(reach as u8 > REACH);
        return Some(reach);
    }
    // The check edition could not pass scores on.
    assert!(REACH > 0 || !matches!(reading.outcome, Ok(Data::Scores(_))));
    let whole = read(&mut &input[..], size, &answers);
    assert_eq!(format!("{reading:?}"), format!("{whole:?}"));
    None
}

fn least_reader(input: &[u8]) -> Reach {
    let answers = [
        needs::<{ Reach::Printouts as u8 }>(input),
        needs::<{ Reach::Text as u8 }>(input),
    ];
    answers
        .into_iter()
        .flatten()
        .last()
        .unwrap_or(Reach::Printouts)
}

#[test]
fn every_sample_reads_the_same_in_each_reader_that_takes_it() {
    let readers: Vec<Reach> = (sample_paths().iter())
        .map(|path| least_reader(&std::fs::read(path).unwrap()))
        .collect();
    assert!(Reach::ALL.iter().all(|reach| readers.contains(reach)));
}

#[test]
fn each_kind_of_input_needs_only_its_own_reader() {
    let utf_16: Vec<u8> = "\u{feff}1 2\n3 4"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (input, reach) in [
        (&b"[[1 2]\n [3 4]]"[..], Reach::Printouts),
        ("\u{feff},né,b\nné,1,2\nb,3,4".as_bytes(), Reach::Printouts),
        (b"accuracy 0.91, recall 0.26", Reach::Printouts),
        (b"actual,predicted\na,a\nb,a", Reach::Text),
        (&utf_16, Reach::Workbooks),
    ] {
        assert_eq!(least_reader(input), reach);
    }
}
