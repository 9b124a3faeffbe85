use yew::prelude::*;

use crate::explain::Topic;
use crate::explain::format::reference_percent;
use crate::labs::AdjustedScale;
use crate::metrics::{Table, chance_level};
use crate::state::{Action, MAX_EDITABLE_CLASSES, Part, View};
use crate::ui::controls::toggle;
use crate::ui::figures::crowd::crowd;
use crate::ui::figures::{Subject, grid};
use crate::ui::slider::{evenly, slider};
use crate::ui::stage::Stage;
use crate::ui::views::board::Board;

pub fn draw(stage: &Stage, lab: AdjustedScale, table: &Table, subject: Subject) -> Html {
    let adjust = stage
        .dispatch
        .reform(|lab| Action::Adjust(View::Scale(lab)));
    let set_classes = adjust.reform(move |classes: f64| AdjustedScale {
        classes: classes as usize,
        ..lab
    });
    let set_balanced = adjust.reform(move |balanced| AdjustedScale { balanced, ..lab });
    let jump = |label: &'static str, to: f64| {
        toggle(label, lab.balanced == to, set_balanced.reform(move |_| to))
    };
    let sliders = || {
        let class_counts = evenly(2, MAX_EDITABLE_CLASSES as u32, 1.0);
        let balanced = reference_percent(lab.balanced, chance_level(lab.classes));
        html! {
            <div class="sliders">
                {slider("Classes, K", lab.classes.to_string(), &class_counts, lab.classes as f64, set_classes)}
                {slider("Recall of every class", balanced, &evenly(0, 100, 100.0), lab.balanced, set_balanced.clone())}
            </div>
        }
    };
    let jumps = || {
        html! {
            <div class="buttons">
                {jump("All wrong", 0.0)}{jump("At chance", chance_level(lab.classes))}{jump("All right", 1.0)}
            </div>
        }
    };
    let board = Board {
        controls: html! { <>{stage.part(Part::Slider, sliders)}{stage.part(Part::Jumps, jumps)}</> },
        matrix: stage.part(
            Part::Matrix,
            || html! { <div class="matrix">{grid::read_only(table, &subject)}</div> },
        ),
        lead: Some((lab.describe(), Topic::FLOOR)),
        crowd: crowd(stage, table, None),
        ..Board::default()
    };
    board.draw::<true>(stage, subject)
}
