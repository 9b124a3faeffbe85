use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{keep_reading, prepare_reader};
use crate::import::Reach;
use crate::state::Action;
use crate::ui::stage::Stage;

/// Keeps the session's job being read, unless it needs a reader beyond `most`.
#[hook]
pub fn use_reader(stage: &Stage, dispatch: &Callback<Action>, most: Reach) {
    let reading = stage
        .attempt
        .as_ref()
        .filter(|attempt| attempt.is_running());
    let wanted = reading.map(|attempt| Rc::clone(&attempt.job));
    use_effect_with((wanted, dispatch.clone()), move |(wanted, dispatch)| {
        let mut wanted = wanted.clone();
        // The next edition will read it, so its reader is fetched meanwhile.
        if let Some(job) = wanted.take_if(|job| job.reach > most) {
            prepare_reader(job.reach);
        }
        keep_reading(wanted, dispatch.clone());
    });
}
