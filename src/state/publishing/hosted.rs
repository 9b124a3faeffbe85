//! A figure whose data is a file that its host page names.

use super::answers;
use super::published::rows_set_aside;
use crate::explain::fill_plain;
use crate::import::{Account, Answers, Relation};
use crate::state::counts_link::is_strict;
use crate::state::link::split;
use crate::state::params::Params;
use crate::state::{
    Action, Attempt, CheckView, LinkError, MAX_EDITABLE_CLASSES, MatrixView, Provenance, Results,
    State, Status, ThresholdView, View,
};

const REMEDY: &str =
    "Its author should open the file under Check, and copy the snippet from Embed.";

/// The element's `state`. Any data in it gives way to the file's.
pub struct HostedFigure<'a> {
    view: &'a str,
    params: Params<'a>,
}

impl<'a> HostedFigure<'a> {
    pub fn at(link: &'a str) -> Self {
        let (view, params) = split(link);
        Self { view, params }
    }

    pub fn answers(&self) -> Answers {
        answers::read(&self.params)
    }

    /// Turns the reader's news into the figure, or into a refusal. A reader is asked nothing.
    pub fn hear(&self, action: Action) -> Action {
        let Action::Report(news, import) = action else {
            return action;
        };
        let refuse = |reason: String| {
            Action::Report(
                Attempt::new(news.job.clone(), Status::Refused(reason.into())),
                None,
            )
        };
        let question = news
            .account
            .choices
            .last()
            .filter(|_| news.status == Status::Asking);
        let doubt = question.map(|question| {
            fill_plain(
                "This figure’s file needs a choice that has not been made: “_”",
                &[&question.prompt],
            )
        });
        let outdated = answers::outdated(&self.params, &news.account)
            .filter(|_| import.is_some() || doubt.is_some());
        match (outdated.or(doubt), import) {
            (Some(fault), _) => refuse(format!("{fault} {REMEDY}")),
            (_, None) => Action::Report(news, None),
            (_, Some(import)) => match self.figure(*import, &news.account) {
                Ok(figure) => Action::Report(
                    Attempt::new(news.job, Status::Done),
                    Some(Box::new(Action::Explore(figure))),
                ),
                Err(damage) => refuse(damage.to_string()),
            },
        }
    }

    fn figure(&self, import: Action, account: &Account) -> Result<State, LinkError> {
        let view = match import {
            Action::Import(results, provenance) => self.view_of(results, provenance)?,
            Action::ImportSeveral { mut view, .. } => {
                // A link that lists its entries has said how they relate, even if only by its default.
                if self.params.get("model").is_some() {
                    view.relation = Relation::Models;
                }
                View::Compare(view.with_settings(&self.params)?)
            }
            _ => View::default(),
        };
        let mut figure = State::around(view, &self.params)?;
        figure.set_aside = rows_set_aside(account);
        if figure.shows_nothing() {
            figure.show = figure.unfolded().as_figure().show;
        }
        let names = self.names(figure.class_names());
        Ok(figure.with_class_names(names))
    }

    /// `class` goes by place, unless it belongs to data in the link. `was` and `now` go by name.
    fn names(&self, mut names: Vec<String>) -> Vec<String> {
        if self.params.get("m").is_none() {
            crate::state::table_link::class_names(&self.params).rename(&mut names);
        }
        let changes = || {
            self.params
                .all("was")
                .into_iter()
                .zip(self.params.all("now"))
        };
        let changed = |name: String| {
            changes()
                .find(|change| change.0 == name)
                .map_or(name, |change| change.1.into())
        };
        names.into_iter().map(changed).collect()
    }

    /// The view that was asked for, or the nearest one that can show the results.
    fn view_of(&self, mut results: Results, provenance: Provenance) -> Result<View, LinkError> {
        match &mut results {
            Results::Scores(scores) => *scores = self.settled(scores)?,
            Results::Matrix(table) if self.params.flag("swap") => {
                *table = table.transposed().into()
            }
            _ => {}
        }
        let editable = results
            .table()
            .filter(|table| table.size() <= MAX_EDITABLE_CLASSES);
        Ok(match (self.view, results, editable) {
            ("" | "threshold", Results::Scores(scores), _) => View::Threshold(scores),
            ("" | "threshold" | "matrix", _, Some(table)) => View::Matrix(MatrixView {
                table,
                shows_shares: self.params.flag("shares"),
            }),
            (_, results, _) => {
                let mut view = CheckView::of(results);
                view.provenance = Some(provenance.into());
                view.reported = self.params.get("reported").unwrap_or_default().into();
                view.named = self.params.get("as").map_or(view.named, String::from);
                View::Check(view)
            }
        })
    }

    fn settled(&self, scores: &ThresholdView) -> Result<ThresholdView, LinkError> {
        let mut scores = scores.clone();
        scores.set_strict(is_strict(&self.params)?);
        scores.with_settings(&self.params, f64::MIN, f64::MAX)
    }
}
