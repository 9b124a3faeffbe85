//! What the counted rows are to each other: rival models, groups of cases, or folds.

use indexmap::IndexMap;

use super::columns::Plan;
use super::groups::Groups;
use super::model_counts::{ModelCounts, Place, merged};
use super::overlap::Marks;
use crate::import::dialogue::Dialogue;
use crate::import::messages::{Question, quote};
use crate::import::outcome::refuse;
use crate::import::recognise::Sample;
use crate::import::words::{mentions, names_a_model};
use crate::import::{Data, NamedTable, Refusal, Relation, Stop, label};
use crate::metrics::Table;

/// A column whose values tell results apart.
struct Facet<'a> {
    heading: &'a str,
    relation: Relation,
    is_ordered: bool,
    /// By the number of the group, or of the part for the column that is split by.
    values: Vec<&'a str>,
}

impl<'a> Facet<'a> {
    fn all(groups: &'a Groups, columns: &[usize], sample: &'a Sample) -> Vec<Self> {
        let facet = |at: usize| {
            let (heading, values) = (&sample.headings[columns[at]], groups.values(at));
            // A `split` of numbers is a fold, and one of “train” and “test” is not.
            let are_numbered = values.iter().all(|value| value.contains(char::is_numeric));
            let relation = if mentions(heading, "fold folds kfold cv resample")
                || (are_numbered && mentions(heading, "split repeat"))
            {
                Relation::Folds
            } else if names_a_model(heading) || mentions(heading, "run seed experiment epoch") {
                Relation::Models
            } else {
                Relation::Groups
            };
            Self {
                heading,
                relation,
                is_ordered: are_ordered(&values),
                values,
            }
        };
        groups.varying().map(facet).collect()
    }

    /// A bare number or a blank says little without its heading.
    fn name(&self, index: usize) -> String {
        match self.values[index] {
            "" => format!("no {}", self.heading),
            value if label::numeric(&label::key(value)).is_none() => value.into(),
            value if self.relation == Relation::Folds && !mentions(self.heading, "repeat") => {
                format!("fold {value}")
            }
            value => format!("{} {value}", self.heading).trim().into(),
        }
    }
}

/// What one result and its folds are called.
struct Names {
    name: String,
    folds: Vec<String>,
}

pub struct Arrangement {
    /// For each result, all its rows and then each of its folds.
    pub models: Vec<ModelCounts>,
    results: Vec<Names>,
    relation: Relation,
    /// How many rows were used.
    pub rows: u64,
}

