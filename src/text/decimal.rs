//! Floats to and from plain decimal text.
//!
//! In the browser the JavaScript engine does the work, because Rust's own routines and their
//! tables would add a tenth to the download.

/// Reads digits with an optional sign, point and exponent. The result is finite, and never −0.
pub fn parse(text: &str) -> Option<f64> {
    let is_numeric = |byte| matches!(byte, b'0'..=b'9' | b'.' | b'+' | b'-' | b'e' | b'E');
    if text.is_empty() || !text.bytes().all(is_numeric) {
        return None;
    }
    #[cfg(target_arch = "wasm32")]
    let value = wasm_bindgen::JsValue::from_str(text).unchecked_into_f64();
    #[cfg(not(target_arch = "wasm32"))]
    let value: f64 = text.parse().ok()?;
    value.is_finite().then_some(value + 0.0)
}

/// The shortest text that reads back as the same value.
pub fn text(value: f64) -> String {
    if value.fract() == 0.0 && value.abs() < 1e18 {
        return (value as i64).to_string();
    }
    #[cfg(target_arch = "wasm32")]
    return String::from(
        js_sys::Number::from(value)
            .to_string_with_radix(10)
            .unwrap_or_else(|_| "".into()),
    )
    // A plus sign would read as a space in a link.
    .replace(['+'], "");
    #[cfg(not(target_arch = "wasm32"))]
    value.to_string()
}

/// `f64::clamp`, without the float formatting that its panic message needs.
pub fn clamp(value: f64, low: f64, high: f64) -> f64 {
    value.max(low).min(high)
}
