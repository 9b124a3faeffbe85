use yew::prelude::*;

use crate::explain::Topic;
use crate::explain::format::{percent, reference_percent};
use crate::labs::Rarity;
use crate::metrics::Table;
use crate::state::{Action, Part, View};
use crate::ui::figures::crowd::crowd;
use crate::ui::figures::{Subject, grid};
use crate::ui::slider::{RARITIES, evenly, slider};
use crate::ui::stage::Stage;
use crate::ui::text::{measure, prose};
use crate::ui::views::board::Board;

pub fn draw(stage: &Stage, lab: Rarity, table: &Table, mut subject: Subject) -> Html {
    let adjust = stage
        .dispatch
        .reform(|lab| Action::Adjust(View::Rarity(lab)));
    let set_share = adjust.reform(move |share| Rarity { share, ..lab });
    let set_recall = adjust.reform(move |(class, recall): (usize, f64)| {
        let mut lab = lab;
        lab.recalls[class] = recall;
        lab
    });
    let shown = |share| reference_percent(share, share);
    let recall = |label, class: usize| {
        let (value, set) = (lab.recalls[class], set_recall.reform(move |to| (class, to)));
        slider(label, shown(value), &evenly(0, 100, 100.0), value, set)
    };
    let controls = stage.part(Part::Slider, || {
        html! {
            <div class="sliders">
                {slider("Share of the rare class", shown(lab.share), RARITIES, lab.share, set_share)}
                {recall("Recall of the common class", 0)}
                {recall("Recall of the rare class", 1)}
            </div>
        }
    });
    subject.on_recall = Some(set_recall);
    let board = Board {
        controls: html! { <>{controls}{stage.part(Part::Alarms, || alarms(lab, &subject))}</> },
        tools: stage.part(Part::Matrix, || grid::read_only(table, &subject)),
        lead: Some((lab.describe(), Topic::GAP)),
        crowd: crowd(stage, table, None),
        ..Board::default()
    };
    board.draw::<true>(stage, subject)
}

fn alarms(lab: Rarity, subject: &Subject) -> Html {
    let [_, false_alarms] = lab.alarms_per_thousand();
    html! {
        <div class="alarms">
            <dl>
                <div><dt>{"Precision"}</dt><dd>{measure("precision", &subject.tally.precision(1), &percent)}</dd></div>
                <div>
                    <dt>{"False alarms per 1,000 cases"}</dt>
                    <dd>{measure("false-alarms-per-1000", &Ok(false_alarms), &Rarity::shown_per_thousand)}</dd>
                </div>
            </dl>
            <p class="caption">{prose(&lab.describe_alarms())}</p>
        </div>
    }
}