impl Arrangement {
    /// One model or fold, all of them side by side, or every row together; then split as asked.
    pub fn settle(
        mut models: Vec<ModelCounts>,
        [groups, parts]: [&Groups; 2],
        sample: &Sample,
        plan: &Plan,
        dialogue: &mut Dialogue,
    ) -> Result<Self, Stop> {
        let mut by_group = Facet::all(groups, &plan.groups, sample);
        let by_part = Facet::all(parts, plan.split.as_slice(), sample);
        if let Some(column) = plan.split.filter(|_| by_part.is_empty()) {
            let name = quote(&sample.name(column));
            dialogue.note(format!(
                "{name} has only one value, so there is nothing to split."
            ));
        }
        if !by_group.is_empty() {
            let headings: Vec<&str> = by_group.iter().map(|facet| facet.heading).collect();
            let names = groups.names();
            let side_by_side = names.len();
            let question =
                Question::Group(&headings, names, plan.split.filter(|_| plan.splits_a_group));
            let chosen = dialogue.ask(question, None)?;
            if chosen != side_by_side {
                models.retain(|model| chosen > side_by_side || model.place.group == chosen);
                models = merged(models, |place| place.group = 0);
                by_group.clear();
            }
        }
        models.retain(|model| model.rows > 0);
        if models.is_empty() {
            return refuse(Refusal::NoCases);
        }
        let facets = |place: Place| {
            let groups = by_group.iter().map(move |facet| (facet, place.group));
            by_part
                .iter()
                .map(move |facet| (facet, place.part))
                .chain(groups)
        };
        models.sort_by_cached_key(|model| {
            let ordered = facets(model.place).filter(|(facet, _)| facet.is_ordered);
            Vec::from_iter(ordered.map(|(facet, index)| in_natural_order(facet.values[index])))
        });
        let has = |relation| {
            by_group
                .iter()
                .chain(&by_part)
                .any(|facet| facet.relation == relation)
        };
        let has_rivals = plan.predictors.len() > 1;
        let relation = if has(Relation::Groups) {
            Relation::Groups
        } else if has(Relation::Folds) && !has(Relation::Models) && !has_rivals {
            Relation::Folds
        } else {
            Relation::Models
        };
        let name = |model: &ModelCounts, of_fold: bool| {
            let place = model.place;
            let is_inner =
                |facet: &Facet| facet.relation == Relation::Folds && relation != Relation::Folds;
            let values = facets(place).filter(|(facet, _)| is_inner(facet) == of_fold);
            let rival =
                (has_rivals && !of_fold).then(|| plan.predictors[place.predictor].name(sample));
            let words = rival
                .into_iter()
                .chain(values.map(|(facet, index)| facet.name(index)));
            words.collect::<Vec<_>>().join(", ")
        };
        let rows =
            models.iter().map(|model| model.rows).sum::<u64>() / plan.predictors.len() as u64;
        let mut gathered = IndexMap::<(usize, String), Vec<ModelCounts>>::new();
        for model in models {
            gathered
                .entry((model.place.predictor, name(&model, false)))
                .or_default()
                .push(model);
        }
        let (mut models, mut results) = (Vec::new(), Vec::new());
        for ((_, result), members) in gathered {
            let mut folds = Vec::new();
            if members.len() > 1 {
                folds = members.iter().map(|fold| name(fold, true)).collect();
                models.push(ModelCounts::pooled(&members));
            }
            models.extend(members);
            results.push(Names {
                name: result,
                folds,
            });
        }
        Ok(Self {
            models,
            results,
            relation,
            rows,
        })
    }

    /// Takes a table and any marks for each of `models`.
    pub fn into_data(self, scored: Vec<(Table, Option<Marks>)>) -> Data {
        let mut scored = scored.into_iter();
        let (mut tables, mut earlier) = (Vec::new(), Vec::<Option<Marks>>::new());
        for Names { name, folds } in self.results {
            let Some((table, marks)) = scored.next() else {
                break;
            };
            let shared = |other: &Option<Marks>| marks.as_ref()?.shared_with(other.as_ref()?);
            let both_right = match table.matrix.is_whole() {
                true => earlier
                    .iter()
                    .map(|other| shared(other).unwrap_or_default())
                    .collect(),
                false => Vec::new(),
            };
            earlier.push(marks);
            let matrices = scored.by_ref().map(|(table, _)| table.matrix);
            tables.push(NamedTable {
                folds: folds.into_iter().zip(matrices).collect(),
                both_right,
                ..NamedTable::new(name, table.into())
            });
        }
        Data::Several {
            tables,
            relation: self.relation,
        }
    }
}

/// Numbered weeks and ISO dates have an order of their own. Other values keep the file's.
fn are_ordered(values: &[&str]) -> bool {
    let is_numbered = |value: &&str| value.contains(char::is_numeric) && !value.contains('/');
    values
        .iter()
        .filter(|value| !value.is_empty())
        .all(is_numbered)
}

/// Puts “week 9” before “week 10”, and a blank last.
fn in_natural_order(value: &str) -> (bool, i64, String) {
    let number =
        label::numeric(&label::key(value)).map_or(i64::MAX, |number| (number * 1e6) as i64);
    let runs = value
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = runs.map(|run| match String::from_utf8_lossy(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
        text => text.to_lowercase(),
    });
    (value.is_empty(), number, padded.collect())
}
