//! Making the generated programs compress better.

use std::collections::BTreeSet;

use regex_lite::Regex;

/// Trunk's minifier cannot parse the generated modules, whose bulk is comments and indentation.
pub fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let has_code_after = line.contains("*/") && !line.ends_with("*/");
        let starts = ["//", "/*", "* ", "*/"];
        !has_code_after && (line == "*" || starts.iter().any(|start| line.starts_with(start)))
    };
    let lines = script.lines().map(str::trim);
    let code: Vec<&str> = lines
        .filter(|line| !line.is_empty() && !is_comment(line))
        .collect();
    code.join("\n")
}

/// `boot.js` hands over a compiled module, so the generated ways to fetch one are 0.6 kB of waste.
pub fn with_plain_loader(script: &str) -> Option<String> {
    let (kept, _) = script.split_once("async function __wbg_load(")?;
    let start =
        "__wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module)";
    Some(format!("{kept}export default async (module) => {start};"))
}

/// wasm-bindgen ends each import's name with a hash, which gzip cannot shorten. A count of the
/// same length takes its place in both files, so nothing in the module moves. The first screen is
/// 4.3 kB smaller for it.
pub fn number_imports(mut script: String, module: &mut [u8]) -> Result<String, regex_lite::Error> {
    let hashed = Regex::new(r"\b(__wbg_\w+_)[0-9a-f]{16}\b")?;
    let names: BTreeSet<(String, String)> = hashed
        .captures_iter(&script)
        .map(|name| (name[0].into(), name[1].into()))
        .collect();
    let mut stems = Vec::new();
    for (name, stem) in names {
        let numbered = format!(
            "{stem}{:016}",
            stems.iter().filter(|seen| **seen == stem).count()
        );
        if let Some(start) = memchr::memmem::find(module, name.as_bytes()) {
            module[start..][..name.len()].copy_from_slice(numbered.as_bytes());
            script = script.replace(&name, &numbered);
        }
        stems.push(stem);
    }
    Ok(script)
}
