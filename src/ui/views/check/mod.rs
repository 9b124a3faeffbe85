//! The check view: the user's own results, and where a reported number comes from.

mod importer;
mod input;
mod results;

use yew::prelude::*;

use super::board::{details_panel, frame};
use crate::browser::take_dropped_file;
use crate::explain::summary;
use crate::state::{CheckView, Part};
use crate::ui::announcer::Announcer;
use crate::ui::figures::{Subject, rulers};
use crate::ui::stage::Stage;
use importer::Status;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub view: CheckView,
}

#[component]
pub fn Check(Props { stage, view }: &Props) -> Html {
    let redraw = use_force_update();
    use_effect_with(stage.dispatch.clone(), move |dispatch| {
        importer::attach(
            dispatch.clone(),
            Some(Callback::from(move |()| redraw.force_update())),
        );
        let dispatch = dispatch.clone();
        move || importer::attach(dispatch, None)
    });
    use_effect(|| take_dropped_file().into_iter().for_each(input::open_file));
    let subject = use_memo(view.results.clone(), |results| {
        let (names, tally) = results.names_and_tally();
        Subject::of(names, tally)
    });
    let reading = view
        .provenance
        .as_ref()
        .map(|provenance| provenance.reading);
    let (input, is_asking) = importer::inspect(|importer| {
        let input = stage.part(Part::Input, || {
            input::draw(importer, reading == Some(importer.reading))
        });
        (input, importer.status == Status::Asking)
    });
    let content = html! {
        <>
            <div class="column">
                {input}
                if !is_asking {
                    {rulers::rulers(stage, &subject)}
                    {results::draw(stage, view, &subject)}
                }
            </div>
            if !is_asking {
                <div class="panels">{details_panel(stage, &subject)}</div>
                <Announcer text={summary(&subject.tally)} />
            }
        </>
    };
    frame(stage, "check".into(), content)
}
