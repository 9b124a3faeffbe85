use yew::prelude::*;

use crate::explain::Topic;
use crate::labs::{Breakage, Fault};
use crate::metrics::Table;
use crate::state::{Action, Part, View};
use crate::ui::controls::toggle;
use crate::ui::figures::crowd::crowd;
use crate::ui::figures::{Subject, grid};
use crate::ui::stage::Stage;
use crate::ui::text::class_name;
use crate::ui::views::board::Board;

const FAULTS: [(&str, Fault); 4] = [
    ("Intact", Fault::None),
    ("Shift the rows", Fault::Shifted),
    ("Mix up the codes", Fault::Codes),
    ("Drop a class", Fault::Dropped),
];
const ROWS_SHOWN: usize = 7;

pub fn draw(stage: &Stage, lab: Breakage, table: &Table, subject: Subject) -> Html {
    let choice = |(label, fault)| {
        let choose = Action::Adjust(View::Break(Breakage { fault }));
        toggle(label, lab.fault == fault, stage.on_click(choose))
    };
    let choices = || html! { <div class="buttons" role="group" aria-label="Fault">{for FAULTS.map(choice)}</div> };
    let board = Board {
        controls: html! {
            <>
                {stage.part(Part::Jumps, choices)}
                {stage.part(Part::Rows, || first_rows(lab, &subject.names))}
                {stage.part(Part::Matrix, || grid::read_only(table, &subject))}
            </>
        },
        lead: Some((lab.describe(), Topic::FAULTS)),
        crowd: crowd(stage, table, None),
        ..Board::default()
    };
    board.draw::<true>(stage, subject)
}

fn first_rows(lab: Breakage, names: &[String]) -> Html {
    let rows = lab.rows();
    let line = |heading: &'static str, cell: &dyn Fn(usize, usize) -> Html| {
        html! {
            <tr>
                <th scope="row">{heading}</th>
                for &(actual, predicted) in &rows[..ROWS_SHOWN] { <td>{cell(actual, predicted)}</td> }
            </tr>
        }
    };
    html! {
        <table class="listing first-rows" aria-label="The first cases">
            <tbody>
                {line("Actual", &|actual, _| class_name(names, actual))}
                {line("Predicted", &|_, predicted| class_name(names, predicted))}
                {line("Right?", &|actual, predicted| if actual == predicted { "yes" } else { "no" }.into())}
            </tbody>
        </table>
    }
}
