//! Random tables in random dialects come back as written, and mangled inputs never panic.

use std::fs;

use fastrand::Rng;
use metric_explainer::import::{Answers, Data, Stop, read};
use metric_explainer::metrics::Matrix;

use super::read_replying;

const NAMES: [&[&str]; 4] = [
    &["0", "1", "2", "3", "4"],
    &["ant", "bee", "cat", "dog", "eel"],
    &["a b", "c d e", "f", "g h", "i"],
    &["Chuối", "Lê", "táo \"đỏ\"", "犬", "猫"],
];

struct Dialect {
    delimiter: &'static str,
    line_end: &'static str,
    quotes_all: bool,
    preamble: &'static str,
    padding: &'static str,
}

impl Dialect {
    fn random(random: &mut Rng) -> Self {
        Self {
            delimiter: random.choice([",", ";", "\t", "|"]).unwrap(),
            line_end: random.choice(["\n", "\r\n", "\n\n"]).unwrap(),
            quotes_all: random.bool(),
            preamble: random
                .choice(["", "\u{feff}", "Model results\n\n", "\n\n"])
                .unwrap(),
            padding: random.choice(["", " "]).unwrap(),
        }
    }

    fn write(&self, rows: &[Vec<String>]) -> String {
        let cell = |cell: &String| {
            if self.quotes_all || cell.contains(['"', '\n']) || cell.contains(self.delimiter) {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                format!("{0}{cell}{0}", self.padding)
            }
        };
        let line = |row: &Vec<String>| {
            row.iter()
                .map(cell)
                .collect::<Vec<_>>()
                .join(self.delimiter)
                + self.line_end
        };
        self.preamble.to_owned() + &rows.iter().map(line).collect::<String>()
    }
}

fn random_matrix(random: &mut Rng) -> Matrix {
    Matrix::from_fn(random.usize(2..=5), |row, column| {
        f64::from(random.u32(u32::from(row == column)..9))
    })
}

#[track_caller]
fn assert_matrix(text: &str, expected: &Matrix, names: &[&str]) {
    let reading = read_replying(text, &[]);
    let Ok(Data::Matrix(table, _)) = &reading.outcome else {
        panic!("{text}\n{reading:?}");
    };
    assert_eq!(table.matrix, *expected, "{text}");
    assert_eq!(table.names, names[..expected.size()], "{text}");
}

#[test]
fn matrices_come_back() {
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let (matrix, names) = (random_matrix(&mut random), random.choice(NAMES).unwrap());
        let mut order: Vec<usize> = (0..matrix.size()).collect();
        random.shuffle(&mut order);
        let corner = random.choice(["", "actual", "true\\pred"]).unwrap();
        let mut rows = vec![
            [corner]
                .into_iter()
                .chain(order.iter().map(|&column| names[column]))
                .map(String::from)
                .collect(),
        ];
        for (row, name) in names.iter().enumerate().take(matrix.size()) {
            let cells = order
                .iter()
                .map(|&column| matrix.get(row, column).to_string());
            rows.push([name.to_string()].into_iter().chain(cells).collect());
        }
        assert_matrix(&Dialect::random(&mut random).write(&rows), &matrix, names);
    }
}

#[test]
fn predictions_come_back() {
    let mut random = Rng::with_seed(2);
    for _ in 0..500 {
        let (matrix, names) = (random_matrix(&mut random), random.choice(NAMES).unwrap());
        let mut rows = Vec::new();
        for cell in 0..matrix.size().pow(2) {
            let (actual, predicted) = (cell / matrix.size(), cell % matrix.size());
            for _ in 0..matrix.get(actual, predicted) as usize {
                let text = random
                    .choice(["plain", "a, b; c", "two\nlines", "say \"hi\"", ""])
                    .unwrap();
                rows.push(
                    [
                        &random.u32(1000..).to_string(),
                        text,
                        names[actual],
                        names[predicted],
                    ]
                    .map(String::from)
                    .to_vec(),
                );
            }
        }
        random.shuffle(&mut rows);
        let [actual, predicted] = random
            .choice([
                ["y_true", "y_pred"],
                ["Label", "Prediction"],
                ["groundTruth", "label"],
            ])
            .unwrap();
        rows.insert(
            0,
            ["id", "text", actual, predicted].map(String::from).to_vec(),
        );
        let mut order = [0, 1, 2, 3];
        random.shuffle(&mut order);
        let rows: Vec<Vec<String>> = rows
            .iter()
            .map(|row| order.map(|column| row[column].clone()).to_vec())
            .collect();
        assert_matrix(&Dialect::random(&mut random).write(&rows), &matrix, names);
    }
}

#[test]
fn scores_come_back_exactly_across_buffer_boundaries() {
    let mut random = Rng::with_seed(3);
    for size in [10, 300, 120_000, 120_000] {
        let cases: Vec<(bool, f64)> = (0..size)
            .map(|case| (case % 3 == 0, random.f64()))
            .collect();
        let mark = random.choice([".", ","]).unwrap();
        let row = |(label, score): &(bool, f64)| {
            vec![label.to_string(), score.to_string().replace('.', mark)]
        };
        let rows: Vec<_> = [vec!["actual".into(), "score".into()]]
            .into_iter()
            .chain(cases.iter().map(row))
            .collect();
        let Ok(Data::Scores(scores)) =
            read_replying(Dialect::random(&mut random).write(&rows), &[]).outcome
        else {
            panic!()
        };
        for &(_, threshold) in cases.iter().take(10) {
            let flagged = |label| {
                cases
                    .iter()
                    .filter(|case| case.0 == label && case.1 >= threshold)
                    .count() as f64
            };
            let outcomes = scores.cases.at(threshold);
            assert_eq!(
                (outcomes.true_positives, outcomes.false_positives),
                (flagged(true), flagged(false))
            );
            assert_eq!(outcomes.tally().total(), f64::from(size));
        }
    }
}

