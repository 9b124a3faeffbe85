//! A difference between two scores, split into parts that add up to it exactly.

/// One class in two results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassChange {
    pub recalls: [f64; 2],
    /// Of each result's cases.
    pub shares: [f64; 2],
}

fn mean([first, second]: [f64; 2]) -> f64 {
    (first + second) / 2.0
}

fn change([first, second]: [f64; 2]) -> f64 {
    first - second
}

impl ClassChange {
    pub fn mean_recall(&self) -> f64 {
        mean(self.recalls)
    }

    pub fn mean_share(&self) -> f64 {
        mean(self.shares)
    }

    /// Its part of the gap in balanced accuracy, among this many classes.
    pub fn balanced_part(&self, classes: usize) -> f64 {
        change(self.recalls) / classes as f64
    }

    /// Kitagawa's rate effect. With `mix_part`, over all classes, it makes the gap in accuracy.
    pub fn recall_part(&self) -> f64 {
        self.mean_share() * change(self.recalls)
    }

    /// Kitagawa's composition effect.
    pub fn mix_part(&self) -> f64 {
        self.mean_recall() * change(self.shares)
    }
}

/// Each class's pull on the mix's part: a class that grows helps only if it is easier than average.
/// These add up to the same total as `mix_part`, since the changes in share add up to 0.
pub fn mix_pulls(classes: &[ClassChange]) -> Vec<f64> {
    let weighted = |class: &ClassChange| class.mean_share() * class.mean_recall();
    let average: f64 = classes.iter().map(weighted).sum();
    let pull = |class: &ClassChange| class.mix_part() - average * change(class.shares);
    classes.iter().map(pull).collect()
}
