//! A fit in words, and its scores on their rulers.

use super::conflict::{Cause, Conflict, FOLD_SLACK, Renaming, Suspect};
use super::given::{Given, find};
use super::statistic::Statistic::{self, *};
use super::{Count, Fit, ManyClasses, Several};
use crate::explain::format::{capitalised, count, exact, fixed, reference_percent};
use crate::explain::{Ruler, range_text, score_range};
use crate::metrics::{Interval, Metric, chance_level};

#[derive(Default)]
pub struct Explanation {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub suspects: Vec<(Statistic, String)>,
    pub clues: Vec<String>,
    /// The figure that it would help most to add.
    pub advice: Option<(Statistic, String)>,
    pub caveats: Vec<String>,
    /// Each leading score that the figures limit, unless they give a whole matrix.
    pub scores: Vec<(Metric, Interval, Ruler)>,
    /// The range of each cell, if several matrices were counted.
    pub cells: Option<[Interval; 4]>,
}

const CUT_SHORT: &str = "The search was cut short. The ranges hold every matrix that fits, but may be wider than they need be.";

impl Explanation {
    pub fn of(fit: &Fit, figures: &[Given]) -> Self {
        let mut explanation = match fit {
            Fit::One(table) => Self::saying(
                "One matrix fits these figures",
                format!("It has {} cases. No other matrix of two classes rounds to all of them.", count(table.matrix.total())),
            ),
            Fit::Several(several) => Self::of_several(several, figures),
            Fit::None(conflict) => Self::of_conflict(conflict, figures),
            Fit::ManyClasses(many) => Self::of_many(many, figures),
            Fit::Undecided => Self::saying(
                "The search was cut short",
                "It neither found a matrix that fits nor ruled them all out. Add a figure, such as the number of positives, or use fewer digits.".into(),
            ),
        };
        let of_one_class = names(
            figures
                .iter()
                .map(|given| given.statistic)
                .filter(|named| matches!(named, Precision | Recall | F1 | F2 | Iou)),
        );
        if matches!(fit, Fit::One(_) | Fit::Several(_)) {
            explanation.caveats.push(match &of_one_class[..] {
                "" => "This assumes two classes.".into(),
                named => format!("This assumes two classes, and takes the {named} to be the positive class’s, not an average."),
            });
        }
        explanation
    }

    pub fn summary(&self) -> String {
        format!("{}. {}", self.heading, self.paragraphs.join(" "))
    }

    fn saying(heading: &str, paragraph: String) -> Self {
        Self {
            heading: heading.into(),
            paragraphs: vec![paragraph],
            ..Self::default()
        }
    }

