use super::{Matrix, Tally};

/// What a matrix's numbers are, which decides the scores that it supports.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// Counts of cases, or sums of their weights.
    #[default]
    Counts,
    /// Shares of all cases: every score, but no intervals.
    Shares,
    /// Shares of each actual class: recalls and their mean only.
    RowShares,
    /// Shares of each predicted class: precisions only.
    ColumnShares,
}

/// A matrix with its class names and its kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub names: Vec<String>,
    pub matrix: Matrix,
    pub kind: Kind,
}

impl Table {
    pub fn of_counts(matrix: Matrix, names: &[impl AsRef<str>]) -> Self {
        Self {
            names: names.iter().map(|name| name.as_ref().to_owned()).collect(),
            matrix,
            kind: Kind::Counts,
        }
    }

    pub fn lettered(matrix: Matrix) -> Self {
        let names: Vec<String> = (0..matrix.size()).map(Self::default_name).collect();
        Self::of_counts(matrix, &names)
    }

    /// A to Z, then numbers.
    pub fn default_name(class: usize) -> String {
        ('A'..='Z')
            .nth(class)
            .map_or_else(|| (class + 1).to_string(), String::from)
    }

    pub fn size(&self) -> usize {
        self.matrix.size()
    }

    pub fn tally(&self) -> Tally {
        Tally::new(&self.matrix, self.kind)
    }

    pub fn transposed(&self) -> Self {
        let kind = match self.kind {
            Kind::RowShares => Kind::ColumnShares,
            Kind::ColumnShares => Kind::RowShares,
            symmetric => symmetric,
        };
        Self {
            names: self.names.clone(),
            matrix: self.matrix.transposed(),
            kind,
        }
    }

    pub fn with_empty_class(&self) -> Self {
        let mut names = self.names.clone();
        let unused = (self.size()..)
            .map(Self::default_name)
            .find(|name| !names.contains(name));
        names.extend(unused);
        Self {
            names,
            matrix: self.matrix.with_empty_class(),
            kind: self.kind,
        }
    }

    pub fn without_class(&self, class: usize) -> Self {
        let mut names = self.names.clone();
        names.remove(class);
        Self {
            names,
            matrix: self.matrix.without_class(class),
            kind: self.kind,
        }
    }

    /// The kind of shares that decimal cells look like, from sums of 1 or 100 within rounding.
    pub fn resembles_shares(&self) -> Option<Kind> {
        if self.matrix.is_whole() {
            return None;
        }
        let tally = self.tally();
        // Each cell may be rounded to a whole percent.
        let slack = 0.005 * self.size() as f64;
        let is_unit = |sum: f64| [1.0, 100.0].iter().any(|u| (sum / u - 1.0).abs() <= slack);
        if tally.classes.iter().all(|class| is_unit(class.actual())) {
            Some(Kind::RowShares)
        } else if tally.classes.iter().all(|class| is_unit(class.predicted())) {
            Some(Kind::ColumnShares)
        } else {
            None
        }
    }
}
