//! Names, order, unused columns and line prefixes leave the score unchanged, or raise a question.
//! `INVARIANCE_ROUNDS=2000` runs longer, from another seed.

use std::collections::BTreeSet;

use fastrand::Rng;
use metric_explainer::metrics::Tally;

use super::forms::{FORMS, Results};
use super::{objection, reachable, read_replying};

const PLAIN: [&str; 5] = ["ant", "bee", "cat", "dog", "eel"];
const PUNCTUATED: [&str; 18] = [
    "<=50K",
    ">50K",
    "Austin, TX",
    "(0, 10]",
    "[low]",
    "a|b",
    "5\" disk",
    "it's",
    "C#",
    "C++",
    "#1",
    "50%",
    "not spam",
    "A/B",
    "x = y",
    "{none}",
    "stage: 2",
    "B-PER",
];
const PREFIXES: [&str; 5] = [
    "# ",
    "#> ",
    "2027-01-02 10:15:42,118 INFO ",
    "[2027-01-02 10:15:42] [INFO] ",
    "trainer-1  | ",
];

/// Every word that means something to the importer.
fn listed_words() -> Vec<&'static str> {
    let sources = [
        include_str!("../../../src/import/words.rs"),
        include_str!("../../../src/import/label.rs"),
        include_str!("../../../src/import/report.rs"),
        include_str!("../../../src/import/recognise/reports.rs"),
    ];
    let code = sources.iter().flat_map(|source| source.lines());
    let strings = code.flat_map(|line| line.split('"').skip(1).step_by(2));
    let is_word =
        |word: &&str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: BTreeSet<_> = strings
        .flat_map(str::split_whitespace)
        .filter(is_word)
        .collect();
    assert!(words.len() > 200);
    words.into_iter().chain(["inf"]).collect()
}

fn random_results(awkward: usize, words: &[&str], random: &mut Rng) -> Results {
    let size = random.usize(2..=5);
    let mut names: Vec<String> = PLAIN[..size].iter().map(|&name| name.into()).collect();
    for class in 0..awkward.min(size) {
        let name = match random.u8(..4) {
            0 => random.choice(PUNCTUATED).unwrap().into(),
            1 => random.choice(words).unwrap().to_uppercase(),
            _ => random.choice(words).unwrap().to_string(),
        };
        if !names.iter().any(|other| other.eq_ignore_ascii_case(&name)) {
            names[class] = name;
        }
    }
    let mut row = |row| {
        (0..size)
            .map(|column| random.usize(1..7) + 9 * usize::from(row == column))
            .collect()
    };
    let counts = (0..size).map(&mut row).collect();
    Results { names, counts }
}

/// Of each form's inputs, at least the share `at_once` must need no answer, and `at_all` at most three.
fn check(awkward: usize, at_once: f64, at_all: f64) {
    let rounds = std::env::var("INVARIANCE_ROUNDS").map_or(100, |rounds| rounds.parse().unwrap());
    let (mut random, words, mut failures) = (Rng::with_seed(rounds), listed_words(), Vec::new());
    for (form, may_be_prefixed, write) in FORMS {
        let (mut unasked, mut unread, mut example) = (0, 0, String::new());
        for _ in 0..rounds {
            let results = random_results(awkward, &words, &mut random);
            let prefix = random
                .choice(PREFIXES)
                .filter(|_| may_be_prefixed && random.bool());
            let prefixed = |line| format!("{}{line}\n", prefix.unwrap_or_default());
            let input: String = write(&results, &mut random).lines().map(prefixed).collect();
            let size = results.names.len();
            let expected = (0..size).map(|class| results.recall(class)).sum::<f64>() / size as f64;
            let is_right = |tally: &Tally| {
                tally
                    .balanced()
                    .is_ok_and(|found| (found - expected).abs() < 1e-4)
            };
            let is_read = reachable(input.as_bytes(), &Vec::new(), 3)
                .iter()
                .any(is_right);
            let objection = objection(&read_replying(&input, &[]));
            let shown = || format!("{form} {:?}: {objection:?}\n{:.700}", results.names, input);
            unasked += u64::from(objection.is_none());
            if !is_read && objection.is_none() {
                failures.push(format!("MISREAD {}", shown()));
            } else if !is_read {
                (unread, example) = (unread + 1, shown());
            }
        }
        let must_ask = form == "nested matrix";
        if unread as f64 > (1.0 - at_all) * rounds as f64
            || (!must_ask && (unasked as f64) < at_once * rounds as f64)
        {
            failures.push(format!(
                "UNREAD {form}: {unread} unread, {unasked} unasked\n{example}"
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn plain_names_are_read_in_any_order_and_under_any_prefix() {
    check(0, 0.98, 1.0);
}

#[test]
fn one_awkward_name_never_changes_the_score() {
    check(1, 0.9, 0.98);
}

#[test]
fn nor_do_many() {
    check(5, 0.75, 0.93);
}
