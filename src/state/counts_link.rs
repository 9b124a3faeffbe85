//! Scores in a link: how many of each class lie between each two stops of the slider.

use std::rc::Rc;

use super::params::{LinkError, Params, Query};
use crate::chart::Scale;
use crate::datasets::Dataset;
use crate::metrics::{MAX_TOTAL, MIN_WEIGHT};
use crate::text::decimal;

/// `start` is last and is required, so that a link cut short is not read as fewer cases.
const KEYS: [&str; 7] = ["class", "rule", "axis", "steps", "stops", "counts", "start"];
pub(super) const MOST_STEPS: f64 = 100.0;
const LARGEST_SCORE: f64 = 1e151;

#[derive(Clone, Debug)]
pub struct Counted {
    pub data: Rc<Dataset>,
    /// As they were read, so that a drag need not write the counts anew.
    parameters: Rc<str>,
}

impl PartialEq for Counted {
    fn eq(&self, other: &Self) -> bool {
        self.parameters == other.parameters
    }
}

/// The axis in even steps, and the others, in ascending order.
pub(super) fn stops(axis: Scale, steps: f64, others: &[f64]) -> Vec<f64> {
    let mut stops: Vec<f64> = Vec::new();
    let even = axis
        .divide(steps as usize)
        .into_iter()
        .map(|stop| axis.round(stop));
    for stop in even.chain(others.iter().copied()) {
        let place = stops.partition_point(|&earlier| earlier < stop);
        if stop.is_finite() && stops.get(place) != Some(&stop) {
            stops.insert(place, stop);
        }
    }
    stops
}

pub(super) fn is_strict(params: &Params) -> Result<bool, LinkError> {
    let rule = params.choice("rule", &[("at-least", false), ("above", true)])?;
    Ok(rule == Some(true))
}

fn numbers(text: &str) -> Option<Vec<f64>> {
    let number = |text| decimal::parse(text).filter(|number| number.abs() <= LARGEST_SCORE);
    text.split_terminator([',']).map(number).collect()
}

impl Counted {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let steps = params.whole("steps", MOST_STEPS, 1.0, MOST_STEPS)?;
        let data = read_data(params, steps, is_strict(params)?).ok_or_else(|| {
            LinkError(
                "Its “counts” do not fit its slider. The link may have been cut short.".into(),
            )
        })?;
        let mut query = Query::default();
        for key in KEYS {
            for value in params.all(key) {
                // These three have been read as numbers, and keep their commas.
                match matches!(key, "counts" | "axis" | "stops") && params.get(key) == Some(value) {
                    true => query.literal(key, &value.replace(['+'], "")),
                    false => query.text(key, value),
                }
            }
        }
        Ok(Self {
            data: Rc::new(data),
            parameters: query.0[1..].into(),
        })
    }

    pub(super) fn renamed(&self, names: &[String]) -> Self {
        let mut query = Query::default();
        names.iter().for_each(|name| query.text("class", name));
        let rest = self
            .parameters
            .split('&')
            .filter(|pair| !pair.starts_with("class="));
        rest.for_each(|pair| query.flag(pair, true));
        Self::read(&Params::parse(&query.0[1..])).unwrap_or_else(|_| self.clone())
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.literal("data", "counts");
        query.flag(&self.parameters, true);
    }
}

fn read_data(params: &Params, steps: f64, is_strict: bool) -> Option<Dataset> {
    let (&[low, high], &[start]) = (
        &numbers(params.get("axis")?)?[..],
        &numbers(params.get("start")?)?[..],
    ) else {
        return None;
    };
    let axis = Scale::between(low, high);
    let mut others = numbers(params.get("stops").unwrap_or_default())?;
    others.push(start);
    let stops = stops(axis, steps, &others);
    let (negative, positive) = params.get("counts")?.split_once([';'])?;
    let counts = [numbers(negative)?, numbers(positive)?];
    let is_count = |&count: &f64| count == 0.0 || count >= MIN_WEIGHT;
    let fits = |class: &Vec<f64>| class.len() + 1 == stops.len() && class.iter().all(is_count);
    if low >= high || !counts.iter().all(fits) || counts.iter().flatten().sum::<f64>() > MAX_TOTAL {
        return None;
    }
    let data = Dataset::counted(stops, &counts, axis, start, is_strict);
    Some(data.in_words(&super::table_link::class_names(params)))
}
