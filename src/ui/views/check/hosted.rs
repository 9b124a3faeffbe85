//! An embed's own data: reads the file that its host fetched, then becomes the figure asked for.

use yew::prelude::*;

use super::worker::use_reader;
use super::{account, input};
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
    let as_figure = use_memo(
        (stage.dispatch.clone(), figure.clone()),
        |(dispatch, figure)| {
            let figure = figure.clone();
            dispatch.reform(move |action| match action {
                Action::Report(news, Some(import)) => Action::Report(
                    news,
                    Some(Box::new(Action::Explore(figure.with_imported(*import)))),
                ),
                other => other,
            })
        },
    );
    use_reader(stage, &as_figure);
    let dispatch = stage.dispatch.clone();
    use_effect_with(figure.clone(), move |_| {
        yew::platform::spawn_local(
            async move { dispatch.emit(input::open(source_file().await, None)) },
        );
    });
    account::obstacle(stage, Html::default()).unwrap_or_else(loading)
}