    fn of_several(several: &Several, figures: &[Given]) -> Self {
        let heading = match several.count {
            Count::Exactly(matrices) => {
                format!("{} matrices fit these figures", count(matrices as f64))
            }
            Count::Over(matrices) => format!(
                "More than {} matrices fit these figures",
                count(matrices as f64)
            ),
            Count::AtLeast(1) => "At least one matrix fits these figures".into(),
            Count::AtLeast(matrices) => format!(
                "At least {} matrices fit these figures",
                count(matrices as f64)
            ),
            Count::Shares => "Many matrices fit these figures".into(),
        };
        let (accuracy, baseline) = (several.accuracy, several.baseline());
        let [balanced_text, baseline_text] =
            [several.balanced, baseline].map(|range| score_range(Metric::Accuracy, range));
        let standing = match accuracy {
            _ if accuracy.low > baseline.high => ", which the model beats",
            _ if accuracy.high < baseline.low => ", which is more than the model gets",
            _ => "",
        };
        let lead = format!(
            "In all of them, balanced accuracy is {balanced_text}. Always predicting the larger class would have an accuracy of {baseline_text}{standing}."
        );
        let mut explanation = Self::saying(&heading, lead);
        let mut scores = [
            (Metric::Accuracy, accuracy),
            (Metric::Balanced, several.balanced),
            (Metric::Adjusted, several.adjusted()),
        ]
        .map(|(metric, range)| on_ruler(metric, range, 2));
        scores[0].2.reference = (baseline.low + baseline.high) / 2.0;
        scores[0].2.reference_label = format!("doing nothing {baseline_text}");
        (explanation.scores, explanation.cells) = (scores.into(), several.cells);
        explanation.advice = match several.advice {
            Some(advice) => {
                let result = match 100.0 * advice.width {
                    ..0.005 => "would leave almost no doubt about".into(),
                    points => format!(
                        "would leave a range of about {} points for",
                        fixed(points, if points < 0.95 { 2 } else { 1 })
                    ),
                };
                Some((
                    advice.figure,
                    format!(
                        "The {} would narrow it most. It {result} the {}.",
                        advice.figure.name(),
                        advice.score.name()
                    ),
                ))
            }
            None if find(figures, Cases).is_none() => Some((
                Cases,
                "The number of cases would narrow it, and so would more digits.".into(),
            )),
            None if find(figures, Positives).or(find(figures, Negatives)).is_none() => Some((Positives, "The number of positives would leave fewer matrices, but only more digits would narrow the scores much.".into())),
            None => {
                explanation.paragraphs.push("More digits would narrow it more than a further figure would.".into());
                None
            }
        };
        let caveats = [
            (
                several.count == Count::Shares,
                "With no count among the figures, this works in shares of all cases.",
            ),
            (
                matches!(several.count, Count::AtLeast(_)),
                "The count was cut short, so there may be more.",
            ),
            (several.is_cut_short, CUT_SHORT),
        ];
        explanation.caveats.extend(
            caveats
                .into_iter()
                .filter(|caveat| caveat.0)
                .map(|caveat| caveat.1.into()),
        );
        explanation
    }

    fn of_conflict(conflict: &Conflict, figures: &[Given]) -> Self {
        let blame = match &conflict.suspects[..] {
            [] => "Leaving out any one of them does not help, so at least two disagree.".into(),
            [only] => format!(
                "The {} is the one that disagrees.",
                only.given.statistic.name()
            ),
            _ => "Without any one of those below, the others fit.".into(),
        };
        let blame = if conflict.is_cut_short {
            "The search for the figure that disagrees was cut short.".into()
        } else {
            blame
        };
        let of_size = find(figures, Cases).map_or(String::new(), |cases| {
            format!(" and {} cases", count(cases.value()))
        });
        let mut clues: Vec<String> = conflict
            .causes
            .iter()
            .map(|cause| clue(cause, figures))
            .collect();
        clues.extend(
            find(figures, Classes)
                .is_none()
                .then(|| "There may be more than two classes. If so, add their number.".into()),
        );
        Self {
            suspects: conflict
                .suspects
                .iter()
                .map(|suspect| (suspect.given.statistic, accusation(suspect)))
                .collect(),
            clues,
            ..Self::saying(
                "No matrix fits these figures",
                format!("No matrix of two classes{of_size} rounds to all of them. {blame}"),
            )
        }
    }

