//! An embed's own data: reads the file that its host fetched, then becomes the figure asked for.

use yew::prelude::*;

use super::{importer, input};
use crate::browser::source_file;
use crate::state::{Action, State};
use crate::ui::asset::loading;
use crate::ui::stage::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub figure: State,
}

#[component]
pub fn Hosted(Props { stage, figure }: &Props) -> Html {
    let redraw = use_force_update();
    use_effect_with(
        (stage.dispatch.clone(), figure.clone()),
        move |(dispatch, figure)| {
            let figure = figure.clone();
            let on_read =
                dispatch.reform(move |import| Action::Explore(figure.with_imported(import)));
            importer::attach(
                on_read,
                Some(Callback::from(move |()| redraw.force_update())),
            );
            yew::platform::spawn_local(async {
                let file = source_file().await;
                importer::change(|importer| importer.open(file, None));
            });
        },
    );
    importer::inspect(input::obstacle).unwrap_or_else(loading)
}
