//! The labs' settings in a link.

use std::rc::Rc;

use super::MAX_EDITABLE_CLASSES;
use super::params::{Choices, LinkError, Params, Query};
use super::table_link::{read_table, write_table};
use crate::labs::{AdjustedScale, Breakage, Fault, Luck, Rarity};

const FAULTS: &Choices<Fault> = &[
    ("none", Fault::None),
    ("shifted", Fault::Shifted),
    ("codes", Fault::Codes),
    ("dropped", Fault::Dropped),
];

impl Rarity {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let mut lab = Self::default();
        params.read("share", &mut lab.share, Self::LEAST_SHARE, 0.5)?;
        params.read("common", &mut lab.recalls[0], 0.0, 1.0)?;
        params.read("rare", &mut lab.recalls[1], 0.0, 1.0)?;
        Ok(lab)
    }

    pub(super) fn write(&self, query: &mut Query) {
        let default = Self::default();
        query.number("share", self.share, default.share);
        query.number("common", self.recalls[0], default.recalls[0]);
        query.number("rare", self.recalls[1], default.recalls[1]);
    }
}

impl AdjustedScale {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let mut lab = Self::default();
        let most = MAX_EDITABLE_CLASSES as f64;
        lab.classes = params.whole("k", lab.classes as f64, 2.0, most)? as usize;
        params.read("balanced", &mut lab.balanced, 0.0, 1.0)?;
        Ok(lab)
    }

    pub(super) fn write(&self, query: &mut Query) {
        let default = Self::default();
        query.number("k", self.classes as f64, default.classes as f64);
        query.number("balanced", self.balanced, default.balanced);
    }
}

impl Luck {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let default = Self::default();
        Ok(Self {
            model: read_table(params, MAX_EDITABLE_CLASSES)?.map_or(default.model, Rc::new),
            per_class: params.whole("n", default.per_class as f64, 1.0, 500.0)? as usize,
            seed: params.seed()?,
        })
    }

    pub(super) fn write(&self, query: &mut Query) {
        let default = Self::default();
        if self.model != default.model {
            write_table(&self.model, query);
        }
        query.number("n", self.per_class as f64, default.per_class as f64);
        query.number("seed", self.seed, default.seed);
    }
}

impl Breakage {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let fault = params.choice("fault", FAULTS)?.unwrap_or_default();
        Ok(Self { fault })
    }

    pub(super) fn write(&self, query: &mut Query) {
        if self.fault != Fault::None {
            query.choice("fault", self.fault, FAULTS);
        }
    }
}
