//! One result, written in each form that is read, with whatever order the form leaves free shuffled.

use fastrand::Rng;
use serde_json::json;

/// Rows are actual classes.
pub struct Results {
    pub names: Vec<String>,
    pub counts: Vec<Vec<usize>>,
}

type Rows = Vec<Vec<String>>;

/// Its name, whether a log or a comment may hold it, and its writer.
pub type Form = (&'static str, bool, fn(&Results, &mut Rng) -> String);

pub const FORMS: [Form; 23] = [
    ("csv", false, |of, random| csv(&of.cases(random), ",")),
    ("tsv", false, |of, random| csv(&of.cases(random), "\t")),
    ("sorted csv", false, |of, random| {
        let mut rows = of.cases(random);
        rows[1..].sort();
        csv(&rows, ",")
    }),
    ("csv of counts", false, |of, random| {
        csv(&of.long(random), ";")
    }),
    ("probabilities", false, |of, random| {
        csv(&of.probabilities(random), ",")
    }),
    ("json lines", true, |of, random| {
        objects(&of.cases(random), random).join("\n")
    }),
    ("json records", false, |of, random| {
        format!("[{}]", objects(&of.cases(random), random).join(",\n"))
    }),
    ("json columns", false, |of, random| {
        let column = |cells: Vec<String>| format!("{}: {}", json!(cells[0]), json!(cells[1..]));
        format!(
            "{{{}}}",
            transposed(&of.cases(random))
                .into_iter()
                .map(column)
                .collect::<Vec<_>>()
                .join(", ")
        )
    }),
    ("json keyed by id", false, |of, random| {
        let column = |cells: Vec<String>| {
            let pairs = cells
                .iter()
                .enumerate()
                .skip(1)
                .map(|(id, cell)| (format!("r{id}"), json!(cell).to_string()));
            format!("{}: {}", json!(cells[0]), object(pairs.collect(), random))
        };
        let columns = transposed(&of.pairs(&mut Rng::with_seed(1)));
        format!(
            "{{{}}}",
            columns
                .into_iter()
                .map(column)
                .collect::<Vec<_>>()
                .join(", ")
        )
    }),
    ("python lists", true, |of, random| {
        let list = |cells: &Vec<String>| format!("{} = {}\n", cells[0], json!(cells[1..]));
        shuffled(
            transposed(&of.pairs(random)).iter().map(list).collect(),
            random,
        )
        .concat()
    }),
    ("boxed cases", true, |of, random| boxed(&of.pairs(random))),
    ("csv matrix", false, |of, random| {
        csv(&of.matrix("", false, random), ",")
    }),
    ("pivot table", false, |of, random| {
        csv(&of.matrix("Row Labels", true, random), "\t")
    }),
    ("markdown matrix", true, |of, random| {
        markdown(&of.matrix("actual \\ predicted", false, random))
    }),
    ("boxed matrix", true, |of, random| {
        boxed(&of.matrix("actual", false, random))
    }),
    ("crosstab", true, |of, random| {
        crosstab(of.matrix("predicted", false, random))
    }),
    ("crosstab with margins", true, |of, random| {
        crosstab(of.matrix("predicted", true, random))
    }),
    ("r table", true, |of, random| {
        format!(
            "          Reference\n{}",
            aligned(&transposed(&of.matrix("Prediction", false, random)), " ")
        )
    }),
    ("json matrix", false, |of, random| {
        let members = [
            ("labels", json!(of.names)),
            ("confusion_matrix", json!(of.counts)),
        ];
        object(
            members
                .map(|(key, value)| (key.into(), value.to_string()))
                .into(),
            random,
        )
    }),
    ("nested matrix", true, |of, random| {
        let row = |(name, counts): (&String, &Vec<usize>)| {
            let cells = of
                .names
                .iter()
                .cloned()
                .zip(counts.iter().map(usize::to_string));
            (name.clone(), object(cells.collect(), random))
        };
        object(of.names.iter().zip(&of.counts).map(row).collect(), random)
    }),
    ("report", true, |of, random| {
        aligned(&of.report(random), "   ")
    }),
    ("csv report", false, |of, random| {
        csv(&of.report(random), ",")
    }),
    ("json report", false, |of, random| {
        let mut rows = of.report(random);
        rows.retain(|row| !row[1].is_empty());
        let class = |row: &Vec<String>| {
            (
                row[0].clone(),
                object(
                    rows[0].iter().cloned().zip(row.clone()).skip(1).collect(),
                    random,
                ),
            )
        };
        object(rows[1..].iter().map(class).collect(), random)
    }),
];

impl Results {
    fn cells(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let size = self.names.len();
        (0..size * size).map(move |at| (at / size, at % size, self.counts[at / size][at % size]))
    }

    pub fn recall(&self, class: usize) -> f64 {
        self.counts[class][class] as f64 / self.counts[class].iter().sum::<usize>() as f64
    }

    fn pairs(&self, random: &mut Rng) -> Rows {
        let cases = self.cells().flat_map(|(row, column, count)| {
            vec![vec![self.names[row].clone(), self.names[column].clone()]; count]
        });
        [
            vec![row(["y_true", "y_pred"])],
            shuffled(cases.collect(), random),
        ]
        .concat()
    }

    /// With a column that nothing needs, some of it broken.
    fn cases(&self, random: &mut Rng) -> Rows {
        let mut columns = transposed(&self.pairs(random));
        let remarks = [
            "",
            "#N/A",
            "Total",
            "see \"notes\"",
            "a, b",
            "NaN",
            "...",
            "12",
            "[1, 2",
        ];
        let remarks = (1..columns[0].len()).map(|_| random.choice(remarks).unwrap().into());
        columns.push(["remark".into()].into_iter().chain(remarks).collect());
        transposed(&shuffled(columns, random))
    }

    fn long(&self, random: &mut Rng) -> Rows {
        let cell = |(actual, predicted, count): (usize, usize, usize)| {
            row([
                &self.names[actual],
                &self.names[predicted],
                &count.to_string(),
            ])
        };
        let rows = shuffled(self.cells().map(cell).collect(), random);
        let columns = transposed(&[vec![row(["actual", "predicted", "count"])], rows].concat());
        transposed(&shuffled(columns, random))
    }

    fn probabilities(&self, random: &mut Rng) -> Rows {
        let mut rows = self.pairs(random);
        rows[0].splice(1.., self.names.iter().map(|name| format!("prob_{name}")));
        for row in &mut rows[1..] {
            let (predicted, highest) = (row.remove(1), 0.6 + 0.39 * random.f64());
            let other = (1.0 - highest) / (self.names.len() - 1) as f64;
            let share =
                |name: &String| format!("{:.4}", if *name == predicted { highest } else { other });
            row.extend(self.names.iter().map(share));
        }
        transposed(&shuffled(transposed(&rows), random))
    }

    fn matrix(&self, corner: &str, has_totals: bool, random: &mut Rng) -> Rows {
        let [mut rows, mut columns] =
            [0; 2].map(|_| shuffled((0..self.names.len()).map(Some).collect(), random));
        if has_totals {
            rows.push(None);
            columns.push(None);
        }
        let name = |class: &Option<usize>| {
            class
                .map_or("Grand Total", |class| &self.names[class])
                .to_owned()
        };
        let line = |row: &Option<usize>| {
            let sum = |column: &Option<usize>| {
                let is_in = |cell: &(usize, usize, usize)| {
                    row.is_none_or(|row| row == cell.0)
                        && column.is_none_or(|column| column == cell.1)
                };
                self.cells()
                    .filter(is_in)
                    .map(|cell| cell.2)
                    .sum::<usize>()
                    .to_string()
            };
            [name(row)]
                .into_iter()
                .chain(columns.iter().map(sum))
                .collect()
        };
        let header = [corner.into()]
            .into_iter()
            .chain(columns.iter().map(name))
            .collect();
        [header].into_iter().chain(rows.iter().map(line)).collect()
    }

    fn report(&self, random: &mut Rng) -> Rows {
        let figures = |class: usize| {
            let predicted: usize = self.counts.iter().map(|row| row[class]).sum();
            let (precision, recall) = (
                self.counts[class][class] as f64 / predicted as f64,
                self.recall(class),
            );
            let support = self.counts[class].iter().sum::<usize>() as f64;
            [
                precision,
                recall,
                2.0 * precision * recall / (precision + recall),
                support,
            ]
        };
        let classes: Vec<_> = (0..self.names.len()).map(figures).collect();
        let total: f64 = classes.iter().map(|class| class[3]).sum();
        let mean = |weight: &dyn Fn(f64) -> f64| {
            let of = |at: usize| {
                classes
                    .iter()
                    .map(|class| class[at] * weight(class[3]))
                    .sum()
            };
            [of(0), of(1), of(2), total]
        };
        let line = |(name, [a, b, c, support]): (&str, [f64; 4])| {
            row([
                name,
                &format!("{a:.4}"),
                &format!("{b:.4}"),
                &format!("{c:.4}"),
                &support.to_string(),
            ])
        };
        let weighted = mean(&|support| support / total);
        let listed = self
            .names
            .iter()
            .map(String::as_str)
            .zip(classes.clone())
            .map(line);
        let foot = vec![
            row([
                "accuracy",
                "",
                "",
                &format!("{:.4}", weighted[1]),
                &total.to_string(),
            ]),
            line(("macro avg", mean(&|_| 1.0 / classes.len() as f64))),
            line(("weighted avg", weighted)),
        ];
        let header = row(["", "precision", "recall", "f1-score", "support"]);
        [vec![header], shuffled(listed.collect(), random), foot].concat()
    }
}

fn row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).into()
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Rng) -> Vec<T> {
    random.shuffle(&mut items);
    items
}

