//! Sentences as runs of text with a meaning each. Users' text is never parsed as markup.

use super::format::clipped;
use crate::metrics::Metric;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Score(Metric),
    Class(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose(pub Vec<Span>);

impl Prose {
    pub fn toned(text: impl Into<String>, tone: Tone) -> Self {
        let text = text.into();
        Self(vec![Span { text, tone }])
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }

    /// Neighbouring plain runs merge, so the page has fewer nodes to update.
    fn push(&mut self, text: &str, tone: Tone) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.tone == Tone::Plain && tone == Tone::Plain => last.text += text,
            _ => self.0.push(Span {
                text: text.into(),
                tone,
            }),
        }
    }

    fn append(&mut self, other: &Self) {
        for span in &other.0 {
            self.push(&span.text, span.tone);
        }
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self::toned(text, Tone::Plain)
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        Self::toned(text, Tone::Plain)
    }
}

/// Puts each value in place of the template's next `_`.
pub fn fill(template: &str, values: &[Prose]) -> Prose {
    debug_assert_eq!(template.matches('_').count(), values.len(), "{template}");
    let mut prose = Prose::default();
    for (index, literal) in template.split(['_']).enumerate() {
        prose.push(literal, Tone::Plain);
        if let Some(value) = values.get(index) {
            prose.append(value);
        }
    }
    prose
}

/// [`fill`] for text with no colour.
pub fn fill_plain(template: &str, values: &[&str]) -> String {
    let values: Vec<Prose> = values.iter().map(|&value| value.into()).collect();
    fill(template, &values).text()
}

pub fn quoted(names: &[String], class: usize) -> Prose {
    fill(
        "“_”",
        &[Prose::toned(clipped(&names[class], 40), Tone::Class(class))],
    )
}

/// “a”, “b” and “c”; a long list ends with a count of the rest.
pub fn quoted_list(names: &[String], classes: &[usize]) -> Prose {
    let shown = if classes.len() > 5 { 4 } else { classes.len() };
    let mut list = Prose::default();
    for (index, &class) in classes[..shown].iter().enumerate() {
        let joint = match index {
            0 => "",
            _ if index + 1 == classes.len() => " and ",
            _ => ", ",
        };
        list.push(joint, Tone::Plain);
        list.append(&quoted(names, class));
    }
    if shown < classes.len() {
        list.push(&format!(" and {} more", classes.len() - shown), Tone::Plain);
    }
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placeholder_in_a_name_stays_text() {
        let names = ["a_b".to_owned(), "c".to_owned()];
        let prose = fill("_ then _", &[quoted(&names, 0), quoted(&names, 1)]);
        assert_eq!(prose.text(), "“a_b” then “c”");
    }

    #[test]
    fn long_lists_are_cut() {
        let names: Vec<String> = ('a'..='f').map(String::from).collect();
        assert_eq!(quoted_list(&names, &[0, 1, 2]).text(), "“a”, “b” and “c”");
        assert_eq!(
            quoted_list(&names, &[0, 1, 2, 3, 4, 5]).text(),
            "“a”, “b”, “c”, “d” and 2 more"
        );
    }
}
