use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Shares from one in a thousand to a half, each a similar step on a logarithmic scale.
pub const RARITIES: &[f64] = &[
    0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45,
    0.5,
];

/// `first / divisor`, and so on up to `last / divisor`.
pub fn evenly(first: u32, last: u32, divisor: f64) -> Vec<f64> {
    (first..=last)
        .map(|step| f64::from(step) / divisor)
        .collect()
}

/// A labelled slider over a list of stops. A value between stops sits at the nearest.
pub fn slider(
    label: impl Into<AttrValue>,
    shown: String,
    stops: &[f64],
    value: f64,
    set: Callback<f64>,
) -> Html {
    let label = label.into();
    let distance = |stop: &usize| (stops[*stop] - value).abs();
    let nearest = (0..stops.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let last = (stops.len() - 1).to_string();
    let stops = stops.to_vec();
    let oninput = set.reform(move |event: InputEvent| {
        stops[event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as usize]
    });
    html! {
        <div class="slider">
            <span aria-hidden="true">{&label}<b>{&shown}</b></span>
            <input type="range" aria-label={label} aria-valuetext={shown} max={last} {oninput}
                value={nearest.unwrap_or(0).to_string()} />
        </div>
    }
}
