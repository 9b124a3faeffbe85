use std::cmp::Ordering;

/// A score, or the reason why there is none. It is never NaN, infinite or a stand-in zero.
pub type Measure = Result<f64, Unmeasurable>;

#[derive(Clone, Debug, PartialEq)]
pub enum Unmeasurable {
    NoCases,
    /// These classes have no actual cases.
    Absent(Vec<usize>),
    NeverPredicted,
    /// All cases, or all predictions, fall in one class.
    NoVariety,
    /// Shares of each row or column hide how large the classes are.
    SizesUnknown,
    /// A per-class report does not say where the errors went.
    NoMatrix,
    /// Predicted classes do not say how the cases were ranked.
    NoScores,
}

/// Scores this close are equal: the difference is floating-point noise.
pub const TIE: f64 = 1e-12;

pub fn compare(a: f64, b: f64) -> Ordering {
    if (a - b).abs() <= TIE {
        Ordering::Equal
    } else {
        a.total_cmp(&b)
    }
}

/// Keeps a score under 1 while any error remains, however small its share.
pub(super) fn short_of_perfect(score: f64, errors: f64) -> f64 {
    if errors > 0.0 {
        score.min(1.0_f64.next_down())
    } else {
        1.0
    }
}

/// `right / (right + wrong)`, if there is anything to divide.
pub(super) fn success_rate(right: f64, wrong: f64) -> Option<f64> {
    let all = right + wrong;
    (all > 0.0).then(|| short_of_perfect(right / all, wrong))
}
