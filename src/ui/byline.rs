//! What an author has put above a figure.

use yew::prelude::*;

use crate::explain::Noun;
use crate::state::State;

pub fn byline(state: &State) -> Html {
    let rows = Noun::regular("row").counted(state.set_aside, "");
    html! {
        <>
            if let Some(title) = state.words.title() {
                <div class="heading"><h1 tabindex="-1" dir="auto">{title}</h1></div>
            }
            if state.set_aside > 0.0 {
                <p class="caption heading">{"Set aside, and not scored: "}{rows}{" of the file."}</p>
            }
        </>
    }
}
