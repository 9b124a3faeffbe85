use crate::fit::Statistic;

/// A text field that edits a view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Cell(usize, usize),
    ClassName(usize),
    Threshold,
    /// In the order of `Payoffs`.
    Payoff(usize),
    /// The recall that is wanted, or the precision.
    Target(usize),
    Reported,
    Figure(Statistic),
    ModelName(usize),
}

impl Field {
    pub fn id(self) -> String {
        let (kind, first, second) = match self {
            Self::Cell(row, column) => ("cell", row, column),
            Self::ClassName(class) => ("class", class, 0),
            Self::Threshold => ("threshold", 0, 0),
            Self::Payoff(outcome) => ("payoff", outcome, 0),
            Self::Target(rate) => ("target", rate, 0),
            Self::Reported => ("reported", 0, 0),
            Self::Figure(statistic) => ("figure", statistic as usize, 0),
            Self::ModelName(entry) => ("model", entry, 0),
        };
        format!("{kind}-{first}-{second}")
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let mut parts = id.split(['-']);
        let kind = parts.next()?;
        let mut index = || parts.next()?.parse().ok();
        Some(match kind {
            "cell" => Self::Cell(index()?, index()?),
            "class" => Self::ClassName(index()?),
            "threshold" => Self::Threshold,
            "payoff" => Self::Payoff(index()?),
            "target" => Self::Target(index()?),
            "reported" => Self::Reported,
            "figure" => Self::Figure(Statistic::all().nth(index()?)?),
            "model" => Self::ModelName(index()?),
            _ => return None,
        })
    }

    /// Each row of the grid has its class's name, then its cells.
    pub fn grid_row(self) -> Option<usize> {
        match self {
            Self::Cell(row, _) | Self::ClassName(row) => Some(row),
            _ => None,
        }
    }

    /// The field `(down, right)` away, stopping at the edges of the grid.
    pub fn moved(self, (down, right): (isize, isize), size: usize) -> Self {
        let (row, place) = match self {
            Self::ClassName(row) => (row, 0),
            Self::Cell(row, column) => (row, column + 1),
            _ => return self,
        };
        let row = row.saturating_add_signed(down).min(size - 1);
        match place.saturating_add_signed(right).min(size) {
            0 => Self::ClassName(row),
            place => Self::Cell(row, place - 1),
        }
    }

    /// Where Enter goes: down the column, then to the top of the next one.
    pub fn next_entry(self, size: usize, backwards: bool) -> Self {
        let Self::Cell(row, column) = self else {
            return self.moved((if backwards { -1 } else { 1 }, 0), size);
        };
        let cells = size * size;
        let next = (column * size + row + if backwards { cells - 1 } else { 1 }) % cells;
        Self::Cell(next % size, next / size)
    }
}
