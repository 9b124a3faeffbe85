use super::params::{Params, Query};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LearnView {
    /// The lesson's name in links. Empty for the list of lessons.
    pub lesson: String,
    pub section: Option<String>,
    /// Which of the section's slides is presented, from 0.
    pub slide: usize,
    /// One slide at a time, in large type.
    pub presenting: bool,
}

impl LearnView {
    pub(super) fn read(lesson: &str, params: &Params) -> Self {
        Self {
            lesson: lesson.into(),
            section: params.get("section").map(String::from),
            slide: params
                .whole("slide", 1.0, 1.0, 100.0)
                .map_or(0, |slide| slide as usize - 1),
            presenting: params.flag("present"),
        }
    }

    pub(super) fn write(&self, query: &mut Query) {
        if let Some(section) = &self.section {
            query.text("section", section);
        }
        query.number("slide", self.slide as f64 + 1.0, 1.0);
        query.flag("present", self.presenting);
    }
}
