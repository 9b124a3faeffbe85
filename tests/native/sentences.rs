//! Whatever a view's settings, its sentences agree with its headlines and with each other.
//!
//! The sentences are read back as a reader would: each number as printed, each comparison between
//! printed numbers. True values are worked out here from the cells.

use std::sync::LazyLock;

use metric_explainer::check::Comparison;
use metric_explainer::datasets::ProfitCurve;
use metric_explainer::explain::{Ruler, describe_profit, findings, sentence, shown, summary};
use metric_explainer::metrics::{Matrix, Metric, Table};
use metric_explainer::state::{MatrixView, State, View};
use proptest::prelude::*;
use proptest::sample::select;
use regex_lite::Regex;

use crate::support::{assert_near, matrices, seeded};

/// A number as printed: the values that it can stand for.
#[derive(Clone, Copy, Debug)]
struct Printed {
    value: f64,
    slack: f64,
}

fn printed(text: &str) -> Printed {
    let digits = text.replace(['%', ',', '<', '>'], "").replace('−', "-");
    let unit = if text.ends_with('%') { 0.01 } else { 1.0 };
    let decimals = digits.split_once('.').map_or(0, |parts| parts.1.len());
    let (value, half) = (
        digits.parse::<f64>().unwrap() * unit,
        0.5 * unit / 10_f64.powi(decimals as i32),
    );
    let (value, slack) = match text.chars().next() {
        Some('>') => (value + half, half),
        Some('<') => (value - half, half),
        _ => (value, half),
    };
    Printed { value, slack }
}

impl Printed {
    fn stands_for(self, truth: f64) -> bool {
        (self.value - truth).abs() <= self.slack + 1e-12 * truth.abs().max(1.0)
    }
}

/// Two numbers past the last printed digit, as in ">99.9999%", are in no order on the page.
fn reads_less(low: &str, high: &str) -> bool {
    printed(low).value < printed(high).value || (low == high && low.starts_with(['<', '>']))
}

/// Accuracy, balanced accuracy and the adjusted score.
struct Figures {
    truths: [f64; 3],
    headlines: [String; 3],
    baseline: f64,
    chance: f64,
    rows: Vec<(f64, f64)>,
}

impl Figures {
    fn of(table: &Table) -> Self {
        let (matrix, size) = (&table.matrix, table.size() as f64);
        let row = |class| {
            (
                matrix.get(class, class),
                matrix.row(class).iter().sum::<f64>(),
            )
        };
        let rows: Vec<(f64, f64)> = (0..table.size()).map(row).collect();
        let total: f64 = rows.iter().map(|row| row.1).sum();
        let balanced = rows.iter().map(|row| row.0 / row.1).sum::<f64>() / size;
        Self {
            truths: [
                rows.iter().map(|row| row.0).sum::<f64>() / total,
                balanced,
                (balanced - 1.0 / size) / (1.0 - 1.0 / size),
            ],
            headlines: Metric::HEADLINE
                .map(|metric| shown(metric, &table.tally()).unwrap_or_default()),
            baseline: rows.iter().map(|row| row.1 / total).fold(0.0, f64::max),
            chance: 1.0 / size,
            rows,
        }
    }

    /// The score, to at least its headline's digits.
    fn is_score(&self, score: usize, text: &str) -> bool {
        let number = printed(text);
        number.stands_for(self.truths[score])
            && number.slack <= printed(&self.headlines[score]).slack
    }
}

type Rule = fn(&Figures, &[&str]) -> bool;

