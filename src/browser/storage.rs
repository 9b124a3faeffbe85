//! Text that outlasts a reload, and goes when the tab is closed.

use gloo::utils::window;
use web_sys::Storage;

/// A sandboxed frame has none.
fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn stored(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn store(key: &str, text: &str) {
    storage().map(|storage| storage.set_item(key, text));
}

pub(super) fn forget(key: &str) {
    storage().map(|storage| storage.remove_item(key));
}
