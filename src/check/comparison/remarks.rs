//! What the reader should notice about a comparison as a whole.

use super::gap::have_equal_sizes;
use super::{Comparison, Scored, Standing};
use crate::explain::format::{self, clipped, count, percent_beside};
use crate::explain::{fill_plain, metric_name, quoted_list, shown_against, why_unmeasurable};
use crate::import::Relation;
use crate::metrics::{Kind, Metric, compare};

const MOST_UNMEASURABLE_NAMED: usize = 3;

impl Scored {
    pub(super) fn quoted(&self) -> String {
        format!("“{}”", clipped(&self.name, 40))
    }
}

impl Comparison {
    /// Most important first.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = match self.relation {
            Relation::Folds => vec![self.fold_remark()],
            Relation::Groups => self
                .unlike_tests()
                .into_iter()
                .chain(self.spread())
                .collect(),
            Relation::Models => self
                .unlike_tests()
                .into_iter()
                .chain(self.winners())
                .collect(),
        };
        remarks.extend(self.inner_fold_remark());
        remarks.extend(self.stray_remark());
        remarks.extend(self.unmeasurable());
        remarks
    }

    fn fold_remark(&self) -> String {
        let Some(pooled) = &self.pooled else {
            return "Pooling takes two or more folds of counts.".into();
        };
        match (self.mean(Metric::Balanced), pooled.score(Metric::Balanced)) {
            (Some(mean), Ok(pooled)) if mean.is_complete => fill_plain(
                "Balanced accuracy averages _ over the folds, and is _ with their cases pooled. Say which of the two you report.",
                &[
                    &percent_beside(mean.value, pooled),
                    &percent_beside(pooled, mean.value),
                ],
            ),
            _ => "Not every fold has a balanced accuracy, so their mean is not measurable.".into(),
        }
    }

    fn inner_fold_remark(&self) -> Option<String> {
        let has_folds = self
            .standings
            .iter()
            .any(|standing| !standing.folds.is_empty());
        let remark = match self.uses_means {
            true => {
                "Each score is the mean over the folds, with that of all their cases pooled under it."
            }
            false => {
                "Some fold lacks a class, so not every mean of the folds is measurable. Each score is that of all their cases pooled."
            }
        };
        has_folds.then(|| remark.into())
    }

    fn unlike_tests(&self) -> Option<String> {
        let first = &self.standings.first()?.whole;
        let find = |differs: &dyn Fn(&Scored) -> bool, template| {
            let other = self.standings.iter().find(|other| differs(&other.whole))?;
            Some(fill_plain(
                template,
                &[&first.quoted(), &other.whole.quoted()],
            ))
        };
        let has_other_cases = |other: &Scored| {
            self.relation == Relation::Models
                && [first, other]
                    .iter()
                    .all(|side| side.table.kind == Kind::Counts)
                && !have_equal_sizes([first, other])
        };
        find(
            &|other| other.tested.classes.len() != first.tested.classes.len(),
            "_ and _ have different numbers of classes. Chance differs, so their scores cannot be compared directly.",
        )
        .or_else(|| find(&has_other_cases, "_ and _ have different class counts, so they were not tested on the same cases."))
    }

    /// A score as the table shows it, with more digits if it takes them to tell it from `other`.
    fn shown(&self, standing: &Standing, metric: Metric, other: f64) -> Option<String> {
        match self.mean_in_use(standing, metric) {
            Some(mean) => Some(format::score_beside(metric, mean, other)),
            None => shown_against(metric, standing.whole.tally_for(metric), other).ok(),
        }
    }

    fn spread(&self) -> Option<String> {
        let [highest, lowest] = self.extremes()?.map(|entry| self.entry(entry));
        let [high, low] = [highest, lowest].map(|group| self.score(group, Metric::Balanced).ok());
        if highest.rank == lowest.rank {
            return Some("Balanced accuracy is the same in every group that has one.".into());
        }
        let values = [
            &self.shown(lowest, Metric::Balanced, high?)?,
            &lowest.whole.quoted(),
            &self.shown(highest, Metric::Balanced, low?)?,
            &highest.whole.quoted(),
        ];
        Some(fill_plain(
            "Balanced accuracy runs from _ in _ to _ in _.",
            &values.map(String::as_str),
        ))
    }

    fn winners(&self) -> Vec<String> {
        let [best, next, ..] = &self.standings[..] else {
            return Vec::new();
        };
        let names = [best, next].map(|standing| standing.whole.quoted());
        match next.rank {
            None => Vec::new(),
            Some(1) => vec![fill_plain(
                "_ and _ tie on balanced accuracy.",
                &[&names[0], &names[1]],
            )],
            Some(_) => {
                let others = [Metric::Accuracy, Metric::MacroF1]
                    .map(|metric| self.other_winner(best, metric));
                let leader = fill_plain("_ has the best balanced accuracy.", &[&names[0]]);
                [leader]
                    .into_iter()
                    .chain(others.into_iter().flatten())
                    .collect()
            }
        }
    }

    fn other_winner(&self, best: &Standing, metric: Metric) -> Option<String> {
        let own = self.score(best, metric).ok()?;
        let scored = (self.standings.iter())
            .filter_map(|other| Some((other, self.score(other, metric).ok()?)));
        let (winner, score) = scored
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|winner| compare(winner.1, own).is_gt())?;
        let (higher, lower) = (
            self.shown(winner, metric, own)?,
            self.shown(best, metric, score)?,
        );
        Some(fill_plain(
            "_ would pick another winner: _, with _ against _.",
            &[metric_name(metric), &winner.whole.quoted(), &higher, &lower],
        ))
    }

    fn stray_remark(&self) -> Option<String> {
        let them = match self.strays.len() {
            0 => return None,
            1 => "it",
            _ => "them",
        };
        let labels = quoted_list(&self.strays, &Vec::from_iter(0..self.strays.len())).text();
        Some(fill_plain(
            "There are no actual cases of _, so balanced accuracy is the mean over the other classes. Predicting _ counts as an error.",
            &[&labels, them],
        ))
    }

    fn unmeasurable(&self) -> Vec<String> {
        let remark = |standing: &Standing| {
            let whole = &standing.whole;
            let reason =
                why_unmeasurable(&whole.score(Metric::Balanced).err()?, &whole.tested_names);
            let template = "Balanced accuracy is not measurable for _, because _.";
            Some(fill_plain(template, &[&whole.quoted(), &reason.text()]))
        };
        let mut remarks: Vec<String> = self.standings.iter().filter_map(remark).collect();
        if remarks.len() > MOST_UNMEASURABLE_NAMED {
            let more = remarks.drain(MOST_UNMEASURABLE_NAMED - 1..).count();
            remarks.push(format!("Nor is it for {} more.", count(more as f64)));
        }
        remarks
    }
}
