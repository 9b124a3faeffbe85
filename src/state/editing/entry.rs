//! What each field holds, and how typed text becomes its value.

use std::rc::Rc;

use super::Field;
use crate::chart::Scale;
use crate::explain::format::exact;
use crate::fit::Given;
use crate::metrics::{Kind, MAX_TOTAL, MIN_WEIGHT, Payoffs};
use crate::state::{CheckView, Results, View};
use crate::text::{Number, Reported, read_number};

/// What there is to say of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Remark {
    Empty,
    /// More digits would make a number of it.
    Unfinished,
    NotANumber,
    Negative,
    TooSmall,
    OverTotal,
    OutOfRange(Scale),
    /// A number that this figure cannot be.
    OffScale,
    NameTaken,
    /// It could be the whole number or the decimal, and neither was taken.
    TwoReadings([f64; 2]),
    /// The same, but the whole number was taken. Every other remark is a refusal.
    Thousands([f64; 2]),
}

impl Remark {
    pub fn is_refusal(self) -> bool {
        !matches!(self, Self::Thousands(_))
    }
}

/// The numbers that a text stands among, which settle `7.195` and `7,195`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Among {
    WholeNumbers,
    Decimals,
}

impl Among {
    pub fn of(others: &mut dyn Iterator<Item = f64>) -> Self {
        match others.filter(|other| other.fract() != 0.0).count() {
            0 => Self::WholeNumbers,
            _ => Self::Decimals,
        }
    }
}

impl View {
    /// The field's value as text to edit, with no thousands commas. `None` if there is no such field.
    pub(super) fn text_of(&self, field: Field) -> Option<String> {
        match (field, self) {
            (Field::Cell(row, column), Self::Matrix(view)) => {
                let is_inside = row.max(column) < view.table.size();
                is_inside.then(|| exact(view.table.matrix.get(row, column)))
            }
            (Field::ClassName(class), Self::Matrix(view)) => view.table.names.get(class).cloned(),
            (Field::Threshold, _) => Some(exact(self.scores()?.threshold)),
            (Field::Payoff(outcome), _) => Some(exact(*self.scores()?.payoffs.0.get(outcome)?)),
            (Field::Target(rate), _) => Some(exact(*self.scores()?.targets.get(rate)?)),
            (Field::Reported, Self::Check(view)) => Some(view.reported.clone()),
            (Field::Figure(statistic), Self::Check(view)) => Some(
                view.figures()?
                    .iter()
                    .find(|figure| figure.0 == statistic)?
                    .1
                    .clone(),
            ),
            (Field::ModelName(entry), Self::Compare(view)) => {
                Some(view.entries.get(entry)?.name.clone())
            }
            _ => None,
        }
    }

    pub(super) fn neighbours_of(&self, field: Field) -> Among {
        match (field, self) {
            (Field::Cell(row, column), Self::Matrix(view)) if view.table.kind == Kind::Counts => {
                let others = view
                    .table
                    .matrix
                    .entries()
                    .filter(|at| (at.0, at.1) != (row, column));
                Among::of(&mut others.map(|entry| entry.2))
            }
            (Field::Payoff(outcome), Self::Threshold(view)) => {
                let others = (0..4).filter(|&other| other != outcome);
                Among::of(&mut others.map(|other| view.payoffs.0[other]))
            }
            _ => Among::Decimals,
        }
    }