/// `#` is a number. Every number that a sentence prints must be caught by one of these.
const RULES: &[(&str, Rule)] = &[
    ("At #, accuracy beats .* scores #", |f, n| {
        f.is_score(0, n[0]) && printed(n[1]).stands_for(f.baseline) && reads_less(n[1], n[0])
    }),
    ("At #, accuracy loses .* scores #", |f, n| {
        f.is_score(0, n[0]) && printed(n[1]).stands_for(f.baseline) && reads_less(n[0], n[1])
    }),
    ("At #, accuracy is no better .* scores #", |f, n| {
        f.is_score(0, n[0]) && n[0] == n[1]
    }),
    (
        "makes up # of the cases and is found # of the time",
        |f, n| {
            let largest = f.rows.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            printed(n[0]).stands_for(f.baseline) && printed(n[1]).stands_for(largest.0 / largest.1)
        },
    ),
    ("equally, and gives #", |f, n| f.is_score(1, n[0])),
    ("Accuracy is (?:raised|higher)", |f, _| {
        reads_less(&f.headlines[1], &f.headlines[0])
    }),
    ("Accuracy is (?:held down|lower)", |f, _| {
        reads_less(&f.headlines[0], &f.headlines[1])
    }),
    ("Most alarms are false: the precision of .* is #", |f, n| {
        let precision =
            |own: usize| f.rows[own].0 / (f.rows[own].0 + f.rows[1 - own].1 - f.rows[1 - own].0);
        reads_less(n[0], "50%") && (0..2).any(|own| printed(n[0]).stands_for(precision(own)))
    }),
    ("less than one point apart", |f, _| {
        (printed(&f.headlines[0]).value - printed(&f.headlines[1]).value).abs() < 0.00999
    }),
    ("accuracy (?:happen to )?agree", |f, _| {
        printed(&f.headlines[0]).stands_for(f.truths[1])
    }),
    ("is above the # that blind", |f, n| {
        printed(n[0]).stands_for(f.chance)
            && reads_less(n[0], &f.headlines[1])
            && reads_less("0", &f.headlines[2])
    }),
    ("under the # that blind", |f, n| {
        printed(n[0]).stands_for(f.chance)
            && reads_less(&f.headlines[1], n[0])
            && reads_less(&f.headlines[2], "0")
    }),
    ("at chance, the # that blind .* is #", |f, n| {
        printed(n[0]).stands_for(f.truths[1]) && printed(&f.headlines[2]).value == 0.0
    }),
    ("are both #", |f, n| {
        n[0] == "100%" && f.headlines[..2] == ["100.0%"; 2]
    }),
    ("score is #, the lowest possible with # classes", |f, n| {
        f.is_score(2, n[0]) && f.truths[0] == 0.0 && printed(n[1]).stands_for(1.0 / f.chance)
    }),
    ("(?:Every prediction is wrong|not one case)", |f, _| {
        f.truths[0] == 0.0
    }),
    ("never found", |f, _| {
        f.rows.iter().any(|row| row.0 == 0.0 && row.1 > 0.0)
    }),
    ("Over the # classes that have cases it is #", |f, n| {
        let recalls: Vec<f64> = f
            .rows
            .iter()
            .filter(|row| row.1 > 0.0)
            .map(|row| row.0 / row.1)
            .collect();
        let present = recalls.len() as f64;
        printed(n[0]).value == present
            && printed(n[1]).stands_for(recalls.iter().sum::<f64>() / present)
    }),
    ("^Accuracy #", |f, n| n[0] == f.headlines[0]),
    (". Balanced accuracy #. Adjusted for chance #", |f, n| {
        n == &f.headlines[1..]
    }),
    ("^always “.*” #$", |f, n| {
        printed(n[0]).stands_for(f.baseline)
    }),
    ("^chance #$", |f, n| {
        n[0] == "0" || printed(n[0]).stands_for(f.chance)
    }),
    // The threshold view.
    ("At # the model finds # of # .*, with #", |f, n| {
        [f.rows[1].0, f.rows[1].1, f.rows[0].1 - f.rows[0].0]
            == [1, 2, 3].map(|at| printed(n[at]).value)
    }),
    ("Accuracy rises from # to #", |f, n| {
        f.is_score(0, n[1]) && reads_less(n[0], n[1])
    }),
    ("Accuracy falls from # to #", |f, n| {
        f.is_score(0, n[1]) && reads_less(n[1], n[0])
    }),
    ("Accuracy stays at #", |f, n| f.is_score(0, n[0])),
    ("balanced accuracy rises from # to #", |f, n| {
        f.is_score(1, n[1]) && reads_less(n[0], n[1])
    }),
    ("balanced accuracy falls from # to #", |f, n| {
        f.is_score(1, n[1]) && reads_less(n[1], n[0])
    }),
    ("balanced accuracy stays at #", |f, n| f.is_score(1, n[0])),
    // The experiments.
    (
        "class # of the say, and comes to #.* half, and comes to #",
        |f, n| {
            printed(n[0]).stands_for(1.0 - f.baseline) && f.is_score(0, n[1]) && f.is_score(1, n[2])
        },
    ),
    (
        "With # classes, chance is # and the floor is #. .* of # becomes .* of #",
        |f, n| {
            let classes = printed(n[0]).value;
            printed(n[1]).stands_for(1.0 / classes)
                && printed(n[2]).stands_for(-1.0 / (classes - 1.0))
                && f.is_score(1, n[3])
                && f.is_score(2, n[4])
        },
    ),
    (", and the adjusted score is #(?:\\.$|:)", |f, n| {
        f.is_score(2, n[0])
    }),
];

