//! The whole site as one HTML file that works from a disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::{Captures, Regex};
use sha2::{Digest, Sha256};

use super::Outcome;
use super::pages::{POLICY, asset_list};

pub fn write(site: &Path, file: &Path) -> Outcome {
    let mut page = fs::read_to_string(site.join("index.html"))?;
    let listed = Regex::new(r#"<script type="application/json" id="assets">(.*?)</script>"#)?;
    let names: BTreeMap<String, String> =
        serde_json::from_str(&listed.captures(&page).ok_or("this is not a built site")?[1])?;
    let mut assets = BTreeMap::new();
    // The page's own script and style go inline. With nothing to download, the smaller programs have no purpose.
    let left_out = [
        "opening.",
        "explorer.",
        "checker.",
        "printouts.",
        "text.",
        "boot.",
        "support.",
        "styles.",
    ];
    for (name, file) in names
        .into_iter()
        .filter(|(name, _)| !left_out.iter().any(|start| name.starts_with(start)))
    {
        assets.insert(
            name,
            format!(
                "base64,{}",
                BASE64_STANDARD.encode(fs::read(site.join(file))?)
            ),
        );
    }

    // Nor are there other pages or pictures beside it.
    let beside =
        Regex::new(r#"<ul><li><a href="\./learn/.*?</ul>|<meta property="og:image"[^>]*>"#)?;
    page = beside.replace_all(&page, "").into();

    let mut hashes = BTreeMap::<&str, String>::new();
    let mut failure = None;
    let linked = Regex::new(
        r#"<(?:link|script)[^>]*(?:href|src)="?\./([\w.-]+\.(css|js|svg))[^>]*>(?:</script>)?"#,
    )?;
    page = linked
        .replace_all(&page, |tag: &Captures| {
            let content = fs::read_to_string(site.join(&tag[1]))
                .map_err(|error| failure = Some(error))
                .unwrap_or_default();
            let element = match &tag[2] {
                "css" => "style",
                "js" => "script",
                _ => {
                    return format!(
                        r#"<link rel="icon" href="data:image/svg+xml;base64,{}">"#,
                        BASE64_STANDARD.encode(content)
                    );
                }
            };
            *hashes.entry(element).or_default() += &format!(
                " 'sha256-{}'",
                BASE64_STANDARD.encode(Sha256::digest(&content))
            );
            format!("<{element}>{content}</{element}>")
        })
        .into();
    if let Some(error) = failure {
        return Err(error.into());
    }
    let policy = format!(
        "default-src 'none'; script-src{} blob: 'wasm-unsafe-eval'; style-src{}; connect-src blob:; \
         worker-src blob:; img-src blob: data:; base-uri 'none'; form-action 'none'",
        hashes["script"], hashes["style"]
    );
    if !page.contains(POLICY) {
        return Err("only a release build can be packed".into());
    }
    let page = page.replacen(POLICY, &policy, 1);
    Ok(fs::write(
        file,
        listed
            .replace(&page, regex_lite::NoExpand(&asset_list(&assets)?))
            .as_bytes(),
    )?)
}
