use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::params::{Choices, LinkError, Params, Query};
use super::table_link::{
    fits_a_link, matrix_text, read_matrix, read_report, read_table, write_report, write_table,
};
use super::{Provenance, ThresholdView};
use crate::fit::{Given, Statistic};
use crate::import::MAX_CLASSES;
use crate::metrics::{Matrix, Report, Table};

const DEFAULT_NAME: &str = "balanced-accuracy";

/// What the user has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Results {
    Matrix(Rc<Table>),
    Report(Rc<Report>),
    /// A dashboard's figures, each as it was typed, or blank. With none, nothing has been brought yet.
    Figures(Vec<(Statistic, String)>),
    /// Imported scores, and where they are cut. They never pass between editions.
    #[serde(skip)]
    Scores(ThresholdView),
}

impl Results {
    pub fn table(&self) -> Option<Rc<Table>> {
        match self {
            Self::Matrix(table) => Some(Rc::clone(table)),
            Self::Scores(view) => Some(Rc::new(view.table())),
            Self::Report(_) | Self::Figures(_) => None,
        }
    }
}

/// What the results had before they went into a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lack {
    Rows,
    Scores,
}

const LACKS: &Choices<Lack> = &[("rows", Lack::Rows), ("scores", Lack::Scores)];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckView {
    pub results: Results,
    /// Matrices of the same classes that add up to the results.
    pub folds: Rc<[Matrix]>,
    /// Empty if the folds are only numbered.
    pub fold_names: Vec<String>,
    pub provenance: Option<Rc<Provenance>>,
    /// The import that gave the results, while their axes are the other way round.
    pub swapped: Option<Rc<Provenance>>,
    pub lacks: Option<Lack>,
    /// The number as it was typed.
    pub reported: String,
    /// The id of the definition that it goes by.
    pub named: String,
}

impl Default for CheckView {
    fn default() -> Self {
        Self::of(Results::Figures(Vec::new()))
    }
}

impl CheckView {
    /// What a link shows if it has parameters, but no data.
    pub fn example() -> Self {
        let matrix = Matrix::from_rows(&[[28., 60., 12.], [10., 12., 28.], [15., 4., 6.]]);
        let table = Table::of_counts(matrix, &["cat", "dog", "fox"]);
        Self {
            reported: "-0.12".into(),
            ..Self::of(Results::Matrix(Rc::new(table)))
        }
    }

    pub fn of(results: Results) -> Self {
        Self {
            results,
            folds: Rc::default(),
            fold_names: Vec::new(),
            provenance: None,
            swapped: None,
            lacks: None,
            reported: String::new(),
            named: DEFAULT_NAME.into(),
        }
    }

    /// New results under the same question. The example's number does not outlive the example.
    pub fn receive(&mut self, results: Results, provenance: Provenance) {
        let example = Self::example();
        if self.results == example.results && self.reported == example.reported {
            self.reported.clear();
        }
        self.replace(results);
        self.provenance = Some(Rc::new(provenance));
    }

    /// The rows and folds behind the old results do not describe the new.
    pub fn replace(&mut self, results: Results) {
        (self.results, self.folds) = (results, Rc::default());
        (self.provenance, self.swapped, self.lacks) = (None, None, None);
        self.fold_names.clear();
    }

    pub fn figures(&self) -> Option<&[(Statistic, String)]> {
        match &self.results {
            Results::Figures(figures) => Some(figures),
            _ => None,
        }
    }

    /// Whether nothing has been brought yet.
    pub fn is_blank(&self) -> bool {
        self.figures() == Some(&[])
    }

    /// Adds a blank row for the figure, or removes its row.
    pub(super) fn toggle_figure(&mut self, statistic: Statistic) {
        if let Results::Figures(figures) = &mut self.results {
            match figures.iter().position(|figure| figure.0 == statistic) {
                Some(row) => drop(figures.remove(row)),
                None => figures.push((statistic, String::new())),
            }
        }
    }

    pub fn swap_axes(&mut self) {
        if let Results::Matrix(table) = &self.results {
            let imports = (self.swapped.take(), self.provenance.take());
            self.replace(Results::Matrix(Rc::new(table.transposed())));
            (self.provenance, self.swapped) = imports;
        }
    }