fn transposed(rows: &Rows) -> Rows {
    let column = |at: usize| rows.iter().map(|row| row[at].clone()).collect();
    (0..rows[0].len()).map(column).collect()
}

fn lines(
    rows: &Rows,
    line: impl Fn(Vec<String>) -> String,
    cell: impl Fn(usize, &str) -> String,
) -> String {
    let cells = |row: &Vec<String>| {
        row.iter()
            .enumerate()
            .map(|(at, text)| cell(at, text))
            .collect()
    };
    rows.iter().map(|row| line(cells(row)) + "\n").collect()
}

fn csv(rows: &Rows, delimiter: &str) -> String {
    let cell = |_, text: &str| match text.contains(delimiter) || text.contains('"') {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.into(),
    };
    lines(rows, |cells| cells.join(delimiter), cell)
}

fn padded(rows: &Rows, line: impl Fn(Vec<String>) -> String) -> String {
    let width = |column: &Vec<String>| {
        column
            .iter()
            .map(|cell| cell.chars().count())
            .max()
            .unwrap()
    };
    let widths: Vec<usize> = transposed(rows).iter().map(width).collect();
    lines(rows, line, |at, text| format!("{text:>0$}", widths[at]))
}

fn aligned(rows: &Rows, gap: &str) -> String {
    padded(rows, |cells| cells.join(gap))
}

