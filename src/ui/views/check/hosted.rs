//! An embed's own data: reads the file that its host fetched, then becomes the figure asked for.

use std::rc::Rc;

use yew::prelude::*;

use super::account;
use super::reader::use_reader;
use crate::browser::source_file;
use crate::import::Reach;
use crate::state::{Action, Attempt, HostedFigure, Job};
use crate::ui::asset::loading;
use crate::ui::stage::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub link: String,
}

#[component]
pub fn Hosted(Props { stage, link }: &Props) -> Html {
    let wanted = (stage.dispatch.clone(), link.clone());
    let as_figure = use_memo(wanted.clone(), |(dispatch, link)| {
        let link = link.clone();
        dispatch.reform(move |news| HostedFigure::at(&link).hear(news))
    });
    use_effect_with(wanted, |(dispatch, link)| {
        let (start, answers) = (dispatch.clone(), HostedFigure::at(link).answers());
        yew::platform::spawn_local(async move {
            let file = Some(Rc::new(source_file().await) as _);
            start.emit(Action::Attempt(Some(Attempt::start(Job {
                file,
                reach: Reach::Text,
                answers,
                ..Job::default()
            }))));
        });
        // Neither a refusal nor a reading in progress belongs to the next figure.
        let dispatch = dispatch.clone();
        move || dispatch.emit(Action::Attempt(None))
    });
    use_reader(stage, &as_figure, Reach::Workbooks);
    account::obstacle(stage, Html::default()).unwrap_or_else(loading)
}
