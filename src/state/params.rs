//! The form-encoded parameters of a link.

use std::borrow::Cow;

use crate::explain::format::{clipped, exact};
use crate::text::decimal;

/// What is wrong with a link, as a sentence.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct LinkError(pub String);

impl LinkError {
    pub(super) fn expected(key: &str, found: &str, wanted: &str) -> Self {
        let found = clipped(found, 40);
        Self(format!("“{key}” is “{found}”, but must be {wanted}."))
    }
}

/// The public names of a parameter's values.
pub(super) type Choices<T> = [(&'static str, T)];

pub(super) fn choose<T: Copy>(
    key: &str,
    found: &str,
    choices: &Choices<T>,
) -> Result<T, LinkError> {
    let chosen = choices.iter().find(|(id, _)| *id == found);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let ids: Vec<&str> = choices.iter().map(|&(id, _)| id).collect();
        LinkError::expected(key, found, &format!("one of: {}", ids.join(", ")))
    })
}

pub(super) struct Params<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Params<'a> {
    pub fn parse(query: &'a str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).collect())
    }

    pub fn all(&self, key: &str) -> Vec<&str> {
        let matching = self.0.iter().filter(|(name, _)| name == key);
        matching.map(|(_, value)| value.as_ref()).collect()
    }

    /// Runs of parameters, each beginning at an `opener`, or at a second `unique` in one run.
    pub fn sections(&self, opener: &str, unique: &str) -> Vec<Self> {
        let mut sections: Vec<Self> = Vec::new();
        for pair in &self.0 {
            let is_repeat = pair.0 == unique
                && sections
                    .last()
                    .is_none_or(|last| last.get(unique).is_some());
            if pair.0 == opener || is_repeat {
                sections.push(Self(Vec::new()));
            }
            if let Some(section) = sections.last_mut() {
                section.0.push(pair.clone());
            }
        }
        sections
    }

    pub fn require_data(&self) -> Result<(), LinkError> {
        match self.get("data") {
            Some("omitted") => Err(LinkError(
                "The data was too large to go in a link. Open its file again, under Check.".into(),
            )),
            _ => Ok(()),
        }
    }

    /// The last value, so that appending to a link overrides it.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).pop()
    }

    pub fn has_only(&self, key: &str) -> bool {
        self.0.iter().all(|(name, _)| name == key)
    }

    /// Present, and not switched off by `=0` or `=false`.
    pub fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(|on| !matches!(on, "0" | "false"))
    }

    pub fn number(&self, key: &str, low: f64, high: f64) -> Result<Option<f64>, LinkError> {
        let Some(text) = self.get(key) else {
            return Ok(None);
        };
        match decimal::parse(text.trim()) {
            Some(number) if (low..=high).contains(&number) => Ok(Some(number)),
            _ => {
                let wanted = format!("a number from {} to {}", exact(low), exact(high));
                Err(LinkError::expected(key, text, &wanted))
            }
        }
    }

    /// Overwrites a default with the parameter, if there is one.
    pub fn read(&self, key: &str, value: &mut f64, low: f64, high: f64) -> Result<(), LinkError> {
        *value = self.number(key, low, high)?.unwrap_or(*value);
        Ok(())
    }

    pub fn whole(&self, key: &str, default: f64, low: f64, high: f64) -> Result<f64, LinkError> {
        match self.number(key, low, high)?.unwrap_or(default) {
            number if number.fract() == 0.0 => Ok(number),
            number => Err(LinkError::expected(key, &exact(number), "a whole number")),
        }
    }

    pub fn seed(&self) -> Result<f64, LinkError> {
        self.whole("seed", 1.0, 0.0, 1e15)
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &Choices<T>) -> Result<Option<T>, LinkError> {
        (self.get(key).map(|found| choose(key, found, choices))).transpose()
    }
}

#[derive(Default)]
pub(super) struct Query(pub String);

impl Query {
    pub fn flag(&mut self, key: &str, on: bool) {
        if on {
            self.0.push(if self.0.is_empty() { '?' } else { '&' });
            self.0 += key;
        }
    }

    /// For values made of our own ids and numbers, whose commas and semicolons stay readable.
    pub fn literal(&mut self, key: &str, value: &str) {
        self.flag(key, true);
        self.0.push('=');
        self.0 += value;
    }

    pub fn omit_data(&mut self) {
        self.literal("data", "omitted");
    }

    pub fn text(&mut self, key: &str, value: &str) {
        self.literal(key, "");
        self.append("", value);
    }

    /// Adds to the last parameter: something of our own, and then any text.
    pub fn append(&mut self, literal: &str, value: &str) {
        self.0 += literal;
        self.0
            .extend(form_urlencoded::byte_serialize(value.as_bytes()));
    }

    pub fn number(&mut self, key: &str, value: f64, default: f64) {
        if value != default {
            self.literal(key, &decimal::text(value));
        }
    }

    pub fn choice<T: PartialEq>(&mut self, key: &str, value: T, choices: &Choices<T>) {
        if let Some((id, _)) = choices.iter().find(|(_, choice)| *choice == value) {
            self.literal(key, id);
        }
    }
}
