//! The first screen and each lesson as a page that can be read before the app has loaded.

use std::collections::{BTreeMap, BTreeSet};
use std::env;

use metric_explainer::lesson::Lesson;
use metric_explainer::lesson::compile::Course;
use metric_explainer::state::Part;
use metric_explainer::text::escaped;
use metric_explainer::ui::still;
use regex_lite::{Captures, Regex};

use super::Outcome;

/// No other origin, and no inline script or style. Blob images are how a figure becomes a PNG.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    connect-src 'self'; worker-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'";

const DESCRIPTION: &str = "Edit a confusion matrix or drag a threshold, and see accuracy, balanced \
    accuracy and the chance-adjusted score explained live.";

pub struct Page {
    lesson: Option<String>,
    title: String,
    description: String,
    /// The link of the state that its preview draws.
    pub picture: String,
    body: String,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns in this file are sound")
}

impl Page {
    pub fn first() -> Self {
        Self {
            lesson: None,
            title: "Metric Explainer".into(),
            description: DESCRIPTION.into(),
            picture: "threshold?t=0.15".into(),
            body: still::view(""),
        }
    }

    pub fn of_lesson(lesson: &Lesson) -> Self {
        let entry = &lesson.entry;
        let links = pattern(r##"href="#/learn/([\w-]+)(?:\?section=([\w-]+))?""##);
        let to_page = |link: &Captures| {
            let section = link.get(2).map(|id| format!("#{}", id.as_str()));
            match section {
                Some(section) if link[1] == entry.name => format!(r#"href="{section}""#),
                _ => format!(r#"href="../{}/{}""#, &link[1], section.unwrap_or_default()),
            }
        };
        // A glossed word has its definition beside it, which is no part of the sentence.
        let markup = pattern("(?s)<span[^>]* popover.*?</span>|<[^>]*>");
        let summary = markup.replace_all(&entry.summary_html, "");
        Self {
            lesson: Some(entry.name.clone()),
            title: format!("{} · Metric Explainer", escaped::markup(&entry.title)),
            description: summary.trim().replace('\n', " ").replace('"', "&quot;"),
            picture: entry.picture.clone(),
            body: links.replace_all(&still::lesson(lesson), to_page).into(),
        }
    }

    pub fn folder(&self) -> String {
        (self.lesson.as_ref()).map_or(String::new(), |name| format!("learn/{name}/"))
    }
}

/// A rule for each `data-style` in the pages.
pub fn style_rules(pages: &[Page]) -> String {
    let attribute = pattern(r#"data-style="([^"]*)""#);
    let found = pages
        .iter()
        .flat_map(|page| attribute.captures_iter(&page.body));
    let rules = found.map(|style| format!("[{}]{{{}}}", &style[0], &style[1]));
    rules.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The element in which `static/assets.js` looks assets up.
pub fn asset_list(assets: &BTreeMap<String, String>) -> serde_json::Result<String> {
    let json = serde_json::to_string(assets)?;
    Ok(format!(
        r#"<script type="application/json" id="assets">{json}</script>"#
    ))
}

pub struct Template<'a> {
    /// `index.html`, without its scripts and styles.
    pub html: String,
    pub assets: &'a BTreeMap<String, String>,
    pub course: &'a Course,
}

impl Template<'_> {
    pub fn fill(&self, page: &Page, picture: &str) -> Outcome<String> {
        let root = page.lesson.as_ref().map_or("./", |_| "../../");
        let late = Part::LATE.map(Part::id).join("|");
        let lesson = page.lesson.as_deref().unwrap_or_default();
        let contents = self.course.lessons.iter().map(|Lesson { entry, .. }| {
            format!(
                r#"<li><a href="{root}learn/{}/">{}</a></li>"#,
                entry.name,
                escaped::markup(&entry.title)
            )
        });
        let mut html = self.html.replace("./icon", &format!("{root}icon"));
        for (place, filling) in [
            (
                "<html",
                format!(r#"<html data-late-parts="{late}" data-lesson="{lesson}""#),
            ),
            ("<title></title>", self.head(page, root, picture)?),
            (
                "<ul></ul>",
                format!("<ul>{}</ul>", contents.collect::<String>()),
            ),
            (
                "<template></template>",
                format!(r#"<div class="still">{}</div>"#, page.body),
            ),
        ] {
            let (before, after) = html
                .split_once(place)
                .ok_or(format!("index.html has no {place}"))?;
            html = [before, &filling, after].concat();
        }
        Ok(html)
    }

    fn head(&self, page: &Page, root: &str, picture: &str) -> Outcome<String> {
        let Page {
            title, description, ..
        } = page;
        // A debug build's live reloading needs an inline script and a socket.
        let mut head = match env::var("TRUNK_PROFILE").as_deref() {
            Ok("release") => {
                format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#)
            }
            _ => String::new(),
        };
        // Most sites that show a preview want its whole address.
        let site = env::var("SITE_URL")
            .map_or(root.into(), |url| format!("{}/", url.trim_end_matches('/')));
        head += &format!(
            r#"<title>{title}</title><meta name="description" content="{description}"><meta property="og:title" content="{title}"><meta property="og:description" content="{description}"><meta property="og:image" content="{site}{picture}"><meta name="twitter:card" content="summary_large_image">"#
        );
        head += &asset_list(self.assets)?;
        for script in ["support.js", "boot.js"] {
            head += &format!(r#"<script src="{root}{}"></script>"#, self.assets[script]);
        }
        for sheet in ["styles.css"]
            .into_iter()
            .chain(page.lesson.as_ref().map(|_| "full.css"))
        {
            head += &format!(
                r#"<link rel="stylesheet" href="{root}{}">"#,
                self.assets[sheet]
            );
        }
        Ok(head)
    }
}
