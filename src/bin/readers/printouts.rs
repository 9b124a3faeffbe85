//! The smallest reader: matrices, reports and figures.

mod worker;

const REACH: u8 = metric_explainer::import::Reach::Printouts as u8;

fn main() {}
