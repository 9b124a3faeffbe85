//! Users' text, made to stay text.

/// For the content or a double-quoted attribute of HTML or XML, which has no control characters.
pub fn markup(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
    .replace('&', "&amp;")
    .replace('<', "&lt;")
    .replace('>', "&gt;")
    .replace('"', "&quot;")
}

/// Text that no Markdown reader takes for formatting, a link, a tag or a table's edge.
pub fn markdown(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if "\\`*_[]<>|&~$#!@".contains(c) {
            safe.push('\\');
        }
        safe.push(if c.is_control() { ' ' } else { c });
    }
    safe.replace("://", "\\://").replace("www.", "www\\.")
}
