use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

/// Pages on plain HTTP have no clipboard.
pub fn can_copy() -> bool {
    cfg!(target_arch = "wasm32") && window().is_secure_context()
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    can_copy() && {
        let writing = window().navigator().clipboard().write_text(text);
        JsFuture::from(writing).await.is_ok()
    }
}
