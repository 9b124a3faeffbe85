//! Rounded reports, against the matrices that they were printed from.

use fastrand::Rng;
use metric_explainer::check::{Candidate, Evidence, Inquiry, Outcome, definition};
use metric_explainer::metrics::{Interval, Metric};
use metric_explainer::text::Reported;

use super::{
    LARGE_REPORT, SMALL_REPORT, answer, evidence, evidence_of, link_of, opened, pasted, value,
};
use crate::support::assert_near;

/// What scikit-learn's `classification_report` prints.
fn printed(rows: &[Vec<f64>], digits: usize) -> String {
    let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
    let total: f64 = rows.iter().flatten().sum();
    let line = |name: &str, [p, r, f]: [f64; 3], support: f64| {
        format!("{name:>12}   {p:.digits$}   {r:.digits$}   {f:.digits$}   {support}\n")
    };
    let mut text = String::from("   precision    recall  f1-score   support\n\n");
    let (mut plain, mut weighted) = ([0.0; 3], [0.0; 3]);
    for (class, row) in rows.iter().enumerate() {
        let (hits, actual) = (row[class], row.iter().sum::<f64>());
        let predicted: f64 = rows.iter().map(|row| row[class]).sum();
        let rates = [predicted, actual, actual.midpoint(predicted)].map(|of| share(hits, of));
        text += &line(&format!("c{class}"), rates, actual);
        for (column, rate) in rates.into_iter().enumerate() {
            plain[column] += rate / rows.len() as f64;
            weighted[column] += rate * actual / total;
        }
    }
    text += &format!("\n    accuracy   {:.digits$}   {total}\n", weighted[1]);
    text + &line("macro avg", plain, total) + &line("weighted avg", weighted, total)
}

/// Uneven classes, some of them empty or never predicted, and some with weighted cases.
fn random_rows(random: &mut Rng) -> Vec<Vec<f64>> {
    let size = random.choice([2, 2, 2, 3, 3, 4, 6, 12]).unwrap();
    let scale = random
        .choice([3, 10, 100, 1000, 100_000, 1_000_000_000_u64])
        .unwrap();
    let weight = random.choice([1.0, 1.0, 1.0, 1.0, 1.0, 0.125]).unwrap();
    let (absent, unpredicted) = (random.usize(2..8 * size), random.usize(1..8 * size));
    let mut row = |actual: usize| -> Vec<f64> {
        let (scale, skill) = (
            scale / random.u64(1..4).pow(2) + 1,
            random.u64(1..12).pow(2),
        );
        let cell = |predicted: usize| match predicted {
            _ if actual == absent || predicted == unpredicted => 0,
            0 => random.u64(1..=scale),
            _ if predicted == actual => random.u64(..=skill * scale),
            _ => random.u64(..=scale),
        };
        (0..size)
            .map(cell)
            .map(|cell| cell as f64 * weight)
            .collect()
    };
    let mut rows: Vec<Vec<f64>> = (0..size).map(&mut row).collect();
    // Whole supports are taken for counts, so weighted cases must show in one of them.
    rows[0][0] += weight.fract() / 2.0;
    rows
}

#[track_caller]
fn assert_holds(range: Interval, truth: f64, about: &dyn Fn() -> String) {
    let gap = range.distance(Interval::exactly(truth));
    assert!(gap < 1e-9, "{truth} is outside {range:?}: {}", about());
}

/// Run with `--nocapture` to see how many are exact.
#[test]
fn the_truth_lies_in_every_range() {
    let mut random = Rng::with_seed(13);
    let (mut small, mut exact) = (0, 0);
    for _ in 0..1000 {
        let (rows, digits) = (
            random_rows(&mut random),
            random.choice([2, 2, 3, 4]).unwrap(),
        );
        let text = printed(&rows, digits);
        let (report, matrix) = (
            Evidence::of(&opened(&link_of(&pasted(&text)))),
            evidence_of(&rows),
        );
        assert!(
            report
                .bounds
                .as_ref()
                .is_none_or(|bounds| !bounds.is_contradictory),
            "{text}"
        );
        for candidate in Candidate::listed(&matrix) {
            match (candidate.value(&report), candidate.value(&matrix)) {
                (Ok(range), Ok(truth)) => assert_holds(range, truth.low, &|| {
                    format!("{} {rows:?}\n{text}", candidate.id())
                }),
                (Err(_), Ok(_)) => assert!(
                    candidate.id().ends_with("-kappa"),
                    "{} {rows:?}",
                    candidate.id()
                ),
                _ => {}
            }
        }
        if digits == 2 && matrix.tally.counts_cases && matrix.tally.total() <= 300.0 {
            small += 1;
            exact += usize::from(report.bounds.is_none());
        }
    }
    println!("{exact} of {small} two-decimal reports of up to 300 cases are exact");
    assert!(exact * 2 > small);
}

