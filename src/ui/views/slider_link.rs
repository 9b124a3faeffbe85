//! The offer of a link that carries imported scores by their counts.

use yew::prelude::*;

use crate::browser::absolute_link;
use crate::state::{Delivery, Site};
use crate::ui::controls::{CopyButton, Shared};
use crate::ui::stage::Stage;

pub const REVEALS: &str = "The link shows anyone how many cases of each class score between each two stops of the slider, about 100 in all. It holds no rows, but where cases are few it gives away one case’s class and rough score.";

pub fn slider_link(stage: &Stage) -> Html {
    if !stage.can_leave() || !stage.state.view.deliveries().contains(&Delivery::Slider) {
        return Html::default();
    }
    let state = stage.state.clone();
    let text = move |()| {
        let room = Site(absolute_link("")).room();
        let link = state
            .published(Delivery::Slider, room)
            .and_then(|published| published.link);
        link.map_or_else(Shared::too_large, |link| absolute_link(&link).into())
    };
    html! {
        <div class="slider-link">
            <CopyButton label="Link with the slider" {text} />
            <p class="caption">{REVEALS}</p>
        </div>
    }
}
