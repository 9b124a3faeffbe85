//! How much of the author's own data goes to readers.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::Delivery;
use crate::ui::controls::toggle;
use crate::ui::views::slider_link::REVEALS;

pub fn choice(
    ways: &[Delivery],
    delivery: Delivery,
    chosen: &UseStateHandle<Delivery>,
    file: Option<&str>,
    typed_address: &UseStateHandle<String>,
) -> Html {
    let option = |&way: &Delivery| {
        let label = match way {
            Delivery::Totals => "Totals only",
            Delivery::Slider => "With the slider",
            Delivery::File => "From my file",
        };
        let chosen = chosen.setter();
        toggle(
            label,
            way == delivery,
            Callback::from(move |_| chosen.set(way)),
        )
    };
    let consequence = match delivery {
        Delivery::Totals => "Readers get the totals, and none of your rows.",
        Delivery::Slider => REVEALS,
        Delivery::File => {
            "Put the file on your site, where anyone can download it. It is read with the choices that you made on import."
        }
    };
    let set = typed_address.setter();
    let oninput =
        move |event: InputEvent| set.set(event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        if ways != [Delivery::Totals] {
            <h2>{"Your data"}</h2>
            <div class="buttons" role="group" aria-label="Your data">{for ways.iter().map(option)}</div>
            <p class="caption">{consequence}</p>
            if let Some(file) = file {
                <label class="notes">
                    <span class="caption">{"The file’s address"}</span>
                    <input type="text" class="text" placeholder={file.to_owned()} value={String::clone(typed_address)} {oninput} />
                </label>
            }
        }
    }
}
