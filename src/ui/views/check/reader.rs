use yew::prelude::*;

use super::input::open_file;
use crate::browser::{has_dropped_file, keep_reading, prepare_reader, take_dropped_file};
use crate::import::Reach;
use crate::state::{Action, Attempt, View};
use crate::ui::stage::Stage;

/// Keeps the session's job being read, unless it needs a reader beyond `most`.
#[hook]
pub fn use_reader(stage: &Stage, dispatch: &Callback<Action>, most: Reach) {
    let wanted = stage
        .attempt
        .as_ref()
        .and_then(Attempt::running_job)
        .cloned();
    use_effect_with((wanted, dispatch.clone()), move |(wanted, dispatch)| {
        let mut wanted = wanted.clone();
        // The next edition will read it, so its reader is fetched meanwhile.
        if let Some(job) = wanted.take_if(|job| job.reach > most) {
            prepare_reader(job.reach);
        }
        keep_reading(wanted, dispatch.clone());
    });
}

#[hook]
pub fn use_dropped_file(stage: &Stage) {
    let dispatch = stage.dispatch.clone();
    use_effect(move || {
        take_dropped_file()
            .into_iter()
            .for_each(|file| dispatch.emit(open_file(file)))
    });
}

/// Carries on with an input that was given to an earlier edition, though its tab has been left.
pub fn reading_elsewhere(stage: &Stage) -> Html {
    let is_elsewhere = !matches!(stage.state.view, View::Check(_) | View::Hosted(_));
    html! { if is_elsewhere && (stage.attempt.is_some() || has_dropped_file()) { <Elsewhere stage={stage.clone()} /> } }
}

#[derive(Properties, PartialEq)]
struct Props {
    stage: Stage,
}

#[component]
fn Elsewhere(Props { stage }: &Props) -> Html {
    use_reader(stage, &stage.dispatch, Reach::Workbooks);
    use_dropped_file(stage);
    Html::default()
}
