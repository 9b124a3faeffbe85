//! The rules of `docs/explorer.md`, written plainly and with none of the app's code.

use std::sync::LazyLock;

use metric_explainer::state::Field::{self, *};
use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Fine,
    Mentioned,
    Refused,
    /// Refused until another field gives way.
    Blocked,
}

/// The fields of one view. Each view uses its own few.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub cells: Vec<Vec<f64>>,
    pub names: Vec<String>,
    pub threshold: f64,
    pub money: [f64; 4],
    pub reported: String,
    pub remarks: Vec<(Field, String, Verdict)>,
}

fn spelling(separators: [&str; 2], mark: &str) -> Regex {
    let grouped =
        separators.map(|s| format!(r"[1-9]\d?\d?({s}\d{{3}})+|[1-9]\d?({s}\d\d)+{s}\d{{3}}"));
    Regex::new(&format!(r"^[-−]?(\d*|{})({mark}\d*)?$", grouped.join("|"))).unwrap()
}

static ENGLISH: LazyLock<Regex> = LazyLock::new(|| spelling([",", " "], r"\."));
static CONTINENTAL: LazyLock<Regex> = LazyLock::new(|| spelling([r"\.", " "], ","));
static SLIP: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^[-−]?0*[1-9]\d*,\d{2,}$").unwrap());

fn parse(text: &str, dropped: &[char]) -> Option<f64> {
    let plain = text
        .replace(dropped, "")
        .replace(',', ".")
        .replace('−', "-");
    plain.parse::<f64>().ok().map(|value| value + 0.0)
}

fn read(text: &str, [low, high]: [f64; 2], among_whole: bool) -> Option<(f64, Verdict)> {
    let text = text.trim();
    let english = parse(text, &[',', ' ']).filter(|_| ENGLISH.is_match(text));
    let continental = parse(text, &['.', ' ']).filter(|_| CONTINENTAL.is_match(text));
    let fits = |value: &f64| (low..=high).contains(value);
    let Some(value) = english.or(continental).filter(fits) else {
        return continental.filter(fits).map(|value| (value, Verdict::Fine));
    };
    let slip = parse(text, &[',']).filter(|_| SLIP.is_match(text) && english.is_none());
    match slip.or(continental).filter(fits) {
        Some(other) if other.abs() > value.abs() && among_whole => None,
        Some(other) if other.abs() < value.abs() && !among_whole => {
            Some((value, Verdict::Mentioned))
        }
        _ => Some((value, Verdict::Fine)),
    }
}

impl Sheet {
    /// The value, with no thousands commas.
    pub fn plain(&self, field: Field) -> String {
        let number = |value: f64| value.to_string().replace('-', "−");
        match field {
            Cell(row, column) => number(self.cells[row][column]),
            ClassName(class) => self.names[class].clone(),
            Threshold => number(self.threshold),
            Payoff(outcome) => number(self.money[outcome]),
            _ => self.reported.clone(),
        }
    }

    /// The text that a marked field shows.
    pub fn mark(&self, field: Field) -> Option<&String> {
        let is_mark = |verdict| matches!(verdict, Verdict::Refused | Verdict::Blocked);
        let remark = self
            .remarks
            .iter()
            .find(|remark| remark.0 == field && is_mark(remark.2));
        remark.map(|remark| &remark.1)
    }

    pub fn clear(&mut self, field: Field) {
        self.remarks.retain(|remark| remark.0 != field);
    }

    pub fn enter(&mut self, field: Field, text: &str) {
        self.clear(field);
        if text != self.plain(field) {
            let verdict = self.set(field, text).unwrap_or(Verdict::Refused);
            self.remarks.push((field, text.into(), verdict));
        }
    }

    pub fn unblock(&mut self) {
        for index in 0..self.remarks.len() {
            if let (field, text, Verdict::Blocked) = self.remarks[index].clone() {
                self.remarks[index].2 = self.set(field, &text).unwrap_or(Verdict::Refused);
            }
        }
        self.remarks.retain(|remark| remark.2 != Verdict::Fine);
    }

    fn set(&mut self, field: Field, text: &str) -> Option<Verdict> {
        let mut others = self.clone();
        let are_whole = |values: &[f64]| values.iter().all(|value| value.fract() == 0.0);
        let mut verdict = Verdict::Fine;
        match field {
            Cell(row, column) => {
                others.cells[row][column] = 0.0;
                let (others, value) = (others.cells.concat(), &mut 0.0);
                (*value, verdict) = read(text, [f64::MIN, f64::MAX], are_whole(&others))?;
                if *value != 0.0 && *value < 1e-15 {
                    return None;
                } else if others.iter().sum::<f64>() + *value > 1e15 {
                    return Some(Verdict::Blocked);
                }
                self.cells[row][column] = *value;
            }
            ClassName(class) => {
                others.names.remove(class);
                let name = Some(text.trim().to_owned()).filter(|name| !name.is_empty())?;
                if others.names.contains(&name) {
                    return Some(Verdict::Blocked);
                }
                self.names[class] = name;
            }
            Threshold => (self.threshold, verdict) = read(text, [0.0, 1.0], false)?,
            Payoff(outcome) => {
                others.money[outcome] = 0.0;
                (self.money[outcome], verdict) = read(text, [-1e9, 1e9], are_whole(&others.money))?
            }
            _ => {
                parse(text, &[' ']).or(text.trim().is_empty().then_some(0.0))?;
                self.reported = text.into();
            }
        }
        Some(verdict)
    }

    pub fn swap_axes(&mut self) {
        let column = |column: usize| self.cells.iter().map(|row| row[column]).collect();
        self.cells = (0..self.names.len()).map(column).collect();
        for (field, ..) in &mut self.remarks {
            if let Cell(row, column) = *field {
                *field = Cell(column, row);
            }
        }
    }

    pub fn remove_last_class(&mut self) {
        self.names.pop();
        self.cells.pop();
        let size = self.names.len();
        self.cells.iter_mut().for_each(|row| row.truncate(size));
        self.remarks.retain(|remark| match remark.0 {
            Cell(row, column) => row.max(column) < size,
            field => field != ClassName(size),
        });
    }
}

/// A sheet with its undo.
#[derive(Debug, Default)]
pub struct History {
    pub now: Sheet,
    pub past: Vec<Sheet>,
    pub future: Vec<Sheet>,
    /// The sheet from before the edit in progress, and the text typed so far.
    pub typing: Option<(Sheet, String)>,
}

impl History {
    pub fn key(&mut self, field: Field, text: String) {
        let before = self
            .typing
            .take()
            .map_or(self.now.clone(), |typing| typing.0);
        self.now = before.clone();
        self.now.enter(field, &text);
        self.now.unblock();
        self.future.clear();
        self.typing = Some((before, text));
    }

    /// Says whether there was an edit that changed something.
    pub fn end_edit(&mut self) -> bool {
        let before = self.typing.take().map(|typing| typing.0);
        let step = before.filter(|before| *before != self.now);
        step.map(|before| self.past.push(before)).is_some()
    }

    pub fn step(&mut self, change: impl FnOnce(&mut Sheet)) {
        self.end_edit();
        let before = self.now.clone();
        change(&mut self.now);
        if self.now != before {
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn undo(&mut self) {
        self.end_edit();
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.end_edit();
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, later));
        }
    }

    pub fn escape(&mut self, field: Field) {
        if self.end_edit() {
            self.undo();
        }
        self.step(|sheet| sheet.clear(field));
    }
}