    fn of_many(many: &ManyClasses, figures: &[Given]) -> Self {
        let (fewest, most) = many.classes;
        let classes = if fewest == most {
            format!("{fewest} classes")
        } else {
            format!("{fewest} to {} classes", count(most as f64))
        };
        if !many.contradiction.is_empty() {
            let named = names(many.contradiction.iter().copied());
            return Self::saying(
                "No matrix fits these figures",
                format!("With {classes}, the {named} cannot all be right."),
            );
        }
        let mut explanation = Self::saying(
            &format!("With {classes}, little follows from these figures"),
            "Accuracy always equals weighted recall and micro F1, and balanced accuracy equals macro recall. No matrix is looked for. A classification report or the matrix itself would show more.".into(),
        );
        if many.is_inferred {
            explanation.paragraphs.insert(
                0,
                format!("The plain and the adjusted score agree only if there are {classes}."),
            );
        }
        let known = [
            (Metric::Accuracy, many.accuracy),
            (Metric::Balanced, many.balanced),
            (Metric::Adjusted, many.adjusted),
        ];
        explanation.scores.extend(
            known
                .into_iter()
                .filter_map(|(metric, range)| Some(on_ruler(metric, range?, fewest))),
        );
        for (_, _, ruler) in explanation
            .scores
            .iter_mut()
            .filter(|score| score.0 != Metric::Adjusted && fewest < most)
        {
            ruler.reference_label = format!(
                "chance {} at most",
                reference_percent(chance_level(fewest), 0.0)
            );
        }
        let is_used = |named: &Statistic| {
            matches!(
                named.canonical(),
                Accuracy | Balanced | Adjusted | Cases | Classes
            )
        };
        let unused = names(
            figures
                .iter()
                .map(|given| given.statistic)
                .filter(|named| !is_used(named)),
        );
        explanation.caveats.extend(
            (!unused.is_empty())
                .then(|| format!("The {unused} cannot be checked with more than two classes.")),
        );
        explanation
    }
}

fn on_ruler(metric: Metric, range: Interval, classes: usize) -> (Metric, Interval, Ruler) {
    (
        metric,
        range,
        Ruler::against_chance(metric, range.low, classes),
    )
}

/// “a, b and c”
fn names(statistics: impl Iterator<Item = Statistic>) -> String {
    let mut items: Vec<&str> = statistics.map(Statistic::name).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default().into(),
    }
}

fn accusation(
    Suspect {
        given,
        allowed,
        neighbours,
    }: &Suspect,
) -> String {
    let opening = format!(
        "{} is given as {}.",
        capitalised(given.statistic.name()),
        given.text
    );
    let decimals = (given.decimals + 1).clamp(3, 8);
    let one = |value: f64| match given.is_percent {
        true => fixed(100.0 * value, decimals - 2) + "%",
        false => fixed(value, decimals),
    };
    let Some(allowed) = allowed else {
        return format!("{opening} The others fit with some other number.");
    };
    let range = allowed.value().map_or_else(
        || range_text(*allowed, decimals, given.is_percent),
        |value| format!("only {}", one(value)),
    );
    let gap = match neighbours {
        Some(Interval { low, high }) => format!(
            ", but with whole counts nothing between {} and {}",
            one(*low),
            one(*high)
        ),
        None if allowed.distance(given.range) == 0.0 => {
            ", but no matrix has this value within it".into()
        }
        None => String::new(),
    };
    format!("{opening} The others allow {range}{gap}.")
}

fn clue(cause: &Cause, figures: &[Given]) -> String {
    match cause {
        Cause::Renamed(renaming, renamed) => {
            let changed = || figures.iter().zip(renamed).filter(|pair| pair.0 != pair.1);
            let named = names(changed().map(|pair| pair.0.statistic));
            let (one, several) = match renaming {
                Renaming::Weighted => (
                    "is an average weighted by class size",
                    "are averages weighted by class size",
                ),
                Renaming::Macro => (
                    "is a macro average over both classes",
                    "are macro averages over both classes",
                ),
                Renaming::Micro => (
                    "is a micro average, which equals accuracy",
                    "are micro averages, which equal accuracy",
                ),
                Renaming::OtherClass => (
                    "takes the other class as positive",
                    "take the other class as positive",
                ),
            };
            format!(
                "They fit if the {named} {}.",
                if changed().count() == 1 { one } else { several }
            )
        }
        Cause::CutDigits => "They fit if their digits were cut off, and not rounded.".into(),
        Cause::OtherCount(statistic) => format!("They fit with another {}.", statistic.name()),
        Cause::FoldMean => format!(
            "They fit if each may be out by {}. A mean over folds or batches can miss by that much.",
            exact(FOLD_SLACK)
        ),
    }
}
