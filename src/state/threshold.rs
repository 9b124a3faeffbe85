use super::params::{LinkError, Params, Query};

pub const DEFAULT_THRESHOLD: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct ThresholdView {
    pub threshold: f64,
    /// A second threshold to compare with.
    pub pin: Option<f64>,
}

impl Default for ThresholdView {
    fn default() -> Self {
        Self {
            threshold: DEFAULT_THRESHOLD,
            pin: None,
        }
    }
}

impl ThresholdView {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        params.choice("data", &[("bank", ())])?;
        Ok(Self {
            threshold: params.number("t", 0.0, 1.0)?.unwrap_or(DEFAULT_THRESHOLD),
            pin: params.number("pin", 0.0, 1.0)?,
        })
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.number("t", self.threshold, DEFAULT_THRESHOLD);
        if let Some(pin) = self.pin {
            query.literal("pin", &crate::decimal::text(pin));
        }
    }
}
