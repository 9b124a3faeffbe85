//! Adds the compiled lessons and the security policy to the site, and names each asset by its content.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use metric_explainer::lesson::compile::{Course, read_sources};

use regex_lite::Regex;

use super::Outcome;
use super::shrink::{number_imports, with_plain_loader, without_comments};

/// No other origin, and no inline script or style. Blob images are how a figure becomes a PNG.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    connect-src 'self'; worker-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'";

/// The programs that Trunk has built. Each is a script and a WebAssembly module.
const PROGRAMS: [&str; 4] = ["opening", "explorer", "full", "reader"];

struct Site {
    folder: PathBuf,
    /// The file behind each name that the app asks for.
    assets: BTreeMap<String, String>,
}

pub fn finish() -> Outcome {
    let folder = env::var("TRUNK_STAGING_DIR").map_err(|_| "Trunk runs this; use `trunk build`")?;
    let mut site = Site {
        folder: folder.into(),
        assets: BTreeMap::new(),
    };
    site.add_programs()?;
    site.add_lessons()?;
    site.write_page()
}

impl Site {
    /// A new deployment then has new file names, and cannot mix with cached files of an old one.
    /// The name ends with the length, by which `static/assets.js` knows a copy that was cut short.
    fn add(&mut self, name: &str, content: &[u8]) -> Outcome {
        let mut hasher = DefaultHasher::new();
        hasher.write(content);
        let file = name.replacen(
            '.',
            &format!("-{:016x}_{}.", hasher.finish(), content.len()),
            1,
        );
        fs::write(self.folder.join(&file), content)?;
        self.assets.insert(name.into(), file);
        Ok(())
    }

    /// Takes the file that Trunk has built for a program out of the site.
    fn take(&self, program: &str, extension: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            if file.starts_with(program) && file.ends_with(extension) {
                let content = fs::read(&path)?;
                fs::remove_file(&path)?;
                return Ok(content);
            }
        }
        Err(format!("Trunk built no {program}{extension}").into())
    }

    fn add_programs(&mut self) -> Outcome {
        for program in PROGRAMS {
            let mut script = String::from_utf8(self.take(program, ".js")?)?;
            let mut module = self.take(program, ".wasm")?;
            if program == "reader" {
                script += &fs::read_to_string("static/reader-boot.js")?;
            } else {
                script = with_plain_loader(&script).ok_or("wasm-bindgen's loader has changed")?;
            }
            let script = number_imports(without_comments(&script), &mut module)?;
            self.add(&format!("{program}.js"), script.as_bytes())?;
            self.add(&format!("{program}.wasm"), &module)?;
        }
        Ok(())
    }

    fn add_lessons(&mut self) -> Outcome {
        let course = Course::compile(&read_sources(Path::new("static/lessons"))?)?;
        let entries: Vec<_> = course.lessons.iter().map(|lesson| &lesson.entry).collect();
        self.add("lessons.bin", &postcard::to_allocvec(&entries)?)?;
        for lesson in &course.lessons {
            let name = format!("lesson-{}.bin", lesson.entry.name);
            self.add(&name, &postcard::to_allocvec(lesson)?)?;
        }
        self.add("passages.txt", course.passage_lines().as_bytes())
    }

    /// Several small files cost more requests, and compress worse, than one. Gives the page without
    /// the tags that match, and the name of the file that replaces them.
    fn merge(
        &mut self,
        page: &str,
        tags: &str,
        name: &str,
    ) -> Result<(String, String), Box<dyn std::error::Error>> {
        let (tags, mut merged) = (Regex::new(tags)?, String::new());
        for tag in tags.captures_iter(page) {
            merged += &fs::read_to_string(self.folder.join(&tag[1]))?;
            fs::remove_file(self.folder.join(&tag[1]))?;
        }
        if name.ends_with(".js") {
            merged = without_comments(&merged);
        }
        self.add(name, merged.as_bytes())?;
        Ok((tags.replace_all(page, "").into(), self.assets[name].clone()))
    }

    fn write_page(&mut self) -> Outcome {
        let path = self.folder.join("index.html");
        let page = fs::read_to_string(&path)?;
        // support.js stays apart, since an old browser rejects the other scripts whole.
        let scripts = r#"<script [^>]*src="?\./((?:frame|assets|boot)-\w+\.js)[^>]*></script>"#;
        let (page, script) = self.merge(&page, scripts, "boot.js")?;
        let support = r#"<script [^>]*src="?\./(support-\w+\.js)[^>]*></script>"#;
        let (page, support) = self.merge(&page, support, "support.js")?;
        let later = r#"<link [^>]*href="?\./((?:lessons|check)-\w+\.css)[^>]*>"#;
        let (page, _) = self.merge(&page, later, "full.css")?;
        let links = r#"<link [^>]*href="?\./([\w-]+\.css)[^>]*>"#;
        let (page, styles) = self.merge(&page, links, "styles.css")?;
        let tags = format!(
            r#"<script src="./{support}"></script><script src="./{script}"></script><link rel="stylesheet" href="./{styles}"></head>"#
        );
        let page = page.replacen("</head>", &tags, 1);
        // A debug build's live reloading needs an inline script and a socket.
        let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
        let policy = is_release
            .then(|| format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#));
        let head = format!(
            "{}{}<title>",
            policy.unwrap_or_default(),
            asset_list(&self.assets)?
        );
        Ok(fs::write(path, page.replacen("<title>", &head, 1))?)
    }
}

/// The element in which `static/assets.js` looks assets up.
pub fn asset_list(assets: &BTreeMap<String, String>) -> serde_json::Result<String> {
    let json = serde_json::to_string(assets)?;
    Ok(format!(
        r#"<script type="application/json" id="assets">{json}</script>"#
    ))
}
