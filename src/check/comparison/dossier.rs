//! A comparison for export.

use super::{Breakdown, Comparison, Gap, Scored};
use crate::check::dossier::{Dossier, Exhibit, ScoreLine};
use crate::explain::{Term, metric_name, result_of};
use crate::import::Relation;
use crate::metrics::{Interval, Metric};
use crate::state::CompareView;

impl Dossier {
    pub fn of_comparison(view: &CompareView, comparison: &Comparison) -> Self {
        let mut dossier = Self::default();
        if let Some(source) = &view.provenance {
            dossier
                .findings
                .push(("Source", source.account.notes.join(" ")));
        }
        dossier
            .findings
            .push(("Remarks", comparison.remarks().join(" ")));
        for standing in &comparison.standings {
            let Scored { name, table, .. } = &standing.whole;
            let rank = standing
                .rank
                .filter(|_| comparison.relation == Relation::Models);
            (dossier.findings).extend(rank.map(|rank| ("Ranking", format!("{rank}. {name}"))));
            dossier.exhibits.push(Exhibit {
                is_fold: comparison.relation == Relation::Folds,
                ..Exhibit::of_table(name, table)
            });
            let fold =
                |fold: &Scored| Exhibit::of_table(&format!("{name}, {}", fold.name), &fold.table);
            dossier.exhibits.extend(standing.folds.iter().map(fold));
            if !standing.folds.is_empty() {
                dossier.exhibits.push(Exhibit {
                    name: format!("{name}, mean of the folds"),
                    ..fold_mean(standing.folds.iter(), &standing.whole)
                });
            }
        }
        if let Some(pooled) = &comparison.pooled {
            let folds = comparison.standings.iter().map(|fold| &fold.whole);
            dossier
                .exhibits
                .push(Exhibit::of_table("All folds pooled", &pooled.table));
            dossier.exhibits.push(fold_mean(folds, pooled));
        }
        comparison
            .gap
            .as_ref()
            .inspect(|gap| dossier.add_gap(comparison, gap));
        dossier
    }

    fn add_gap(&mut self, comparison: &Comparison, gap: &Gap) {
        let mut scores = Vec::new();
        for breakdown in gap.breakdowns() {
            let Breakdown {
                metric,
                difference,
                parts,
            } = &breakdown;
            let (verdict, cause) = (
                comparison.verdict(gap, &breakdown),
                comparison.cause(gap, &breakdown),
            );
            self.findings
                .push(("Gap", format!("{} {}", verdict.text(), cause.text())));
            let key = match metric {
                Metric::Balanced => "balanced_accuracy_gap",
                _ => "accuracy_gap",
            };
            let entry = |key: &str, value| ScoreLine::new(key, Ok(Interval::exactly(value)), &[]);
            scores.push(ScoreLine {
                confidence: difference.interval,
                ..entry(key, difference.value)
            });
            for part in parts {
                let title = format!("{} gap from: {}", metric_name(*metric), part.label.text());
                let (relation, result) = result_of(part.value, 4);
                let worked = format!(
                    "{title}: {} {relation} {result}",
                    part.addends
                        .iter()
                        .map(|terms| written_out(terms))
                        .collect::<Vec<_>>()
                        .join(" + ")
                );
                self.findings
                    .extend((!part.addends.is_empty()).then_some(("Arithmetic", worked)));
                scores.push(entry(&title, part.value));
            }
        }
        if !scores.is_empty() {
            let [first, second] = gap.entries.map(|entry| &comparison.entry(entry).whole.name);
            self.exhibits.push(Exhibit::of_scores(
                &format!("Gap: {first} minus {second}"),
                scores,
            ));
            (self.findings).extend(
                comparison
                    .caveats(gap)
                    .into_iter()
                    .map(|caveat| ("Caveats", caveat)),
            );
        }
    }
}

fn fold_mean<'a>(folds: impl Iterator<Item = &'a Scored>, pooled: &Scored) -> Exhibit {
    Exhibit::fold_mean(
        &Vec::from_iter(folds.map(|fold| &fold.tally)),
        &pooled.table.names,
    )
}

fn written_out(terms: &[Term]) -> String {
    let word = |term: &Term| match term {
        Term::Number(digits) => digits.clone(),
        Term::Operator(sign) => String::from(*sign),
        Term::Fraction(top, bottom) => format!("{}/{}", written_out(top), written_out(bottom)),
        Term::Root(degree, terms) => format!("({})^(1/{degree})", written_out(terms)),
        Term::Counted(_, fraction) => written_out(std::slice::from_ref(fraction)),
    };
    let words: Vec<String> = terms.iter().map(word).collect();
    words.join(" ").replace("( ", "(").replace(" )", ")")
}
