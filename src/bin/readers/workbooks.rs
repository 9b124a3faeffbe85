//! The reader of everything, with xlsx and UTF-16.

mod worker;

const REACH: u8 = metric_explainer::import::Reach::Workbooks as u8;

fn main() {}
