use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::flag;
use crate::chart::Scale;
use crate::explain::format::exact;
use crate::import::read_number;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub value: f64,
    pub range: Scale,
    pub on_change: Callback<f64>,
}

/// Text as typed, which stands for as long as the value is the one that it left behind.
#[derive(Clone)]
struct Draft {
    text: String,
    value: f64,
    is_valid: bool,
}

#[component]
pub fn NumberField(props: &Props) -> Html {
    let stored = use_state(|| None::<Draft>);
    let draft = stored.as_ref().filter(|draft| draft.value == props.value);
    let is_valid = draft.is_none_or(|draft| draft.is_valid);
    let text = draft.map_or_else(|| exact(props.value), |draft| draft.text.clone());
    if stored.is_some() && draft.is_none() {
        stored.set(None);
    }
    let Scale { low, high } = props.range;
    let oninput = {
        let (stored, on_change, value) = (stored.clone(), props.on_change.clone(), props.value);
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            let number = read_number(&text).map(|number| number.value);
            let number = number.filter(|number| (low..=high).contains(number));
            stored.set(Some(Draft {
                text,
                value: number.unwrap_or(value),
                is_valid: number.is_some(),
            }));
            if let Some(number) = number {
                on_change.emit(number);
            }
        }
    };
    // Phones' decimal keypads have no minus sign.
    let inputmode = (low >= 0.0).then_some("decimal");
    html! {
        <span class="number-field">
            <input type="text" {inputmode} autocomplete="off" size="6" value={text} {oninput}
                aria-label={&props.label} aria-invalid={flag(!is_valid)} />
            if !is_valid {
                <span role="alert">
                    {format!("Type a number from {} to {}.", exact(low), exact(high))}
                </span>
            }
        </span>
    }
}