const NUMBER: &str = r"([<>]?−?\d(?:[\d,]*\d)?(?:\.\d+)?%?)";
static NUMBERS: LazyLock<Regex> = LazyLock::new(|| Regex::new(NUMBER).unwrap());
static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let pattern = |rule: &(&str, Rule)| Regex::new(&rule.0.replace('#', NUMBER)).unwrap();
    RULES.iter().map(pattern).collect()
});

fn check_reading(table: &Table, lead: Option<String>) {
    let (tally, figures) = (table.tally(), Figures::of(table));
    for (headline, truth) in figures.headlines.iter().zip(figures.truths) {
        assert_eq!(headline.is_empty(), truth.is_nan());
        assert!(
            truth.is_nan() || printed(headline).stands_for(truth),
            "{headline} for {truth}"
        );
    }
    let worded = findings(&tally)
        .into_iter()
        .map(|finding| sentence(&finding, &tally, &table.names).text());
    let rulers = Metric::HEADLINE
        .into_iter()
        .filter_map(|metric| Ruler::of(metric, &tally, &table.names).ok());
    let labels = rulers.map(|ruler| ruler.reference_label);
    for text in worded.chain(labels).chain(lead).chain([summary(&tally)]) {
        let mut caught = Vec::new();
        for (found, (name, holds)) in PATTERNS
            .iter()
            .zip(RULES)
            .filter_map(|(pattern, rule)| Some((pattern.captures(&text)?, rule)))
        {
            let numbers: Vec<_> = found.iter().skip(1).flatten().collect();
            let texts: Vec<&str> = numbers.iter().map(|number| number.as_str()).collect();
            assert!(
                holds(&figures, &texts),
                "“{name}” in: {text} {:?} {table:?}",
                figures.headlines
            );
            caught.extend(numbers.iter().map(|number| number.start()));
        }
        let unread = NUMBERS
            .find_iter(&text)
            .find(|number| !caught.contains(&number.start()));
        assert!(unread.is_none(), "no rule reads {unread:?}");
    }
}

fn view(link: &str) -> View {
    State::from_link(link).unwrap().view
}

static MOVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^Compared with [a-z ]+([\d.]+), this threshold finds (.*), with (.*?)\. (A.*)")
        .unwrap()
});

