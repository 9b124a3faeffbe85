//! The labs: a few controls on the shared board.

mod breakage;
mod luck;
mod rarity;
mod scale;

use yew::prelude::*;

use crate::state::View;
use crate::ui::figures::Subject;
use crate::ui::stage::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
}

#[component]
pub fn Lab(Props { stage }: &Props) -> Html {
    let lit = use_state_eq(|| None);
    let view = &stage.state.view;
    let Some(table) = view.table().map(|table| stage.state.words.table(&table)) else {
        return Html::default();
    };
    let subject = Subject::new(&table, &lit);
    match view {
        View::Rarity(lab) => rarity::draw(stage, *lab, &table, subject),
        View::Scale(lab) => scale::draw(stage, *lab, &table, subject),
        View::Break(lab) => breakage::draw(stage, *lab, &table, subject),
        View::Luck(lab) => luck::draw(stage, lab, &subject),
        _ => Html::default(),
    }
}
