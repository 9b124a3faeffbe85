//! A "why?" that unfolds the matching passage of a lesson in place.

use yew::prelude::*;

use super::asset::use_asset;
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
    let bytes = match use_asset("passages.txt".into()) {
        Ok(passages) => passages.bytes(),
        Err(stand_in) => return stand_in,
    };
    let passage = str::from_utf8(&bytes)
        .unwrap_or_default()
        .lines()
        .find_map(|line| {
            let (id, rest) = line.split_once(['\t'])?;
            rest.split_once(['\t']).filter(|_| id == topic.id())
        });
    let (link, passage) = passage.unwrap_or(("learn", ""));
    trusted(&format!(
        "{passage}<p><a href=\"#/{link}\">Read on in the lesson</a></p>"
    ))
}
