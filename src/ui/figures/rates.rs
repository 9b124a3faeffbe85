//! Precision, recall, specificity and F1, for a link that asks for them.

use yew::prelude::*;

use super::Subject;
use crate::explain::{format, why_unmeasurable};
use crate::metrics::{Metric, Rate};
use crate::state::Part;
use crate::ui::stage::Stage;
use crate::ui::text::{class_name, measure};

const RATES: [(Part, Rate, &str); 4] = [
    (Part::Precision, Rate::Precision, "Precision"),
    (Part::Recall, Rate::Recall, "Recall"),
    (Part::Specificity, Rate::Specificity, "Specificity"),
    (Part::F1, Rate::F1, "F1"),
];

/// Of two classes, the second is the positive one. Of more, each has its own.
pub fn rates(stage: &Stage, Subject { names, tally, .. }: &Subject) -> Html {
    let mut figures = Vec::new();
    for (part, rate, name) in RATES.into_iter().filter(|rate| stage.shows(rate.0)) {
        let like = if rate == Rate::F1 {
            Metric::MacroF1
        } else {
            Metric::Accuracy
        };
        let total = tally.total();
        for class in usize::from(names.len() == 2)..names.len() {
            let value = rate.of(tally, class, total);
            figures.push(html! {
                <div>
                    <h2>{name}{" for "}{class_name(names, class)}</h2>
                    <p class="headline">{measure(part.id(), &value, &|value| format::score(like, value))}</p>
                    <p class="excuse">{value.err().map(|why| why_unmeasurable(&why, names).text())}</p>
                </div>
            });
        }
    }
    html! { if !figures.is_empty() { <div class="rates">{for figures}</div> } }
}
