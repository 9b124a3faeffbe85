use std::rc::Rc;

use super::params::{LinkError, Params, Query};
use super::table_link::write_table;
use crate::chart::Scale;
use crate::datasets::{Dataset, Simulation, bank};
use crate::metrics::{Payoffs, Table};
use crate::text::decimal;

const DEFAULT_THRESHOLD: f64 = 0.5;
const DEFAULT_TARGETS: [f64; 2] = [80.0, 60.0];

/// Where the scored cases come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum DataSource {
    #[default]
    Bank,
    Simulated(Simulation),
    Imported(Rc<Dataset>),
}

impl DataSource {
    /// The thresholds that can be set. A simulation need not be run to tell.
    pub fn reach(&self) -> Scale {
        match self {
            Self::Imported(data) => data.reach(),
            _ => Scale::UNIT,
        }
    }

    pub fn dataset(&self) -> Rc<Dataset> {
        match self {
            Self::Bank => bank(),
            Self::Imported(data) => Rc::clone(data),
            Self::Simulated(simulation) => Rc::new(simulation.dataset()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ThresholdView {
    pub source: DataSource,
    pub threshold: f64,
    /// A second threshold to compare with.
    pub pin: Option<f64>,
    pub payoffs: Payoffs,
    /// The recall and the precision to jump to, in percent.
    pub targets: [f64; 2],
}

impl Default for ThresholdView {
    fn default() -> Self {
        Self {
            source: DataSource::Bank,
            threshold: DEFAULT_THRESHOLD,
            pin: None,
            payoffs: Payoffs::default(),
            targets: DEFAULT_TARGETS,
        }
    }
}

impl ThresholdView {
    pub fn imported(data: Dataset) -> Self {
        Self {
            threshold: data.start,
            source: DataSource::Imported(Rc::new(data)),
            ..Self::default()
        }
    }

    pub fn table(&self) -> Table {
        self.source.dataset().table_at(self.threshold)
    }

    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        // In an embed with data of its own, the bank stands in until that data has been read.
        let is_awaited = params.get("data") == Some("imported");
        let sources = [("bank", false), ("simulated", true), ("imported", false)];
        let source = match params.choice("data", &sources)? {
            Some(true) => DataSource::Simulated(read_simulation(params)?),
            _ => DataSource::Bank,
        };
        let (low, high) = if is_awaited {
            (f64::MIN, f64::MAX)
        } else {
            (0.0, 1.0)
        };
        let mut targets = DEFAULT_TARGETS;
        params.read("find", &mut targets[0], 0.0, 100.0)?;
        params.read("right", &mut targets[1], 0.0, 100.0)?;
        Ok(Self {
            source,
            targets,
            threshold: params.number("t", low, high)?.unwrap_or(DEFAULT_THRESHOLD),
            pin: params.number("pin", low, high)?,
            payoffs: params
                .get("money")
                .map_or(Ok(Payoffs::default()), read_payoffs)?,
        })
    }

    pub(super) fn write(&self, query: &mut Query) {
        match &self.source {
            DataSource::Bank => {}
            DataSource::Simulated(simulation) => write_simulation(simulation, query),
            DataSource::Imported(_) => {
                query.literal("data", "imported");
                write_table(&self.table(), query);
            }
        }
        query.number("t", self.threshold, DEFAULT_THRESHOLD);
        if let Some(pin) = self.pin {
            query.literal("pin", &decimal::text(pin));
        }
        query.number("find", self.targets[0], DEFAULT_TARGETS[0]);
        query.number("right", self.targets[1], DEFAULT_TARGETS[1]);
        if self.payoffs != Payoffs::default() {
            query.literal("money", &self.payoffs.0.map(decimal::text).join(","));
        }
    }
}

fn read_simulation(params: &Params) -> Result<Simulation, LinkError> {
    let mut simulation = Simulation::default();
    params.read("rarity", &mut simulation.rarity, 0.001, 0.5)?;
    params.read("separation", &mut simulation.separation, 0.0, 10.0)?;
    simulation.size = params.whole("size", simulation.size, 20.0, 20_000.0)?;
    simulation.seed = params.seed()?;
    Ok(simulation)
}

fn write_simulation(simulation: &Simulation, query: &mut Query) {
    let default = Simulation::default();
    query.literal("data", "simulated");
    query.number("rarity", simulation.rarity, default.rarity);
    query.number("separation", simulation.separation, default.separation);
    query.number("size", simulation.size, default.size);
    query.number("seed", simulation.seed, default.seed);
}

fn read_payoffs(text: &str) -> Result<Payoffs, LinkError> {
    let value = |field: &str| decimal::parse(field.trim()).filter(|v| v.abs() <= Payoffs::LIMIT);
    let values: Option<Vec<f64>> = text.split([',']).map(value).collect();
    let four = values.and_then(|values| values.try_into().ok());
    let wanted = "four numbers of up to a billion: TN, FP, FN and TP";
    four.map(Payoffs)
        .ok_or_else(|| LinkError::expected("money", text, wanted))
}
