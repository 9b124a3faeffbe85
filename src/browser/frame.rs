//! What `static/frame.js` does for an embedded app.

use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::metrics::Metric;
use crate::state::State;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = explainerFrame)]
    fn report(state: &str, scores: &[f64]);

    /// The page's fragment, or what an embed has in its place.
    #[wasm_bindgen(js_namespace = explainerFrame, js_name = link)]
    pub(super) fn fragment() -> String;

    /// Says whether this is an embed, which keeps its link out of the address.
    #[wasm_bindgen(js_namespace = explainerFrame, js_name = keepLink)]
    pub(super) fn keep_link(link: &str) -> bool;

    #[wasm_bindgen(js_namespace = explainerFrame, js_name = sourceFile)]
    async fn host_file() -> JsValue;
}

/// Tells the host page the figure's state and leading scores.
pub fn report_to_host(state: &State) {
    let tally = state.view.tally();
    let score = |metric: Metric| tally.as_ref().and_then(|tally| metric.of(tally).ok());
    let link = State {
        embed: false,
        ..state.clone()
    }
    .to_link();
    report(
        &link,
        &Metric::HEADLINE.map(|metric| score(metric).unwrap_or(f64::NAN)),
    );
}

/// The file that the element's `src` names, once the host has fetched it.
pub async fn source_file() -> Blob {
    host_file().await.unchecked_into()
}
