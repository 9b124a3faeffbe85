use super::{Kind, Matrix, Tally};

/// A rule that never looks at a case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dummy {
    MostFrequent,
    Uniform,
    Proportional,
}

impl Dummy {
    pub const ALL: [Self; 3] = [Self::MostFrequent, Self::Uniform, Self::Proportional];

    /// What the rule gets on average, on cases with these class sizes.
    pub fn expected(self, cases: &Tally) -> Tally {
        let size = cases.classes.len();
        let largest = cases.largest();
        let chance_of = |class: usize| match self {
            Self::MostFrequent => f64::from(class == largest),
            Self::Uniform => 1.0 / size as f64,
            Self::Proportional => cases.prevalence(class).unwrap_or_default(),
        };
        let chances: Vec<f64> = (0..size).map(chance_of).collect();
        let matrix = Matrix::from_fn(size, |actual, predicted| {
            cases.classes[actual].actual() * chances[predicted]
        });
        Tally::new(&matrix, Kind::Shares)
    }
}
