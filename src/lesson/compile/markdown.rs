//! Cutting a lesson into top-level blocks, and rendering its prose.

use std::collections::HashMap;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

const ASIDES: [&str; 3] = ["figure", "guess", "exercise"];

pub enum Block<'a> {
    Title(String),
    Heading {
        id: Option<String>,
        title: String,
    },
    /// `topics` are the "why?" passages that this belongs to.
    Prose {
        source: &'a str,
        topics: Vec<String>,
    },
    /// `<!-- slide: … -->` or `<!-- picture: … -->`
    Note {
        kind: &'static str,
        text: &'a str,
    },
    Fenced {
        kind: String,
        body: String,
    },
}

fn parser(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_SMART_PUNCTUATION;
    Parser::new_ext(text, options)
}

pub fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut topics = Vec::new();
    let mut events = parser(text).into_offset_iter().peekable();
    while let Some((event, range)) = events.next() {
        let mut inner_text = String::new();
        while let Some((inner, _)) = events.next_if(|(_, inner)| inner.start < range.end) {
            if let Event::Text(piece) | Event::Code(piece) = inner {
                inner_text += &piece;
            }
        }
        let source = &text[range];
        if let Some(marked) = source.trim().strip_prefix("<!-- why:") {
            topics = marked
                .trim_end_matches("-->")
                .split_whitespace()
                .map(String::from)
                .collect();
            continue;
        }
        let note = ["slide", "picture"].into_iter().find_map(|kind| {
            let text = source
                .trim()
                .strip_prefix("<!-- ")?
                .strip_prefix(kind)?
                .strip_prefix(':')?;
            Some(Block::Note {
                kind,
                text: text.trim_end_matches("-->").trim(),
            })
        });
        blocks.push(match event {
            _ if let Some(note) = note => note,
            Event::Start(Tag::Heading {
                level: HeadingLevel::H1,
                ..
            }) => Block::Title(inner_text),
            Event::Start(Tag::Heading {
                level: HeadingLevel::H2,
                id,
                ..
            }) => Block::Heading {
                id: id.map(String::from),
                title: inner_text,
            },
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind)))
                if ASIDES.contains(&&*kind) =>
            {
                Block::Fenced {
                    kind: kind.into(),
                    body: inner_text,
                }
            }
            _ => Block::Prose {
                source,
                topics: std::mem::take(&mut topics),
            },
        });
    }
    blocks
}

pub struct Renderer {
    /// Each glossary section's title and first paragraph, by id.
    glossary: HashMap<String, (String, String)>,
    terms_rendered: usize,
    /// Every link into the app, to be checked once all lessons are known.
    pub links: Vec<String>,
}

impl Renderer {
    pub fn new(glossary_text: &str) -> Self {
        let mut glossary = HashMap::new();
        for pair in blocks(glossary_text).windows(2) {
            if let [
                Block::Heading {
                    id: Some(id),
                    title,
                },
                Block::Prose { source, .. },
            ] = pair
            {
                glossary.insert(id.clone(), (title.clone(), source.to_string()));
            }
        }
        Self {
            glossary,
            terms_rendered: 0,
            links: Vec::new(),
        }
    }

    /// A `[word](term:id)` becomes a button that opens its definition.
    pub fn html(&mut self, source: &str) -> Result<String, String> {
        self.render(source, true)
    }

    /// Terms become links to the glossary, for text that may stand on a page twice.
    pub fn plain_html(&mut self, source: &str) -> Result<String, String> {
        self.render(source, false)
    }

    /// One paragraph, without its `<p>`.
    pub fn inline_html(&mut self, source: &str) -> Result<String, String> {
        let paragraph = self.plain_html(source)?;
        Ok(paragraph
            .trim()
            .trim_start_matches("<p>")
            .trim_end_matches("</p>")
            .into())
    }

    fn render(&mut self, source: &str, with_popovers: bool) -> Result<String, String> {
        let mut events = Vec::new();
        let mut closing = None;
        let mut input = parser(source).peekable();
        while let Some(mut event) = input.next() {
            if let Event::Start(Tag::Link { dest_url, .. }) = &mut event {
                let term = dest_url.strip_prefix("term:").map(String::from);
                if let Some(term) = &term {
                    *dest_url = format!("#/learn/glossary?section={term}").into();
                }
                self.links
                    .extend(dest_url.strip_prefix("#/").map(String::from));
                if let Some(term) = term.filter(|_| with_popovers) {
                    let (open, close) = self.popover(&term, dest_url)?;
                    closing = Some(close);
                    event = Event::InlineHtml(open.into());
                }
            }
            events.push(match event {
                Event::End(TagEnd::Link) if closing.is_some() => {
                    // A line may break after a button, and would then start with its full stop.
                    let mark = match input.peek_mut() {
                        Some(Event::Text(text))
                            if text.starts_with(['.', ',', ':', ';', '?', ')']) =>
                        {
                            let mark = text[..1].to_owned();
                            *text = text[1..].to_owned().into();
                            mark
                        }
                        _ => String::new(),
                    };
                    Event::InlineHtml(
                        format!(
                            "</button>{mark}</span>{}",
                            closing.take().unwrap_or_default()
                        )
                        .into(),
                    )
                }
                other => other,
            });
        }
        let mut output = String::new();
        html::push_html(&mut output, events.into_iter());
        // Whatever may scroll sideways must be reachable by keyboard.
        Ok(output
            .replace("<pre>", "<pre tabindex=\"0\">")
            // The site's security policy allows no style attributes.
            .replace("style=\"text-align: right\"", "class=\"right\"")
            .replace("<table>", "<div class=\"scroller\" tabindex=\"0\"><table>")
            .replace("</table>", "</table></div>"))
    }

    fn popover(&mut self, term: &str, link: &str) -> Result<(String, String), String> {
        let entry = self.glossary.get(term).cloned();
        let (title, definition) = entry.ok_or(format!("“{term}” is not in the glossary"))?;
        let definition = self.inline_html(&definition)?;
        self.terms_rendered += 1;
        let id = format!("definition-{}", self.terms_rendered);
        Ok((
            format!(
                "<span class=\"unbroken\"><button type=\"button\" class=\"glossed\" popovertarget=\"{id}\">"
            ),
            format!(
                "<span popover id=\"{id}\"><b>{title}.</b> {definition} <a href=\"{link}\">Glossary</a></span>"
            ),
        ))
    }
}
