//! What `static/boot.js` does for the app.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{File, Worker};

#[wasm_bindgen]
extern "C" {
    type Boot;

    #[wasm_bindgen(thread_local_v2, js_name = explainer)]
    static BOOT: Boot;

    #[wasm_bindgen(js_namespace = explainer, js_name = readAsset, catch)]
    async fn read_asset(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = explainer, js_name = startEdition)]
    fn start_edition(name: &str, retire: JsValue);

    #[wasm_bindgen(js_namespace = explainer, js_name = startReader, catch)]
    fn new_reader() -> Result<Worker, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn dropped(this: &Boot) -> Option<File>;

    #[wasm_bindgen(method, setter)]
    fn set_dropped(this: &Boot, file: Option<&File>);

    #[wasm_bindgen(method, getter)]
    fn handover(this: &Boot) -> String;

    #[wasm_bindgen(method, setter)]
    fn set_handover(this: &Boot, links: &str);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssetError {
    /// The site has no such asset.
    Unknown,
    Unreachable,
}

pub async fn asset(name: &str) -> Result<Vec<u8>, AssetError> {
    match read_asset(name).await {
        Ok(bytes) if bytes.is_null() => Err(AssetError::Unknown),
        Ok(bytes) => Ok(bytes.unchecked_into::<Uint8Array>().to_vec()),
        Err(_) => Err(AssetError::Unreachable),
    }
}

/// Loads the full edition. When it is ready, `retire` must clear this one away, and return the
/// links that the new one should remember.
pub fn hand_over(retire: impl FnOnce() -> Vec<String> + 'static) {
    let retire = move || {
        let links = retire().join("\n");
        BOOT.with(|boot| boot.set_handover(&links));
    };
    start_edition("full", Closure::once_into_js(retire));
}

/// The links that the edition before this one remembered.
pub fn inherited_links() -> Vec<String> {
    BOOT.with(Boot::handover)
        .lines()
        .map(String::from)
        .collect()
}

pub(super) fn start_reader() -> Option<Worker> {
    new_reader().ok()
}

/// Holds a file for the check view, which may be in an edition that has yet to load.
pub fn keep_dropped_file(file: &File) {
    BOOT.with(|boot| boot.set_dropped(Some(file)));
}

pub fn take_dropped_file() -> Option<File> {
    BOOT.with(|boot| boot.dropped().inspect(|_| boot.set_dropped(None)))
}