#[test]
fn a_slip_on_the_true_matrix_lies_in_its_range() {
    let mut random = Rng::with_seed(14);
    let mut checked = 0;
    for _ in 0..100 {
        let rows = random_rows(&mut random);
        let (report, matrix) = (
            Evidence::of(&pasted(&printed(&rows, 2))),
            evidence_of(&rows),
        );
        for named in [
            "balanced-accuracy",
            "accuracy",
            "precision",
            "macro-f1",
            "weighted-f1",
        ] {
            let inquiry = Inquiry::new(&report, definition(named).unwrap());
            for hundredths in (10..100).step_by(2) {
                let number = Reported::read(&format!("0.{hundredths}")).unwrap();
                for found in inquiry.verdict(&report, &number).matches {
                    if let Ok(truth) = found.best().value(&matrix) {
                        assert_holds(found.value, truth.low, &|| {
                            format!("{:?} {rows:?}", found.best())
                        });
                        checked += usize::from(found.best().has_slip());
                    }
                }
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn two_class_ranges_are_those_of_a_search_of_every_matrix() {
    let mut random = Rng::with_seed(15);
    for _ in 0..25 {
        let sizes = [random.u32(50..400), random.u32(5..120)];
        let rows = |hits: [u32; 2]| {
            [[hits[0], sizes[0] - hits[0]], [sizes[1] - hits[1], hits[1]]]
                .map(|row| row.map(f64::from).to_vec())
        };
        let text = printed(&rows(sizes.map(|size| random.u32(size / 3..size))), 2);
        let every =
            (0..=sizes[0]).flat_map(|first| (0..=sizes[1]).map(move |second| [first, second]));
        // A figure that ends in an exact half may have been rounded either way.
        let figures = |text: &str| -> Vec<f64> {
            text.split_whitespace()
                .filter_map(|word| word.parse().ok())
                .collect()
        };
        let said = figures(&text);
        let is_near =
            |hits: &[u32; 2]| (f64::from(hits[0]) / f64::from(sizes[0]) - said[1]).abs() < 0.01;
        let fits = |hits: &[u32; 2]| {
            let true_figures = figures(&printed(&rows(*hits), 12));
            true_figures
                .iter()
                .zip(&said)
                .all(|(a, b)| (a - b).abs() < 0.005 + 1e-11)
        };
        let fitting: Vec<[u32; 2]> = every.filter(is_near).filter(fits).collect();
        let report = Evidence::of(&pasted(&text));
        assert_eq!(report.table.is_some(), fitting.len() == 1, "{text}");
        for metric in [
            Metric::Accuracy,
            Metric::Balanced,
            Metric::MacroF1,
            Metric::Kappa,
        ] {
            let scores = fitting
                .iter()
                .map(|&hits| evidence_of(&rows(hits)).metric(metric).unwrap());
            let (expected, found) = (
                scores.reduce(Interval::enclosing).unwrap(),
                report.metric(metric).unwrap(),
            );
            assert_near(found.low, expected.low, 1e-12);
            assert_near(found.high, expected.high, 1e-12);
        }
    }
}

#[test]
fn a_small_report_is_exact_but_holds_no_matrix() {
    let evidence = Evidence::of(&pasted(SMALL_REPORT));
    assert!(evidence.table.is_none());
    // As scikit-learn and caret print them for the matrix.
    assert_near(
        value(&evidence, "balanced-accuracy").unwrap(),
        0.601587,
        5e-7,
    );
    assert_eq!(
        answer(&evidence, "0.4786", "kappa").heading,
        "Confirmed: this is Cohen’s kappa"
    );
}

#[test]
fn a_printed_accuracy_limits_the_range() {
    let rows = [vec![98_990.0, 10.0], vec![520.0, 480.0]];
    let accuracy = Evidence::of(&pasted(&printed(&rows, 2)))
        .metric(Metric::Accuracy)
        .unwrap();
    assert!(
        accuracy.low <= 0.9947 && 0.9947 <= accuracy.high && accuracy.high <= 0.995,
        "{accuracy:?}"
    );
}

#[test]
fn a_true_kappa_gets_no_other_cause_and_the_advice_is_about_the_report() {
    let mut random = Rng::with_seed(16);
    for _ in 0..40 {
        let rows: Vec<Vec<f64>> = (0..3)
            .map(|i| {
                (0..3)
                    .map(|j| f64::from(random.u32(50..if i == j { 5000 } else { 500 })))
                    .collect()
            })
            .collect();
        let kappa = format!("{:.4}", value(&evidence_of(&rows), "kappa").unwrap());
        let answer = answer(&Evidence::of(&pasted(&printed(&rows, 2))), &kappa, "kappa");
        assert_eq!(answer.verdict.outcome, Outcome::Confirmed);
        assert!(
            answer.heading.starts_with("This agrees with"),
            "{}",
            answer.heading
        );
        assert!(answer.caveats.join(" ").contains("digits=4"));
    }
}

#[test]
fn a_link_keeps_all_that_a_report_printed() {
    let view = pasted(LARGE_REPORT);
    let ranges = |view| Metric::HEADLINE.map(|metric| Evidence::of(view).metric(metric));
    let linked = opened(&link_of(&view));
    assert_eq!(ranges(&linked), ranges(&view));
    assert!(link_of(&view).contains("&f1=") && link_of(&view).contains("&macro="));
}

#[test]
fn figures_that_contradict_each_other_still_open() {
    // These precisions would take 69 or 70 predictions of 64 cases.
    let evidence = evidence("0.8,0.9,60;0.5,0.25,4&kind=report&decimals=3");
    let balanced = evidence.metric(Metric::Balanced).unwrap();
    assert_near(balanced.low, 0.574, 1e-9);
    assert_near(balanced.high, 0.576, 1e-9);
    assert!(evidence.metric(Metric::Kappa).is_err());
    assert!(evidence.report_note().unwrap().starts_with("No counts"));
}

#[test]
fn a_report_without_sizes_bounds_only_the_recalls() {
    let evidence = evidence("0.8,0.9,1;0.5,0.25,1&kind=report&unsized");
    let balanced = evidence.metric(Metric::Balanced).unwrap();
    assert_near(balanced.low, 0.57, 1e-9);
    assert_near(balanced.high, 0.58, 1e-9);
    assert!(evidence.metric(Metric::Accuracy).is_err());
}
