//! The embed page: make a figure one's own, preview it, and take it away.

mod data;
mod parts;
mod preview;
mod takeaways;
mod wording;

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::browser::SizeWatch;
use crate::state::{Action, Delivery, State, Theme, View};
use crate::ui::controls::alert;
use crate::ui::stage::Stage;
use preview::Preview;
use takeaways::{Takeaways, site};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub figure: Rc<State>,
}

#[hook]
fn use_height(element: &NodeRef) -> i32 {
    let height = use_state_eq(|| 400);
    let set = height.setter();
    use_effect_with(element.clone(), move |element| {
        let watch = element.cast::<Element>().map(|element| {
            SizeWatch::start(&element.clone(), move || {
                set.set(element.scroll_height() + 40)
            })
        });
        move || drop(watch)
    });
    *height
}

#[component]
pub fn Embed(Props { stage, figure }: &Props) -> Html {
    let preview = use_node_ref();
    let height = use_height(&preview);
    let chosen = use_state_eq(|| Delivery::Totals);
    let typed_address = use_state_eq(String::new);
    let revise = (stage.dispatch).reform(|figure| Action::Adjust(View::Embed(Rc::new(figure))));

    let ways = figure.view.deliveries();
    let delivery = ways
        .iter()
        .find(|&&way| way == *chosen)
        .or(ways.first())
        .copied();
    let published = delivery
        .and_then(|way| figure.published(way, site().room()))
        .map(Rc::new);
    let shown = published.as_ref().map_or_else(
        || Rc::clone(figure),
        |published| Rc::new(published.figure.clone()),
    );
    let file = (delivery == Some(Delivery::File)).then(|| match typed_address.trim() {
        "" => figure.view.file_name().unwrap_or("results.csv").to_owned(),
        typed => typed.into(),
    });
    let on_change = revise.reform({
        let (figure, shown) = (Rc::clone(figure), Rc::clone(&shown));
        move |preview| figure.with_preview(&shown, preview)
    });
    let theme = figure.theme.map(|theme| {
        if theme == Theme::Light {
            "light"
        } else {
            "dark"
        }
    });
    html! {
        <div class="embedder">
            <div class="settings">
                if let Some(delivery) = delivery {
                    {data::choice(&ways, delivery, &chosen, file.as_deref(), &typed_address)}
                }
                {parts::choices(figure, &shown, &revise)}
                {wording::fields(figure, &revise)}
            </div>
            <div class={classes!("live", theme)} role="group" aria-label="Preview">
                <div ref={&preview}><Preview figure={shown} {on_change} /></div>
            </div>
            <div>
                if published.is_none() {
                    {alert("This is too long for a link. Shorten its words, or host its file.")}
                }
                <Takeaways {published} {file} {height} {preview} />
            </div>
        </div>
    }
}
