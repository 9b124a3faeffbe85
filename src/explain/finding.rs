//! What is true of a matrix. The conditions live here and the words in `reading`.

use std::cmp::Ordering;

use crate::metrics::{Tally, Unmeasurable, compare};

/// A smaller gap between the two scores is not worth a cause, and is under one percentage point
/// even after each is rounded.
const NOTABLE_GAP: f64 = 0.009;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    NothingMeasurable(Unmeasurable),
    AccuracyUnmeasurable(Unmeasurable),
    BalancedUnmeasurable(Unmeasurable),
    Perfect,
    /// Accuracy is above balanced accuracy. The class, if any, is the one largest class, and is
    /// found more often than the others.
    Flattered(Option<usize>),
    /// The reverse: the class, if any, is the one largest, and is found less often.
    HeldDown(Option<usize>),
    Close,
    AgreeAsClassesAreEven,
    AgreeAsRecallsAreEqual,
    AgreeByCoincidence,
    /// Accuracy against always predicting the largest class.
    Baseline(Ordering),
    /// Every prediction is this class.
    Constant(usize),
    NeverFound(Vec<usize>),
    /// Of two classes, most predictions of this one are wrong.
    MostAlarmsFalse(usize),
    /// Balanced accuracy against 1/K.
    Chance(Ordering),
    /// Every prediction is wrong.
    AtFloor,
}

pub fn findings(tally: &Tally) -> Vec<Finding> {
    let mut found = vec![match (tally.accuracy(), tally.balanced()) {
        (Err(reason), Err(_)) => return vec![Finding::NothingMeasurable(reason)],
        (Ok(_), Ok(_)) if tally.errors() == 0.0 => return vec![Finding::Perfect],
        (Ok(accuracy), Ok(balanced)) => gap(tally, accuracy, balanced),
        (Err(reason), Ok(_)) => Finding::AccuracyUnmeasurable(reason),
        (Ok(_), Err(reason)) => Finding::BalancedUnmeasurable(reason),
    }];
    if let (Ok(accuracy), Ok(baseline)) = (tally.accuracy(), tally.baseline()) {
        found.push(Finding::Baseline(compare(accuracy, baseline)));
    }
    found.extend(mostly_false_alarms(tally).map(Finding::MostAlarmsFalse));
    let beats_baseline = found.contains(&Finding::Baseline(Ordering::Greater));
    match tally.adjusted().map(|adjusted| compare(adjusted, 0.0)) {
        Ok(_) if tally.hits() == 0.0 => found.push(Finding::AtFloor),
        // Beating chance is news only when accuracy suggests otherwise.
        Ok(Ordering::Greater) if beats_baseline => {}
        Ok(side) => found.push(Finding::Chance(side)),
        Err(_) => {}
    }
    let never_found = tally.classes_where(|class| class.hits == 0.0 && class.misses > 0.0);
    if !never_found.is_empty() && tally.hits() > 0.0 {
        found.push(match tally.classes_where(|c| c.predicted() > 0.0)[..] {
            [only] => Finding::Constant(only),
            _ => Finding::NeverFound(never_found),
        });
    }
    found
}

/// An alarm is a prediction of the second class, or of the first if that is the rare one.
pub(super) fn mostly_false_alarms(tally: &Tally) -> Option<usize> {
    let [first, second] = tally.classes[..] else {
        return None;
    };
    let is_mostly_false = |&class: &usize| {
        tally.accuracy().is_ok() && tally.classes[class].false_alarms > tally.classes[class].hits
    };
    let mut alarms = [1]
        .into_iter()
        .chain((first.actual() < second.actual()).then_some(0));
    alarms.find(is_mostly_false)
}

fn gap(tally: &Tally, accuracy: f64, balanced: f64) -> Finding {
    let direction = compare(accuracy, balanced);
    if direction.is_eq() {
        return agreement(tally);
    }
    if (accuracy - balanced).abs() < NOTABLE_GAP {
        return Finding::Close;
    }
    // The largest class is to blame only if it stands alone and pulls accuracy its way.
    let largest = tally.largest();
    let size = tally.classes[largest].actual();
    let is_alone = tally.classes.iter().filter(|c| c.actual() == size).count() == 1;
    let pulls = (tally.recall(largest)).is_ok_and(|recall| compare(recall, accuracy) == direction);
    let cause = (is_alone && pulls).then_some(largest);
    if direction.is_gt() {
        Finding::Flattered(cause)
    } else {
        Finding::HeldDown(cause)
    }
}

fn agreement(tally: &Tally) -> Finding {
    let is_uniform = |rate: fn(&Tally, usize) -> crate::metrics::Measure| {
        (1..tally.classes.len()).all(|class| match (rate(tally, 0), rate(tally, class)) {
            (Ok(first), Ok(other)) => compare(first, other).is_eq(),
            _ => false,
        })
    };
    if is_uniform(Tally::prevalence) {
        Finding::AgreeAsClassesAreEven
    } else if is_uniform(Tally::recall) {
        Finding::AgreeAsRecallsAreEqual
    } else {
        Finding::AgreeByCoincidence
    }
}
