//! A gap in sentences: its size, how sure it is, and where it came from.

use std::cmp::Ordering;

use super::gap::{Basis, Gap, MatchedClass};
use super::{Breakdown, Comparison};
use crate::explain::format::{clipped, count, fixed, in_last_place, percent_beside};
use crate::explain::{Noun, Prose, Tone, fill, fill_plain, opening};
use crate::import::Relation;
use crate::metrics::{ClassChange, Interval, Metric, compare, mix_pulls};

/// Percentage points, with one decimal or as many more as keep them off zero.
fn size(value: f64) -> String {
    let shows = |&decimals: &usize| {
        compare(value, 0.0).is_eq() || in_last_place(100.0 * value, decimals) != 0.0
    };
    fixed(100.0 * value.abs(), (1..11).find(shows).unwrap_or(11))
}

/// `+4.0`, `−0.03` or `0.0`
pub fn points(value: f64) -> String {
    by_sign(value, ["+", "", "−"]).to_owned() + &size(value)
}

pub fn points_range(Interval { low, high }: Interval) -> String {
    format!("{} to {}", points(low), points(high))
}

fn sign(value: f64) -> Ordering {
    compare(value, 0.0)
}

fn by_sign(value: f64, [above, zero, below]: [&'static str; 3]) -> &'static str {
    match sign(value) {
        Ordering::Greater => above,
        Ordering::Equal => zero,
        Ordering::Less => below,
    }
}

/// “4.0 points higher”, or “the same”.
fn higher_or_lower(value: f64) -> String {
    match by_sign(value, ["higher", "", "lower"]) {
        "" => "the same".into(),
        direction => format!("{} points {direction}", size(value)),
    }
}

fn against([first, second]: [f64; 2]) -> Prose {
    format!(
        "{} against {}",
        percent_beside(first, second),
        percent_beside(second, first)
    )
    .into()
}

fn quoted_class(class: &MatchedClass) -> Prose {
    fill(
        "“_”",
        &[Prose::toned(
            clipped(&class.name, 40),
            Tone::Class(class.place),
        )],
    )
}

fn joined(sentences: impl IntoIterator<Item = Prose>) -> Prose {
    let joined = sentences
        .into_iter()
        .reduce(|before, next| fill("_ _", &[before, next]));
    joined.unwrap_or_default()
}

impl Comparison {
    /// “for” a model, or “in” a group.
    fn place(&self, entry: usize) -> Prose {
        let preposition = if self.relation == Relation::Groups {
            "in"
        } else {
            "for"
        };
        format!("{preposition} {}", self.entry(entry).whole.quoted()).into()
    }

    /// How large one score's gap is, and whether sampling could explain it.
    pub fn verdict(&self, gap: &Gap, breakdown: &Breakdown) -> Prose {
        let value = breakdown.difference.value;
        let [first, second] = gap.entries.map(|entry| self.place(entry));
        let than = by_sign(value, ["than", "as", "than"]).into();
        let size = fill(
            "_ is _ _ _ _.",
            &[
                opening(breakdown.metric),
                higher_or_lower(value).into(),
                first,
                than,
                second,
            ],
        );
        let certainty = breakdown.difference.interval.map(|interval| {
            let conclusion = match interval.low <= 0.0 && interval.high >= 0.0 {
                false => "leaves out 0: the gap is more than sampling noise",
                true if value == 0.0 => "shows how far apart they could still be",
                true if breakdown.metric == Metric::Balanced => {
                    "includes 0, so the gap may be luck"
                }
                true => "includes 0, so sampling noise could explain it",
            };
            fill(
                "The 95% interval, _, _.",
                &[points_range(interval).into(), conclusion.into()],
            )
        });
        joined([size].into_iter().chain(certainty))
    }

    /// Where one score's gap came from.
    pub fn cause(&self, gap: &Gap, breakdown: &Breakdown) -> Prose {
        match breakdown.metric {
            _ if breakdown.parts.is_empty() => {
                "The two do not have the same classes, so the gap cannot be split.".into()
            }
            Metric::Balanced => class_cause(gap, breakdown.difference.value),
            _ => mix_cause(gap, breakdown.difference.value, self.place(gap.entries[0])),
        }
    }

    /// What the intervals assume, and what they leave out.
    pub fn caveats(&self, gap: &Gap) -> Vec<String> {
        let sides = gap.entries.map(|entry| self.entry(entry));
        let [first, second] = sides.map(|side| side.whole.quoted());
        let mut caveats = vec![match gap.basis {
            Basis::Paired(cases) => fill_plain(
                "Paired intervals: both were scored on the same _. Only _ gets _ of them right, and only _ gets _.",
                &[&Noun::regular("case").counted(cases.cases, ""), &first, &count(cases.only_first), &second, &count(cases.only_second)],
            ),
            Basis::PerhapsSameCases if self.relation == Relation::Models => "Unpaired intervals: nothing here says which cases each got right. If they were scored on the same cases, open one file with a column for each model, which usually gives narrower intervals.".into(),
            Basis::PerhapsSameCases | Basis::DifferentCases => "Unpaired intervals: the two are taken as separate samples of cases.".into(),
            Basis::ImpossiblePairing => "Unpaired intervals: the link’s counts of cases that both got right do not fit these matrices.".into(),
            Basis::NoCounts => "There are no intervals: weights and shares do not say how many cases there are.".into(),
        }];
        if sides.iter().any(|side| !side.folds.is_empty()) {
            caveats.push("The gap is between all cases pooled, not between the means of the folds. Its interval does not allow for training the models again.".into());
        }
        let rivals = self
            .standings
            .iter()
            .filter(|standing| standing.rank.is_some())
            .count();
        let template = match self.relation {
            Relation::Groups => {
                "Among _ groups, some may differ by chance. The intervals do not allow for these two being picked after looking at the scores."
            }
            _ => {
                "The leader was picked from _ models after looking at their scores, which flatters it. The intervals do not allow for that, so confirm the lead on new cases."
            }
        };
        caveats.extend((rivals > 2).then(|| fill_plain(template, &[&count(rivals as f64)])));
        caveats
    }
}

fn class_cause(gap: &Gap, value: f64) -> Prose {
    let classes = gap.shared_classes();
    let direction = if value < 0.0 { -1.0 } else { 1.0 };
    let part = |class: &MatchedClass| direction * class.change.balanced_part(classes.len());
    let by_part = |a: &&MatchedClass, b: &&MatchedClass| part(a).total_cmp(&part(b));
    let helps = |class: &&MatchedClass| sign(part(class)).is_gt();
    let Some(main) = classes.iter().filter(helps).max_by(by_part) else {
        return "Every class has the same recall in both.".into();
    };
    let say = |template, class: &MatchedClass| {
        fill(
            template,
            &[
                quoted_class(class),
                size(part(class)).into(),
                against(class.change.recalls),
            ],
        )
    };
    let is_tied = |other: &&MatchedClass| compare(part(other), part(main)).is_eq();
    let template = match classes.iter().filter(helps).count() {
        _ if value == 0.0 => "_ adds _ points, with a recall of _.",
        1 => "It comes from _ alone, which accounts for _ points, with a recall of _.",
        _ if classes.iter().filter(is_tied).count() > 1 => {
            "No class accounts for more than _ does: _ points, with a recall of _."
        }
        _ => "The largest part comes from _: _ points, with a recall of _.",
    };
    let opposed = classes
        .iter()
        .min_by(by_part)
        .filter(|class| sign(part(class)).is_lt());
    let opposed = opposed.map(|class| say("_ works the other way by _ points, with _.", class));
    joined([say(template, main)].into_iter().chain(opposed))
}

fn mix_cause(gap: &Gap, value: f64, place: Prose) -> Prose {
    let (recalls, mix) = (
        gap.total(ClassChange::recall_part),
        gap.total(ClassChange::mix_part),
    );
    let changes: Vec<ClassChange> = gap.classes.iter().map(|class| class.change).collect();
    let pulls = gap.classes.iter().zip(mix_pulls(&changes));
    let main = pulls.max_by(|a, b| (a.1 * mix).total_cmp(&(b.1 * mix)));
    let Some((main, _)) = main.filter(|_| sign(mix).is_ne()) else {
        let is_same = |class: &ClassChange| compare(class.shares[0], class.shares[1]).is_eq();
        return match (changes.iter().all(is_same), value == 0.0) {
            (true, true) => "So is the mix of classes.",
            (true, false) => {
                "The mix of classes is the same, so all of the gap comes from the recalls."
            }
            (false, _) => "The mix of classes differs, but that has no effect here.",
        }
        .into();
    };
    let shares = main.change.shares;
    let rarer = by_sign(shares[0] - shares[1], ["more common", "as common", "rarer"]);
    let shift = fill(
        "_ is _ _, at _ of cases",
        &[quoted_class(main), rarer.into(), place, against(shares)],
    );
    let on_equal_mix = higher_or_lower(recalls).into();
    if sign(recalls) == sign(mix) {
        let parts = [size(recalls).into(), size(mix).into(), shift];
        fill(
            "The recalls account for _ points, and the mix of classes for _: _.",
            &parts,
        )
    } else if sign(value) == sign(mix) {
        let direction = by_sign(value, ["higher", "", "lower"]).into();
        let template = "It is _ only because the mix of classes differs: _. With the same mix in both, it would be _.";
        fill(template, &[direction, shift, on_equal_mix])
    } else {
        let template = "The mix of classes hides a gap in the recalls: _. With the same mix in both, it would be _.";
        fill(template, &[shift, on_equal_mix])
    }
}
