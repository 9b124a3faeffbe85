//! What an author pastes elsewhere.

use super::Published;
use crate::explain::format::exact;
use crate::explain::summary;
use crate::state::{State, View};
use crate::text::escaped::{markdown, markup};

/// Mail and chat programs cut longer ones.
const LONGEST_LINK: usize = 1999;

/// Where readers will find the app: a folder's address, ending in a slash.
pub struct Site(pub String);

pub struct Snippets {
    pub element: String,
    pub link: Option<String>,
    pub frame: Option<String>,
    pub markdown: String,
}

impl Site {
    pub fn address_of(&self, link: &str) -> String {
        format!("{}index.html#/{link}", self.0)
    }

    /// What is left of the longest link, which a frame's adds to.
    pub fn room(&self) -> usize {
        LONGEST_LINK.saturating_sub(self.address_of("&embed").len())
    }
}

impl Published {
    /// The figure in words, for those who cannot see its picture.
    pub fn description(&self) -> String {
        let State { view, words, .. } = &self.figure;
        let title = words
            .title()
            .map(|title| match title.ends_with(['.', '?', '!']) {
                true => title.into(),
                false => format!("{title}."),
            });
        let rule = view
            .scores()
            .map(|scores| format!("Threshold {}.", exact(scores.threshold)));
        let scores = match view {
            View::Compare(view) => (view.entries.iter().take(5))
                .map(|entry| format!("{}: {}", entry.name, summary(&entry.table.tally())))
                .collect(),
            view => vec![view.tally().map_or(
                "A figure about accuracy and balanced accuracy.".into(),
                |tally| summary(&tally),
            )],
        };
        let sentences: Vec<String> = title.into_iter().chain(rule).chain(scores).collect();
        sentences.join(" ")
    }

    /// `file` is the address of the author's data, and `height` that of a plain frame.
    pub fn snippets(&self, site: &Site, file: Option<&str>, height: i32) -> Snippets {
        let address = self.link.as_ref().map(|link| site.address_of(link));
        let name = self.figure.words.title();
        let attribute = |name: &str, value: Option<&str>| {
            value.map_or_else(String::new, |value| {
                format!(" {name}=\"{}\"", markup(value))
            })
        };
        // With the counts in it, a second copy of the link would double the snippet.
        let stand_in = match address.as_deref().filter(|address| address.len() < 400) {
            Some(address) => format!("<a href=\"{}\">Open the figure</a>", markup(address)),
            None => markup(&self.description()),
        };
        let element = format!(
            "<script defer src=\"{}embed.js\"></script>\n<metric-explainer{}{}{}>{stand_in}</metric-explainer>",
            markup(&site.0),
            attribute("src", file),
            attribute("state", Some(&self.state)),
            attribute("label", name),
        );
        let frame = address.as_ref().filter(|_| file.is_none()).map(|address| {
            let joint = if address.contains('?') { '&' } else { '?' };
            format!(
                "<iframe{}{} width=\"100%\" height=\"{height}\" loading=\"lazy\"></iframe>",
                attribute("src", Some(&format!("{address}{joint}embed"))),
                attribute("title", name.or(Some("Interactive figure"))),
            )
        });
        let picture = format!("![{}](figure.svg)", markdown(&self.description()));
        let markdown = match &address {
            Some(address) => format!("[{picture}](<{address}>)"),
            None => picture,
        };
        Snippets {
            element,
            link: address,
            frame,
            markdown,
        }
    }
}
