use std::rc::Rc;

use yew::prelude::*;

use crate::browser::keep_reading;
use crate::import::Reach;
use crate::state::Action;
use crate::ui::stage::Stage;

/// Keeps the session's job being read, unless it needs a reader beyond `most`.
#[hook]
pub fn use_reader(stage: &Stage, dispatch: &Callback<Action>, most: Reach) {
    let reading = stage
        .attempt
        .as_ref()
        .filter(|attempt| attempt.is_running() && attempt.job.reach <= most);
    let wanted = reading.map(|attempt| Rc::clone(&attempt.job));
    use_effect_with((wanted, dispatch.clone()), |(wanted, dispatch)| {
        keep_reading(wanted.clone(), dispatch.clone());
    });
}
