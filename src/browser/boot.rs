//! What `static/boot.js` does for the app.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, Worker};

#[wasm_bindgen]
extern "C" {
    type Boot;

    #[wasm_bindgen(thread_local_v2, js_name = explainer)]
    static BOOT: Boot;

    /// It fails with a sentence that gives the cause.
    #[wasm_bindgen(js_namespace = explainer, catch)]
    async fn load(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = explainerAssets)]
    fn has(name: &str) -> bool;

    #[wasm_bindgen(method, getter)]
    fn dropped(this: &Boot) -> Option<File>;

    #[wasm_bindgen(method, setter)]
    fn set_dropped(this: &Boot, file: Option<&File>);

    #[wasm_bindgen(method, getter)]
    fn handover(this: &Boot) -> String;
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

    pub fn bytes(&self) -> Vec<u8> {
        self.0.unchecked_ref::<Uint8Array>().to_vec()
    }

    pub fn start(&self, handover: &str) {
        let _ = (self.0.unchecked_ref::<Function>()).call1(&JsValue::NULL, &handover.into());
    }

    pub(super) fn into_worker(self) -> Worker {
        self.0.unchecked_into()
    }
}

/// What the edition before this one passed on.
pub fn handover() -> String {
    BOOT.with(Boot::handover)
}

/// Holds a file for the check view, which may be in an edition that has yet to load.
pub fn keep_dropped_file(file: &File) {
    BOOT.with(|boot| boot.set_dropped(Some(file)));
}

pub fn take_dropped_file() -> Option<File> {
    BOOT.with(|boot| boot.dropped().inspect(|_| boot.set_dropped(None)))
}