/// Set `FUZZ_ROUNDS` for a longer run.
#[test]
fn mangled_inputs_never_panic() {
    let read_sample = |path| fs::read(path).unwrap();
    let samples: Vec<Vec<u8>> = super::sample_paths().iter().map(read_sample).collect();
    let pieces = [
        "\"",
        ",",
        ";",
        "\t",
        "\n",
        " ",
        "[",
        "]",
        "{",
        "}",
        "|",
        "-",
        ".",
        "%",
        "0",
        "é",
        "Total",
        "NA",
        "actual",
        "pred",
        "TP",
        "1e308",
        "fold",
        ":",
        "precision",
        "\r",
        "\\",
        "&",
        "猫",
    ];
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut random = Rng::with_seed(rounds);
    for _ in 0..rounds {
        let mut input = random.choice(&samples).unwrap().clone();
        // Past the first rows, and past the first buffer, other code takes over.
        match random.u16(..300) {
            0 if input.len() < 100_000 => input = input.repeat(2_400_000 / input.len()),
            ..10 => input = input.repeat(1 + 20_000 / input.len()),
            _ => input.truncate(random.usize(10..900)),
        }
        for _ in 0..random.usize(1..8) {
            let start = random.usize(..=input.len());
            let end = input
                .len()
                .min(start + random.choice([0, 0, 1, 3, 30]).unwrap());
            input.splice(
                start..end,
                random
                    .choice(pieces)
                    .unwrap()
                    .bytes()
                    .filter(|_| start == end || start.is_multiple_of(2)),
            );
        }
        let mut answers = Answers::new();
        for _ in 0..6 {
            let reading =
                std::panic::catch_unwind(|| read(&mut &input[..], input.len() as u64, &answers));
            let reading = reading
                .unwrap_or_else(|_| panic!("{:?} {answers:?}", String::from_utf8_lossy(&input)));
            let choices = &reading.account.choices;
            let changed = if reading.outcome.err() == Some(Stop::Question) {
                choices.last()
            } else {
                random.choice(choices)
            };
            let Some(choice) = changed else { break };
            answers.push((choice.key.clone(), random.usize(..choice.options.len())));
        }
    }
}

/// Hands over a few bytes at a time, and makes the reader wait between them, as a browser may.
struct Trickle<'a>(&'a [u8], bool);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.1 = !self.1;
        if self.1 {
            return Err(std::io::ErrorKind::WouldBlock.into());
        }
        let length = buffer.len().min(1001);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn input_that_arrives_in_pieces_loses_nothing() {
    use std::task::{Context, Poll, Waker};
    let csv = format!(
        "actual,predicted\r\n{}",
        "né,né\r\nné,b\r\nb,b\r\n".repeat(150_000)
    );
    let json =
        "{\"label\": 0, \"pred\": 0}\n{\"label\": 0, \"pred\": 1}\n{\"label\": 1, \"pred\": 1}\n"
            .repeat(150_000);
    let utf16: Vec<u8> = format!("\u{feff}{csv}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [csv.as_bytes(), json.as_bytes(), &utf16] {
        let (mut trickle, answers) = (Trickle(input, false), Answers::new());
        let mut reading = std::pin::pin!(metric_explainer::import::read_gradually::<
            { metric_explainer::import::Reach::Workbooks as u8 },
        >(&mut trickle, input.len() as u64, &answers));
        let tally = loop {
            if let Poll::Ready(reading) = reading
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
            {
                break super::tally_of(&reading.outcome.unwrap());
            }
        };
        assert_eq!((tally.hits(), tally.errors()), (300_000.0, 150_000.0));
    }
}

/// With plain fields the importer takes sixteen bytes at a time, and with quotes one field at a time.
#[test]
fn the_fast_splitter_agrees_with_a_plain_one() {
    let mut random = Rng::with_seed(8);
    for round in 0..60 {
        let delimiter = random.choice([",", ";", "\t", "|"]).unwrap();
        let line_end = random.choice(["\n", "\r\n"]).unwrap();
        let mut text = ["note", "actual", "more", "predicted"].join(delimiter);
        for _ in 0..if round == 0 { 90_000 } else { 300 } {
            let fields = [0, 1, 2, 3].map(|column| match (column % 2, random.usize(..40)) {
                (0, 0) => "\"quoted\"".into(),
                (0, length) => "x".repeat(length - 1),
                (_, length) => "k".repeat(1 + length / 2),
            });
            text += &format!("{line_end}{}", fields.join(delimiter));
        }
        let mut expected = Matrix::from_fn(20, |_, _| 0.0);
        for line in text.lines().skip(1) {
            let fields: Vec<&str> = line.split(delimiter).collect();
            expected.add(fields[1].len() - 1, fields[3].len() - 1, 1.0);
        }
        let outcome = read_replying(&text, &[]).outcome;
        assert!(matches!(outcome, Ok(Data::Matrix(table, _)) if table.matrix == expected));
    }
}
