//! The author's answers to the importer, in a link: `ask=<key>&answer=<place>:<option>`.
//!
//! The place answers the question. The option's text shows whether the place still means the same.

use crate::explain::fill_plain;
use crate::import::{Account, Answers};
use crate::state::Provenance;
use crate::state::params::{Params, Query};

pub(super) fn write(Provenance { job, account, .. }: &Provenance, query: &mut Query) {
    for (key, place) in &job.answers {
        query.text("ask", key);
        query.literal("answer", &place.to_string());
        if let Some(option) = option(account, key, *place) {
            query.append(":", option);
        }
    }
}

fn option<'a>(account: &'a Account, key: &str, place: usize) -> Option<&'a String> {
    let choice = account.choices.iter().find(|choice| choice.key == key)?;
    choice.options.get(place)
}

fn saved<'a>(params: &'a Params) -> impl Iterator<Item = (&'a str, usize, &'a str)> {
    let pairs = params.all("ask").into_iter().zip(params.all("answer"));
    pairs.filter_map(|(key, answer)| {
        let (place, text) = answer.split_once(':').unwrap_or((answer, ""));
        Some((key, place.parse().ok()?, text))
    })
}

pub(super) fn read(params: &Params) -> Answers {
    saved(params)
        .map(|(key, place, _)| (key.into(), place))
        .collect()
}

/// Says so if an answer has come to mean something else, as when the file's columns have moved.
pub(super) fn outdated(params: &Params, account: &Account) -> Option<String> {
    let (.., text) = saved(params).find(|&(key, place, text)| {
        // This key holds the place of the actual column, so a move makes it another question.
        let matters =
            key.starts_with("predicted") || account.choices.iter().any(|choice| choice.key == key);
        matters && !text.is_empty() && option(account, key, place).is_none_or(|found| found != text)
    })?;
    Some(fill_plain(
        "This figure’s file has changed: the choice “_” is no longer in its place.",
        &[text],
    ))
}
