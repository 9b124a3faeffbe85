//! Where a reader's progress and place in one lesson are kept.

use std::rc::Rc;

use crate::browser::Kept;
use crate::lesson::Progress;
use crate::state::LearnView;

#[derive(Clone, PartialEq)]
pub struct Notebook(Rc<str>);

impl Notebook {
    pub fn of(lesson: &str) -> Self {
        Self(format!("metric-explainer lesson {lesson}").into())
    }

    pub fn read(&self) -> Progress {
        Progress::from_text(&Kept::InThisBrowser.get(&self.0).unwrap_or_default())
    }

    pub fn write(&self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.read();
        change(&mut progress);
        Kept::InThisBrowser.set(&self.0, &progress.to_text());
    }

    pub fn clear(&self) {
        Kept::InThisBrowser.remove(&self.0);
    }

    fn place_key(&self) -> String {
        format!("{} place", self.0)
    }

    /// How far down the reader was. A link to a section is resumed only in the tab that opened it.
    pub fn place(&self, view: &LearnView) -> Option<f64> {
        let kept = view
            .section
            .as_ref()
            .map_or(Kept::InThisBrowser, |_| Kept::UntilTabCloses);
        let place = kept.get(&self.place_key())?;
        let (depth, section) = place.split_once(' ')?;
        depth
            .parse::<u32>()
            .ok()
            .map(f64::from)
            .filter(|_| view.section.as_ref().is_none_or(|own| own == section))
    }

    pub fn set_place(&self, view: &LearnView, depth: f64) {
        let place = format!(
            "{} {}",
            depth as u32,
            view.section.as_deref().unwrap_or_default()
        );
        for kept in [Kept::InThisBrowser, Kept::UntilTabCloses] {
            kept.set(&self.place_key(), &place);
        }
    }
}
