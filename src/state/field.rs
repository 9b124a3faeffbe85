/// An input in the grid. Each row has its class's name, then its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Cell(usize, usize),
    Name(usize),
}

impl Field {
    /// The field `(down, right)` away, stopping at the edges of the grid.
    pub fn moved(self, (down, right): (isize, isize), size: usize) -> Self {
        let (row, place) = match self {
            Self::Name(row) => (row, 0),
            Self::Cell(row, column) => (row, column + 1),
        };
        let row = row.saturating_add_signed(down).min(size - 1);
        match place.saturating_add_signed(right).min(size) {
            0 => Self::Name(row),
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
