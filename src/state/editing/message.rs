//! What the page says of a draft.

use super::entry::Remark;
use super::form::Draft;
use super::{Editor, Field};
use crate::explain::fill_plain;
use crate::explain::format::{clipped, exact};
use crate::metrics::Payoffs;
use crate::state::View;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub field: Field,
    pub text: String,
    /// For a refusal: the value that stands meanwhile.
    pub meanwhile: Option<String>,
    /// The values to choose from, each with its label.
    pub readings: Vec<(String, f64)>,
}

impl Editor {
    /// A number that is still being typed is marked, but not yet spoken of.
    pub fn messages(&self) -> Vec<Message> {
        let message = |draft: &Draft| match draft.remark? {
            Remark::Unfinished if self.focus == Some(draft.field) => None,
            Remark::TwoReadings(_) if self.is_typing(draft.field) && lacks_a_digit(&draft.text) => {
                None
            }
            remark => Some(message(self.view(), draft, remark)),
        };
        self.now.drafts.iter().filter_map(message).collect()
    }

    pub fn refused_paste(&self) -> Option<&str> {
        self.refused_paste.as_deref()
    }
}

/// `7,19` is on the way to `7,195`.
fn lacks_a_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b',', _, _])
}

fn message(view: &View, Draft { field, text, .. }: &Draft, remark: Remark) -> Message {
    let (subject, advice, meanwhile) = wording(view, *field);
    let typed = &clipped(text.trim(), 40);
    let template = if matches!(field, Field::Figure(_)) {
        "_ _. Type _."
    } else {
        "_ _. _"
    };
    let say = |complaint: &str| fill_plain(template, &[&subject, complaint, advice]);
    let text = match remark {
        Remark::Empty => say("is empty"),
        Remark::Unfinished => say("is an unfinished number"),
        Remark::NotANumber => match stray(text) {
            Some('%') if matches!(field, Field::Cell(..)) => fill_plain(
                "_ is a percentage. Type the number alone, and choose what the cells hold below.",
                &[&subject],
            ),
            Some(stray) => {
                let kind = if stray.is_ascii_alphabetic() {
                    "the letter "
                } else {
                    ""
                };
                say(&fill_plain(
                    "is not a number: it holds _“_”",
                    &[kind, &String::from(stray)],
                ))
            }
            None => say("is not a number"),
        },
        Remark::OffScale => say("cannot be that"),
        Remark::Negative => subject + " is negative. A count cannot be less than 0.",
        Remark::TooSmall => subject + " is too small. The least weight above 0 is 10⁻¹⁵.",
        Remark::OverTotal => {
            subject + " takes the total past 10¹⁵, the most that can be added exactly."
        }
        Remark::OutOfRange(range) => fill_plain(
            "Type a number from _ to _.",
            &[&exact(range.low), &exact(range.high)],
        ),
        Remark::NameTaken if field.grid_row().is_some() => {
            fill_plain("Another class is already called “_”.", &[typed])
        }
        Remark::NameTaken => fill_plain("Another matrix is already called “_”.", &[typed]),
        Remark::TwoReadings(_) => fill_plain("_: which number is “_”?", &[&subject, typed]),
        Remark::Thousands([whole, _]) => fill_plain(
            "_ was read as the whole number _.",
            &[&subject, &exact(whole)],
        ),
    };
    let readings = match remark {
        Remark::TwoReadings(values) | Remark::Thousands(values) => {
            let label = |(kind, value): (&str, f64)| (String::from(kind) + &exact(value), value);
            let kinds = ["The whole number ", "The decimal "];
            kinds.into_iter().zip(values).map(label).collect()
        }
        _ => Vec::new(),
    };
    let value = clipped(&view.text_of(*field).unwrap_or_default(), 40);
    Message {
        field: *field,
        text,
        meanwhile: remark.is_refusal().then(|| match value.trim() {
            "" => String::new(),
            value => fill_plain(meanwhile, &[value]),
        }),
        readings,
    }
}

/// What the field is called, what it takes, and how to say what stands meanwhile.
fn wording(view: &View, field: Field) -> (String, &'static str, &'static str) {
    const SCORES: &str = "The scores are stale: they still use _.";
    match (field, view) {
        (Field::Cell(row, column), View::Matrix(view)) => {
            let [actual, predicted] =
                [row, column].map(|class| clipped(&view.table.names[class], 40));
            (
                fill_plain("Actual “_”, predicted “_”", &[&actual, &predicted]),
                "Type a count such as 1,250, or a weight such as 0.5.",
                SCORES,
            )
        }
        (Field::Threshold, _) => ("The threshold".into(), "Type a score such as 0.15.", SCORES),
        (Field::Payoff(outcome), _) => (
            fill_plain("“_”", &[Payoffs::NAMES[outcome]]),
            "Type the amount alone, such as 2000 or −5.",
            "The profit is stale: it still uses _.",
        ),
        (Field::Target(_), _) => (
            "The goal".into(),
            "Type a percentage such as 80.",
            "The goal is still _%.",
        ),
        (Field::Reported, _) => (
            "That".into(),
            "Type it as it is shown, such as 0.762 or 76.2%.",
            "The verdict is stale: it is still about _.",
        ),
        (Field::Figure(statistic), _) => (
            fill_plain("The _", &[statistic.name()]),
            statistic.scale(),
            SCORES,
        ),
        _ => (
            "A name".into(),
            "Type one.",
            "This one is still called “_”.",
        ),
    }
}

/// The first character that no number has.
fn stray(text: &str) -> Option<char> {
    let belongs = |c: &char| {
        c.is_ascii_digit() || c.is_whitespace() || matches!(c, '.' | ',' | '+' | '-' | '−')
    };
    text.chars().find(|c| !belongs(c))
}
