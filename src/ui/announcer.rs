use web_sys::Element;
use yew::prelude::*;

use crate::browser::Debounce;

/// Long enough for a drag or a typed number to have ended.
const PAUSE_MS: u32 = 500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: String,
}

/// Tells a screen reader the text once it has changed and then stopped changing.
pub struct Announcer {
    region: NodeRef,
    debounce: Debounce,
}

impl Component for Announcer {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let region = NodeRef::default();
        let target = region.clone();
        let debounce = Debounce::new(PAUSE_MS, move |text| {
            if let Some(region) = target.cast::<Element>() {
                region.set_text_content(Some(&text));
            }
        });
        Self { region, debounce }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.debounce.offer(context.props().text.clone());
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <p ref={&self.region} class="unseen" role="status" /> }
    }
}