fn check_threshold(link: &str) {
    let View::Threshold(view) = view(link) else {
        panic!("{link}")
    };
    let (data, other) = (view.source.dataset(), view.pin.unwrap_or(0.5));
    let (now, before) = (data.at(view.threshold), data.at(other));
    let lead = data.describe(view.threshold, view.pin).text();
    let lead = match MOVE.captures(&lead) {
        Some(parts) => {
            let change = |words: &str| match words.split(' ').collect::<Vec<_>>()[..] {
                [amount, "more", ..] => printed(amount).value,
                [amount, "fewer", ..] => -printed(amount).value,
                _ => 0.0,
            };
            assert_eq!(printed(&parts[1]).value, other);
            assert_eq!(
                change(&parts[2]),
                now.true_positives - before.true_positives
            );
            assert_eq!(
                change(&parts[3]),
                now.false_positives - before.false_positives
            );
            Some(parts[4].to_owned())
        }
        None if lead.contains("same predictions") => return assert_eq!(now, before),
        None => Some(lead),
    };
    check_reading(&view.table(), lead);
}

/// The curve's every point, its ends and its dot are where their amounts put them.
fn check_money(link: &str) {
    let View::Threshold(view) = view(link) else {
        panic!("{link}")
    };
    let data = view.source.dataset();
    let profit = |threshold: f64| {
        let cells = data.table_at(threshold).matrix;
        let earned =
            |(row, column, count): (usize, usize, f64)| count * view.payoffs.0[2 * row + column];
        cells.entries().map(earned).sum::<f64>()
    };
    let curve = ProfitCurve::of(&data, view.payoffs);
    let noise = 1e-9 * (curve.scale.high - curve.scale.low) + 1e-9;
    assert_eq!(
        [curve.points[0].0, curve.points.last().unwrap().0],
        [0.0, 1.0]
    );
    for &(x, y) in &curve.points {
        assert_near(curve.scale.value(y), profit(x), noise);
    }
    let (now, best) = (profit(view.threshold), profit(curve.best));
    assert_near(curve.scale.value(curve.scale.position(now)), now, noise);
    let words = describe_profit((view.threshold, now), (curve.best, best)).text();
    let numbers: Vec<&str> = NUMBERS
        .find_iter(&words)
        .map(|number| number.as_str())
        .collect();
    assert!(printed(numbers[0]).stands_for(now), "{words}");
    match numbers[..] {
        [_] => assert_near(now, best, noise),
        [earned, _, most] => assert!(
            printed(most).stands_for(best) && reads_less(earned, most),
            "{words}"
        ),
        _ => panic!("{words}"),
    }
}

/// A slider's ends, its stops, and what only a link can set.
fn setting(low: f64, high: f64) -> impl Strategy<Value = f64> {
    let near = |base: f64| (base * 1e4).round() / 1e4;
    prop_oneof![
        select(vec![low, high, (low + high) / 2.0]),
        (0..=100).prop_map(move |step| near(low + (high - low) * f64::from(step) / 100.0)),
        (-3..=3).prop_map(move |step| (low + high) / 2.0 + f64::from(step) * 1e-5),
        low..=high,
    ]
}

fn threshold_links() -> impl Strategy<Value = String> {
    let size = select(vec![20, 21, 50, 2000, 20_000]);
    let model = (setting(0.001, 0.5), setting(0.0, 10.0), size, 0..50).prop_map(
        |(rarity, separation, size, seed)| {
            format!(
                "data=simulated&rarity={rarity}&separation={separation}&size={size}&seed={seed}"
            )
        },
    );
    let data = prop_oneof![Just(String::new()), model];
    let pin = prop::option::of(setting(0.0, 1.0))
        .prop_map(|pin| pin.map_or(String::new(), |pin| format!("pin={pin}")));
    let amount = select(vec![
        0.0, 0.0, 1.0, -5.0, -50.0, 100.0, 0.1, -0.001, 1e9, -1e9,
    ]);
    (
        data,
        setting(0.0, 1.0),
        pin,
        [amount.clone(), amount.clone(), amount.clone(), amount],
    )
        .prop_map(|(data, t, pin, money)| {
            format!(
                "threshold?{data}&t={t}&{pin}&money={}",
                money.map(|amount| amount.to_string()).join(",")
            )
        })
}

