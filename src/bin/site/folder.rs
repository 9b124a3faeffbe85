//! Gathers the programs, lessons, scripts and styles, and names each by its content.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use metric_explainer::import::Reach;
use metric_explainer::lesson::compile::{Course, read_sources};
use regex_lite::Regex;

use super::Outcome;
use super::pages::{Page, Template, style_rules};
use super::preview;
use super::shrink::{number_imports, with_plain_loader, without_comments};

/// Each is a script and a WebAssembly module, as each reader is.
const EDITIONS: [&str; 4] = ["opening", "explorer", "checker", "full"];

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
    let course = Course::compile(&read_sources(Path::new("static/lessons"))?)?;
    site.add_lessons(&course)?;
    let element = site.folder.join("embed.js");
    fs::write(&element, without_comments(&fs::read_to_string(&element)?))?;
    site.write_pages(&course)
}

impl Site {
    /// A new deployment then has new file names, and cannot mix with cached files of an old one.
    /// The name ends with the length, by which `static/assets.js` knows a copy that was cut short.
    fn write(&self, name: &str, content: &[u8]) -> Outcome<String> {
        let mut hasher = DefaultHasher::new();
        hasher.write(content);
        let file = name.replacen(
            '.',
            &format!("-{:016x}_{}.", hasher.finish(), content.len()),
            1,
        );
        fs::write(self.folder.join(&file), content)?;
        Ok(file)
    }

    /// Writes a file that the app may ask for.
    fn add(&mut self, name: &str, content: &[u8]) -> Outcome {
        self.assets.insert(name.into(), self.write(name, content)?);
        Ok(())
    }

    /// Takes the file that Trunk has built for a program out of the site.
    fn take(&self, program: &str, extension: &str) -> Outcome<Vec<u8>> {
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
        for program in EDITIONS.into_iter().chain(Reach::ALL.map(Reach::program)) {
            let mut script = String::from_utf8(self.take(program, ".js")?)?;
            let mut module = self.take(program, ".wasm")?;
            if !EDITIONS.contains(&program) {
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

    fn add_lessons(&mut self, course: &Course) -> Outcome {
        let entries: Vec<_> = course.lessons.iter().map(|lesson| &lesson.entry).collect();
        self.add("lessons.bin", &postcard::to_allocvec(&entries)?)?;
        for lesson in &course.lessons {
            let name = format!("lesson-{}.bin", lesson.entry.name);
            self.add(&name, &postcard::to_allocvec(lesson)?)?;
        }
        self.add("passages.txt", course.passage_lines().as_bytes())
    }

    /// Several small files cost more requests, and compress worse, than one. Takes the tags that
    /// match out of the page and their files out of the site, and gives what those held.
    fn merge(&self, page: &mut String, tags: &str) -> Outcome<String> {
        let (tags, mut merged) = (Regex::new(tags)?, String::new());
        for tag in tags.captures_iter(page) {
            merged += &fs::read_to_string(self.folder.join(&tag[1]))?;
            fs::remove_file(self.folder.join(&tag[1]))?;
        }
        *page = tags.replace_all(page, "").into();
        Ok(merged)
    }

    fn write_pages(&mut self, course: &Course) -> Outcome {
        let mut html = fs::read_to_string(self.folder.join("index.html"))?;
        // support.js stays apart, since an old browser rejects the other scripts whole.
        for (name, files) in [("support.js", "support"), ("boot.js", r"\w+")] {
            let tags = format!(r#"<script [^>]*src="?\./({files}-\w+\.js)[^>]*></script>"#);
            let script = without_comments(&self.merge(&mut html, &tags)?);
            self.add(name, script.as_bytes())?;
        }
        let first = Page::first();
        let lessons: Vec<Page> = course.lessons.iter().map(Page::of_lesson).collect();
        for (name, files, drawn) in [
            ("full.css", "(?:lessons|check)", &lessons[..]),
            ("styles.css", r"\w+", std::slice::from_ref(&first)),
        ] {
            let tags = format!(r#"<link [^>]*href="?\./({files}-\w+\.css)[^>]*>"#);
            let styles = self.merge(&mut html, &tags)? + &style_rules(drawn);
            self.add(name, styles.as_bytes())?;
        }
        let template = Template {
            html,
            assets: &self.assets,
            course,
        };
        for page in lessons.iter().chain([&first]) {
            let picture = self.write("preview.png", &preview::png(&page.picture)?)?;
            let folder = self.folder.join(page.folder());
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("index.html"), template.fill(page, &picture)?)?;
        }
        Ok(())
    }
}
