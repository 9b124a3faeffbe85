use std::rc::Rc;

use super::Provenance;
use super::counts_link::Counted;
use super::params::{Choices, LinkError, Params, Query};
use super::table_link::write_table;
use crate::chart::Scale;
use crate::datasets::{Dataset, Simulation, bank};
use crate::metrics::{Payoffs, Table};
use crate::text::decimal;

const DEFAULT_THRESHOLD: f64 = 0.5;
const DEFAULT_TARGETS: [f64; 2] = [80.0, 60.0];

type ReadSource = fn(&Params) -> Result<DataSource, LinkError>;

const SOURCES: &Choices<ReadSource> = &[
    ("bank", |_| Ok(DataSource::Bank)),
    ("simulated", |params| {
        read_simulation(params).map(DataSource::Simulated)
    }),
    ("counts", |params| {
        Counted::read(params).map(DataSource::Counted)
    }),
];

/// Where the scored cases come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum DataSource {
    #[default]
    Bank,
    Simulated(Simulation),
    Imported(Rc<Dataset>),
    /// Someone's scores, as a link with the slider carries them.
    Counted(Counted),
}

impl DataSource {
    /// The thresholds that can be set. A simulation need not be run to tell.
    pub fn reach(&self) -> Scale {
        match self {
            Self::Imported(data) | Self::Counted(Counted { data, .. }) => data.reach(),
            _ => Scale::UNIT,
        }
    }

    /// The nearest threshold that can be set.
    pub fn snap(&self, threshold: f64) -> f64 {
        match self {
            Self::Counted(counted) => counted.data.snap(threshold),
            _ => threshold,
        }
    }

    pub fn dataset(&self) -> Rc<Dataset> {
        match self {
            Self::Bank => bank(),
            Self::Imported(data) | Self::Counted(Counted { data, .. }) => Rc::clone(data),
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
    pub provenance: Option<Rc<Provenance>>,
}

impl Default for ThresholdView {
    fn default() -> Self {
        Self {
            source: DataSource::Bank,
            threshold: DEFAULT_THRESHOLD,
            pin: None,
            payoffs: Payoffs::default(),
            targets: DEFAULT_TARGETS,
            provenance: None,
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

    pub(super) fn set_strict(&mut self, is_strict: bool) {
        self.source = DataSource::Imported(Rc::new(self.source.dataset().with_rule(is_strict)));
    }

    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let source = params
            .choice("data", SOURCES)?
            .map_or(Ok(DataSource::Bank), |read| read(params))?;
        let Scale { low, high } = source.reach();
        Self {
            source,
            ..Self::default()
        }
        .with_settings(params, low, high)
    }

    pub(super) fn with_settings(
        mut self,
        params: &Params,
        low: f64,
        high: f64,
    ) -> Result<Self, LinkError> {
        params.read("t", &mut self.threshold, low, high)?;
        self.threshold = self.source.snap(self.threshold);
        self.pin = params
            .number("pin", low, high)?
            .map(|pin| self.source.snap(pin));
        self.payoffs = params.get("money").map_or(Ok(self.payoffs), read_payoffs)?;
        params.read("find", &mut self.targets[0], 0.0, 100.0)?;
        params.read("right", &mut self.targets[1], 0.0, 100.0)?;
        Ok(self)
    }

    pub(super) fn write(&self, query: &mut Query) {
        match &self.source {
            DataSource::Bank => {}
            DataSource::Simulated(simulation) => write_simulation(simulation, query),
            DataSource::Counted(counted) => counted.write(query),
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