    /// What a colleague who opens the link will not have.
    pub fn link_lacks(&self) -> Option<Lack> {
        match (&self.results, &self.provenance) {
            (Results::Scores(_), _) => Some(Lack::Scores),
            (_, Some(provenance)) if !provenance.shifts.is_empty() => Some(Lack::Rows),
            _ => self.lacks,
        }
    }

    pub fn fits_a_link(&self) -> bool {
        match &self.results {
            Results::Matrix(table) => fits_a_link([&table.matrix].into_iter().chain(&*self.folds)),
            Results::Report(report) => report.rows.len() <= 200,
            Results::Scores(_) | Results::Figures(_) => true,
        }
    }

    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        params.require_data()?;
        let results = match params.get("kind") {
            _ if params.has_only("theme") => return Ok(Self::default()),
            _ if params.get("m").is_none()
                && let Some(given) = params.get("given") =>
            {
                Some(read_figures(given)?)
            }
            Some("report") => Some(Results::Report(Rc::new(read_report(params)?))),
            _ => read_table(params, MAX_CLASSES)?.map(|table| Results::Matrix(Rc::new(table))),
        };
        let mut view = results.map_or_else(Self::example, Self::of);
        let folds = params
            .all("fold")
            .into_iter()
            .map(|fold| read_matrix(fold, MAX_CLASSES));
        view.folds = folds.collect::<Result<Vec<_>, _>>()?.into();
        let size = view.results.table().map(|table| table.size());
        if view.folds.iter().any(|fold| Some(fold.size()) != size) {
            return Err(LinkError(
                "Each “fold” must have as many classes as “m”.".into(),
            ));
        }
        for name in params.all("fold-name") {
            view.fold_names.push(name.into());
        }
        view.lacks = params.choice("lacks", LACKS)?;
        view.reported = params.get("reported").map_or(view.reported, String::from);
        view.named = params.get("as").map_or(view.named, String::from);
        Ok(view)
    }

    pub(super) fn write(&self, query: &mut Query) {
        match (&self.results, self.results.table()) {
            _ if !self.fits_a_link() => query.omit_data(),
            (Results::Report(report), _) => write_report(report, query),
            (Results::Figures(figures), _) => {
                query.literal("given", "");
                for (row, (statistic, text)) in figures.iter().enumerate() {
                    query.append(
                        &[if row > 0 { "," } else { "" }, statistic.id(), ":"].concat(),
                        text,
                    );
                }
            }
            (_, table) => {
                table.inspect(|table| write_table(table, query));
                self.folds
                    .iter()
                    .for_each(|fold| query.literal("fold", &matrix_text(fold)));
                for name in &self.fold_names {
                    query.text("fold-name", name);
                }
            }
        }
        if let Some(lack) = self.link_lacks() {
            query.choice("lacks", lack, LACKS);
        }
        if !self.reported.is_empty() {
            query.text("reported", &self.reported);
        }
        if self.named != DEFAULT_NAME {
            query.text("as", &self.named);
        }
    }
}

/// `accuracy:0.91,cases:8,238`. A comma starts a figure only where a name follows it.
fn read_figures(given: &str) -> Result<Results, LinkError> {
    let mut figures: Vec<(Statistic, String)> = Vec::new();
    let fault = || {
        LinkError::expected(
            "given",
            given,
            "figures such as accuracy:0.91,cases:8238, each named once",
        )
    };
    for piece in given.split([',']).filter(|_| !given.is_empty()) {
        match (piece.split_once([':']), figures.last_mut()) {
            (Some((id, text)), _) => {
                let statistic = Statistic::from_id(id.trim())
                    .filter(|new| figures.iter().all(|known| known.0 != *new));
                figures.push((statistic.ok_or_else(fault)?, text.into()));
            }
            (None, last) => last.ok_or_else(fault)?.1.extend([",", piece]),
        }
    }
    match figures.iter().find(|(statistic, text)| {
        !text.trim().is_empty() && Given::read(*statistic, text).is_none()
    }) {
        Some((statistic, text)) => {
            Err(LinkError::expected(statistic.id(), text, statistic.scale()))
        }
        None => Ok(Results::Figures(figures)),
    }
}
