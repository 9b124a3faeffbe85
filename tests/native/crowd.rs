use metric_explainer::chart::{Crowd, HALF_WIDTH};
use proptest::prelude::*;

use crate::support::{assert_near, counts, matrices, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn areas_follow_the_switch_and_nothing_is_hidden(matrix in matrices()) {
        let tally = counts(&matrix);
        let sizes: Vec<f64> = tally.classes.iter().map(|class| class.actual()).collect();
        let (crowd, largest) = (Crowd::of(&sizes, tally.counts_cases), tally.largest());
        let area = |class: usize, mode: usize| crowd.piles[class].dots as f64 * crowd.piles[class].scales[mode].powi(2);
        for class in tally.present() {
            let (pile, own) = (crowd.piles[class], tally.classes[class]);
            assert_near(area(class, 1) / area(largest, 1), 1.0, 1e-9);
            if !pile.is_enlarged {
                assert_near(area(class, 0) / area(largest, 0), sizes[class] / sizes[largest], 1e-9);
            }
            let left = pile.left_of_line(own.misses, own.hits);
            prop_assert_eq!((left > 0, left < pile.dots), (own.misses > 0.0, own.hits > 0.0));
            for (x, y) in (0..pile.dots).flat_map(|dot| [true, false].map(|side| pile.place(dot, side))) {
                prop_assert!(f64::from(x.abs() + 9) * pile.scales[1] <= HALF_WIDTH && f64::from(9 - y) * pile.scales[1] <= crowd.height);
            }
        }
    }
}
