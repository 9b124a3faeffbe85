//! The reader of all UTF-8 text, lists of cases included.

mod worker;

const REACH: u8 = metric_explainer::import::Reach::Text as u8;

fn main() {}
