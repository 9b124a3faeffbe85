use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

/// Whether the text reached the clipboard. Pages on plain HTTP have none.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context() && {
        let writing = window().navigator().clipboard().write_text(text);
        JsFuture::from(writing).await.is_ok()
    }
}
