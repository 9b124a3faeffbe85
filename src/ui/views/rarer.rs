//! The way from any two-class result to the rarity experiment.

use yew::prelude::*;

use crate::labs::Rarity;
use crate::metrics::Table;
use crate::state::{Action, View};
use crate::ui::stage::Stage;

/// Nothing, unless there are two classes with a recall each.
pub fn button(stage: &Stage, table: &Table) -> Html {
    html! {
        if let Some(lab) = Rarity::of(&table.tally()) {
            {stage.exit("What if it were rarer?", Action::Open(View::Rarity(lab)))}
        }
    }
}
