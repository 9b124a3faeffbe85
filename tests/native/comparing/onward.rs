//! Goals for a threshold, the way to the rarity experiment, and whose scores the Threshold tab shows.

use metric_explainer::chart::Scale;
use metric_explainer::datasets::Dataset;
use metric_explainer::labs::Rarity;
use metric_explainer::metrics::{ClassScores, ScoredCases};
use metric_explainer::state::{Action, DataSource, Edit, Field, Job, Session};
use proptest::prelude::*;

use super::files::run;
use crate::support::{assert_near, seeded, tally};

fn tenths() -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(0..=10_u32, 0..25)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn goals_are_met_as_by_trying_every_threshold(negative in tenths(), positive in tenths(), goal in 1..=100_usize, is_strict: bool) {
        let class = |tenths: &[u32]| {
            let mut scores: Vec<f64> = tenths.iter().map(|&tenth| f64::from(tenth) / 10.0).collect();
            scores.sort_by(f64::total_cmp);
            ClassScores::from_sorted(scores)
        };
        let cases = ScoredCases { negative: class(&negative), positive: class(&positive) };
        let data = Dataset::new(cases, ["0".into(), "1".into()], Scale::UNIT, 0.5).with_rule(is_strict);
        let picked = |tenths: &[u32], from| tenths.iter().filter(|&&tenth| tenth >= from).count();
        let rules = || (0..=10).rev().map(|from| (picked(&positive, from), picked(&negative, from))).filter(|rule| rule.0 > 0);
        let finding = rules().find(|rule| 100 * rule.0 >= goal * positive.len());
        let right = rules().filter(|rule| 100 * rule.0 >= goal * (rule.0 + rule.1)).min_by_key(|rule| (usize::MAX - rule.0, rule.1));
        let found = data.thresholds_for([goal as f64; 2]).map(|threshold| {
            let rule = data.at(threshold?);
            Some((rule.true_positives as usize, rule.false_positives as usize))
        });
        prop_assert_eq!(found, [finding, right]);
    }
}

#[test]
fn a_slip_in_a_goal_leaves_the_goal_from_before() {
    let mut session = Session::default();
    for (text, link) in [
        ("9", "?find=9"),
        ("9O", ""),
        ("95%", "?find=95"),
        ("950", ""),
    ] {
        session.apply(Action::Edit(Edit::Type(Field::Target(0), text.into())));
        assert_eq!(session.state.to_link(), format!("threshold{link}"));
        assert_eq!(
            session.editor().is_marked(Field::Target(0)),
            link.is_empty()
        );
    }
}

#[test]
fn the_rarity_experiment_starts_from_the_result_whichever_class_is_rare() {
    for m in ["7195,115;684,244", "244,684;115,7195"] {
        let lab = Rarity::of(&tally(m)).unwrap();
        assert_near(
            lab.table().tally().precision(1).unwrap(),
            244.0 / 359.0,
            2e-6,
        );
        assert_near(lab.alarms_per_thousand()[1], 115_000.0 / 8238.0, 1e-4);
    }
    assert_eq!(Rarity::of(&tally("3,1;0,0")), None);
    assert_eq!(Rarity::of(&tally("1,0,0;0,1,0;0,0,1")), None);
}

#[test]
fn the_threshold_tab_shows_the_latest_scores_until_other_data_is_chosen() {
    let mut session = Session::default();
    let shown = |session: &mut Session| {
        session.apply(Action::SwitchTo("threshold"));
        let view = session.state.view.scores().unwrap();
        (view.table().matrix.total(), view.threshold)
    };
    run(
        &mut session,
        "actual,score\n0,0.1\n0,0.6\n1,0.3\n1,0.9",
        Job::default(),
    );
    session.apply(Action::JumpToThreshold(0.2));
    assert_eq!(shown(&mut session), (4.0, 0.2));
    session.apply(Action::JumpToThreshold(0.7));
    session.apply(Action::SwitchTo("check"));
    assert_eq!(shown(&mut session), (4.0, 0.7));
    session.apply(Action::SwitchData(DataSource::Bank));
    assert_eq!(shown(&mut session), (8238.0, 0.5));
    assert_eq!(session.own_scores().unwrap().threshold, 0.7);
    run(
        &mut session,
        "actual,score\n0,0.1\n0,0.6\n1,0.3\n1,0.9\n1,0.8",
        Job::default(),
    );
    assert_eq!(shown(&mut session), (5.0, 0.5));
}
