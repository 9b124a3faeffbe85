//! A "why?" that unfolds the matching passage of a lesson in place.

use yew::prelude::*;

use super::asset::{loading, unreachable, use_asset};
use super::controls::flag;
use super::stage::Stage;
use super::text::trusted;
use crate::explain::Topic;
use crate::state::Part;

#[derive(Properties, PartialEq)]
struct Props {
    topic: Topic,
}

pub fn why(stage: &Stage, topic: Topic) -> Html {
    stage.part(Part::Why, || html! { <Why {topic} /> })
}

#[component]
fn Why(&Props { topic }: &Props) -> Html {
    // An open passage closes when its sentence gives way to one on another topic.
    let opened = use_state(|| None);
    let is_open = *opened == Some(topic);
    let onclick = move |_| opened.set((!is_open).then_some(topic));
    html! {
        <>
            <button type="button" class="why" aria-expanded={flag(is_open)} {onclick}>{"why?"}</button>
            if is_open { <div class="passage"><Passage {topic} /></div> }
        </>
    }
}

#[component]
fn Passage(Props { topic }: &Props) -> Html {
    let Some(fetched) = use_asset("passages.txt".into()) else {
        return loading();
    };
    let lines = fetched
        .as_deref()
        .ok()
        .and_then(|bytes| str::from_utf8(bytes).ok());
    let passage = lines.unwrap_or_default().lines().find_map(|line| {
        let (id, rest) = line.split_once(['\t'])?;
        rest.split_once(['\t']).filter(|_| id == topic.id())
    });
    passage.map_or_else(unreachable, |(link, passage)| {
        trusted(&format!(
            "{passage}<p><a href=\"#/{link}\">Read on in the lesson</a></p>"
        ))
    })
}
