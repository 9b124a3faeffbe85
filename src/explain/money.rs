//! What a threshold earns, against the best that any could.

use super::format::{exact, money};
use super::{Prose, fill};

/// Each of `now` and `best` is a threshold with its profit.
pub fn describe_profit(now: (f64, f64), best: (f64, f64)) -> Prose {
    if money(now.1) == money(best.1) {
        let template = "This threshold earns _, and no other earns more on these cases.";
        return fill(template, &[money(now.1).into()]);
    }
    fill(
        "This threshold earns _. On these cases the best is _, which earns _.",
        &[
            money(now.1).into(),
            exact(best.0).into(),
            money(best.1).into(),
        ],
    )
}