/// Large counts a few cases apart, where rounding hides the differences.
fn near_ties() -> impl Strategy<Value = Matrix> {
    let cell = (select(vec![0.0, 1e3, 1e4, 1e4, 1e6, 1e9]), 0..25_u32)
        .prop_map(|(base, extra)| base + f64::from(extra));
    (2..4_usize).prop_flat_map(move |size| {
        prop::collection::vec(prop::collection::vec(cell.clone(), size), size)
            .prop_map(|rows| Matrix::from_rows(&rows))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn of_any_matrix(matrix in prop_oneof![matrices(), near_ties()]) {
        check_reading(&Table::lettered(matrix), None);
    }

    #[test]
    fn of_any_threshold(link in threshold_links()) {
        check_threshold(&link);
        check_money(&link);
    }

    #[test]
    fn of_any_rarity(share in setting(0.001, 0.5), common in setting(0.0, 1.0), rare in setting(0.0, 1.0)) {
        let View::Rarity(lab) = view(&format!("rarity?share={share}&common={common}&rare={rare}")) else { panic!() };
        check_reading(&lab.table(), Some(lab.describe().text()));
    }

    #[test]
    fn of_any_scale(k in 2..=20, balanced in setting(0.0, 1.0)) {
        let View::Scale(lab) = view(&format!("scale?k={k}&balanced={balanced}")) else { panic!() };
        check_reading(&lab.table(), Some(lab.describe().text()));
    }

    #[test]
    fn of_any_luck(n in select(vec![1, 2, 3, 5, 50, 500]), seed in 0..1000, m in select(vec!["1,0;0,1", "1,0,0;0,1,0;0,0,1"])) {
        let View::Luck(lab) = view(&format!("luck?n={n}&seed={seed}&m={m}")) else { panic!() };
        let scatter = lab.scatter();
        let words = lab.describe(&scatter).text();
        let numbers: Vec<Printed> = NUMBERS.find_iter(&words).map(|number| printed(number.as_str())).collect();
        let [sets, _, lowest, highest, negatives] = numbers[..] else { panic!("{words}") };
        prop_assert!(lowest.stands_for(scatter.range().0) && highest.stands_for(scatter.range().1));
        prop_assert_eq!(sets.value as usize, scatter.scores.iter().map(|score| score.1).sum::<usize>());
        prop_assert_eq!(lowest.value < 0.0, negatives.value > 0.0, "{}", words);
    }

    #[test]
    fn of_any_two_models(one in near_ties(), other in near_ties()) {
        let link = |matrix: &Matrix| State::of(View::Matrix(MatrixView::of(Table::lettered(matrix.clone())))).to_link().replace("matrix?", "");
        let View::Compare(view) = view(&format!("compare?{}&{}", link(&one), link(&other))) else { panic!() };
        let comparison = Comparison::of(&view);
        let [best, next] = [0, 1].map(|place| Figures::of(&comparison.standings[place].whole.table));
        for remark in comparison.remarks() {
            let numbers: Vec<&str> = NUMBERS.find_iter(remark.rsplit('”').next().unwrap()).map(|number| number.as_str()).collect();
            if remark.contains("has the best") {
                prop_assert!(best.truths[1] > next.truths[1]);
            } else if remark.starts_with("Accuracy would pick") {
                prop_assert!(next.is_score(0, numbers[0]) && best.is_score(0, numbers[1]) && reads_less(numbers[1], numbers[0]), "{}", remark);
            }
        }
    }
}

#[test]
fn of_each_fault() {
    for fault in ["none", "shifted", "codes", "dropped"] {
        let View::Break(lab) = view(&format!("break?fault={fault}")) else {
            panic!()
        };
        check_reading(&lab.table(), Some(lab.describe().text()));
    }
}

#[test]
fn of_a_rare_class_in_many_cases_and_of_a_deep_loss() {
    check_threshold("threshold?data=simulated&rarity=0.001&size=20000");
    check_money("threshold?t=0.05&money=0,-50,0,100");
    check_money("threshold?money=0,-5,0,1");
}
