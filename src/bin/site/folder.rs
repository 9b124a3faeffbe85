//! Adds the compiled lessons and the security policy to the site, and names each asset by its content.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use metric_explainer::lesson::compile::{Course, read_sources};

use regex_lite::Regex;

use super::Outcome;

/// No other origin, and no inline script or style. Blob images are how a figure becomes a PNG.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    connect-src 'self'; worker-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'";

/// The programs that Trunk has built. Each is a script and a WebAssembly module.
const PROGRAMS: [&str; 3] = ["explorer", "full", "reader"];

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
    fn add(&mut self, name: &str, content: &[u8]) -> Outcome {
        let mut hasher = DefaultHasher::new();
        hasher.write(content);
        let file = name.replacen('.', &format!("-{:016x}.", hasher.finish()), 1);
        fs::write(self.folder.join(&file), content)?;
        self.assets.insert(name.into(), file);
        Ok(())
    }

    fn add_programs(&mut self) -> Outcome {
        let built: Vec<_> = fs::read_dir(&self.folder)?.collect::<Result<_, _>>()?;
        for entry in built {
            let file = entry.file_name().to_string_lossy().into_owned();
            let program = PROGRAMS.iter().find(|&program| file.starts_with(program));
            if let (Some(program), Some((_, extension))) = (program, file.rsplit_once('.')) {
                let mut content = fs::read(entry.path())?;
                if (*program, extension) == ("reader", "js") {
                    content.extend(fs::read("static/reader-boot.js")?);
                }
                fs::remove_file(entry.path())?;
                if extension == "js" {
                    content = without_comments(str::from_utf8(&content)?).into();
                }
                self.add(&format!("{program}.{extension}"), &content)?;
            }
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

    /// Several small files cost more requests, and compress worse, than one.
    fn merge_styles(&mut self, page: &str) -> Result<String, Box<dyn std::error::Error>> {
        let links = Regex::new(r#"<link [^>]*href="?\./([\w-]+\.css)[^>]*>"#)?;
        let mut styles = Vec::new();
        for link in links.captures_iter(page) {
            styles.extend(fs::read(self.folder.join(&link[1]))?);
            fs::remove_file(self.folder.join(&link[1]))?;
        }
        self.add("styles.css", &styles)?;
        let file = self.assets.remove("styles.css").unwrap_or_default();
        let link = format!(r#"<link rel="stylesheet" href="./{file}"></head>"#);
        Ok(links.replace_all(page, "").replacen("</head>", &link, 1))
    }

    fn write_page(&mut self) -> Outcome {
        let path = self.folder.join("index.html");
        let page = self.merge_styles(&fs::read_to_string(&path)?)?;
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

/// The element in which `static/boot.js` looks assets up.
pub fn asset_list(assets: &BTreeMap<String, String>) -> serde_json::Result<String> {
    let json = serde_json::to_string(assets)?;
    Ok(format!(
        r#"<script type="application/json" id="assets">{json}</script>"#
    ))
}

/// Trunk's minifier cannot parse the generated modules, whose bulk is comments and indentation.
fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty()
            && !["//", "/**", "* ", "*/"]
                .iter()
                .any(|start| line.starts_with(start))
            && *line != "*"
    };
    script
        .lines()
        .map(str::trim)
        .filter(is_code)
        .collect::<Vec<_>>()
        .join("\n")
}
