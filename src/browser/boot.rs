//! What `static/boot.js` and `static/takeover.js` do for the app.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, Worker};

#[wasm_bindgen]
extern "C" {
    /// It fails with a sentence that gives the cause.
    #[wasm_bindgen(js_namespace = explainer, catch)]
    async fn load(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = explainer)]
    fn loaded(name: &str) -> JsValue;

    /// Starts to load a program that is likely to be wanted.
    #[wasm_bindgen(js_namespace = explainer)]
    pub fn prefetch(name: &str);

    #[wasm_bindgen(js_namespace = explainerAssets)]
    fn has(name: &str) -> bool;

    /// Holds a file for the check view, which may be in an edition that has yet to load.
    #[wasm_bindgen(js_namespace = explainerTakeover, js_name = keepFile)]
    pub fn keep_dropped_file(file: &File);

    #[wasm_bindgen(js_namespace = explainerTakeover, js_name = takeFile)]
    pub fn take_dropped_file() -> Option<File>;

    #[wasm_bindgen(js_namespace = explainerTakeover, js_name = hasFile)]
    pub fn has_dropped_file() -> bool;

    /// Retires whatever has drawn the page so far, and gives what it passes on.
    #[wasm_bindgen(js_namespace = explainerTakeover, js_name = handOver)]
    pub fn hand_over() -> String;

    /// Whether the reader had begun to scroll before the app took over. It says so once.
    #[wasm_bindgen(js_namespace = explainerTakeover, js_name = keepsPlace)]
    pub fn keeps_place() -> bool;

    /// Restores the reader's place and repeats their early input, in the microtask after Yew's first drawing.
    #[wasm_bindgen(js_namespace = explainerTakeover)]
    pub fn resume();
}

/// A part of the site: a file, an edition that is ready to start, or a new reader.
#[derive(Clone)]
pub struct Asset(JsValue);

impl Asset {
    pub fn exists(name: &str) -> bool {
        has(name)
    }

    pub async fn load(name: &str) -> Result<Self, String> {
        let cause = |error: JsValue| error.as_string().unwrap_or_default();
        load(name).await.map(Self).map_err(cause)
    }

    pub fn loaded(name: &str) -> Option<Self> {
        Some(Self(loaded(name))).filter(|asset| !asset.0.is_undefined())
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.unchecked_ref::<Uint8Array>().to_vec()
    }

    /// The new edition calls `retire` when it is about to draw.
    pub fn start(&self, retire: impl Fn() -> String + 'static) {
        let retire = Closure::<dyn Fn() -> String>::new(retire).into_js_value();
        let _ = (self.0.unchecked_ref::<Function>()).call1(&JsValue::NULL, &retire);
    }

    pub(super) fn into_worker(self) -> Worker {
        self.0.unchecked_into()
    }
}
