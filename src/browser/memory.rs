//! Taking memory and giving it back.

use js_sys::{Array, ArrayBuffer};
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

/// Frees a buffer now, by sending it to a closed port. Left to the collector, or emptied with
/// `transfer(0)`, a large file's pieces pile up in Chromium until the reading ends.
pub fn free(buffer: &ArrayBuffer) {
    if let Ok(channel) = MessageChannel::new() {
        let port = channel.port1();
        port.close();
        let _ = port.post_message_with_transferable(&JsValue::NULL, &Array::of1(buffer));
    }
}