fn crosstab(rows: Rows) -> String {
    aligned(&rows, "  ").replacen('\n', "\nactual\n", 1)
}

fn markdown(rows: &Rows) -> String {
    let table = lines(
        rows,
        |cells| format!("| {} |", cells.join(" | ")),
        |_, text| text.replace('|', "\\|"),
    );
    table.replacen('\n', &format!("\n|{}\n", "---|".repeat(rows[0].len())), 1)
}

fn boxed(rows: &Rows) -> String {
    let table = padded(rows, |cells| format!("│ {} │", cells.join(" ┆ ")));
    format!("┌────┐\n{}└────┘", table.replacen('\n', "\n╞════╡\n", 1))
}

/// The values are JSON already.
fn object(members: Vec<(String, String)>, random: &mut Rng) -> String {
    let members = members
        .iter()
        .map(|(key, value)| format!("{}: {value}", json!(key)));
    format!("{{{}}}", shuffled(members.collect(), random).join(", "))
}

fn objects(rows: &Rows, random: &mut Rng) -> Vec<String> {
    let record = |row: &Vec<String>| {
        let values = row.iter().map(|cell| json!(cell).to_string());
        object(rows[0].iter().cloned().zip(values).collect(), random)
    };
    rows[1..].iter().map(record).collect()
}