    /// Sets the field to what the text reads as. A refusal changes nothing.
    pub(super) fn enter(
        &mut self,
        field: Field,
        text: &str,
        among: Among,
    ) -> Result<Option<Remark>, Remark> {
        let mut note = None;
        let text = match field {
            Field::Target(_) => text.trim_end_matches(['%', ' ']),
            _ => text,
        };
        let mut number = |range| {
            read_within(text, range, among).map(|(value, remark)| {
                note = remark;
                value
            })
        };
        match (field, self) {
            (Field::Cell(row, column), Self::Matrix(view)) => {
                let mut table = (*view.table).clone();
                let value = number(Scale::between(f64::MIN, f64::MAX))?;
                require(value >= 0.0, Remark::Negative)?;
                require(value == 0.0 || value >= MIN_WEIGHT, Remark::TooSmall)?;
                table.matrix.set(row, column, value);
                require(table.matrix.total() <= MAX_TOTAL, Remark::OverTotal)?;
                view.table = Rc::new(table);
            }
            (Field::ClassName(class), Self::Matrix(view)) => {
                let name = unused_name(text, class, &mut view.table.names.iter())?;
                Rc::make_mut(&mut view.table).names[class] = name;
            }
            (Field::ModelName(entry), Self::Compare(view)) => {
                let names = &mut view.entries.iter().map(|entry| &entry.name);
                let name = unused_name(text, entry, names)?;
                Rc::make_mut(&mut view.entries[entry]).name = name;
            }
            (Field::Reported, Self::Check(view)) => {
                blank_or(text, &|text| Reported::read(text).is_some())?;
                view.reported = text.into();
            }
            (
                Field::Figure(statistic),
                Self::Check(CheckView {
                    results: Results::Figures(figures),
                    ..
                }),
            ) => {
                let is_number = read_number(text).is_some() || Reported::read(text).is_some();
                blank_or(text, &|text| Given::read(statistic, text).is_some()).map_err(
                    |remark| match remark {
                        Remark::NotANumber if is_number => Remark::OffScale,
                        other => other,
                    },
                )?;
                figures
                    .iter_mut()
                    .filter(|figure| figure.0 == statistic)
                    .for_each(|figure| figure.1 = text.trim().into());
            }
            (_, view) => match (field, view.scores_mut()) {
                (Field::Threshold, Some(view)) => view.threshold = number(view.source.reach())?,
                (Field::Target(rate), Some(view)) => {
                    view.targets[rate] = number(Scale::between(0.0, 100.0))?
                }
                (Field::Payoff(outcome), Some(view)) => {
                    view.payoffs.0[outcome] =
                        number(Scale::between(-Payoffs::LIMIT, Payoffs::LIMIT))?
                }
                _ => {}
            },
        }
        Ok(note)
    }
}

fn require(holds: bool, otherwise: Remark) -> Result<(), Remark> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn unused_name(
    text: &str,
    own: usize,
    names: &mut dyn Iterator<Item = &String>,
) -> Result<String, Remark> {
    let name = text.trim();
    require(!name.is_empty(), Remark::Empty)?;
    let is_taken = (names.enumerate()).any(|(other, taken)| other != own && taken == name);
    require(!is_taken, Remark::NameTaken).map(|()| name.into())
}

/// An empty field is no claim, and no fault.
fn blank_or(text: &str, reads: &dyn Fn(&str) -> bool) -> Result<(), Remark> {
    require(text.trim().is_empty() || reads(text), unread(text, reads))
}

fn unread(text: &str, reads: &dyn Fn(&str) -> bool) -> Remark {
    let completes = |digits: &&str| reads(&[text, digits].concat());
    match text.trim() {
        "" => Remark::Empty,
        _ if ["0", "00", "000"].iter().any(completes) => Remark::Unfinished,
        _ => Remark::NotANumber,
    }
}

fn read_within(text: &str, range: Scale, among: Among) -> Result<(f64, Option<Remark>), Remark> {
    let Number { value, alternative } =
        read_number(text).ok_or_else(|| unread(text, &|text| read_number(text).is_some()))?;
    let fits = |value: &f64| (range.low..=range.high).contains(value);
    let other = alternative.or_else(|| misgrouped(text)).filter(fits);
    match (fits(&value), other, among) {
        (true, Some(whole), Among::WholeNumbers) if whole.abs() > value.abs() => {
            Err(Remark::TwoReadings([whole, value]))
        }
        (true, Some(decimal), Among::Decimals) if decimal.abs() < value.abs() => {
            Ok((value, Some(Remark::Thousands([value, decimal]))))
        }
        (true, ..) => Ok((value, None)),
        (false, ..) => (alternative.filter(fits))
            .map(|value| (value, None))
            .ok_or(Remark::OutOfRange(range)),
    }
}

/// `7,19`, `7,1950` and `1234,567` are decimals by the letter, and more often a slip with a thousands comma.
fn misgrouped(text: &str) -> Option<f64> {
    let (before, after) = text.trim().split_once([','])?;
    let is_slip = after.len() >= 2 && !text.contains(['.']) && read_number(before)?.value != 0.0;
    let joined = read_number(&[before, after].concat())?;
    (is_slip && !after.contains([','])).then_some(joined.value)
}
