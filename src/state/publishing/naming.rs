//! The class names of any view, and changing them.

use std::rc::Rc;

use crate::explain::Words;
use crate::metrics::Table;
use crate::state::{CheckView, DataSource, Results, State, View};

impl State {
    pub fn class_names(&self) -> Vec<String> {
        let mut names = match &self.view {
            View::Check(CheckView {
                results: Results::Report(report),
                ..
            }) => report.names.clone(),
            View::Compare(view) => view
                .entries
                .first()
                .map_or_else(Vec::new, |entry| entry.table.names.clone()),
            view => view
                .table()
                .map_or_else(Vec::new, |table| table.names.clone()),
        };
        self.words.rename(&mut names);
        names
    }

    pub fn with_class_name(&self, class: usize, text: &str) -> Result<Self, &'static str> {
        let (mut names, name) = (self.class_names(), text.trim());
        if name.is_empty() {
            return Err("A class needs a name.");
        } else if names
            .iter()
            .position(|taken| taken == name)
            .is_some_and(|other| other != class)
        {
            return Err("Another class already has this name.");
        }
        names[class] = name.into();
        Ok(self.with_class_names(names))
    }

    /// `names` takes the place of `class_names`.
    pub(super) fn with_class_names(&self, names: Vec<String>) -> Self {
        let (old, mut figure) = (self.class_names(), self.clone());
        if names == old {
            return figure;
        }
        // Compared matrices may each have only some of the classes.
        let rename = |own: &mut [String]| {
            for name in own {
                if let Some(class) = old.iter().position(|old| old == name) {
                    name.clone_from(&names[class]);
                }
            }
        };
        let rename_table = |table: &mut Rc<Table>| rename(&mut Rc::make_mut(table).names);
        let words = Words {
            classes: names.clone(),
            ..Words::default()
        };
        match &mut figure.view {
            view if view.borrows_names() => Rc::make_mut(&mut figure.words).classes = words.classes,
            View::Matrix(view) => rename_table(&mut view.table),
            View::Luck(lab) => rename_table(&mut lab.model),
            View::Compare(view) => view
                .entries
                .iter_mut()
                .for_each(|entry| rename_table(&mut Rc::make_mut(entry).table)),
            View::Check(CheckView {
                results: Results::Matrix(table),
                ..
            }) => rename_table(table),
            View::Check(CheckView {
                results: Results::Report(report),
                ..
            }) => rename(&mut Rc::make_mut(report).names),
            view => {
                if let Some(scores) = view.scores_mut() {
                    scores.source = match &scores.source {
                        DataSource::Counted(counted) => {
                            DataSource::Counted(counted.renamed(&names))
                        }
                        source => DataSource::Imported(Rc::new(source.dataset().in_words(&words))),
                    };
                }
            }
        }
        figure
    }
}
