//! The confusion matrix made of dots, with the switch between cases and classes.

use yew::prelude::*;

use super::dots::Dots;
use crate::explain::crowd::{Band, Half, bands, key, layout, moral};
use crate::explain::fill_plain;
use crate::metrics::{Kind, Table};
use crate::state::{Action, Part};
use crate::ui::controls::toggle;
use crate::ui::stage::Stage;
use crate::ui::text::{class_name, class_tone, prose, toned};

const MOST_ROOMY_CLASSES: usize = 5;

/// `groups` names the classes of scored cases. Only their dots fly, as an edit moves no case over the line.
pub fn crowd(stage: &Stage, table: &Table, groups: Option<&[String; 2]>) -> Html {
    if !stage.shows(Part::Crowd) {
        return Html::default();
    } else if table.kind == Kind::ColumnShares {
        return html! { <p class="crowd caption" data-crowd="">{"Shares of each column do not say how large the classes are, so the cases cannot be drawn."}</p> };
    }
    let (tally, noun) = (table.tally(), &stage.state.words.noun());
    let knows_sizes = table.kind != Kind::RowShares;
    let weighs_classes = stage.state.weighs_classes || !knows_sizes;
    let crowd = layout(table);
    let choice = |label: String, to: bool| {
        toggle(
            label,
            weighs_classes == to,
            stage.on_click(Action::WeighClasses(to)),
        )
    };
    let band = |Band {
                    class,
                    size,
                    rate,
                    sides: [left, right],
                }: Band| {
        let pile = crowd.piles[class];
        let dots = html! {
            <Dots {pile} height={crowd.height} {weighs_classes} left={pile.left_of_line(left.cases, right.cases)}
                is_left_solid={left.is_right_answer} can_fly={groups.is_some()} />
        };
        html! {
            <div class={classes!("crowd-band", class_tone(class))}>
                <div class="shade" />
                <p class="who">{toned(class_tone(class), groups.map_or(&table.names[class], |groups| &groups[class]))}{" "}{size}{" "}<small>{rate}</small></p>
                {count(left)}{count(right)}
                {dots}
            </div>
        }
    };
    let predicted =
        |class| html! { <span>{"Predicted “"}{class_name(&table.names, class)}{"”"}</span> };
    let is_dense = table.size() > MOST_ROOMY_CLASSES;
    html! {
        <div class={classes!("crowd", is_dense.then_some("dense"))} data-crowd="">
            if knows_sizes {
                <div class="switch" role="group" aria-label="What counts the same">
                    {choice(fill_plain("Every _ counts the same", &[&noun.one]), false)}
                    {choice("Each class counts the same".into(), true)}
                </div>
            }
            if table.size() == 2 { <p class="crowd-sides">{predicted(0)}{predicted(1)}</p> }
            <div class="crowd-bands" role="group" aria-label="The cases of each class" tabindex={is_dense.then_some("0")}>
                {for bands(table, &tally).into_iter().map(band)}
            </div>
            <p class="moral">{prose(&moral(&tally, weighs_classes))}</p>
            <p class="caption">{prose(&key(&crowd, table, noun, weighs_classes))}</p>
        </div>
    }
}

/// The dots alone, as a small picture.
pub fn thumbnail(table: &Table, weighs_classes: bool) -> Html {
    let crowd = layout(table);
    let band = |Band {
                    class,
                    sides: [left, right],
                    ..
                }: Band| {
        let pile = crowd.piles[class];
        html! {
            <div class={class_tone(class)}>
                <Dots {pile} height={crowd.height} {weighs_classes} left={pile.left_of_line(left.cases, right.cases)}
                    is_left_solid={left.is_right_answer} can_fly=false />
            </div>
        }
    };
    html! { <div class="thumbnail">{for bands(table, &table.tally()).into_iter().map(band)}</div> }
}

fn count(
    Half {
        amount,
        outcome,
        detail,
        ..
    }: Half,
) -> Html {
    html! { <p class="outcome"><b>{amount}</b>{" "}{outcome}<small>{detail}</small></p> }
}
