//! What a threshold earns, against the best that any could.

use super::format::{exact, money_beside};
use super::{Prose, fill};

/// Each of `now` and `best` is a threshold with its profit.
pub fn describe_profit(now: (f64, f64), best: (f64, f64)) -> Prose {
    let (earned, most) = (money_beside(now.1, best.1), money_beside(best.1, now.1));
    if earned == most {
        let template = "This threshold earns _, and no other earns more on these cases.";
        return fill(template, &[earned.into()]);
    }
    fill(
        "This threshold earns _. On these cases the best threshold is _, which earns _.",
        &[earned.into(), exact(best.0).into(), most.into()],
    )
}
