use super::params::{Params, Query};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LearnView {
    /// The lesson's name in links. Empty for the list of lessons.
    pub lesson: String,
    pub section: Option<String>,
    /// One section at a time, in large type.
    pub presenting: bool,
}

impl LearnView {
    pub(super) fn read(lesson: &str, params: &Params) -> Self {
        Self {
            lesson: lesson.into(),
            section: params.get("section").map(String::from),
            presenting: params.flag("present"),
        }
    }

    pub(super) fn write(&self, query: &mut Query) {
        if let Some(section) = &self.section {
            query.text("section", section);
        }
        query.flag("present", self.presenting);
    }
}
