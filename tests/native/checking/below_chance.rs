use metric_explainer::check::{Evidence, below_chance};
use metric_explainer::metrics::luck_as_low_as;

use super::{evidence, rows_out_of_step};
use crate::support::{assert_near, tally};

#[test]
fn below_chance_the_clues_carry_evidence() {
    let clues = below_chance(&evidence(
        "28,60,12;10,12,28;15,4,6&class=cat&class=dog&class=fox",
    ));
    assert!(
        clues[1]
            .finding
            .contains("“dog” as “cat”, “fox” as “dog”, “cat” as “fox”")
            && clues[1].finding.contains("0.380")
    );
    assert!(
        clues[3].finding.contains("about 3 of 100"),
        "{}",
        clues[3].finding
    );
    assert!(below_chance(&evidence("5,1;1,5")).is_empty());

    let view = rows_out_of_step();
    assert!(
        below_chance(&Evidence::of(&view))[0]
            .finding
            .contains("would be 1.000")
    );
}

#[test]
fn luck_follows_the_binomial() {
    // At most 3 heads in 10 tosses is 176 of 1,024. At most 9,900 in 20,000 is 0.0797.
    assert_near(
        luck_as_low_as(&tally("1,4;3,2")).unwrap(),
        176.0 / 1024.0,
        0.015,
    );
    assert_near(
        luck_as_low_as(&tally("4950,5050;5050,4950")).unwrap(),
        0.0797,
        0.015,
    );
}
