//! Turns a folder of Markdown into lessons. See `docs/lessons.md` for the format.
//!
//! Everything that a lesson claims about the app is checked here, so a mistake fails the build.

mod asides;
mod markdown;
mod numbers;

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use super::{Aside, Beat, Entry, Lesson, Section};
use crate::explain::Topic;
use crate::state::{State, View};
use markdown::{Block, Renderer};

const GLOSSARY: &str = "glossary";

/// Each lesson's name and source. `2-negative-scores.md` is the second, named `negative-scores`.
pub fn read_sources(folder: &Path) -> io::Result<Vec<(String, String)>> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(stem) = file.strip_suffix(".md") {
            let numbered = stem
                .split_once('-')
                .and_then(|(n, name)| Some((n.parse().ok()?, name)));
            let (order, name) = numbered.unwrap_or((u32::MAX, stem));
            sources.push((order, name.to_owned(), fs::read_to_string(&path)?));
        }
    }
    sources.sort();
    Ok(sources
        .into_iter()
        .map(|(_, name, source)| (name, source))
        .collect())
}

pub struct Course {
    pub lessons: Vec<Lesson>,
    /// For each topic of a "why?": the link to its section, and its paragraphs.
    pub passages: BTreeMap<String, (String, String)>,
}

impl Course {
    /// Takes each lesson's name and source, in the order in which they are listed.
    pub fn compile(sources: &[(String, String)]) -> Result<Self, String> {
        let mut texts = Vec::new();
        for (name, source) in sources {
            let text = numbers::fill_in(source).map_err(|error| format!("{name}: {error}"))?;
            texts.push((name, text));
        }
        let glossary = texts.iter().find(|(name, _)| *name == GLOSSARY);
        let mut renderer = Renderer::new(glossary.map_or("", |(_, text)| text));
        let mut course = Self {
            lessons: Vec::new(),
            passages: BTreeMap::new(),
        };
        for (name, text) in &texts {
            let lesson = course.lesson(name, text, &mut renderer);
            let lesson = lesson.map_err(|error| format!("{name}: {error}"))?;
            course.lessons.push(lesson);
        }
        for link in &renderer.links {
            course.check_link(link)?;
        }
        match Topic::ALL
            .iter()
            .find(|topic| !course.passages.contains_key(topic.id()))
        {
            Some(topic) => Err(format!(
                "no paragraph is marked <!-- why: {} -->",
                topic.id()
            )),
            None => Ok(course),
        }
    }

    /// A line for each topic, with tabs between its id, its link and its HTML.
    pub fn passage_lines(&self) -> String {
        let line = |(id, (link, html)): (&String, &(String, String))| {
            format!("{id}\t{link}\t{}\n", html.replace(['\n', '\t'], " "))
        };
        self.passages.iter().map(line).collect()
    }

    /// Whether a link opens, and finds its lesson and section if it names them.
    pub fn check_link(&self, link: &str) -> Result<(), String> {
        let state = State::from_link(link).map_err(|error| format!("{link}: {error}"))?;
        let View::Learn(target) = state.view else {
            return Ok(());
        };
        let is_target = |lesson: &Lesson| {
            let has = |id: &String| lesson.sections.iter().any(|section| section.id == *id);
            lesson.entry.name == target.lesson && target.section.as_ref().is_none_or(has)
        };
        if target.lesson.is_empty() || self.lessons.iter().any(is_target) {
            Ok(())
        } else {
            Err(format!("{link}: there is no such lesson or section"))
        }
    }

    fn lesson(
        &mut self,
        name: &str,
        text: &str,
        renderer: &mut Renderer,
    ) -> Result<Lesson, String> {
        let mut entry = Entry {
            name: name.into(),
            title: String::new(),
            summary_html: String::new(),
            picture: "matrix".into(),
        };
        let mut sections: Vec<Section> = Vec::new();
        for block in markdown::blocks(text) {
            match (block, sections.last_mut()) {
                (Block::Title(title), _) => entry.title = title,
                (Block::Heading { id, title }, _) => {
                    let id = id.ok_or(format!("the heading “{title}” needs an {{#id}}"))?;
                    if sections.iter().any(|section| section.id == id) {
                        return Err(format!("two sections have the id “{id}”"));
                    }
                    let beats = Vec::new();
                    sections.push(Section { id, title, beats });
                }
                (Block::Prose { source, .. }, None) => {
                    entry.summary_html += &renderer.html(source)?
                }
                (Block::Prose { source, topics }, Some(section)) => {
                    open_beat(section).html += &renderer.html(source)?;
                    let link = format!("learn/{name}?section={}", section.id);
                    for topic in topics {
                        let passage = self.passages.entry(topic);
                        passage.or_insert((link.clone(), String::new())).1 +=
                            &renderer.plain_html(source)?;
                    }
                }
                (
                    Block::Note {
                        kind: "slide",
                        text,
                    },
                    Some(section),
                ) => open_beat(section).slide_html += &renderer.html(text)?,
                (
                    Block::Note {
                        kind: "picture",
                        text,
                    },
                    _,
                ) => {
                    self.check_link(text)?;
                    entry.picture = text.into();
                }
                (Block::Fenced { kind, body }, Some(section)) => {
                    let aside = asides::read(&kind, &body, renderer)
                        .map_err(|error| format!("in “{}”: {error}", section.title))?;
                    place(aside, section);
                }
                (Block::Fenced { .. } | Block::Note { .. }, _) => {
                    return Err("a figure or a slide needs a section".into());
                }
            }
        }
        if entry.title.is_empty() || sections.is_empty() {
            return Err("a lesson needs a # title and a ## section".into());
        }
        Ok(Lesson { entry, sections })
    }
}

fn open_beat(section: &mut Section) -> &mut Beat {
    if section.beats.last().is_none_or(|beat| beat.aside.is_some()) {
        section.beats.push(Beat::default());
    }
    section.beats.last_mut().expect("a beat was just added")
}

/// A figure stands beside the prose before it. An exercise has a row to itself.
fn place(aside: Aside, section: &mut Section) {
    match aside {
        Aside::Figure(_) => open_beat(section).aside = Some(aside),
        Aside::Exercise(_) => section.beats.push(Beat {
            aside: Some(aside),
            ..Beat::default()
        }),
    }
}
